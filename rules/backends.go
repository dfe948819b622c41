package rules

import (
	"cmp"
	"slices"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

// describeBackends fills in a usage of a library whose backends keep their classes and their native code in different jars.
func (u *Usage) describeBackends(h *LibraryJars) *Usage {
	first := slices.Concat(h.APIs, h.All)[0]
	u.Chooser, u.At = h, u.Place(first.Artifact)
	u.checkVersions([]*LibraryJars{h})
	if !u.OnAndroid() {
		u.Java, u.JavaBy = first.Java(), u.Title()+" "+first.Version
	}
	for _, j := range slices.Concat(h.APIs, h.GPU, h.CPU) {
		if own := u.Subject.Jars[j.Coordinate]; own != nil && own.ClassJava > u.Java {
			u.Java, u.JavaBy = own.ClassJava, Label(j)
		}
	}
	if len(h.CPU) > 0 {
		u.describeCPUBackend(h.CPU[0])
	}
	switch {
	case len(h.GPU) > 0 && !u.OnAndroid():
		u.describeGPUBackend(h)
	case u.CPU != nil:
		u.Traps = append(u.Traps, func(t *UsageOnJVM) []Finding { return CouldUseGPU(t, h.CPU[0]) })
	default:
		u.NoBackend = u.whyLibrary()
	}
	return u
}

func (u *Usage) hasBackend(artifacts []resolver.Artifact) bool {
	return slices.ContainsFunc(jarsByLibrary(u.Stack, artifacts), (*LibraryJars).hasNatives)
}

// IsGPUBackend recognises the classes of any stack's GPU backend.
func IsGPUBackend(a *resolver.Artifact) bool {
	known := catalog.StackOf(a.Group)
	if known == nil {
		return false
	}
	j, _ := known.Recognise(a.Coordinate)
	return j.IsBackend() && j.Part == catalog.GPUPart
}

func (u *Usage) describeCPUBackend(j HeldJar) {
	b := u.backendOf(j, CrashesCPU)
	u.CPU = b
	u.learnHost(b, j)
	switch release := j.Stack.Listed(j.Version); {
	case u.OnAndroid():
	case release != nil:
		b.Platforms = release.CPUPlatforms()
	case u.readFrom(j) == nil:
		b.Unknown, b.UntriedHere = describeKnown(j)+" "+u.howToRead(j), !IsCommonPlatform(u.Subject.Platform)
	}
	u.addNatives(b, j)
	if u.OnAndroid() || u.NativeJar(j.Coordinate, u.Subject.Platform+j.Library.Backends.PortableVariant) != nil {
		b.Glibc, b.Glibcxx = "", ""
	}
}

func (u *Usage) describeGPUBackend(h *LibraryJars) {
	j := h.GPU[0]
	u.describeGPU([]*LibraryJars{h})
	b := u.GPU
	if j.AbsenceOf() != nil && !u.isSelfBuilt(j.Coordinate) {
		b.Unknown = ""
		return
	}
	u.addNatives(b, j)
	if nvcc := h.Backends.NeedsNVCC; nvcc != nil && nvcc.Covers(j.Release()) {
		b.CUDA.needsNVCC, b.CUDA.NoDevice = true, CrashesGPU
	}
	b.CUDA.Tries(h.Backends.Tries)
	build := j.Build()
	if build == nil {
		return
	}
	b.CUDA.cardAdvice = func(compute gpu.Version) string { return releasesFor(j, compute, u.Subject.Platform) }
	// A helper can do without cuDNN, and native code that links it cannot.
	if a := u.NativeJar(j.Coordinate, u.Subject.Platform+h.Backends.CuDNNVariant); a != nil {
		b.CUDA.CuDNN = &CuDNNNeed{build.CuDNN, "the " + a.Classifier + " variant of " + a.Name, u.Place(a), CrashesGPU}
	} else if helpers := lists.Filter(h.All, func(j HeldJar) bool { return j.IsHelper() && !j.IsBundle() }); len(helpers) > 0 {
		b.CUDA.CuDNN = &CuDNNNeed{build.CuDNN, helpers[0].Name, u.Place(helpers[0].Artifact), 0}
	}
}

// Tries names the libraries that a backend loads before it accepts the job, which are all that it can fall back from.
func (n *CUDANeeds) Tries(names []string) {
	for i, library := range n.libraries {
		if n.libraries[i].absent = CrashesGPU; slices.Contains(names, library.name) {
			n.libraries[i].absent = n.NoDevice
		}
	}
}

// addNatives states the native jars that a backend needs, and what its release's native code needs of the system.
func (u *Usage) addNatives(b *Backend, j HeldJar) {
	b.bundle, b.bundled = j.Bundle()
	b.natives = []native{{j.Coordinate, b.Crash}}
	release, platform := j.Stack.Listed(j.Version), u.nativePlatform()
	if release != nil {
		if b.Glibcxx = gpu.Newer(b.Glibcxx, release.Glibcxx); b.bundle.Name != "" {
			b.Glibc = gpu.Newer(b.Glibc, release.Glibc)
		}
	}
	tool := u.Subject.Build.Tool
	if u.Module.Packaged { // as under Gradle, nothing adds the native jars that are left out
		tool = project.Gradle
	}
	for _, needed := range j.NativesNeeded(tool, platform) {
		present := u.Find(func(a *resolver.Artifact) bool {
			return a.Name == needed.Name && (needed.Group == "" || a.Group == needed.Group)
		})
		if present != nil {
			needed.Group, needed.Version = present.Group, present.Version
		}
		bundled := u.hasBundle(b) || u.Find(func(a *resolver.Artifact) bool { return a.Name == needed.Name+j.Library.Backends.Bundle }) != nil
		if needed.Version != "" && (!needed.UnlessBundled || !bundled) {
			b.natives = append(b.natives, native{needed.Coordinate, cmp.Or(when(needed.Early, SkipsGPU), b.Crash)})
		}
	}
}

// nativesOf returns the jar that holds a jar's native code for the platform being judged. Most hold their own.
func (m *Program) nativesOf(j HeldJar) HeldJar {
	if !j.IsBackend() || m.Subject.Platform == "" {
		return j
	}
	a := m.NativeJar(j.Coordinate, m.Subject.Platform)
	if a == nil || a.Version != j.Version {
		a = &resolver.Artifact{Coordinate: project.Coordinate{Group: j.Group, Name: j.Name, Version: j.Version, Classifier: m.Subject.Platform}}
	}
	j.Jar, _ = j.Stack.Recognise(a.Coordinate)
	return j
}

// releasesFor says which of a library's releases have kernels for a card.
func releasesFor(j HeldJar, compute gpu.Version, platform string) string {
	var fitting, byJIT []string
	for _, version := range j.Stack.Published(j.Library) {
		best := catalog.DoesNotFit
		for _, build := range j.Library.BuildsOf(version) {
			if kernels := build.Kernels[platform]; kernels != nil {
				best = min(best, kernels.Fit(compute))
			}
		}
		switch best {
		case catalog.Fits:
			fitting = append(fitting, version)
		case catalog.FitsByJIT:
			byJIT = append(byJIT, version)
		}
	}
	none := "No " + j.Stack.Title + " release has GPU code for this card"
	switch {
	case len(fitting) > 0:
		return "The newest " + j.Stack.Title + " release with GPU code for this card is " + fitting[len(fitting)-1] + "."
	case len(byJIT) > 0:
		return none + ". " + words.And(byJIT) + " carry PTX that the driver can compile for it, " +
			"which is slow and untested; a snapshot or a build from source may have it."
	case compute.Major() >= 9:
		return none + "; a snapshot or a build from source may."
	}
	return none + "."
}
