package traps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/resolver"
	"depcheck/rules"
)

// detectPresets judges those of JavaCPP's presets that the program uses itself.
func detectPresets(u *rules.Usage, held []*rules.LibraryJars) *rules.Usage {
	held = lists.Filter(held, (*rules.LibraryJars).HasCode)
	meant := lists.Filter(held, func(h *rules.LibraryJars) bool { return !isIncidental(u, h) })
	if len(meant) == 0 {
		return describeIncidental(u, held)
	}
	held = meant
	forBackend := u.Find(rules.IsGPUBackend) != nil
	held = lists.Filter(held, func(h *rules.LibraryJars) bool {
		return h.Name != "cuda" || !forBackend && (len(h.GPU) > 0 || len(held) == 1)
	})
	cpuOnly := forgottenGPUJar(held)
	if redist, _ := u.RedistJars(); cpuOnly != nil && (redist != nil || u.Find(isRedistBundle) != nil) {
		return describeForgotten(u, held, cpuOnly, "The redist jar brings NVIDIA's libraries, and nothing that uses them.")
	}
	framework, surely := askedFramework(u)
	if framework != "" && !slices.ContainsFunc(held, (*rules.LibraryJars).WantsGPU) && len(held[0].CPU) > 0 {
		return describeForgotten(u, held, held[0], "The program asks "+framework+" for the GPU, and "+framework+" brings only that build.")
	}
	// The bindings' own version names their CUDA, whichever release they are of.
	if len(held) == 1 && held[0].Name == "cuda" {
		followVersion(held[0])
	}
	for _, h := range held {
		if !surely {
			fallBackToCPUBuild(u.Program, h)
		}
	}
	if u.Describe(held) == nil {
		return nil
	}
	if cpuOnly != nil {
		u.Found = append(u.Found, cpuOnlyPreset(u, cpuOnly.CPU[0], "The verdict is about the cuda bindings alone."))
	}
	finishPresets(u, held)
	return u
}

// fallBackToCPUBuild follows Loader.loadLibrary, which tries a preset's -gpu library and then, without a word, its plain one.
func fallBackToCPUBuild(m *rules.Program, h *rules.LibraryJars) {
	gpus := lists.Filter(m.Here(h.GPU), func(j rules.HeldJar) bool { return strings.HasSuffix(j.Classifier, "-gpu") })
	// The plain library throws at a call that needs CUDA.
	if _, surely := m.Asks(h.Switch); len(gpus) == 0 || surely {
		return
	}
	plain := gpus[0].Coordinate
	plain.Classifier = strings.TrimSuffix(plain.Classifier, "-gpu")
	artifact := m.Find(func(a *resolver.Artifact) bool { return a.Coordinate == plain })
	if artifact == nil && (len(h.Library.CPU) == 0 || len(m.Here(h.CPU)) > 0) {
		// Such a preset's own jars are not listed while its bundle's POM is not cached.
		artifact = m.Find(func(a *resolver.Artifact) bool { return a.Name == plain.Name+"-platform" && a.Version == plain.Version })
	}
	if artifact == nil {
		return
	}
	if len(m.Here(h.CPU)) == 0 {
		// The catalog leaves out the CPU builds of the presets that it knows only by their -gpu.
		cpu := gpus[0]
		cpu.Coordinate, cpu.Part, cpu.Artifact = plain, catalog.CPUPart, artifact
		h.CPU = append(h.CPU, cpu)
	}
	library := *h.Library
	library.FallsBack = &catalog.Span{}
	for i := range h.GPU {
		h.GPU[i].Library = &library
	}
}

func finishPresets(u *rules.Usage, held []*rules.LibraryJars) {
	u.Called = "JavaCPP's " + slices.Concat(lists.Filter(held, (*rules.LibraryJars).WantsGPU), held)[0].Name + " preset"
	if u.GPU != nil {
		followJavaCPP(u.GPU.CUDA, "")
	}
	checkJavaCPP(u, held[0].Parts()[0])
	for _, h := range held {
		checkPairing(u, h.Parts()[0])
	}
}

// checkPairing doubts a version whose halves do not belong together: a release of JavaCPP has one version of each preset.
func checkPairing(u *rules.Usage, preset rules.HeldJar) {
	known := preset.Library.PublishedIn(preset.Stack.Facts(), preset.Release())
	if known == "" || known == preset.Version {
		return
	}
	u.Found = append(u.Found, rules.Finding{
		Rule: rules.RuleUnresolved, Message: "depcheck does not know " + rules.Label(preset) + ", and it may not exist",
		Notes: []string{fmt.Sprintf("The version of %s that came with JavaCPP %s is %s.", preset.Library.Name, preset.Release(), known)},
		At:    u.Place(preset.Artifact), Severity: rules.Warning, Effect: rules.BreaksBuild, Unsure: true,
	})
}

// followVersion gives the cuda bindings the build that a version such as 12.6-9.5-1.5.11 spells out.
func followVersion(h *rules.LibraryJars) {
	first := h.Parts()[0]
	cuda, _, _ := strings.Cut(first.Version, "-")
	if !(catalog.Span{From: "7.0"}).Covers(cuda) {
		return
	}
	build := *cmp.Or(first.Build(), &catalog.Build{})
	if build.CUDA != gpu.Version(cuda) {
		build = catalog.Build{CUDA: gpu.Version(cuda), Platforms: []string{"linux-x86_64", "windows-x86_64"}}
	}
	// They were built for more platforms than the other presets, and cuda-platform brings just those.
	for _, j := range h.GPU {
		if rules.DeclarationOf(j.Artifact) == nil && !slices.Contains(build.Platforms, j.Platform) {
			build.Platforms = append(slices.Clip(build.Platforms), j.Platform)
		}
	}
	if (catalog.Span{From: "1.5.5"}).Covers(first.Release()) && !slices.Contains(build.Platforms, "linux-arm64") {
		build.Platforms = append(slices.Clip(build.Platforms), "linux-arm64")
	}
	library := h.WithBuild(&build)
	for _, jars := range [][]rules.HeldJar{h.APIs, h.GPU} {
		for i := range jars {
			jars[i].Library = &library
		}
	}
}

// checkJavaCPP finds a preset that cannot have the JavaCPP that it was built with, because another library wants its own.
func checkJavaCPP(u *rules.Usage, preset rules.HeldJar) {
	if u.NoBackend != "" || !(catalog.Span{From: "1.5"}).Covers(preset.Release()) {
		return
	}
	javacpp := u.Find(isJavaCPP)
	var conflict string
	if javacpp != nil && rules.VersionOf(javacpp).Less(gpu.Version(preset.Release())) {
		conflict = "the classpath has " + javacpp.Version + " from " + rules.Trail(javacpp)
	}
	// The two would also have to share JavaCPP's cuda artifact.
	if cuda := u.Find(rules.IsGPUBackend); cuda != nil && u.GPU != nil {
		other := catalog.StackOf(cuda.Group)
		if release := other.Listed(cuda.Version); release != nil && release.Set["javacpp"] != preset.Release() {
			conflict = other.Title + " " + cuda.Version + " with " + release.Set["javacpp"]
		}
	}
	if conflict != "" {
		u.Found = append(u.Found, rules.Finding{
			Rule: rules.RuleJavaCPPMismatch, Message: fmt.Sprintf("%s was built with JavaCPP %s, and %s", rules.Label(preset), preset.Release(), conflict),
			Notes: []string{"A classpath has room for one JavaCPP, so all the libraries that build on it have to be of one release."},
			At:    u.Place(preset.Artifact), Severity: rules.Error, Effect: rules.Crashes, Unsure: true,
		})
	}
}
