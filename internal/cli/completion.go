package cli

import (
	"context"
	"embed"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"depcheck/internal/words"
	"depcheck/rules"
)

// The scripts only hand the line that is being typed back to depcheck, so they never go out of date.
//
//go:embed completions
var completionScripts embed.FS

var shells = []string{"bash", "zsh", "fish", "powershell"}

// completionCommand is a function because it lists the commands, itself among them.
func completionCommand() command {
	return command{
		name: "completion", arguments: "SHELL",
		summary: "print the script that completes depcheck's arguments in " + words.Or(shells),
		examples: []string{
			`eval "$(depcheck completion bash)"                                 in ~/.bashrc`,
			"depcheck completion powershell | Out-String | Invoke-Expression    in $PROFILE",
		},
		setUp: func(flags *pflag.FlagSet) runner {
			typed := flags.String("typed", "", "list what can complete this `LINE`, as the scripts ask")
			return func(_ context.Context, arguments []string) error {
				if *typed == "" {
					return printCompletionScript(arguments)
				}
				for _, word := range completions(*typed) {
					fmt.Println(word)
				}
				return nil
			}
		},
	}
}

func printCompletionScript(arguments []string) error {
	if len(arguments) != 1 || !slices.Contains(shells, arguments[0]) {
		return fmt.Errorf("completion takes %s", words.Or(shells))
	}
	script, err := completionScripts.ReadFile("completions/" + arguments[0])
	if err == nil {
		_, err = os.Stdout.Write(script)
	}
	return err
}

// completions returns what the last word of a line can become. With none, the shell offers file names.
func completions(line string) []string {
	typed := strings.Fields(strings.ReplaceAll(line, "=", " ") + "\x00")
	before, last := typed[min(1, len(typed)-1):len(typed)-1], strings.TrimSuffix(typed[len(typed)-1], "\x00")
	return slices.DeleteFunc(candidates(before, last), func(word string) bool { return !strings.HasPrefix(word, last) })
}

func candidates(before []string, last string) (all []string) {
	chosen, _ := commandIn(before)
	flags := pflag.NewFlagSet(chosen.name, pflag.ContinueOnError)
	chosen.setUp(flags)
	if len(before) > 0 {
		if name, isFlag := strings.CutPrefix(before[len(before)-1], "--"); isFlag && flags.Lookup(name) != nil {
			if c, ok := flags.Lookup(name).Value.(*choice); ok {
				return slices.Clone(c.allowed)
			}
		}
	}
	switch {
	case strings.HasPrefix(last, "-"):
		flags.VisitAll(func(f *pflag.Flag) { all = append(all, "--"+f.Name) })
		return append(all, "--help", "--version")
	case len(before) == 0:
		for _, c := range commands() {
			all = append(all, c.name)
		}
	case chosen.name == "explain":
		for _, rule := range rules.All() {
			all = append(all, rule.Name)
		}
	case chosen.name == "init" && len(before) == 1:
		return slices.Clone(initKinds)
	case chosen.name == "completion":
		return slices.Clone(shells)
	}
	return all
}
