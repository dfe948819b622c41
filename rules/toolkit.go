package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
)

// unfound returns the libraries that the JVM will not get, either because they are off its path or not there at all.
func (t *UsageOnJVM) unfound(offPath bool) (files []string, where *gpu.Install, e Effect) {
	if t.Machine.Toolkits == nil {
		return nil, nil, 0
	}
	for _, l := range t.lookup {
		if l.found == nil && offPath == (l.elsewhere != nil) && !slices.Contains(t.CUDA.onDemand, l.name) {
			files, e = append(files, l.file), e|l.absent
			where = cmp.Or(where, l.elsewhere)
		}
	}
	return files, where, e
}

func toolkitMissing(t *UsageOnJVM) []Finding {
	files, _, e := t.unfound(false)
	if len(files) == 0 {
		return append(t.lackedOnDemand(), t.lackedByCuDNN()...)
	}
	f := Finding{
		Message: fmt.Sprintf("%s needs CUDA %s, and %s %s", t.GPU.Label, t.CUDA.Version, files[0], absence(t.Machine)),
		Notes:   []string{describeToolkits(t.Machine, t.CUDA.Version, files)},
		At:      t.GPU.At, Effect: e, Remedy: t.installToolkit(t.CUDA.Version),
	}
	if dir := t.unseenCUDADir(); dir != "" {
		f.Unsure = true
		f.Notes = append(f.Notes, "It may be in "+dir+", which the build names and depcheck has not looked into.")
	}
	if toolkits := t.Machine.Toolkits; len(toolkits) > 0 && !slices.ContainsFunc(toolkits, wasLookedAt) {
		f.Severity, f.Unsure = Error, true
		f.Notes = append(f.Notes, "The description gives versions alone, as pasted output does, so the machine may have other toolkits.")
	}
	if t.CUDA.needsNVCC {
		// Whether the backend gets as far as its libraries hangs on nvcc, which another toolkit may supply.
		switch {
		case t.Machine.NVCC == gpu.No, t.Machine.NVCC == gpu.Unknown && len(t.Machine.Toolkits) == 0:
			f.Effect = SkipsGPU
		case t.Machine.NVCC == gpu.Unknown:
			t.Skip("nvcc", SkipsGPU)
		}
	}
	if redist := t.CUDA.redist; redist.Name != "" {
		size := ""
		if t.CUDA.redistSize != "" {
			size = " (" + t.CUDA.redistSize + ")"
		}
		f.Notes = append(f.Notes, fmt.Sprintf("The redist jar %s%s brings these libraries, with nothing to install.", redist, size))
		f.Remedy.Redist = t.redistRemedy()
	}
	if isJetson(t.Machine) {
		f.Notes = append(f.Notes, hostAdvice(t.Machine))
		if jetsonRuns(t.Machine, t.CUDA.Version) == gpu.No {
			f.Remedy = remedy.Remedy{}
		}
	} else if slices.Contains(t.Machine.Hosts, gpu.WSL2) && !slices.Contains(t.Machine.Hosts, gpu.Container) {
		f.Notes = append(f.Notes, "A toolkit in Windows does not serve WSL2. Inside it, avoid the packages cuda and cuda-drivers, which bring a Linux driver.")
	}
	return []Finding{f}
}

// lackedOnDemand finds a library that only some of the backend's work needs, when the JVM will find all the others.
func (t *UsageOnJVM) lackedOnDemand() []Finding {
	lacked := lists.Filter(t.lookup, func(l libraryLookup) bool { return l.found == nil })
	if len(lacked) == 0 || slices.ContainsFunc(lacked, func(l libraryLookup) bool { return !slices.Contains(t.CUDA.onDemand, l.name) }) {
		return nil
	}
	f := Finding{Remedy: t.installToolkit(t.CUDA.Version)}
	if where := lacked[0].elsewhere; where != nil {
		f = OffPathFinding(t.Machine, lacked[0].file, "CUDA "+string(where.Version), where)
	}
	f.Message = fmt.Sprintf("%s needs %s for some of its work, and the JVM will not find it", t.GPU.Label, lacked[0].file)
	f.At, f.Effect, f.Unsure = t.GPU.At, CrashesGPU, true
	return []Finding{f}
}

