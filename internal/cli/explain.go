package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"depcheck/internal/spelling"
	"depcheck/rules"
)

var explainCommand = command{
	name: "explain", arguments: "[RULE]",
	summary:  "say what a rule means and how to mend it; with no argument, list the rules",
	examples: []string{"depcheck explain toolkit-not-on-path"},
	setUp:    func(*pflag.FlagSet) runner { return explain },
}

func explain(_ context.Context, arguments []string) error {
	if len(arguments) == 0 {
		for _, rule := range rules.All() {
			fmt.Printf("%-24s %s\n", rule.Name, rule.Summary())
		}
		return nil
	}
	if len(arguments) > 1 {
		return fmt.Errorf("explain takes one rule, not %d", len(arguments))
	}
	var names []string
	for _, rule := range rules.All() {
		if rule.Name == arguments[0] {
			fmt.Print("# " + rule.Name + "\n\n" + rule.Page())
			return nil
		}
		names = append(names, rule.Name)
	}
	return fmt.Errorf("there is no rule %s; the nearest is %s", arguments[0], spelling.Nearest(arguments[0], names))
}
