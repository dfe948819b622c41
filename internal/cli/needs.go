package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/internal/needs"
	"depcheck/internal/report"
)

// placeFlags say where a program runs, which is what needs leaves open.
var placeFlags = []string{"machine", "image", "hook"}

func needsCommand() *cobra.Command {
	command, flags := newCommand("needs [DIR]", "say what the program needs of any machine, with a base image and instance types that fit",
		"depcheck needs",
		"depcheck needs -Pcuda --format json",
	)
	n := &needing{}
	n.declare(flags)
	for _, refused := range placeFlags {
		_ = flags.MarkHidden(refused)
	}
	n.output.declare(flags, "text", "json")
	return running(command, n.run)
}

type needing struct {
	buildFlags
	output outputFlags
}

func (n *needing) run(ctx context.Context, paths []string) error {
	if refused := lists.Find(placeFlags, n.flags.Changed); refused != "" {
		return fmt.Errorf("needs is about any machine, and takes no --%s; `depcheck --%[1]s` judges for one", refused)
	}
	root, err := findOneProgram("needs", paths)
	if (n.classpath != "" || n.exact) && len(paths) <= 1 && root.Packaged == "" { // then no build has to be read
		root, err = check.FindRoot(append(paths, ".")[0])
	}
	if err != nil {
		return err
	}
	n.machines = []string{"none"}
	build, err := n.open(ctx, root, nil)
	if err != nil {
		return err
	}
	answer, err := needs.Of(func(targets []check.Target) (*check.Report, error) {
		judged, err := build.source.Run(build.tree, targets)
		return judged, cmp.Or(ctx.Err(), err)
	})
	if err = cmp.Or(err, spareInputs(n.flags, build.inputs(root))); err != nil {
		return err
	}
	return n.output.show(report.Needs{Answer: answer})
}
