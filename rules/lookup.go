package rules

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/resolver"
)

// libraryLookup is the search for one of the toolkit's libraries.
type libraryLookup struct {
	libraryNeed
	file string
	// found is where the JVM gets it. Otherwise, elsewhere is a toolkit that has it, where the JVM does not look.
	found, elsewhere *gpu.Install
}

// lookUpLibraries searches as JavaCPP and the system loader do: in the jars, then in the backend's own directories and
// java.library.path, then on the loader's path.
func (t *UsageOnJVM) lookUpLibraries() []libraryLookup {
	if len(t.CUDA.libraries) == 0 {
		return nil
	}
	installs := t.Machine.Toolkits
	if toolkit, _ := t.redistOnClasspath(); toolkit != nil {
		installs = append([]gpu.Install{*toolkit}, installs...)
	}
	needs := t.CUDA.withTheirOwn(installs)
	lookups := make([]libraryLookup, len(needs))
	for i, need := range needs {
		l := libraryLookup{libraryNeed: need, file: catalog.LibraryFile(need.name, t.CUDA.Version, t.Machine.OS)}
		for j := range installs {
			install := &installs[j]
			if slices.Contains(install.Missing, need.name) || catalog.LibraryFile(need.name, install.Version, t.Machine.OS) != l.file {
				continue
			}
			if apart := partApart(install, need.name); apart != nil && install.OnPath {
				install = apart
			}
			switch {
			case !t.searches(install):
				if l.elsewhere == nil || l.elsewhere.Version.Less(install.Version) {
					l.elsewhere = install
				}
			case l.found == nil, l.found.Dir != "" && t.isOwnDir(install.Dir):
				l.found = install
			}
		}
		lookups[i] = l
	}
	return lookups
}

