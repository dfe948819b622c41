package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

func printHelp(c command, flags *pflag.FlagSet, overview bool) {
	if overview {
		fmt.Print("depcheck tells whether a Maven or Gradle project will use a machine's GPU, why not, and what would make it.\n\nCommands:\n")
		for _, each := range commands() {
			fmt.Printf("  %-11s %s\n", each.name, each.summary)
		}
		fmt.Printf("\nUsage: depcheck [check] [flags] %s\n", c.arguments)
	} else {
		fmt.Printf("depcheck %s: %s\n\nUsage: depcheck %s [flags] %s\n", c.name, c.summary, c.name, c.arguments)
	}
	if flags.HasFlags() {
		const onSwitches = "[=true|false]"
		fmt.Print("\nFlags:\n" + strings.ReplaceAll(flags.FlagUsagesWrapped(110), onSwitches, strings.Repeat(" ", len(onSwitches))))
	}
	fmt.Print("\nExamples:\n")
	for _, example := range c.examples {
		fmt.Println("  " + example)
	}
	fmt.Print("\nExit status: 0 fine, 1 findings at the failing level, 2 a wrong call or unreadable input, 3 depcheck itself failed.\n")
}
