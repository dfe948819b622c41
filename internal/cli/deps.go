package cli

import (
	"context"

	"github.com/spf13/cobra"

	"depcheck/internal/check"
	"depcheck/internal/report"
)

func depsCommand() *cobra.Command {
	command, flags := newCommand("deps [DIR]", "list each module's runtime classpath, and who brought what",
		"depcheck deps",
		"depcheck deps --why NAME          which declarations bring it",
	)
	d := &listing{}
	flags.StringVar(&d.why, "why", "", "show only the artifacts with this `NAME` in their coordinates, and where they come from")
	d.declare(flags)
	d.output.declare(flags, "text", "json")
	return running(command, d.run)
}

type listing struct {
	buildFlags
	output outputFlags
	why    string
}

func (d *listing) run(ctx context.Context, paths []string) error {
	root, err := findOneRoot("deps", paths)
	if (d.classpath != "" || d.exact) && len(paths) <= 1 { // then no build has to be read
		root, err = check.FindRoot(append(paths, ".")[0])
	}
	if err != nil {
		return err
	}
	build, err := d.open(ctx, root, nil)
	if err != nil {
		return err
	}
	reading, err := build.source.ReadFor(build.tree, build.targets[0])
	if err != nil {
		return err
	}
	if err := spareInputs(d.flags, build.inputs(root)); err != nil {
		return err
	}
	return d.output.show(report.Deps{Reading: reading, Why: d.why})
}
