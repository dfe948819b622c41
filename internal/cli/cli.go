// Package cli is the command line: its commands, flags and exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"depcheck/gpu/probe"
	"depcheck/internal/base/interrupt"
	"depcheck/internal/report"
)

// The exit statuses.
const (
	exitClean = iota
	exitFindings
	exitBadInput
	exitBug
	exitInterrupted = 130
)

// version is set by the linker in a release.
var version string

// releaseName is the release, or else what Go recorded of the clone that this was built in.
func releaseName() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

func printVersion() { fmt.Printf("depcheck %s (%s/%s)\n", releaseName(), runtime.GOOS, runtime.GOARCH) }

// errFindings ends a command that has reported something at the failing level.
var errFindings = errors.New("findings at the failing level")

// Main runs depcheck with the process's arguments, and returns its exit status.
func Main() (status int) {
	probe.RunChild()
	if len(os.Args) == 2 && os.Args[1] == "--version" { // this needs none of what follows
		printVersion()
		return exitClean
	}
	collectLate()
	defer probe.BeforeExit()
	defer func() {
		if problem := recover(); problem != nil {
			fmt.Fprintf(os.Stderr, "depcheck failed, through a fault of its own: %s\n%s", report.Printable(fmt.Sprint(problem)), debug.Stack())
			status = exitBug
		}
	}()
	ctx := interrupt.Context(exitInterrupted)
	context.AfterFunc(ctx, func() { // the exit that Ctrl-C forces runs nothing that is deferred
		defer interrupt.Hold()()
		probe.BeforeExit()
	})
	switch err := rootFor(os.Args[1:]).ExecuteContext(ctx); {
	case ctx.Err() != nil:
		return exitInterrupted
	case errors.Is(err, errFindings):
		return exitFindings
	case err != nil:
		tell(err.Error())
		return exitBadInput
	}
	return exitClean
}