func wasLookedAt(install gpu.Install) bool { return install.Dir != "" || !install.Assumed }

func (t *UsageOnJVM) redistRemedy() *remedy.Redist {
	if t.CUDA.redist.Name == "" || Origin(t.GPU.Artifact) == nil {
		return nil
	}
	return &remedy.Redist{Placed: Placed(Origin(t.GPU.Artifact), t.CUDA.redist), Size: t.CUDA.redistSize}
}

// describeToolkits says what the machine has in place of the wanted files.
func describeToolkits(m *gpu.Machine, wanted gpu.Version, files []string) string {
	var others []string
	for _, toolkit := range m.Toolkits {
		lacks := func(name string) bool {
			return slices.Contains(files, catalog.LibraryFile(name, toolkit.Version, m.OS))
		}
		if (toolkit.Version.Short() == wanted && len(toolkit.Missing) > 0) || toolkit.Version.Major() == wanted.Major() && slices.ContainsFunc(toolkit.Missing, lacks) {
			return fmt.Sprintf("CUDA %s in %s lacks %s.", toolkit.Version, toolkit.Dir, words.And(files))
		}
		others = lists.AppendNew(others, string(toolkit.Version.Short()))
	}
	if len(others) == 0 && m.Container != nil {
		return "The image has no CUDA libraries. The host gives a container only the driver, never its own toolkit."
	}
	if len(others) == 0 {
		return `No CUDA toolkit was found. The "CUDA Version" that nvidia-smi shows is only the newest that the driver could run.`
	}
	return sentence(fmt.Sprintf("%s has CUDA %s, whose libraries have other names and cannot stand in", systemName(m), words.And(others)))
}

func toolkitNotOnPath(t *UsageOnJVM) []Finding {
	findings := nvccNotOnPath(t)
	files, where, e := t.unfound(true)
	if len(files) == 0 {
		return findings
	}
	// Another major version shares a few file names, and the toolkit that has to be installed brings those too.
	if missing, _, already := t.unfound(false); len(missing) > 0 && where.Version.Major() != t.CUDA.Version.Major() && e&^already == 0 {
		return findings
	}
	f := OffPathFinding(t.Machine, files[0], "CUDA "+string(where.Version), where)
	for _, l := range t.lookup {
		if l.name == "cudart" && l.found == nil && l.elsewhere != nil && !l.elsewhere.Version.IsBare() && l.elsewhere.Version.Less(t.CUDA.minRuntime) {
			f.Notes[0] += " It would be too old, since " + t.GPU.Label + " needs " + string(t.CUDA.minRuntime) + "."
			f.Remedy = t.newerRuntime(l.file).Remedy
		}
	}
	f.At, f.Effect = t.GPU.At, e
	if set := t.setByBuild(remedy.LibraryPath(t.Machine.OS)); set != nil {
		f.Notes = append(f.Notes, fmt.Sprintf("The build replaces %s for %s, at %s: add the directory there.", set.Name, t.Launch.Name, set.Value.At()))
		f.Remedy = remedy.Remedy{}
	}
	return append(findings, f)
}

// OffPathFinding reports a file that is installed where the JVM does not look.
func OffPathFinding(m *gpu.Machine, file, product string, where *gpu.Install) Finding {
	variable := remedy.LibraryPath(m.OS)
	f := Finding{
		Message: "the JVM will not find " + file,
		Notes:   []string{fmt.Sprintf("%s is in %s, which is not on %s.", product, where.Dir, variable)},
	}
	if isFromPython(where.Dir) {
		f.Notes = append(f.Notes, "Python finds it there by itself, so a working Python program proves nothing for the JVM.")
	}
	for _, dir := range append([]string{where.Dir}, where.MoreDirs...) {
		f.Remedy.Steps = append(f.Remedy.Steps, remedy.Step{Action: remedy.AddToPath, Variable: variable, Value: dir})
	}
	return f
}

