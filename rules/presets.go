package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/resolver"
)

// detectPresets judges those of JavaCPP's presets that the program uses itself.
func detectPresets(u *usage, held []*holding) *usage {
	if held = only(held, (*holding).hasCode); len(held) == 0 {
		return nil
	}
	forND4J := u.find(func(a *resolver.Artifact) bool { return inND4JGroup(a) && catalog.ParseName(a.Name).CUDA != "" }) != nil
	held = only(held, func(h *holding) bool {
		if h.Name == "cuda" && (forND4J || len(h.gpu) == 0 && len(held) > 1) {
			return false
		}
		return !h.parts()[0].servesAnother(nd4jGroups...)
	})
	// The bindings' own version names their CUDA, whichever release they are of.
	if len(held) == 1 && held[0].Name == "cuda" {
		held[0].followVersion()
	}
	if u.describe(held) == nil {
		return nil
	}
	named := *u.stack
	named.title, u.stack = "JavaCPP's "+slices.Concat(only(held, (*holding).wantsGPU), held)[0].Name+" preset", &named
	if u.gpu != nil {
		u.gpu.cuda.ownDirs, u.gpu.cuda.systemOnly = javacppDirs(u.gpu.cuda.version), false
	}
	u.checkJavaCPP(held[0].parts()[0])
	return u
}

// followVersion gives the cuda bindings the build that a version such as 12.6-9.5-1.5.11 spells out.
func (h *holding) followVersion() {
	first := h.parts()[0]
	cuda, _, _ := strings.Cut(first.Version, "-")
	if !(catalog.Span{From: "7.0"}).Covers(cuda) {
		return
	}
	build := *cmp.Or(first.Build(), &catalog.Build{})
	if build.CUDA != gpu.Version(cuda) {
		build = catalog.Build{CUDA: gpu.Version(cuda), Platforms: []string{"linux-x86_64", "windows-x86_64"}}
	}
	// They were built for more platforms than the other presets, and cuda-platform brings just those.
	for _, j := range h.gpu {
		if declarationOf(j.artifact) == nil && !slices.Contains(build.Platforms, j.Platform) {
			build.Platforms = append(slices.Clip(build.Platforms), j.Platform)
		}
	}
	if (catalog.Span{From: "1.5.5"}).Covers(first.Release()) && !slices.Contains(build.Platforms, "linux-arm64") {
		build.Platforms = append(slices.Clip(build.Platforms), "linux-arm64")
	}
	library := *h.Library
	library.Builds = []*catalog.Build{&build}
	for _, jars := range [][]jar{h.api, h.gpu} {
		for i := range jars {
			jars[i].Library = &library
		}
	}
}

// checkJavaCPP finds a preset that cannot have the JavaCPP that it was built with, because another library wants its own.
func (u *usage) checkJavaCPP(preset jar) {
	if u.library != "" || !(catalog.Span{From: "1.5"}).Covers(preset.Release()) {
		return
	}
	javacpp := u.find(func(a *resolver.Artifact) bool {
		return a.Group == "org.bytedeco" && a.Name == "javacpp" && a.Classifier == ""
	})
	var conflict string
	if javacpp != nil && versionOf(javacpp).Less(gpu.Version(preset.Release())) {
		conflict = "the classpath has " + javacpp.Version + " from " + trail(javacpp)
	}
	// The two would also have to share JavaCPP's cuda artifact.
	if cuda := u.find(func(a *resolver.Artifact) bool { return isBackend(a, catalog.CUDABackend) }); cuda != nil && u.gpu != nil {
		if release := catalog.ReleaseOf(cuda.Version); release != nil && release.JavaCPP != preset.Release() {
			conflict = "ND4J " + cuda.Version + " with " + release.JavaCPP
		}
	}
	if conflict != "" {
		u.found = append(u.found, Finding{
			Rule: "javacpp-mismatch", Message: fmt.Sprintf("%s was built with JavaCPP %s, and %s", label(preset), preset.Release(), conflict),
			Notes: []string{"A classpath has room for one JavaCPP, so all the libraries that build on it have to be of one release."},
			At:    u.place(preset.artifact), Severity: Error, effect: crashes, unsure: true,
		})
	}
}
