package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/words"
	"depcheck/project"
	"depcheck/resolver"
)

var nd4jGroups = []string{"org.nd4j", "org.deeplearning4j", "org.datavec", "org.eclipse.deeplearning4j"}

var nd4jStack = &stack{
	name: "nd4j", title: "ND4J", gpuSide: "CUDA backend", cpuSide: "CPU backend", groups: nd4jGroups, reads: readsND4J,
}

func init() { nd4jStack.detect = detectND4J }

// nd4jUsage is what only ND4J's own rules need.
type nd4jUsage struct {
	// family is every artifact on the runtime classpath that is released with ND4J.
	family []*resolver.Artifact
	// release is that of the API; nil when the catalog does not know it.
	release *catalog.Release
}

func readsND4J(c project.Coordinate) bool {
	if strings.HasPrefix(c.Group, "org.bytedeco") {
		return c.Name == "cuda" || c.Name == "javacpp" && c.Classifier == ""
	}
	return slices.Contains(nd4jGroups, c.Group) && (c.Name == "nd4j-api" || catalog.ParseName(c.Name).Role != catalog.OtherModule)
}

func inND4JGroup(a *resolver.Artifact) bool { return slices.Contains(nd4jGroups, a.Group) }

func isND4JAPI(a *resolver.Artifact) bool { return a.Name == "nd4j-api" && inND4JGroup(a) }

// isBackend recognises the jar with a backend's classes, as opposed to its natives or its -platform bundle.
func isBackend(a *resolver.Artifact, role catalog.Role) bool {
	if a.Classifier != "" || !inND4JGroup(a) {
		return false
	}
	name := catalog.ParseName(a.Name)
	return name.Role == role && !name.Bundle
}

func hasBackend(artifacts []resolver.Artifact) bool {
	return slices.ContainsFunc(artifacts, func(a resolver.Artifact) bool {
		return isBackend(&a, catalog.CPUBackend) || isBackend(&a, catalog.CUDABackend)
	})
}

func detectND4J(m *module) *usage {
	u := &usage{module: m, nd4j: &nd4jUsage{}}
	for i := range m.Artifacts {
		if a := &m.Artifacts[i]; inND4JGroup(a) && catalog.InFamily(a.Coordinate) {
			u.nd4j.family = append(u.nd4j.family, a)
		}
	}
	lead := m.find(isND4JAPI)
	if lead == nil {
		lead = m.find(func(a *resolver.Artifact) bool {
			return inND4JGroup(a) && catalog.ParseName(a.Name).Role != catalog.OtherModule
		})
	}
	if lead == nil {
		return nd4jOutOfSight(u)
	}
	u.at = m.place(lead)
	if u.nd4j.release = catalog.ReleaseOf(lead.Version); u.nd4j.release != nil && !m.onAndroid() {
		u.java, u.javaBy = u.nd4j.release.Java, "ND4J "+lead.Version
	}
	if a := m.find(func(a *resolver.Artifact) bool { return isBackend(a, catalog.CPUBackend) }); a != nil {
		u.cpu = nd4jCPU(m, a)
	}
	if a := m.find(func(a *resolver.Artifact) bool { return isBackend(a, catalog.CUDABackend) }); a != nil && !m.onAndroid() {
		u.gpu = nd4jCUDA(m, a)
	}
	u.learnFromJars()
	if u.gpu == nil && u.cpu == nil {
		u.library = m.whyLibrary(hasBackend)
	}
	return u
}

// nd4jOutOfSight covers a module that has ND4J only in its tests, or only in declarations that were not worked out.
func nd4jOutOfSight(u *usage) *usage {
	for _, gap := range u.Gaps {
		if gap.Scope.AtRuntime() && nd4jStack.names(gap) {
			u.at = gap.At
			return u
		}
	}
	for i := range u.Extra {
		if a := &u.Extra[i]; isND4JAPI(a) {
			u.at, u.library = u.place(a), "ND4J is not on its runtime classpath: only its tests or the compiler see it."
			return u
		}
	}
	return nil
}

