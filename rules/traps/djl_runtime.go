package traps

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/rules"
)

// systemRuntime returns the toolkit whose CUDA runtime DJL asks about GPUs, or nil. DJL's own jars play no part in that.
// It is not sure where the machine's description leaves it open whether DJL finds that one.
func systemRuntime(s *rules.JVMView) (runtime *gpu.Install, sure bool) {
	if s.Machine.OS == "windows" {
		return windowsRuntime(s), true
	}
	// JNA asks for libcudart.so, and then takes the newest numbered file in jna.library.path and in the system's directories.
	m := s.Machine
	plain := lists.Filter(m.Toolkits, func(toolkit gpu.Install) bool { return toolkit.Unversioned != gpu.No })
	plain = slices.Concat(givenToJNA(s, plain), lists.Filter(plain, rules.IsOnPath))
	if len(plain) > 0 {
		return &plain[0], true
	}
	given := givenToJNA(s, m.Toolkits)
	for _, toolkit := range slices.Concat(given, lists.Filter(m.Toolkits, isSystemToolkit)) {
		if runtime == nil || runtime.Version.Less(toolkit.Version) {
			runtime = &toolkit
		}
	}
	isRuntime := func(dir string) bool { return runtime != nil && s.LeadsTo(dir, runtime) }
	// A directory that is on LD_LIBRARY_PATH need not be in the loader's cache as well.
	return runtime, len(given) > 0 || !slices.ContainsFunc(rules.SplitPath(m.OS, s.Variable("LD_LIBRARY_PATH")), isRuntime)
}

// isSystemToolkit is true of those that the loader's cache lists, as far as their place tells.
func isSystemToolkit(toolkit gpu.Install) bool {
	return toolkit.OnPath && strings.HasPrefix(toolkit.Dir, "/usr/") && !strings.Contains(toolkit.Dir, "-packages/")
}

func givenToJNA(s *rules.JVMView, toolkits []gpu.Install) (given []gpu.Install) {
	_, dirs := s.Property("jna.library.path")
	for _, dir := range rules.SplitPath(s.Machine.OS, dirs) {
		given = append(given, lists.Filter(toolkits, func(toolkit gpu.Install) bool { return s.LeadsTo(dir, &toolkit) })...)
	}
	return given
}

// windowsRuntime follows CudaUtils: the first cudart64_*.dll in CUDA_PATH\bin or on PATH gives a name, which is then loaded.
func windowsRuntime(s *rules.JVMView) *gpu.Install {
	m, home := s.Machine, s.Variable("CUDA_PATH")
	onPath := lists.Filter(m.Toolkits, rules.IsOnPath)
	named := lists.Filter(m.Toolkits, func(toolkit gpu.Install) bool {
		return home != "" && remedy.SameDir(strings.TrimRight(home, `\/`)+`\bin`, toolkit.Dir)
	})
	if len(named) == 0 {
		if physX := physXRuntime(s, onPath); physX != nil {
			return physX
		}
		named = onPath
	}
	for _, toolkit := range slices.Concat(givenToJNA(s, m.Toolkits), onPath) {
		if len(named) > 0 && catalog.LibraryFile("cudart", toolkit.Version, m.OS) == catalog.LibraryFile("cudart", named[0].Version, m.OS) {
			return &toolkit
		}
	}
	return nil
}

// physXRuntime returns the old runtime that comes with the driver, when PATH has it before the first toolkit.
func physXRuntime(s *rules.JVMView, onPath []gpu.Install) *gpu.Install {
	dirs := rules.SplitPath("windows", s.Variable("PATH"))
	i := slices.IndexFunc(dirs, func(dir string) bool { return strings.Contains(strings.ToLower(dir), `\physx\common`) })
	if i < 0 || len(onPath) == 0 || slices.IndexFunc(dirs, func(dir string) bool { return remedy.SameDir(dir, onPath[0].Dir) }) < i {
		return nil
	}
	return &gpu.Install{Version: "6.5", Dir: dirs[i], OnPath: true}
}

// findsGPU reports whether the engine takes a CUDA build, and sees a GPU to use it on.
func (t *torch) findsGPU(s *rules.JVMView) bool {
	runtime, _ := systemRuntime(s)
	return runtime != nil && t.choose(s, runtime.Version).build != nil
}

// checkRuntime finds a system runtime that keeps the engine from a CUDA build that it would otherwise use.
func (t *torch) checkRuntime(in *rules.UsageOnJVM, wanted torchChoice) []rules.Finding {
	m := in.Machine
	runtime, sure := systemRuntime(in.JVMView)
	f := rules.Finding{Rule: rules.RuleUnresolved, At: t.GPU.At, Effect: rules.SkipsGPU, Unsure: true}
	switch {
	case m.Toolkits == nil:
		f.Message = "the machine's toolkits could not be seen, and DJL needs one to find the GPU"
	case !t.findsGPU(in.JVMView):
		f = t.unsuitableRuntime(in, runtime, wanted)
		if f.At, f.Effect = t.GPU.At, rules.SkipsGPU; t.GPU.Optional {
			f.Notes = append(f.Notes, "The build does not ask for a GPU. "+rules.FixRequiringGPU+" shows how to use this one.")
		}
	case !sure:
		f = mayMissRuntime(runtime, t.GPU.At)
	default:
		var old bool
		if f, old = rules.OldDriverFinding(m, runtime.Version); !old || runtime.Version.Major() == wanted.build.CUDA.Major() {
			return nil
		}
		f.Rule, f.At, f.Effect = rules.RuleDriverTooOld, t.GPU.At, rules.SkipsGPU
		f.Notes = append(f.Notes, "DJL asks the CUDA runtime in "+runtime.Dir+" for the GPUs, and that will report none.")
	}
	return []rules.Finding{f}
}