// partApart returns the rest of a toolkit if a library is there. pip has a directory for each wheel: nvidia/cublas/lib.
func partApart(install *gpu.Install, library string) *gpu.Install {
	wheel := cmp.Or(map[string]string{"cublasLt": "cublas", "nvrtc": "cuda_nvrtc"}[library], library)
	for i, dir := range install.MoreDirs {
		if strings.Contains(strings.ReplaceAll(dir, `\`, "/"), "/nvidia/"+wheel+"/") {
			return &gpu.Install{Version: install.Version, Dir: dir, MoreDirs: slices.Delete(slices.Clone(install.MoreDirs), i, i+1)}
		}
	}
	return nil
}

// withTheirOwn adds cublasLt, which cuBLAS itself links from 10.1 on. Only a toolkit that lacks it makes that worth saying.
func (n *CUDANeeds) withTheirOwn(installs []gpu.Install) []libraryNeed {
	index := func(name string) int {
		return slices.IndexFunc(n.libraries, func(need libraryNeed) bool { return need.name == name })
	}
	lacking := slices.ContainsFunc(installs, func(install gpu.Install) bool { return slices.Contains(install.Missing, "cublasLt") })
	if index("cublas") < 0 || index("cublasLt") >= 0 || n.Version.Less("10.1") || !lacking {
		return n.libraries
	}
	return append(slices.Clip(n.libraries), libraryNeed{"cublasLt", n.libraries[index("cublas")].absent})
}

// redistOnClasspath returns the toolkit and cuDNN that JavaCPP's redist jars bring to the backend, if any do.
func (t *UsageOnJVM) redistOnClasspath() (toolkit, cudnn *gpu.Install) {
	if t.CUDA.SystemOnly {
		return nil, nil
	}
	return t.RedistJars()
}

// RedistJars returns the toolkit and cuDNN that redist jars on the classpath hold, if any do.
func (m *Program) RedistJars() (toolkit, cudnn *gpu.Install) {
	find := func(name, suffix string) *resolver.Artifact {
		classifier := m.Subject.Platform + suffix
		return m.Find(func(a *resolver.Artifact) bool { return a.Name == name && a.Classifier == classifier })
	}
	whole := find("cuda", "-redist")
	jar := cmp.Or(whole, find("cuda-redist", ""))
	if jar == nil {
		return nil, nil
	}
	cuda, rest, _ := strings.Cut(jar.Version, "-")
	cudnnVersion, _, _ := strings.Cut(rest, "-")
	toolkit = &gpu.Install{Version: gpu.Version(cuda), OnPath: true}
	// From JavaCPP 1.5.12 the big libraries have jars of their own.
	lacks := func(library string) bool { return whole == nil && find("cuda-redist-"+library, "") == nil }
	if toolkit.Missing = lists.Filter([]string{"cublas", "cusolver", "cusparse"}, lacks); lacks("cudnn") {
		return toolkit, nil
	}
	return toolkit, &gpu.Install{Version: gpu.Version(cudnnVersion), OnPath: true}
}

// IsOnPath reports whether the system's loader looks in an install's directory.
func IsOnPath(install gpu.Install) bool { return install.OnPath }

func (t *UsageOnJVM) isOwnDir(dir string) bool {
	return slices.ContainsFunc(t.CUDA.OwnDirs, func(own string) bool { return remedy.SameDir(own, dir) })
}

// searches reports whether the JVM looks in an install's directory.
func (t *UsageOnJVM) searches(install *gpu.Install) bool {
	if install.OnPath || t.isOwnDir(install.Dir) || t.findsBesideJava(install) {
		return true
	}
	_, libraryPath := t.Property("java.library.path")
	listed := slices.ContainsFunc(SplitPath(t.Machine.OS, libraryPath), func(dir string) bool { return t.LeadsTo(dir, install) })
	return listed && t.CUDA.FindsInLibraryPath != nil && t.CUDA.FindsInLibraryPath(t.JVMView, install)
}

// LeadsTo reports whether a directory, as a user spells it, is an install's. A machine's description has it past its
// links, and with ~ for the home directory.
func (s *JVMView) LeadsTo(dir string, install *gpu.Install) bool {
	dir = strings.TrimRight(strings.ReplaceAll(dir, `\`, "/"), "/")
	if below, inHome := strings.CutPrefix(install.Dir, "~"); inHome {
		return len(dir) > len(below) && remedy.SameDir(dir[len(dir)-len(below):], below)
	}
	// NVIDIA's installer makes lib64 a link into targets, and /usr/local/cuda a link to the newest toolkit.
	home := toolkitHome(install.Dir)
	newest := !slices.ContainsFunc(s.Machine.Toolkits, func(other gpu.Install) bool {
		return strings.HasPrefix(other.Dir, UsualHome+"-") && install.Version.Less(other.Version)
	})
	return remedy.SameDir(dir, install.Dir) || home != install.Dir && dir == home+"/lib64" ||
		newest && strings.HasPrefix(home, UsualHome+"-") && toolkitHome(dir) == UsualHome && dir != UsualHome
}

// UsualHome is where NVIDIA's installers put the toolkit on Linux, with or without its version.
const UsualHome = "/usr/local/cuda"

func toolkitHome(libraryDir string) string {
	home, _, _ := strings.Cut(libraryDir, "/targets/")
	return strings.TrimSuffix(home, "/lib64")
}

// unseenCUDADir returns a directory that the build gives its JVM, that sounds like CUDA's, and that the machine's
// description says nothing of. The probe does not know the build, and so never looked there.
func (t *UsageOnJVM) unseenCUDADir() string {
	_, listed := t.Property("java.library.path")
	dirs := SplitPath(t.Machine.OS, listed)
	if set := t.setByBuild(remedy.LibraryPath(t.Machine.OS)); set != nil {
		dirs = append(dirs, SplitPath(t.Machine.OS, set.Value.Text)...)
	}
	for _, dir := range dirs {
		described := slices.ContainsFunc(t.Machine.Toolkits, func(install gpu.Install) bool { return t.LeadsTo(dir, &install) })
		// The probe always looks in NVIDIA's own places.
		usual := strings.HasPrefix(dir, UsualHome) || strings.Contains(dir, "NVIDIA GPU Computing Toolkit")
		if lower := strings.ToLower(dir); !described && !usual && (strings.Contains(lower, "cuda") || strings.Contains(lower, "nvidia")) {
			return dir
		}
	}
	return ""
}