// whyLibrary says why a module needs no backend of its own, or returns "".
func (m *module) whyLibrary(hasBackend func([]resolver.Artifact) bool) string {
	for _, other := range m.users() {
		if hasBackend(other.Artifacts) || hasBackend(other.Extra) {
			return "It has no backend, and " + other.Module.Dir + ", which uses it, supplies one."
		}
		mayBringOne := func(gap project.Gap) bool {
			return gap.Kind == project.Unread && gap.Scope.AtRuntime() && !catalog.IsBystander(gap.Artifact.Group) && !slices.Contains(m.Gaps, gap)
		}
		if slices.ContainsFunc(other.Gaps, mayBringOne) {
			return "It has no backend, and leaves that to " + other.Module.Dir + ", which uses it."
		}
	}
	provided := slices.DeleteFunc(slices.Clone(m.Extra), func(a resolver.Artifact) bool { return a.Scope != project.Provided })
	switch {
	case m.Module.Kind == project.Application && m.subject.Build.Tool == project.Gradle:
		// The application plugin runs it with the runtime classpath and nothing more.
	case hasBackend(provided):
		return "Its backend is only there to compile with, so whatever runs it has to supply one."
	case hasBackend(m.Extra):
		return "Only its tests have a backend, so a program that uses it chooses its own."
	case m.Module.Kind == project.Library:
		return "It has no backend, so a program that uses it chooses its own."
	}
	return ""
}

// nd4jBackend fills in what the CPU and CUDA backends have in common.
func nd4jBackend(m *module, a *resolver.Artifact, crash effect) (*backend, *catalog.Release) {
	b := &backend{label: a.Name + " " + a.Version, artifact: a, at: m.place(a), crash: crash, noPlatform: crash, bundle: a.Coordinate}
	b.bundle.Name += "-platform"
	b.natives = []native{{a.Coordinate, crash}}
	release := catalog.ReleaseOf(a.Version)
	if release == nil {
		releases := catalog.Releases()
		b.unknown = fmt.Sprintf("It knows the releases from %s to %s. For another, `depcheck --exact` reads the jar itself, once the build has downloaded it.",
			releases[0].Version, releases[len(releases)-1].Version)
		return b, nil
	}
	b.glibc, b.glibcxx = release.Glibc, release.Glibcxx
	return b, release
}

func nd4jCPU(m *module, a *resolver.Artifact) *backend {
	b, release := nd4jBackend(m, a, crashesCPU)
	if release == nil {
		return b
	}
	if m.onAndroid() {
		b.glibc, b.glibcxx = "", ""
	} else {
		b.platforms, b.bundled = slices.Concat(release.CPUBundled, release.CPUSeparate), release.CPUBundled
	}
	if release.OpenBLAS != "" {
		b.natives = append(b.natives, native{m.preset(release, "openblas", release.OpenBLAS), crashesCPU})
	}
	if release.MKLDNN != "" && m.mustNameMKLDNN(b) {
		b.natives = append(b.natives, native{m.preset(release, "mkl-dnn", release.MKLDNN), crashesCPU})
	}
	// The compat variant is built for older distributions.
	if m.nativeJar(a.Coordinate, m.subject.Platform+"-compat") != nil {
		b.glibc, b.glibcxx = "", ""
	}
	return b
}

// mustNameMKLDNN reports whether the build has to ask for MKL-DNN's natives itself. Maven and the bundles bring them.
func (m *module) mustNameMKLDNN(cpu *backend) bool {
	bundle := m.find(func(a *resolver.Artifact) bool { return a.Name == cpu.bundle.Name || a.Name == "mkl-dnn-platform" })
	return m.subject.Build.Tool == project.Gradle && bundle == nil && !m.onAndroid() &&
		strings.HasSuffix(m.subject.Platform, "-x86_64")
}

// preset returns one of JavaCPP's artifacts, in the version that the classpath has.
func (m *module) preset(release *catalog.Release, name, version string) project.Coordinate {
	if a := m.find(func(a *resolver.Artifact) bool { return a.Group == release.PresetGroup && a.Name == name }); a != nil {
		version = a.Version
	}
	return project.Coordinate{Group: release.PresetGroup, Name: name, Version: version}
}

