package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"depcheck/internal/check"
	"depcheck/internal/config"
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
		"depcheck --hook --format github   in CI, for the machines in .depcheck.yaml",
		"depcheck --classpath jars.txt     for an sbt, Bazel or Ant project",
	},
	setUp: func(flags *pflag.FlagSet) runner {
		c := &checking{}
		c.declare(flags)
		c.output.declare(flags, "text", "json", "sarif", "github")
		c.failOn = choiceFlag(flags, "fail-on", "the findings that give exit status 1", config.FailLevels...)
		return c.run
	},
}

type checking struct {
	judgeFlags
	output outputFlags
	failOn *choice
}

func (c *checking) run(ctx context.Context, paths []string) error {
	roots, err := findRoots(paths, c.hook && c.classpath == "")
	if err != nil {
		return err
	}
	if len(roots) > 1 && c.classpath != "" {
		return errors.New("--classpath is for one build at a time")
	}
	var answers []*report.Answer
	failed := false
	for _, root := range roots {
		judged, err := c.judge(ctx, root)
		if err != nil && len(roots) > 1 {
			return fmt.Errorf("in %s: %w", fromHere(root.Dir), err)
		} else if err != nil {
			return err
		}
		if len(roots) > 1 {
			judged.Heading = judged.Tree.Root()
		}
		failed = failed || judged.MissesGPU || c.fails(judged)
		answers = append(answers, judged.Answer)
	}
	err = c.output.write(func(out io.Writer, colour bool) error { return c.print(out, answers, colour) })
	if err == nil && failed {
		return errFindings
	}
	return err
}

func (c *checking) print(out io.Writer, answers []*report.Answer, colour bool) error {
	if c.output.format.value == "sarif" {
		return report.SARIF(out, answers, releaseName())
	}
	for _, answer := range answers {
		switch c.output.format.value {
		case "json":
			if err := report.JSON(out, answer); err != nil {
				return err
			}
		case "github":
			report.GitHub(out, answer)
		default:
			report.Text(out, answer, colour)
		}
	}
	return nil
}

func (c *checking) fails(judged *judgement) bool {
	level := c.failOn.value
	if !c.flags.Changed("fail-on") {
		level = cmp.Or(judged.settings.FailOn, level)
	}
	failing := map[string][]rules.Severity{"error": {rules.Error}, "warning": {rules.Error, rules.Warning}}[level]
	return slices.ContainsFunc(judged.Findings(), func(f check.Finding) bool { return slices.Contains(failing, f.Severity) })
}
