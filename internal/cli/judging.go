package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"depcheck/gpu/probe"
	"depcheck/internal/check"
	"depcheck/internal/exact"
	"depcheck/internal/files"
	"depcheck/internal/fix"
	"depcheck/internal/report"
	"depcheck/project"
	"depcheck/resolver"
)

// buildFlags say how a build is read, and for which machines.
type buildFlags struct {
	machines             []string
	profiles, properties []string
	exact                bool
}

func (b *buildFlags) declare(flags *pflag.FlagSet) {
	flags.StringArrayVarP(&b.machines, "machine", "m", nil,
		"judge for this machine `FILE`, a directory of them, \"here\" or \"none\"; repeatable (default here)")
	flags.StringArrayVarP(&b.profiles, "profile", "P", nil, "a Maven `PROFILE` or a Gradle project property, as in -Pcuda")
	flags.StringArrayVarP(&b.properties, "define", "D", nil, "a system `PROPERTY`, as in -Dbackend=gpu")
	flags.BoolVar(&b.exact, "exact", false, "take the classpath from Maven or Gradle itself, which runs the build's scripts")
}

// openBuild is a build that is ready to be judged.
type openBuild struct {
	tree    *files.Tree
	targets []check.Target
	// static reads the files itself. source is the same checker, unless the classpath comes from elsewhere.
	static, source *check.Checker
}

func (b *buildFlags) open(ctx context.Context, root check.Root, jvmArgs []string) (*openBuild, error) {
	machines := b.machines
	if len(machines) == 0 {
		machines = []string{"here"}
	}
	targets, err := loadTargets(machines)
	if err != nil {
		return nil, err
	}
	checker := check.New(root, check.Options{Profiles: b.profiles, Properties: b.properties, JVMArgs: jvmArgs})
	build := &openBuild{files.Open(root.Dir), targets, checker, checker}
	if b.exact {
		if root.Tool == "" {
			return nil, errors.New("--exact needs a pom.xml or a Gradle build, and there is none in " + root.Dir)
		}
		build.source = checker.WithGraph(askBuildTool(ctx, root))
	}
	return build, nil
}

// askBuildTool runs the tool once for each platform, since that is all of an environment that it can be told.
func askBuildTool(ctx context.Context, root check.Root) check.Graph {
	answers := map[string][]resolver.Classpath{}
	return func(static *check.Reading, env project.Environment) (classpaths []resolver.Classpath, err error) {
		if answers[env.Platform()] == nil {
			answers[env.Platform()], err = exact.Resolve(ctx, root.Dir, static.Build, env, progress())
		}
		return answers[env.Platform()], err
	}
}

// judgeFlags are those of the commands that give verdicts.
type judgeFlags struct {
	buildFlags
	jvmArgs []string
	noSmoke bool
	fix     fix.Options
	prober  prober
}

func (j *judgeFlags) declare(flags *pflag.FlagSet) {
	j.buildFlags.declare(flags)
	flags.BoolVar(&j.fix.RequireGPU, "require-gpu", false, "fail unless the work runs on the GPU, and move a CPU-only build there")
	flags.StringArrayVar(&j.jvmArgs, "jvm-args", nil, "JVM `OPTIONS` that the build does not show, separated by spaces")
	flags.BoolVar(&j.noSmoke, "no-smoke", false, "do not run depcheck's test kernel on the GPU")
	flags.StringVar(&j.fix.Release, "release", "", "have the fix use this `VERSION` of ND4J")
	flags.StringVar(&j.fix.CUDA, "cuda", "", "have the fix use this `VERSION` of CUDA")
	flags.BoolVar(&j.fix.NoRedist, "no-redist", false, "have the fix do without the jars that hold NVIDIA's libraries")
}

// judge checks one build, and looks for its fix.
func (j *judgeFlags) judge(ctx context.Context, root check.Root) (*report.Answer, error) {
	if err := j.fix.Validate(); err != nil {
		return nil, err
	}
	build, err := j.open(ctx, root, strings.Fields(strings.Join(j.jvmArgs, " ")))
	if err != nil {
		return nil, err
	}
	judged, err := build.source.Run(build.tree, build.targets)
	if err != nil {
		return nil, err
	}
	answer := &report.Answer{MachineAlone: build.source.MachineAlone()}
	if j.prober.complete(ctx, build.targets, judged, answer.MachineAlone, j.noSmoke) {
		if judged, err = build.source.Run(build.tree, build.targets); err != nil {
			return nil, err
		}
		if limitation := probe.Limitation(); limitation != "" {
			answer.Remarks = append(answer.Remarks, limitation)
		}
	}
	answer.Report = judged

	// Edits are tried on depcheck's own reading, so they are proved only as far as that agrees with the build tool's.
	static := judged
	if build.source != build.static {
		if static, err = build.static.Run(build.tree, build.targets); err != nil {
			return nil, err
		}
	}
	build.static.TrySwitches(static, judged)
	answer.Fix = fix.Search(build.static, static, j.fix)
	if answer.Fix.Best != nil && static != judged && !static.Agrees(judged) {
		answer.Fix.Doubt(judged, "depcheck's own reading of the build differs from the build tool's")
	}
	return answer, ctx.Err()
}

// findRoots returns the builds that the arguments belong to, each once.
func findRoots(paths []string) ([]check.Root, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var roots []check.Root
	for _, path := range paths {
		root, err := check.FindRoot(path)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(roots, root) {
			roots = append(roots, root)
		}
	}
	return roots, nil
}

// findOneRoot is for the commands that work on a single build.
func findOneRoot(command string, paths []string) (check.Root, error) {
	roots, err := findRoots(paths)
	switch {
	case err != nil:
		return check.Root{}, err
	case len(roots) > 1:
		return check.Root{}, fmt.Errorf("%s takes one build at a time", command)
	case roots[0].Tool == "":
		return check.Root{}, fmt.Errorf("there is no pom.xml or Gradle build in %s", roots[0].Dir)
	}
	return roots[0], nil
}