func nd4jCUDA(m *module, a *resolver.Artifact) *backend {
	b, release := nd4jBackend(m, a, crashesGPU)
	version := catalog.ParseName(a.Name).CUDA
	b.cuda = &cudaNeeds{version: version, noDevice: skipsGPU, noKernels: crashesGPU, ownDirs: javacppDirs(version)}
	if release != nil && release.ChecksNVCC {
		b.cuda.needsNVCC, b.cuda.noDevice = true, crashesGPU
	}
	// What the backend tries before it accepts the job is all that it can fall back from.
	early := b.cuda.noDevice
	b.noPlatform = skipsGPU
	b.cuda.libraries = []libraryNeed{{"cudart", early}, {"cublas", early}}
	if release == nil {
		return b
	}
	variant := release.Variant(version)
	if variant == nil {
		b.natives = nil
		return b
	}
	platform := m.subject.Platform
	b.platforms = slices.Sorted(maps.Keys(variant.Kernels))
	if b.bundled = b.platforms; variant.Jetson {
		b.bundle, b.bundled, b.glibc = project.Coordinate{}, nil, ""
	}
	if variant.Glibc != "" {
		b.glibc = variant.Glibc
	}
	if kernels, ok := variant.Kernels[platform]; ok {
		b.cuda.kernels = &kernels
	}
	if !release.ChecksNVCC {
		b.natives = append(b.natives, native{m.preset(release, "cuda", variant.Preset), skipsGPU})
	}
	if release.LinksCuSolver {
		b.cuda.libraries = append(b.cuda.libraries, libraryNeed{"cusolver", crashesGPU})
	}
	if strings.HasSuffix(variant.Preset, "-1.5.7") {
		b.cuda.ownDirs = append(b.cuda.ownDirs, "/usr/lib64", "/usr/lib")
	}
	if jar, ok := release.RedistJar(variant, platform); ok {
		b.cuda.redist, b.cuda.redistSize = jar, variant.RedistSize
	}
	b.cuda.scansLibraryPath = gpu.Version(release.JavaCPP).Less("1.4.2")
	b.cuda.cardAdvice = func(compute gpu.Version) string { return releasesFor(compute, platform) }
	b.cuda.cudnn = nd4jCuDNN(m, a, variant)
	return b
}

// nd4jCuDNN tells the native variant that links cuDNN from the older helper module that can do without.
func nd4jCuDNN(m *module, cuda *resolver.Artifact, variant *catalog.Variant) *cudnnNeed {
	if a := m.find(func(a *resolver.Artifact) bool {
		return a.Name == cuda.Name && a.Classifier == m.subject.Platform+"-cudnn"
	}); a != nil {
		return &cudnnNeed{variant.CuDNN, "the " + a.Classifier + " variant of " + a.Name, m.place(a), crashesGPU}
	}
	if a := m.find(func(a *resolver.Artifact) bool { return isBackend(a, catalog.CuDNNHelper) }); a != nil {
		return &cudnnNeed{variant.CuDNN, a.Name, m.place(a), 0}
	}
	return nil
}

// releasesFor says which releases have kernels for a card.
func releasesFor(compute gpu.Version, platform string) string {
	var fitting, byJIT []string
	for _, release := range catalog.Releases() {
		best := catalog.DoesNotFit
		for _, variant := range release.Variants {
			best = min(best, variant.Kernels[platform].Fit(compute))
		}
		switch {
		case release.Unconfirmed:
		case best == catalog.Fits:
			fitting = append(fitting, release.Version)
		case best == catalog.FitsByJIT:
			byJIT = append(byJIT, release.Version)
		}
	}
	switch {
	case len(fitting) > 0:
		return "The newest ND4J release with GPU code for this card is " + fitting[len(fitting)-1] + "."
	case len(byJIT) > 0:
		return "No ND4J release has GPU code for this card. " + words.And(byJIT) + " carry PTX that the driver can compile for it, " +
			"which is slow and untested; a snapshot or a build from source may have it."
	case compute.Major() >= 9:
		return "No ND4J release has GPU code for this card; a snapshot or a build from source may."
	}
	return "No ND4J release has GPU code for this card."
}
