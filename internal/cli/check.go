package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"depcheck/internal/check"
	"depcheck/internal/config"
	"depcheck/internal/report"
	"depcheck/rules"
)

func checkCommand() *cobra.Command {
	command, flags := newCommand("check [DIR or FILE]...", "say whether a build will use the GPU, why not, and what to change (the default)",
		"depcheck                          this directory, on this machine",
		"depcheck --machine server.yaml    for a machine saved with `depcheck machine`",
		"depcheck -Pcuda --require-gpu     with a profile, failing unless the GPU is used",
		"depcheck --hook --format github   in CI, for the machines in .depcheck.yaml",
		"depcheck app.jar                  a jar, a war, a folder of jars, or a zip or tar",
		"depcheck --classpath jars.txt     for a Bazel or Ant project; --exact asks sbt",
	)
	c := &checking{}
	c.declare(flags)
	flags.IntVar(&c.pid, "pid", 0, "tell what the running JVM with this process `ID` is doing now")
	c.commit.declare(flags)
	c.output.declare(flags, "text", "json", "sarif", "github", "markdown")
	flags.BoolVar(&c.verbose, "verbose", false, "show everything that the short report leaves out")
	c.failOn = choiceFlag(flags, "fail-on", "the findings that give exit status 1", config.FailLevels...)
	return running(command, c.run)
}

type checking struct {
	judgeFlags
	commit  commitFlags
	output  outputFlags
	failOn  *choice
	pid     int
	verbose bool
}

func (c *checking) run(ctx context.Context, paths []string) error {
	if c.flags.Changed("pid") {
		return c.runForProcess(ctx, paths)
	}
	if !c.flags.Changed("staged") {
		c.commit.staged = c.inCommitHook()
	}
	if c.commit.staged || c.commit.changed {
		return c.runInRepository(ctx, paths)
	}
	roots, err := findPrograms(paths, c.hook && c.classpath == "")
	if err != nil {
		return err
	}
	return c.judgeAll(roots, func(root check.Root) ([]*judgement, error) { return c.judgeAsCalled(ctx, root) })
}

func (c *checking) judgeAll(roots []check.Root, judge func(check.Root) ([]*judgement, error)) error {
	if len(roots) > 1 && c.classpath != "" {
		return errors.New("--classpath is for one build at a time")
	}
	var answers []*report.Answer
	failed := false
	for _, root := range roots {
		judgements, err := judge(root)
		if err != nil && len(roots) > 1 {
			return fmt.Errorf("in %s: %w", fromHere(root.Dir), err)
		} else if err != nil {
			return err
		}
		for _, judged := range judgements {
			if len(roots) > 1 {
				judged.Heading = strings.TrimSpace(judged.Tree.Root() + " " + judged.Heading)
			}
			failed = failed || c.fails(judged)
			answers = append(answers, judged.Answer)
		}
	}
	err := c.output.write(func(out io.Writer, colour bool) error { return c.print(out, answers, colour) })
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
		answer.Verbose, answer.VerboseOption = c.verbose || c.asksVerbose(), c.verboseOption(answer.FixCommand)
		switch c.output.format.value {
		case "json":
			if err := report.JSON(out, answer); err != nil {
				return err
			}
		case "markdown":
			report.Markdown(out, answer, releaseName())
		case "github":
			report.GitHub(out, answer)
		default:
			report.Text(out, answer, colour)
		}
	}
	return nil
}

func (c *checking) failLevel(judged *judgement) string {
	if c.flags.Changed("fail-on") {
		return c.failOn.value
	}
	return cmp.Or(judged.settings.FailOn, c.failOn.value)
}

func (c *checking) fails(judged *judgement) bool {
	failing := map[string][]rules.Severity{"error": {rules.Error}, "warning": {rules.Error, rules.Warning}}[c.failLevel(judged)]
	fails := func(f check.Finding) bool { return slices.Contains(failing, f.Severity) }
	return judged.MissesGPU || judged.lacksFile || slices.ContainsFunc(judged.Findings(), fails)
}
