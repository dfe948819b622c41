// Command machine prints what the probe finds, so that tests can build it in several ways.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"

	"depcheck/gpu/probe"
)

func main() {
	probe.RunChild()
	var options probe.Options
	flag.BoolVar(&options.Smoke, "smoke", false, "run the kernel")
	flag.DurationVar(&options.Timeout, "timeout", 0, "limit for one driver call")
	load := flag.String("load", "", "hand this file to the driver, and describe nothing")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if image, err := os.ReadFile(*load); err == nil {
		fmt.Print(probe.Load(ctx, image))
		return
	}
	fmt.Print(probe.Machine(ctx, options).YAML())
	fmt.Fprint(os.Stderr, probe.Limitation())
}