func mayMissRuntime(runtime *gpu.Install, at project.Span) rules.Finding {
	return rules.Finding{
		Rule: rules.RuleUnresolved, Message: runtime.Dir + " has no libcudart.so, so DJL finds CUDA only if `ldconfig -p` lists that directory",
		Notes: []string{"-Djna.library.path=" + runtime.Dir + " settles it."}, At: at, Effect: rules.SkipsGPU, Unsure: true,
	}
}

func (t *torch) unsuitableRuntime(in *rules.UsageOnJVM, runtime *gpu.Install, wanted torchChoice) rules.Finding {
	m := in.Machine
	why := "DJL looks for GPUs through the system's CUDA runtime, even when its own jar has one. Without it, it takes the CPU and logs that at debug level only."
	if runtime != nil {
		why = fmt.Sprintf("DJL compares its flavour with the system's CUDA runtime, which is %s in %s, and takes the CPU when that does not suit.", runtime.Version, runtime.Dir)
	}
	var found []rules.Finding
	for _, toolkit := range lists.Filter(m.Toolkits, func(toolkit gpu.Install) bool { return t.choose(in.JVMView, toolkit.Version).build != nil }) {
		f, after := leadToRuntime(in.JVMView, &toolkit, runtime), m
		for _, step := range f.Remedy.Steps {
			after = step.Apply(after)
		}
		if f.Rule, f.Notes = rules.RuleToolkitNotOnPath, append(f.Notes, why); toolkit.Dir != "" && t.findsGPU(in.NewView(after, in.Launch)) {
			return f
		}
		found = append(found, f)
	}
	cuda := wanted.build.CUDA
	f := rules.Finding{Rule: rules.RuleToolkitMissing, Message: fmt.Sprintf("%s needs CUDA %s on the system, and it is not installed", t.GPU.Label, cuda), Notes: []string{why}}
	if len(found) > 0 {
		f = found[0]
	}
	f.Remedy = rules.Step(remedy.InstallToolkit, "", string(cuda))
	// A download brings all its libraries, and the runtime's major version shows that the driver can run them.
	if flavour := t.read(in.JVMView, "PYTORCH_FLAVOR"); runtime != nil && runtime.Version.Major() == cuda.Major() && len(t.jars) == 0 && flavour.name != "" {
		f.Notes = append(f.Notes, "PYTORCH_FLAVOR="+wanted.flavour()+" makes it take that build all the same, with nothing to install.")
		f.Remedy = rules.Step(remedy.SetVariable, "PYTORCH_FLAVOR", wanted.flavour())
	}
	return f
}

// leadToRuntime says how DJL can be made to find a toolkit that is there, in place of the present one if there is any.
func leadToRuntime(s *rules.JVMView, toolkit, present *gpu.Install) rules.Finding {
	m := s.Machine
	if m.OS != "windows" && toolkit.Unversioned == gpu.No {
		option := "-Djna.library.path=" + toolkit.Dir
		f := rules.Finding{
			Message: "DJL asks for libcudart.so, and CUDA " + string(toolkit.Version) + " in " + toolkit.Dir + " has only a numbered file",
			Notes:   []string{"The library path does not help with that. Name the directory in jna.library.path, or give it a link called libcudart.so and put it on LD_LIBRARY_PATH."},
		}
		// The JVM splits the variable at blanks.
		if !strings.Contains(toolkit.Dir, " ") {
			f.Remedy = rules.Step(remedy.SetVariable, "JAVA_TOOL_OPTIONS", strings.TrimSpace(s.Variable("JAVA_TOOL_OPTIONS")+" "+option))
		}
		return f
	}
	file := "libcudart.so"
	if m.OS == "windows" {
		file = catalog.LibraryFile("cudart", toolkit.Version, m.OS)
	}
	f := rules.OffPathFinding(m, file, "CUDA "+string(toolkit.Version), toolkit)
	switch {
	case toolkit.OnPath && present != nil:
		f.Message, f.Notes = fmt.Sprintf("DJL will find CUDA %s before %s", present.Version, toolkit.Version), nil
	case toolkit.OnPath:
		f.Message, f.Notes = "DJL takes the name of the CUDA runtime from CUDA_PATH, and that toolkit is not on PATH", nil
	}
	if m.OS == "windows" && (s.Variable("CUDA_PATH") != "" || present != nil) {
		// From CUDA 13 the libraries are in bin\x64. DJL then finds none through CUDA_PATH, and goes on to PATH.
		if root, _, inBin := strings.Cut(toolkit.Dir+`\`, `\bin\`); inBin {
			f.Remedy.Steps = append(f.Remedy.Steps, remedy.Step{Action: remedy.SetVariable, Variable: "CUDA_PATH", Value: root})
		}
	}
	return f
}
