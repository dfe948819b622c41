package cli

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"depcheck/internal/report"
	"depcheck/rules"
)

var checkCommand = command{
	name: "check", arguments: "[DIR or FILE]...",
	summary: "say whether a build will use the GPU, why not, and what to change (the default)",
	examples: []string{
		"depcheck                          this directory, on this machine",
		"depcheck --machine server.yaml    for a machine saved with `depcheck machine`",
		"depcheck -Pcuda --require-gpu     with a profile, failing unless the GPU is used",
	},
	setUp: func(flags *pflag.FlagSet) runner {
		c := &checking{}
		c.judgeFlags.declare(flags)
		c.output.declare(flags, "text", "json")
		c.failOn = choiceFlag(flags, "fail-on", "the findings that give exit status 1", "error", "warning", "never")
		return c.run
	},
}

type checking struct {
	judgeFlags
	output outputFlags
	failOn *choice
}

func (c *checking) run(ctx context.Context, paths []string) error {
	roots, err := findRoots(paths)
	if err != nil {
		return err
	}
	var answers []*report.Answer
	failed := false
	for _, root := range roots {
		answer, err := c.judge(ctx, root)
		if err != nil {
			return err
		}
		if c.fix.RequireGPU && missesGPU(answer) {
			answer.Remarks = append(answer.Remarks, "The GPU is required, and this build is not known to use it.")
			failed = true
		}
		if len(roots) > 1 {
			answer.Heading = answer.Tree.Root()
		}
		failed = failed || c.fails(answer)
		answers = append(answers, answer)
	}
	err = c.output.write(func(out io.Writer, colour bool) error { return c.print(out, answers, colour) })
	if err == nil && failed {
		return errFindings
	}
	return err
}

func (c *checking) print(out io.Writer, answers []*report.Answer, colour bool) error {
	for _, answer := range answers {
		if c.output.format.value == "json" {
			if err := report.JSON(out, answer); err != nil {
				return err
			}
			continue
		}
		report.Text(out, answer, colour)
	}
	return nil
}

func (c *checking) fails(answer *report.Answer) bool {
	failing := map[string][]rules.Severity{"error": {rules.Error}, "warning": {rules.Error, rules.Warning}}[c.failOn.value]
	for _, judged := range answer.Machines {
		if slices.ContainsFunc(judged.Findings, func(f rules.Finding) bool { return slices.Contains(failing, f.Severity) }) {
			return true
		}
	}
	return false
}

// missesGPU reports whether some machine has no verdict at all, or one other than gpu and library.
func missesGPU(answer *report.Answer) bool {
	for _, judged := range answer.Machines {
		other := func(r rules.Result) bool { return r.Verdict != rules.GPU && r.Verdict != rules.Library }
		if judged.Machine != nil && (len(judged.Results) == 0 || slices.ContainsFunc(judged.Results, other)) {
			return true
		}
	}
	return false
}
