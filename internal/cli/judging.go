package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"depcheck/gpu/probe"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/internal/config"
	"depcheck/internal/fix"
	"depcheck/internal/place/container"
	"depcheck/internal/program/sources"
	"depcheck/internal/report"
	"depcheck/rules"
)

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
	flags.StringVar(&j.fix.Release, "release", "", "have the fix use this `VERSION` of "+firstStack+", or STACK@VERSION of another library")
	flags.StringVar(&j.fix.CUDA, "cuda", "", "have the fix use this `VERSION` of CUDA")
	flags.BoolVar(&j.fix.NoRedist, "no-redist", false, "have the fix do without the jars that hold NVIDIA's libraries")
}

// firstStack stands for that stack's title until the flags are shown, since only that needs the catalog.
const firstStack = "<stack>"

func nameFirstStack(flags *pflag.FlagSet) {
	if release := flags.Lookup("release"); release != nil {
		release.Usage = strings.Replace(release.Usage, firstStack, catalog.Stacks()[0].Title, 1)
	}
}

// judgement is the answer for one build, with the settings that it was given under.
type judgement struct {
	*report.Answer
	settings config.Config
	// lacksFile is true when the build needs a file that the commit leaves out.
	lacksFile bool
}

// judge checks one build, and looks for its fix.
func (j *judgeFlags) judge(ctx context.Context, root check.Root) (*judgement, error) {
	if err := j.fix.Validate(); err != nil {
		return nil, err
	}
	build, err := j.open(ctx, root, strings.Fields(strings.Join(j.jvmArgs, " ")))
	if err != nil {
		return nil, err
	}
	if j.noSmoke && slices.ContainsFunc(build.targets, isLive) {
		j.prober.start(ctx, false)
	}
	judged, err := build.source.Run(build.tree, build.targets)
	if err != nil {
		return nil, err
	}
	answer := &report.Answer{MachineAlone: build.source.MachineAlone(), Remarks: build.remarks, FixCommand: os.Getenv("DEPCHECK_FIX_COMMAND")}
	answer.FixOptions = j.fixOptions(answer.FixCommand, root, build.tree)
	if answer.MachineAlone {
		answer.Program = sources.FirstOfProgram(build.tree)
	}
	if j.prober.complete(ctx, build.targets, judged, answer.MachineAlone, j.noSmoke) {
		if judged, err = build.source.Run(build.tree, build.targets); err != nil {
			return nil, err
		}
		if limitation := probe.Limitation(); limitation != "" {
			answer.Remarks = append(answer.Remarks, limitation)
		} else if j.noSmoke && len(j.prober.machine().GPUs) > 0 {
			answer.Remarks = append(answer.Remarks, "With --no-smoke, nothing was run on the GPU, so a fault that only starting CUDA shows is not ruled out.")
		}
	}
	answer.Report = judged

	options := j.fix
	options.Brief = !j.mends
	if !j.flags.Changed("require-gpu") {
		options.RequireGPU = build.settings.RequireGPU && (!j.hook || !onlySharesConfig(root, judged))
	}
	options.RequireGPU = options.RequireGPU && slices.ContainsFunc(judged.Machines, func(m check.Judged) bool { return m.Machine != nil })
	isRequired := func(t check.Target) bool {
		return options.RequireGPU || t.RequireGPU && !j.flags.Changed("require-gpu")
	}
	for _, m := range judged.Machines {
		if isRequired(m.Target) {
			answer.Missed = append(answer.Missed, missed(m)...)
		}
	}
	answer.MissesGPU = answer.Missed != nil
	if j.hook && len(judged.Machines) == 1 && judged.Machines[0].Machine == nil && len(judged.Machines[0].Results) > 0 && len(j.machines) == 0 {
		advice := "`depcheck init` writes a " + config.FileName + " in which to name the ones that it runs on."
		if root.Nearest(config.FileName) != "" {
			advice = "List the ones that it runs on under `machines` in " + config.FileName + "."
		}
		answer.Remarks = append(answer.Remarks, "This hook judged no machine. "+advice)
	}
	if options.RequireGPU = options.RequireGPU || answer.MissesGPU; options.RequireGPU {
		for _, m := range judged.Distinct() {
			m.DropAdviceToRequireGPU()
		}
	}
	answer.Remarks = append(answer.Remarks, j.containerRemarks(judged)...)

	// Edits are tried on depcheck's own reading, so they are proved only as far as that agrees with the build tool's.
	static := judged
	if build.source != build.static {
		if static, err = build.static.Run(build.tree, build.targets); err != nil {
			return nil, err
		}
	}
	build.static.TrySwitches(static, judged)
	answer.Fix = fix.Search(build.static, static, options)
	if answer.Fix.Best != nil && static != judged && !static.Agrees(judged) {
		answer.Fix.Doubt(judged, "depcheck's own reading of the build differs from the build tool's")
	}
	if plan := answer.Fix.Best; plan != nil && root.Tool == "" && !j.asksSBT(root) && !judged.IsPackaged() && slices.ContainsFunc(plan.Manual, namesBundle) {
		answer.Remarks = append(answer.Remarks, "A -platform artifact only brings other jars. Where you list jars by hand, add those instead: "+
			"for missing native code, the ones that the finding names, in files called NAME-VERSION-PLATFORM.jar.")
	}
	return &judgement{Answer: answer, settings: build.settings}, cmp.Or(ctx.Err(), spareInputs(j.flags, build.inputs(root)))
}

func namesBundle(step string) bool { return strings.Contains(step, "-platform:") }

// missed names a machine that has no verdict at all, or its modules with one other than gpu and library.
func missed(judged check.Judged) (names []string) {
	if judged.Machine == nil {
		return nil
	}
	if len(judged.Results)+judged.OtherResults == 0 {
		return []string{"on " + judged.Name()}
	}
	for _, r := range judged.Results {
		if r.Verdict != rules.GPU && r.Verdict != rules.Library {
			names = append(names, report.ModuleName(judged, r.Module)+" on "+judged.Name())
		}
	}
	// The verdicts name them.
	if names = slices.Compact(names); len(names) > 2 {
		return []string{strconv.Itoa(len(names)) + " modules on " + judged.Name()}
	}
	return names
}

// containerRemarks say how to judge a container that was left out, and how to start one that no file starts.
func (j *judgeFlags) containerRemarks(report *check.Report) []string {
	judged, usual := false, ""
	for _, m := range report.Distinct() {
		if m.Container != nil && m.Machine.Container.Grant.At.IsZero() && slices.ContainsFunc(m.Results, func(r rules.Result) bool { return r.Verdict == rules.GPU }) {
			remarks := []string{"Start the container with `--gpus all`. Its host needs NVIDIA's Container Toolkit."}
			if m.Machine.Container.IsBase {
				remarks = append(remarks, "The image has no Java, so it was judged as a base image to which you add Java.")
			}
			return remarks
		}
		if judged = judged || m.Container != nil; len(m.Results) > 0 && !j.hook {
			usual = container.Usual(report.Tree)
		}
	}
	if judged || usual == "" {
		return nil
	}
	return []string{"This project has a " + usual + ", which was not judged. For that, add `--image " + usual + "`."}
}

// onlySharesConfig reports whether a build has no GPU library, and only shares the configuration of a directory above it.
func onlySharesConfig(root check.Root, report *check.Report) bool {
	return filepath.Dir(root.Nearest(config.FileName)) != root.Dir &&
		!slices.ContainsFunc(report.Machines, func(judged check.Judged) bool { return len(judged.Results)+judged.OtherResults > 0 })
}
