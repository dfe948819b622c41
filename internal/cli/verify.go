package cli

import (
	"context"
	"errors"

	"github.com/spf13/pflag"
)

var verifyCommand = command{
	name: "verify", arguments: "[DIR]",
	summary:  "run a tiny real computation on the project's classpath",
	examples: []string{"depcheck verify"},
	setUp: func(*pflag.FlagSet) runner {
		return func(context.Context, []string) error { return errors.New("verify is not written yet") }
	},
}
