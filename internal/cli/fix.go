package cli

import (
	"context"
	"io"
	"os"

	"github.com/spf13/cobra"

	"depcheck/internal/check"
	"depcheck/internal/report"
)

// runnersUp is how many other fixes are listed.
const runnersUp = 3

func fixCommand() *cobra.Command {
	command, flags := newCommand("fix [DIR]", "show the change that makes a build work, as a diff; --write applies it",
		"depcheck fix                      show the diff, and the steps for this machine",
		"depcheck fix --write              make the edits",
		"depcheck fix --machine machines/  one fix for every machine in a directory",
	)
	f := &fixing{}
	f.mends = true
	flags.BoolVar(&f.write, "write", false, "change the build's files")
	f.declare(flags)
	f.output.declare(flags, "text", "json")
	return running(command, f.run)
}

type fixing struct {
	judgeFlags
	output outputFlags
	write  bool
}

func (f *fixing) run(ctx context.Context, paths []string) error {
	// A lock leaves a file, so the folder of a packaged program gets one only if something there is to be edited.
	found, err := findOneProgram("fix", paths)
	isPackaged := err == nil && found.Packaged != ""
	root, unlock, err := findToChange(ctx, f.write && !isPackaged, func() (check.Root, error) { return findOneProgram("fix", paths) })
	if err != nil {
		return err
	}
	defer unlock()
	if !f.write {
		f.fix.RunnersUp = runnersUp
	}
	f.followMaven(root)
	answer, err := f.judge(ctx, root)
	if err != nil {
		return err
	}
	if f.write && isPackaged && (answer.Fix.Best == nil || !answer.Fix.Best.Edits()) {
		f.write = false
		defer tell("nothing was written: " + root.Packaged + " is built already. Make the change in its build, and package it again")
	} else if f.write && isPackaged {
		if _, unlock, err = findToChange(ctx, true, func() (check.Root, error) { return root, nil }); err != nil {
			return err
		}
		defer unlock()
	}
	diff := ""
	if plan := answer.Fix.Best; plan != nil {
		diff = report.Diff(plan.Tree)
		if f.write {
			if err := plan.Tree.Write(); err != nil {
				return err
			}
		}
	}
	unlock() // the output may wait for a pager
	if f.output.format.value == "json" {
		return f.output.write(func(out io.Writer, _ bool) error { return report.JSON(out, answer.Answer) })
	}
	if f.output.file == "" && isTerminal(os.Stdout) {
		diff = report.Printable(diff)
	}
	// Standard output holds the patch alone, so that it can be piped to git apply.
	err = f.output.print(diff)
	if diff != "" && isTerminal(os.Stderr) {
		_, _ = os.Stderr.WriteString("\n")
	}
	report.Fix(os.Stderr, answer.Report, answer.Fix, f.write, wantsColour(os.Stderr))
	return err
}
