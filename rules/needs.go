package rules

import (
	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

// Backend is what one way of computing needs from the classpath and the machine.
type Backend struct {
	// Label names it in messages, mostly by its jar and version.
	Label    string
	Artifact *resolver.Artifact
	At       project.Span
	// Crash is CrashesGPU or CrashesCPU.
	Crash Effect
	// Unknown says why the catalog cannot vouch for it; it is empty when it can.
	Unknown string
	// Optional is true when the stack takes it where it can, without the build having asked for it.
	Optional bool
	// Leaked is true for a CPU backend that stands beside a GPU one without having been declared.
	Leaked bool

	// Platforms are those that it has native code for; nil when that is not known.
	Platforms []string
	// UntriedHere is true when they are not known, and the platform being judged cannot be counted on.
	UntriedHere bool
	// NoPlatform is what happens on the others.
	NoPlatform Effect
	natives    []native
	// bundle brings the natives for bundled, all at once.
	bundle  project.Coordinate
	bundled []string
	// Glibc and Glibcxx are what its Linux natives need, where that is known.
	Glibc, Glibcxx gpu.Version
	// LinksLibc is true when it has native code besides that in natives.
	LinksLibc bool
	// imports is what its natives for Windows need.
	imports catalog.Imports

	CUDA *CUDANeeds
}

// native is a jar of native code that exists once for each platform.
type native struct {
	// jar has no classifier.
	jar project.Coordinate
	// absent is what happens without it.
	absent Effect
}

// CUDANeeds is what a GPU backend needs from the card, the driver and the toolkit.
type CUDANeeds struct {
	// Version is the CUDA that it was built with; empty when any will do.
	Version gpu.Version
	// NoDevice is what happens when the driver offers no card.
	NoDevice Effect

	// kernels is nil when they are not known. MinCompute serves a stack that makes its kernels at run time.
	kernels    *catalog.Kernels
	MinCompute gpu.Version
	// untried is the first compute capability that unknown kernels cannot have been compiled for.
	untried gpu.Version
	// toolkitKernels is true when all its kernels are those of the toolkit's libraries.
	toolkitKernels bool
	// NoKernels is what happens on a card that they do not fit, and cardAdvice says what would fit it.
	NoKernels  Effect
	cardAdvice func(compute gpu.Version) string

	libraries []libraryNeed
	// onDemand names those of the libraries, or cuDNN, that only some of its work needs.
	onDemand []string
	// minRuntime and minCuDNN are the oldest that will do, where older ones have the same file name.
	minRuntime, minCuDNN gpu.Version
	// cudnnParts are those that it links itself.
	cudnnParts []string
	// OwnDirs are searched whatever the system loader does.
	OwnDirs []string
	// FindsInLibraryPath reports whether naming an install in java.library.path is enough. It is nil where that never is.
	FindsInLibraryPath func(*JVMView, *gpu.Install) bool
	// needsNVCC is true when the backend is skipped unless nvcc is on PATH.
	needsNVCC bool
	// redist is the jar that would bring the libraries; zero when there is none.
	redist     project.Coordinate
	redistSize string
	CuDNN      *CuDNNNeed
	// SystemOnly is true when JavaCPP does not load the backend, so that a redist jar is of no use to it.
	SystemOnly bool

	// PickedAtStart is true of a stack that picks its build when it starts, so that its trap has to judge what that needs.
	PickedAtStart bool
}

// libraryNeed is one of the toolkit's libraries, such as "cudart".
type libraryNeed struct {
	name   string
	absent Effect
}

// CuDNNNeed is the version of cuDNN that something needs.
type CuDNNNeed struct {
	Version gpu.Version
	// By names what needs it.
	By     string
	At     project.Span
	Absent Effect
}
