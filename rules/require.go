package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/resolver"
)

// needsOf returns what one of a library's builds needs on the platform being judged.
func (m *Program) needsOf(j HeldJar, build *catalog.Build) catalog.Needs {
	if j.Part != catalog.GPUPart || j.Build() != build {
		return build.NeedsOn(j.Library, m.Subject.Platform)
	}
	needs := j.NeedsFrom(m.readFrom(j), m.Subject.Platform)
	// A backend's name gives its CUDA version, whatever its release.
	if j.IsBackend() {
		if needs.CUDA = gpu.Version(j.Flavour); needs.Links == nil {
			needs.Links = j.Library.Links
		}
	}
	return needs
}

// Require states what the libraries need between them, in a build that is nil where the catalog has none.
func (u *Usage) Require(build *catalog.Build, held []*LibraryJars, failure Effect) {
	b := u.GPU
	if build != nil {
		b.Platforms = build.Platforms
		if redist, ok := build.RedistJar(u.Subject.Platform); ok {
			b.CUDA.redist, b.CUDA.redistSize = redist, build.RedistSize
		}
	}
	for i, h := range held {
		needs, by := build.NeedsOn(h.Library, u.Subject.Platform), CuDNNNeed{By: b.Label, At: b.At}
		if jars := slices.Concat(u.Here(h.GPU), h.Parts()); len(jars) > 0 {
			needs, by = u.needsOf(jars[0], build), CuDNNNeed{By: Label(jars[0]), At: u.Place(jars[0].Artifact)}
			if i == 0 && jars[0].Part == catalog.GPUPart {
				u.learnHost(b, jars[0])
			}
		}
		if needs.CUDA != "" {
			needs.Links = slices.Concat(needs.Links, u.loadedBy(h.Library))
		}
		if i == 0 {
			b.takeKernels(needs)
		}
		if needs.CuDNN == "" && slices.Contains(slices.Concat(needs.Links, needs.Loads), "cudnn") {
			u.Traps = append(u.Traps, func(t *UsageOnJVM) []Finding { return mayNeedCuDNN(t, by) })
		}
		b.takeLibraries(needs, by, failure)
	}
	if held[0].Bindings {
		b.CUDA.untried, b.CUDA.toolkitKernels = untriedByBindings(b.CUDA.Version, held), true
	}
}

// takeKernels takes what decides the card and the driver.
func (b *Backend) takeKernels(needs catalog.Needs) {
	c := b.CUDA
	c.Version, c.kernels = needs.CUDA, needs.Kernels
	if needs.CUDA != "" {
		c.MinCompute, c.untried = catalog.ComputeRange(needs.CUDA)
	}
	c.MinCompute = gpu.Newer(c.MinCompute, needs.MinCompute)
}

// takeLibraries adds to what the backend needs from the machine. Without a library that is linked, absent happens.
func (b *Backend) takeLibraries(needs catalog.Needs, cudnn CuDNNNeed, absent Effect) {
	c := b.CUDA
	b.Glibc, b.Glibcxx = gpu.Newer(b.Glibc, needs.Glibc), gpu.Newer(b.Glibcxx, needs.Glibcxx)
	c.minRuntime, c.minCuDNN = gpu.Newer(c.minRuntime, needs.MinCUDA), gpu.Newer(c.minCuDNN, needs.MinCuDNN)
	c.onDemand = append(c.onDemand, needs.Loads...)
	for _, name := range slices.Concat(needs.Links, needs.Loads) {
		e := absent
		if slices.Contains(needs.Loads, name) {
			e = CrashesGPU
		}
		switch {
		case strings.HasPrefix(name, "cudnn_"):
			c.cudnnParts = append(c.cudnnParts, name)
		case name != "cudnn":
			if !slices.ContainsFunc(c.libraries, func(need libraryNeed) bool { return need.name == name }) {
				c.libraries = append(c.libraries, libraryNeed{name, e})
			}
		case needs.CuDNN != "" && c.CuDNN == nil:
			cudnn.Version, cudnn.Absent = needs.CuDNN, e
			c.CuDNN = &cudnn
		}
	}
}

// untriedByBindings returns the first compute capability that the toolkit's own libraries may have no kernels for.
func untriedByBindings(cuda gpu.Version, held []*LibraryJars) gpu.Version {
	hasKernels := func(h *LibraryJars) bool {
		return slices.ContainsFunc(h.Links, func(name string) bool { return name != "cudart" })
	}
	if !slices.ContainsFunc(held, hasKernels) {
		return ""
	}
	// The last toolkit of a major version can stand in for the others.
	_, untried := catalog.ComputeRange(gpu.Version(fmt.Sprintf("%d.99", cuda.Major())))
	return untried
}

func mayNeedCuDNN(t *UsageOnJVM, by CuDNNNeed) []Finding {
	if t.CUDA == nil || slices.ContainsFunc(t.Machine.CuDNN, IsOnPath) {
		return nil
	}
	lack := "the JVM will find none"
	if t.Machine.CuDNN == nil {
		lack = "the machine's cudnn could not be seen"
	}
	return []Finding{{
		Rule: RuleCuDNNMissing, Message: by.By + " needs cuDNN for some of its work, and " + lack,
		At: by.At, Effect: CrashesGPU, Unsure: true,
	}}
}

// withToolkit matches the files that come with every whole toolkit, though a machine's description does not list them.
var withToolkit = lazy.Regexp(`(?i)^(?:lib)?(?:cupti|cufile|npp|nvjitlink|nvtoolsext|nvjpeg)`)

// doubtOthers finds the linked files that a description does not tell of, and that nothing at hand is known to bring.
func (t *UsageOnJVM) doubtOthers(files []string) []Finding {
	// What cures a missing toolkit brings these too.
	if t.CUDA == nil || slices.ContainsFunc(t.lookup, func(l libraryLookup) bool { return l.found == nil }) {
		return nil
	}
	redist, _ := t.redistOnClasspath()
	hasToolkit := redist != nil || slices.ContainsFunc(t.Machine.Toolkits, func(install gpu.Install) bool {
		return install.Version.Major() == t.CUDA.Version.Major() && len(install.Missing)+len(install.MoreDirs) == 0 && t.searches(&install)
	})
	hasNCCL := redist != nil && t.Find(func(a *resolver.Artifact) bool {
		return a.Classifier == t.Subject.Platform+"-redist" || a.Name == "cuda-redist-nccl"
	}) != nil
	files = lists.Filter(files, func(file string) bool {
		return (!hasToolkit || !withToolkit().MatchString(file)) && (!hasNCCL || !strings.HasPrefix(file, "libnccl"))
	})
	if len(files) == 0 {
		return nil
	}
	return []Finding{{
		Rule: RuleUnresolved, Message: "depcheck can check only part of what " + t.GPU.Label + " needs",
		Notes: []string{notLookedFor(files), howToLookFor(files[0])},
		At:    t.GPU.At, Effect: CrashesGPU, Unsure: true, Remedy: remedy.Remedy{Redist: t.redistRemedy()},
	}}
}

// howToLookFor says how the user can learn whether the JVM will find a file.
func howToLookFor(file string) string {
	look := "`ldconfig -p | grep " + file + "` lists it, or a directory on LD_LIBRARY_PATH has it"
	if strings.HasSuffix(strings.ToLower(file), ".dll") {
		look = "`where.exe " + file + "` lists it"
	}
	return "To settle it, look on that machine: the JVM finds such a file if " + look + "."
}
