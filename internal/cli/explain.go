package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"depcheck/gpu"
	"depcheck/gpu/probe"
	"depcheck/internal/base/interrupt"
	"depcheck/internal/base/spelling"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/internal/config"
	"depcheck/internal/observe/diagnosis"
	"depcheck/internal/place/pasted"
	"depcheck/internal/report"
	"depcheck/project"
	"depcheck/rules"
)

func explainCommand() *cobra.Command {
	command, flags := newCommand("explain [RULE or LOG or -]", "name the cause in a log or stack trace, or say what a rule means; with no argument, list the rules",
		"depcheck explain crash.log            narrowed by the project in this directory, if there is one",
		"./gradlew run 2>&1 | depcheck explain -",
		"nvidia-smi | depcheck explain -       judge the machine that the text describes",
		"depcheck explain toolkit-not-on-path",
	)
	e := &explaining{}
	e.declare(flags)
	_ = flags.MarkHidden("hook")
	e.output.declare(flags, "text", "json")
	command.ValidArgsFunction = completeRule
	return running(command, e.run)
}

type explaining struct {
	judgeFlags
	output outputFlags
}

func (e *explaining) run(ctx context.Context, arguments []string) error {
	all := report.Rules(rules.All())
	if len(arguments) == 0 {
		return e.output.show(all)
	}
	if len(arguments) > 1 {
		return fmt.Errorf("explain takes one rule or one log, not %d", len(arguments))
	}
	name := arguments[0]
	if i := slices.IndexFunc(all, func(rule rules.Rule) bool { return string(rule.Name) == name }); i >= 0 {
		return e.output.show(all[i : i+1])
	}
	explanation, err := e.explain(ctx, name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return fmt.Errorf("there is no rule %s; the nearest is %s", name, spelling.Nearest(name, config.RuleNames()))
	}
	if err != nil {
		return err
	}
	return e.output.show(explanation)
}

func (e *explaining) explain(ctx context.Context, name string) (*report.Explanation, error) {
	var scanner diagnosis.Scanner
	var sketch pasted.Sketch
	err := readInput(ctx, name, func(text io.Reader) error {
		return pasted.Read(text, func(line pasted.Line) {
			scanner.Add(line)
			sketch.Add(name, line)
		})
	})
	if err != nil {
		return nil, err
	}
	explanation := &report.Explanation{Diagnosis: scanner.Diagnosis()}
	root, err := check.FindRoot(".")
	if err != nil {
		return nil, err
	}
	machine, caveats, err := sketch.Machine()
	if err != nil {
		explanation.Remarks = []string{"The machine in the text was not judged: " + err.Error()}
	}
	var judged *judgement
	var unchecked error
	switch {
	case len(e.machines) > 0 || e.classpath != "" || e.image != "" && machine == nil:
		if judged, err = e.judge(ctx, root); err != nil {
			return nil, err
		}
	case machine != nil:
		explanation.Remarks = caveats
		judged, unchecked = e.judgePasted(ctx, root, machine)
	case root.Tool != "" && len(explanation.Diagnosis) > 0:
		where := "here"
		if scanner.RulesOut(probe.System(catalog.Settings()).OS) {
			where = "none"
			explanation.Remarks = append(explanation.Remarks, "The log is from another operating system, so this machine was not judged; --machine names the one that wrote it.")
		}
		judged, unchecked = e.judgeProject(ctx, root, where)
	}
	switch {
	case errors.Is(unchecked, errOverwrite):
		return nil, unchecked
	case unchecked != nil: // a broken build file is no reason to leave the log unexplained
		explanation.Remarks = append(explanation.Remarks, "The project here could not be checked: "+unchecked.Error())
	case judged != nil:
		explanation.Check = judged.Answer
		explanation.Diagnosis.Narrow(possibleFindings(judged.Report, &scanner))
	case len(explanation.Diagnosis.With(diagnosis.Root)) > 0:
		explanation.Remarks = append(explanation.Remarks, "`depcheck explain RULE` says how to mend a cause. Run this in the project's "+
			"directory, on the machine that wrote the log or with --machine, for the exact fix.")
	}
	return explanation, ctx.Err()
}

// possibleFindings leaves out those that hold only on machines which cannot have written the log.
func possibleFindings(judged *check.Report, log *diagnosis.Scanner) []check.Finding {
	return slices.DeleteFunc(judged.Findings(), func(f check.Finding) bool {
		return !slices.ContainsFunc(judged.Targets(), func(t check.Target) bool {
			return slices.Contains(f.Machines, t.Name()) && (t.Machine == nil || !log.RulesOut(t.Machine.OS))
		})
	})
}

// judgeProject returns nil for a project that uses no GPU library: nothing then suggests that the log is its own.
func (e *explaining) judgeProject(ctx context.Context, root check.Root, machine string) (*judgement, error) {
	e.machines = []string{machine}
	judged, err := e.judge(ctx, root)
	if err != nil || len(judged.Machines[0].Results) == 0 {
		return nil, err
	}
	return judged, nil
}

// judgePasted goes through a machine file, so that the answer is that of `machine --from` followed by `check --machine`.
func (e *explaining) judgePasted(ctx context.Context, root check.Root, machine *gpu.Machine) (*judgement, error) {
	dir, err := interrupt.TempDir("depcheck")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	e.machines = []string{filepath.Join(dir, "pasted.yaml")}
	if err := os.WriteFile(e.machines[0], []byte(machine.YAML()), 0o600); err != nil {
		return nil, err
	}
	return e.judge(ctx, root)
}

// readInput hands over a file, or standard input for "-", and gives up on it when ctx ends.
func readInput(ctx context.Context, name string, consume func(io.Reader) error) error {
	read := func() error {
		if name == "-" {
			if isTerminal(os.Stdin) {
				fmt.Fprintln(os.Stderr, "Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
			}
			return consume(os.Stdin)
		}
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		return consume(file)
	}
	done := make(chan error, 1)
	go func() {
		err := read()
		if errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("the gzip file is cut short; `gzip -dc` gives what is left of it")
		}
		if named := new(fs.PathError); err != nil && !errors.As(err, &named) && !errors.As(err, new(*project.SyntaxError)) {
			err = fmt.Errorf("%s: %w", name, err)
		}
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
