package remedy

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
)

// Step is something for the user to do on a machine. depcheck never does it.
type Step struct {
	Action Action
	// Variable is the environment variable that the step changes.
	Variable string
	// Value is a directory, a variable's value, a version or, for RepairDriver, what to do.
	Value string
	// CUDA is the version that a cuDNN has to be built for, and Before its first release that is too new for the card.
	CUDA, Before gpu.Version

	system system
}

// Action is a kind of step.
type Action int

// The actions. Those before UpgradeDriver install nothing.
const (
	AddToPath Action = iota
	SetVariable
	UnsetVariable
	RepairDriver
	// GrantGPU has the entry that does that for its Value.
	GrantGPU
	// RetireVisualC takes msvcp140.dll out of the JDK whose home is its Value.
	RetireVisualC
	UpgradeDriver
	InstallToolkit
	InstallCuDNN
	InstallJava
	// FitImage moves a container to a base that the host can start, and that has at least the glibc of its Value.
	FitImage
	InstallVisualC
	InstallZlib
)

// Installs reports whether the step puts new software on the machine.
func (s Step) Installs() bool { return s.Action >= UpgradeDriver }

// LibraryPath is the variable through which a system's loader is told about more directories.
func LibraryPath(os string) string {
	switch os {
	case "windows":
		return "PATH"
	case "macos":
		return "DYLD_LIBRARY_PATH"
	}
	return "LD_LIBRARY_PATH"
}

// Apply returns the machine as it would be after the step.
func (s Step) Apply(before *gpu.Machine) *gpu.Machine {
	m := *before
	m.Env = make(map[string]string, len(before.Env)+1)
	maps.Copy(m.Env, before.Env)
	installed := gpu.Install{Version: gpu.Version(s.Value), OnPath: true}
	switch s.Action {
	case AddToPath:
		if s.Variable != LibraryPath(m.OS) {
			m.NVCC = gpu.Yes
		}
		m.Toolkits, m.CuDNN, m.NVVM = onPath(m.Toolkits, s.Value), onPath(m.CuDNN, s.Value), onPath(m.NVVM, s.Value)
		if m.OS == "windows" && slices.ContainsFunc(m.Toolkits, func(i gpu.Install) bool { return i.Dir == s.Value }) {
			m.NVCC = gpu.Yes
		}
	case SetVariable:
		m.Env[s.Variable] = s.Value
	case UnsetVariable:
		delete(m.Env, s.Variable)
	case RepairDriver:
		if m.Driver.Fault == gpu.CompatUnsupported || m.Driver.HasStaleCompat() {
			m.Driver.Compat = ""
		}
		m.Driver.Fault, m.Driver.Detail = "", ""
	case UpgradeDriver:
		m.Driver = gpu.Driver{Version: gpu.Version(s.Value)}
	case InstallToolkit:
		if installed.Unversioned = gpu.Yes; !systemOf(&m).condaHasToolkit(installed.Version) {
			m.NVCC = gpu.Yes
		}
		for _, set := range toolkitRecipe(before, installed.Version).variables {
			if set.Action == SetVariable {
				m.Env[set.Variable] = set.Value
			} else {
				installed.Dir = set.Value
			}
		}
		if m.Container != nil && m.Container.Editable {
			m.Toolkits = nil // a base image has one, so all the libraries have to agree on it
		}
		m.Toolkits = append([]gpu.Install{installed}, m.Toolkits...)
	case InstallCuDNN:
		if installed.CUDA = s.CUDA; s.Before != "" && installed.Version.IsBare() {
			installed.Version += ".0"
		}
		if systemOf(&m) == windowsX64 && windowsX64.pipHasCuDNN(installed.Version, s.CUDA) && installed.Version.Less(firstWindowsWheel) {
			installed.Version = firstWindowsWheel
		}
		m.CuDNN = append([]gpu.Install{installed}, m.CuDNN...)
	case InstallJava:
		m.Java.Version, _ = strconv.Atoi(s.Value)
		m.Java.DLLs = gpu.DLLs{}
	case InstallVisualC:
		for _, name := range lists.Filter(gpu.DLLNames(), gpu.IsVisualC) {
			m.DLLs.Set(name, true)
		}
		m.DLLs.VisualC = catalog.Windows().ConstantMutex.Linker // the newest is at least that
	case RetireVisualC:
		m.Java, m.OtherJavas = s.withoutVisualC(m.Java), lists.Map(m.OtherJavas, s.withoutVisualC)
	case InstallZlib:
		m.DLLs.Set(gpu.Zlib, true)
	case FitImage:
		if delete(m.Env, "NVIDIA_REQUIRE_CUDA"); s.Value != "" {
			m.Libc, m.Libstdcxx = gpu.Libc{Name: "glibc", Version: gpu.Version(s.Value)}, ""
		}
	}
	if m.Container != nil {
		c := *m.Container
		if s.Action == GrantGPU {
			c.Grant.Given = gpu.Yes
		}
		c.LacksJava, m.Container = c.LacksJava && s.Action != InstallJava, &c
	}
	return &m
}

// onPath moves the installs in dir to the front of the loader's order.
func onPath(installs []gpu.Install, dir string) []gpu.Install {
	installs = slices.Clone(installs)
	for i := range installs {
		installs[i].MoreDirs = slices.DeleteFunc(slices.Clone(installs[i].MoreDirs), func(more string) bool { return SameDir(more, dir) })
		if install := installs[i]; SameDir(install.Dir, dir) {
			install.OnPath = true
			copy(installs[1:i+1], installs[:i])
			installs[0] = install
		}
	}
	return installs
}

// SameDir reports whether two spellings name one directory, whatever the slashes.
func SameDir(a, b string) bool {
	clean := func(dir string) string { return strings.TrimRight(strings.ReplaceAll(dir, `\`, "/"), "/") }
	if strings.Contains(a, ":") {
		return strings.EqualFold(clean(a), clean(b))
	}
	return a != "" && clean(a) == clean(b)
}

// Text is the step as a command for the machine's shell, or as a sentence. The commands that carry out a sentence follow
// it, one on each further line.
func (s Step) Text(m *gpu.Machine) string {
	if s.IsInContainer(m) {
		return s.textInContainer()
	}
	switch s.Action {
	case AddToPath, SetVariable, UnsetVariable:
		return recipe{variables: []Step{s}}.text(m)
	case UpgradeDriver:
		return driverRecipe(m, gpu.Version(s.Value)).text(m)
	case InstallToolkit:
		return toolkitRecipe(m, gpu.Version(s.Value)).text(m)
	case InstallCuDNN:
		return s.cudnnRecipe(m).text(m)
	case InstallJava:
		return javaRecipe(m, gpu.Version(s.Value).Major()).text(m)
	case InstallVisualC, RetireVisualC, InstallZlib:
		return s.dllRecipe(m).text(m)
	}
	return s.Value
}
