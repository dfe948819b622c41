package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
)

// systemRuntime returns the toolkit whose CUDA runtime DJL asks about GPUs, or nil. DJL's own jars play no part in that.
func systemRuntime(m *gpu.Machine) *gpu.Install {
	for i, toolkit := range m.Toolkits {
		if home := m.Env["CUDA_PATH"]; m.OS == "windows" && home != "" && remedy.SameDir(home+`\bin`, toolkit.Dir) {
			return &m.Toolkits[i]
		}
	}
	if i := slices.IndexFunc(m.Toolkits, func(toolkit gpu.Install) bool { return toolkit.OnPath }); i >= 0 {
		return &m.Toolkits[i]
	}
	return nil
}

// buildFor returns the CUDA build that the engine takes beside a system runtime, or nil.
func (t *torch) buildFor(runtime *gpu.Install) *catalog.Build {
	for _, build := range t.usable {
		switch {
		case runtime == nil:
		case t.engine != nil && t.engine.SameMajor || runtime.Version.IsBare():
			if build.CUDA.Major() == runtime.Version.Major() {
				return build
			}
		case !runtime.Version.Less(build.CUDA):
			return build
		}
	}
	return nil
}

// settle returns the needs of the build that the engine takes on a machine.
func (t *torch) settle(m *gpu.Machine) *cudaNeeds {
	build := t.buildFor(systemRuntime(m))
	if build == nil {
		return t.gpu.cuda
	}
	u := usage{module: t.module, gpu: &backend{cuda: &cudaNeeds{noDevice: skipsGPU, noKernels: crashesGPU}}}
	u.require(build, []*holding{t.held}, skipsGPU)
	return u.gpu.cuda
}

func (t *torch) checkRuntime(in *trial) []Finding {
	if in.cuda == nil {
		return nil
	}
	m := in.machine
	if f, forced := forcedToCPU(in); forced && len(t.here(t.held.gpu)) == 0 {
		return []Finding{f}
	}
	if m.Toolkits == nil {
		return []Finding{{
			Rule: "unresolved", Message: "the machine's toolkits could not be seen, and DJL needs one to find the GPU",
			At: t.gpu.at, effect: skipsGPU, unsure: true,
		}}
	}
	runtime := systemRuntime(m)
	if t.buildFor(runtime) == nil {
		f := t.unsuitableRuntime(m, runtime)
		if t.gpu.optional {
			f.Notes = append(f.Notes, "The build does not ask for a GPU. `depcheck fix --require-gpu` shows how to use this one.")
		}
		return []Finding{f}
	}
	if f, old := oldDriverFinding(m, runtime.Version); old && runtime.Version.Major() != in.cuda.version.Major() {
		f.Rule, f.At, f.effect = "driver-too-old", t.gpu.at, skipsGPU
		f.Notes = append(f.Notes, "DJL asks the CUDA runtime in "+runtime.Dir+" for the GPUs, and that will report none.")
		return []Finding{f}
	}
	return nil
}

func (t *torch) unsuitableRuntime(m *gpu.Machine, runtime *gpu.Install) Finding {
	why := "DJL looks for GPUs through the system's CUDA runtime, even when its own jar has one. Without it, it takes the CPU and logs that at debug level only."
	if runtime != nil {
		why = fmt.Sprintf("DJL compares its flavour with the system's CUDA runtime, which is %s in %s, and takes the CPU when that does not suit.", runtime.Version, runtime.Dir)
	}
	for i := range m.Toolkits {
		if toolkit := &m.Toolkits[i]; t.buildFor(toolkit) != nil {
			f := offPathFinding(m, catalog.LibraryFile("cudart", toolkit.Version, m.OS), "CUDA "+string(toolkit.Version), toolkit)
			if toolkit.OnPath {
				f.Message, f.Notes = fmt.Sprintf("DJL will find CUDA %s before %s", runtime.Version, toolkit.Version), nil
			}
			if m.OS == "windows" && m.Env["CUDA_PATH"] != "" {
				f.Remedy.Steps = append(f.Remedy.Steps, remedy.Step{Action: remedy.SetVariable, Variable: "CUDA_PATH", Value: strings.TrimSuffix(toolkit.Dir, `\bin`)})
			}
			f.Rule, f.Notes, f.At, f.effect = "toolkit-not-on-path", append(f.Notes, why), t.gpu.at, skipsGPU
			return f
		}
	}
	wanted := t.usable[0].CUDA
	return Finding{
		Rule: "toolkit-missing", Message: fmt.Sprintf("%s needs CUDA %s on the system, and it is not installed", t.gpu.label, wanted),
		Notes: []string{why}, At: t.gpu.at, effect: skipsGPU, Remedy: step(remedy.InstallToolkit, "", string(wanted)),
	}
}

// forcedToCPU reads PYTORCH_FLAVOR as DJL does: from the environment, or else as a system property.
func forcedToCPU(in *trial) (Finding, bool) {
	const name, result = "PYTORCH_FLAVOR", " makes DJL download PyTorch's CPU build"
	f := Finding{Rule: "backend-priority", effect: skipsGPU}
	if flavour := in.variable(name); flavour != "" {
		f.Message = fmt.Sprintf("%s=%q", name, flavour) + result
		return in.blameVariable(f, name), strings.HasPrefix(flavour, "cpu")
	}
	set, flavour := in.property(name)
	if !strings.HasPrefix(flavour, "cpu") {
		return f, false
	}
	f.Message, f.At = fmt.Sprintf("the system property %s=%q", name, flavour)+result, set.At()
	f.Notes = []string{"To use the GPU, remove that option from " + cmp.Or(set.origin, "the build") + "."}
	return f, true
}
