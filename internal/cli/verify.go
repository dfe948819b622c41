package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"depcheck/internal/observe/verify"
	"depcheck/internal/report"
	"depcheck/project"
	"depcheck/rules"
)

func verifyCommand() *cobra.Command {
	command, flags := newCommand("verify [DIR or JAR]", "run a tiny real computation with the project's libraries, which may download them",
		"depcheck verify",
		"depcheck verify trainer                one module of a larger build",
		"depcheck verify target/app.jar         what was shipped: a jar, a folder of jars or a distribution",
		"depcheck verify -Pcuda --require-gpu   failing unless the GPU did the work",
	)
	v := &verifying{}
	flags.DurationVar(&v.limit, "timeout", 5*time.Minute, "how long the JVM may run, such as 90s or 20m; downloads do not count")
	v.declare(flags)
	for _, refused := range []string{"machine", "hook", "classpath"} {
		_ = flags.MarkHidden(refused)
	}
	v.output.declare(flags, "text", "json")
	return running(command, v.run)
}

type verifying struct {
	judgeFlags
	output outputFlags
	limit  time.Duration
}

func (v *verifying) run(ctx context.Context, paths []string) error {
	switch {
	case slices.ContainsFunc(v.machines, func(name string) bool { return name != "here" }):
		return errors.New("verify runs on this machine, so it takes no --machine")
	case v.hook || v.classpath != "":
		return errors.New("verify takes the classpath from the build tool and runs on this machine, so it takes no --hook or --classpath")
	case v.limit <= 0:
		return errors.New("--timeout must be above zero")
	case len(paths) > 1:
		return errors.New("verify takes one directory or jar")
	}
	v.machines = []string{"here"}
	root, err := findOneProgram("verify", paths)
	if err != nil {
		return err
	}

	run, warning := verify.Modules, "This runs the project's build scripts and its libraries, and may download them: gigabytes, for CUDA."
	if root.Packaged != "" {
		run, warning = verify.Packaged, "This runs the program's libraries, which may download their native code."
	}
	fmt.Fprintln(os.Stderr, warning, "Ctrl-C stops it.")
	answer, err := v.judge(ctx, root)
	if err != nil {
		return err
	}
	verification, err := run(ctx, answer.Report, verify.Options{
		Within: relative(root.Dir, filepath.Join(paths...)), Env: project.Environment{Profiles: answer.settings.Profiles, Properties: answer.settings.Properties},
		JVMArgs: strings.Fields(strings.Join(v.jvmArgs, " ")), Limit: v.limit, Progress: progress(),
	})
	if err != nil {
		return err
	}
	err = v.output.show(report.Verification{Verification: verification, Check: answer.Answer})
	requireGPU := v.fix.RequireGPU || answer.settings.RequireGPU && !v.flags.Changed("require-gpu")
	fallsShort := func(r verify.Run) bool { return r.Verdict != rules.GPU && (r.Verdict != rules.CPU || requireGPU) }
	notOnGPU := func(r rules.Result) bool { return r.Verdict != rules.GPU }
	if err == nil && (slices.ContainsFunc(verification.Runs, fallsShort) || requireGPU && slices.ContainsFunc(verification.NotRun, notOnGPU)) {
		if requireGPU {
			tell("the GPU is required, and not every library was seen to use it")
		}
		return errFindings
	}
	return err
}
