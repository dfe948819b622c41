package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"depcheck/internal/check"
	"depcheck/internal/config"
)

var errOverwrite = errors.New("--output would overwrite an input")

// spareInputs refuses an --output that is one of the inputs, under any name. "-" is standard input.
func spareInputs(flags *pflag.FlagSet, inputs []string) error {
	name, _ := flags.GetString("output")
	output, err := os.Stat(name)
	isOutput := func(path string) bool {
		input, err := os.Stat(path)
		if path == "-" {
			input, err = os.Stdin.Stat()
		}
		return err == nil && os.SameFile(input, output)
	}
	if err == nil && output.Mode().IsRegular() && slices.ContainsFunc(inputs, isOutput) {
		return fmt.Errorf("%w, %s; name another file", errOverwrite, name)
	}
	return nil
}

// namedInputs returns the files that the command line names.
func namedInputs(flags *pflag.FlagSet) []string {
	from, _ := flags.GetStringArray("from")
	machines, _ := flags.GetStringArray("machine")
	classpath, _ := flags.GetString("classpath")
	return slices.Concat(flags.Args(), from, allMachineFiles(machines), []string{classpath})
}

// inputs returns the files that have been read for a build so far.
func (b *openBuild) inputs(root check.Root) []string {
	return slices.Concat(b.tree.Seen(), allMachineFiles(b.settings.Machines), []string{root.Nearest(config.FileName)})
}

func allMachineFiles(arguments []string) (all []string) {
	for _, argument := range arguments {
		paths, _ := machineFiles(argument) // loadTargets reports what is wrong with one
		all = append(all, paths...)
	}
	return all
}