func isFromPython(dir string) bool {
	return slices.ContainsFunc([]string{"conda", "miniforge", "mamba", "site-packages", "dist-packages"}, func(word string) bool { return strings.Contains(dir, word) })
}

// nvccNotOnPath covers the releases that look for the compiler and nothing else.
func nvccNotOnPath(t *UsageOnJVM) []Finding {
	if !t.CUDA.needsNVCC || t.Machine.NVCC == gpu.Yes {
		return nil
	}
	toolkit := cmp.Or(t.lookup[0].found, t.lookup[0].elsewhere)
	if toolkit == nil {
		return nil
	}
	if t.Machine.NVCC == gpu.Unknown {
		t.Skip("nvcc", SkipsGPU)
		return nil
	}
	bin := toolkit.Dir
	if t.Machine.OS != "windows" {
		bin = strings.TrimSuffix(toolkitHome(toolkit.Dir), "/lib") + "/bin"
	}
	return []Finding{{
		Message: t.GPU.Label + " is skipped, because nvcc is not on PATH",
		Notes:   []string{"This release takes that compiler as its proof that CUDA is installed. It belongs in " + bin + "."},
		At:      t.GPU.At, Effect: SkipsGPU, Remedy: Step(remedy.AddToPath, "PATH", bin),
	}}
}

// newerRuntime gives the notes and the remedy that lead to a runtime which is new enough: one on the machine, or else an install.
func (t *UsageOnJVM) newerRuntime(file string) Finding {
	floor := t.CUDA.minRuntime
	f := Finding{Remedy: t.installToolkit(gpu.Newer(floor, t.CUDA.Version))}
	for i, other := range t.Machine.Toolkits {
		if other.Version.Major() == floor.Major() && !other.Version.Less(floor) && other.Dir != "" {
			f = OffPathFinding(t.Machine, file, "CUDA "+string(other.Version), &t.Machine.Toolkits[i])
			if other.OnPath {
				f.Notes = []string{fmt.Sprintf("CUDA %s is in %s, which comes later in the search.", other.Version, other.Dir)}
			}
		}
	}
	return f
}

// runtimeTooOld covers a runtime that has the right file name, and lacks a function that is bound at load.
func (t *UsageOnJVM) runtimeTooOld(l libraryLookup) Finding {
	f, floor := t.newerRuntime(l.file), t.CUDA.minRuntime
	f.Message = fmt.Sprintf("%s needs CUDA %s or newer, and will get %s", t.GPU.Label, floor, l.found.Version)
	f.Notes = append([]string{fmt.Sprintf("It imports functions that %s has only from %s on, so an older file of that name does not let it load.", l.file, floor)}, f.Notes...)
	f.At, f.Effect, f.Unsure = t.GPU.At, l.absent, l.found.Version.IsBare()
	return f
}

func toolkitOlder(t *UsageOnJVM) []Finding {
	for _, l := range t.lookup {
		if l.name == "cudart" && l.found != nil && l.found.Version.Less(t.CUDA.minRuntime) {
			return []Finding{t.runtimeTooOld(l)}
		}
		if l.found != nil && !l.found.Version.IsBare() && l.found.Version.Major() == t.CUDA.Version.Major() && l.found.Version.Short().Less(t.CUDA.Version) {
			return []Finding{{
				Message: fmt.Sprintf("%s was built with CUDA %s, and will get the older %s", t.GPU.Label, t.CUDA.Version, l.found.Version.Short()),
				Notes:   []string{"The libraries have the same names, so they load, but a function that came later may be missing."},
				At:      t.GPU.At, Severity: Warning,
			}}
		}
	}
	return nil
}
