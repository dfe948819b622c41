package remedy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
)

// recipe is a step that installs something: what it is for, the commands, and the variables that make the JVM find it.
type recipe struct {
	sentence  string
	commands  []string
	variables []Step
}

func (r recipe) text(m *gpu.Machine) string {
	sh, lines := shellOf(m), slices.Clone(r.commands)
	for _, step := range r.variables {
		lines = append(lines, sh.variable(step))
	}
	if len(lines) == 0 {
		return r.sentence
	}
	commands := strings.Join(lines, sh.then+"\n")
	if lead := strings.Trim(r.sentence+", "+sh.hint, ", "); lead != "" {
		return lead + ":\n" + commands
	}
	return commands
}

// inHome spells a path below the user's home directory.
func inHome(m *gpu.Machine, names ...string) string {
	if m.OS == "windows" {
		return `~\` + strings.Join(names, `\`)
	}
	return "~/" + strings.Join(names, "/")
}

func searched(m *gpu.Machine, dir string) Step {
	return Step{Action: AddToPath, Variable: LibraryPath(m.OS), Value: dir}
}

// conda makes an environment of its own, so that nothing of the user's changes.
func conda(m *gpu.Machine, name, packages string) []string {
	return []string{"conda create -y -p " + shellOf(m).path(inHome(m, name)) + " --override-channels -c conda-forge " + packages}
}

func condaLibraries(m *gpu.Machine, name string) Step {
	if m.OS == "windows" {
		return searched(m, inHome(m, name, "Library", "bin"))
	}
	return searched(m, inHome(m, name, "lib"))
}

// toolkitRecipe does not use pip, whose wheels lack the plain name libcudart.so that some libraries load.
func toolkitRecipe(m *gpu.Machine, cuda gpu.Version) recipe {
	if !cuda.IsBare() {
		cuda = cuda.Short()
	}
	r := recipe{sentence: "install CUDA Toolkit " + string(cuda)}
	if !systemOf(m).condaHasToolkit(cuda) {
		return r.withInstaller(m, cuda)
	}
	name, packages := "cuda-"+string(cuda), "cudatoolkit="+string(cuda)
	if cuda.Major() >= 12 { // cuda-cudart-dev has the plain name
		packages = "cuda-libraries cuda-cudart-dev cuda-version=" + string(cuda)
	}
	r.sentence += " with NVIDIA's installer or packages, or without an administrator"
	r.commands, r.variables = conda(m, name, packages), []Step{condaLibraries(m, name)}
	if m.OS == "windows" && cuda.Major() >= 13 {
		r.variables = append(r.variables, searched(m, inHome(m, name, "Library", "bin", "x64")))
	}
	if m.OS == "windows" && m.Env["CUDA_PATH"] != "" { // it would still lead to the old toolkit
		r.variables = append(r.variables, Step{Action: SetVariable, Variable: "CUDA_PATH", Value: inHome(m, name, "Library")})
	}
	return r
}

func (r recipe) withInstaller(m *gpu.Machine, cuda gpu.Version) recipe {
	switch {
	case slices.Contains(m.Hosts, gpu.Jetson):
		r.sentence += ", with the JetPack that has it"
	case m.OS == "linux" && systemOf(m) != unpackaged:
		home := "/usr/local/cuda-" + string(cuda)
		r.sentence += ", with the runfile from NVIDIA's CUDA Toolkit Archive"
		// Without --override it refuses a compiler newer than itself, which running programs do not need.
		r.commands = []string{fmt.Sprintf("sudo sh cuda_%s.*linux* --silent --toolkit --override", cuda)}
		r.variables = []Step{{Action: AddToPath, Variable: "PATH", Value: home + "/bin"}, searched(m, home+"/lib64")}
	case m.OS == "windows":
		r.sentence += ", from NVIDIA's CUDA Toolkit Archive; its installer sets PATH"
	default:
		r.sentence += ", and put its bin directory on PATH and its libraries on " + LibraryPath(m.OS)
	}
	return r
}

func (s Step) cudnnRecipe(m *gpu.Machine) recipe {
	version, on := gpu.Version(s.Value), systemOf(m)
	r := recipe{sentence: "install cuDNN " + s.Value}
	if s.CUDA != "" {
		r.sentence += " for CUDA " + string(s.CUDA)
	}
	if s.Before != "" {
		r.sentence += " (a release before " + string(s.Before) + ", which dropped this card)"
	}
	name := fmt.Sprintf("cudnn-%s-cuda-%s", version, s.CUDA)
	switch {
	case on.pipHasCuDNN(version, s.CUDA):
		// conda's package, and pip without --no-deps, would put a second cuBLAS ahead of the toolkit's.
		sh, before := shellOf(m), cmp.Or(string(s.Before), fmt.Sprint(version.Major()+1))
		r.commands = []string{fmt.Sprintf("%s -m pip install --no-deps --target %s 'nvidia-cudnn-cu%d>=%s,<%s'",
			sh.python, sh.path(inHome(m, name)), s.CUDA.Major(), version, before)}
		dir := "lib"
		if m.OS == "windows" {
			dir = "bin"
		}
		r.variables = []Step{searched(m, inHome(m, name, "nvidia", "cudnn", dir))}
	case on.condaHasCuDNN(version, s.CUDA):
		r.commands = conda(m, name, fmt.Sprintf("cudnn=%d cudatoolkit=%s", version.Major(), s.CUDA.Short()))
		r.variables = []Step{condaLibraries(m, name)}
	default:
		r.sentence += ", from NVIDIA's cuDNN Archive, in a directory that comes first on " + LibraryPath(m.OS)
	}
	return r
}

// longTermJavas are the releases that conda-forge keeps up.
var longTermJavas = []int{8, 11, 17, 21, 25}

func javaRecipe(m *gpu.Machine, least int) recipe {
	r := recipe{sentence: fmt.Sprintf("install Java %d or newer, and point JAVA_HOME at it", least)}
	i, _ := slices.BinarySearch(longTermJavas, least)
	if i == len(longTermJavas) || m.Libc.Name == "musl" || m.Arch == "x86" {
		return r
	}
	name := fmt.Sprint("jdk-", longTermJavas[i])
	// The package's activation script names these directories.
	home := []string{name}
	if m.OS == "windows" {
		home = append(home, "Library")
	}
	if longTermJavas[i] > 8 {
		home = append(home, "lib", "jvm")
	}
	r.commands = conda(m, name, fmt.Sprint("openjdk=", longTermJavas[i]))
	r.variables = []Step{
		{Action: SetVariable, Variable: "JAVA_HOME", Value: inHome(m, home...)},
		{Action: AddToPath, Variable: "PATH", Value: inHome(m, append(home, "bin")...)},
	}
	return r
}
