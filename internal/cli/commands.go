package cli

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"depcheck/internal/base/lists"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func commands() []*cobra.Command {
	return []*cobra.Command{
		checkCommand(), fixCommand(), machineCommand(), needsCommand(), depsCommand(), explainCommand(), inspectCommand(), verifyCommand(),
		psCommand(), initCommand(), completionCommand(),
	}
}

// rootFor returns what runs a command line. Without a command, that is a check.
func rootFor(arguments []string) *cobra.Command {
	if runtime.GOOS == "windows" {
		arguments = asTyped(arguments)
	}
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, ""
	root, all := checkCommand(), commands()
	root.Use, root.SilenceErrors, root.SilenceUsage = strings.Replace(root.Use, "check", "depcheck", 1), true, true
	root.CompletionOptions.DisableDefaultCmd = true
	showVersion := root.PersistentFlags().Bool("version", false, "print depcheck's version")
	root.SetHelpFunc(printHelp)
	root.SetFlagErrorFunc(explainFlagError)
	names := lists.Map(all, (*cobra.Command).Name)
	root.Args = func(_ *cobra.Command, paths []string) error {
		if *showVersion {
			return nil
		}
		return refuseMistypedCommand(paths, names)
	}
	if len(arguments) > 0 && arguments[0] == "help" { // cobra's own command would refuse the flags of the one asked about
		if err := refuseHelpTopic(arguments[1:], names); err != nil {
			root.Args = func(*cobra.Command, []string) error { return err }
			root.SetArgs([]string{})
			return root
		}
		arguments = append(arguments[1:], "--help")
	}
	// cobra would also take a later word for the command, such as a directory called init that a hook passes on.
	if len(arguments) > 0 && slices.Contains(append(names, cobra.ShellCompRequestCmd, cobra.ShellCompNoDescRequestCmd), arguments[0]) {
		root.AddCommand(all...)
	}
	if len(arguments) > 0 && arguments[0] == cobra.ShellCompRequestCmd {
		for _, c := range append(all, root) {
			nameFirstStack(c.Flags())
		}
	}
	root.SetArgs(arguments)
	return root
}

func newCommand(use, summary string, examples ...string) (*cobra.Command, *pflag.FlagSet) {
	c := &cobra.Command{Use: use, Short: summary, Example: "  " + strings.Join(examples, "\n  ")}
	c.Flags().SortFlags = false
	return c, c.Flags()
}

// running finishes a command whose flags are declared, and gives it its work.
func running(c *cobra.Command, run func(ctx context.Context, arguments []string) error) *cobra.Command {
	completeChoices(c)
	c.RunE = func(c *cobra.Command, arguments []string) error {
		if version, _ := c.Flags().GetBool("version"); version {
			printVersion()
			return nil
		}
		if runtime.GOOS == "windows" {
			arguments = withWildcardsExpanded(arguments)
		}
		if err := spareInputs(c.Flags(), append(namedInputs(c.Flags()), arguments...)); err != nil {
			return err
		}
		return run(c.Context(), arguments)
	}
	return c
}

// printHelp is no template, since with text/template the linker keeps every unused method.
func printHelp(c *cobra.Command, _ []string) {
	_, arguments, _ := strings.Cut(c.Use, " ")
	if c.HasParent() {
		fmt.Printf("depcheck %s: %s\n\nUsage: depcheck %[1]s [flags] %[3]s\n", c.Name(), c.Short, arguments)
	} else {
		fmt.Print("depcheck tells whether a Maven or Gradle project will use a machine's GPU, why not, and what would make it.\n\nCommands:\n")
		for _, each := range commands() {
			fmt.Printf("  %-11s %s\n", each.Name(), each.Short)
		}
		fmt.Printf("\nUsage: depcheck [check] [flags] %s\n", arguments)
	}
	nameFirstStack(c.Flags())
	const onSwitches = "[=true|false]"
	fmt.Print("\nFlags:\n" + strings.ReplaceAll(c.Flags().FlagUsagesWrapped(110), onSwitches, strings.Repeat(" ", len(onSwitches))))
	if c.HasExample() {
		fmt.Println("\nExamples:\n" + c.Example)
	}
	fmt.Print("\nExit status: 0 fine, 1 findings at the failing level, 2 a wrong call or unreadable input, 3 depcheck itself failed.\n")
}
