package rules

import (
	"cmp"
	"slices"

	"depcheck/internal/catalog"
	"depcheck/project"
)

// Usage is how one module uses one stack.
type Usage struct {
	*Program
	// Stack has no Facts where the catalog does not describe it.
	Stack *catalog.Stack
	// Called, where it is set, stands in for the stack's title.
	Called string
	// At is the first declaration that brings the stack.
	At project.Span
	// GPU and CPU are nil where the module cannot compute that way.
	GPU, CPU *Backend
	// Java is the oldest Java that the stack runs on, and JavaBy what needs it.
	Java   int
	JavaBy string
	// NoBackend says why the module rightly has no backend; it is empty when it needs one.
	NoBackend string
	// isJar is true when it is a jar that is judged, and not a build.
	isJar bool
	// sourceSet is set for a module's tests, benchmarks and the like, whose sources are not read.
	sourceSet string
	// lacksGPUJar is true when the program asks for the GPU, and has only CPU code.
	lacksGPUJar bool
	request     request
	// leader holds the jars of the library that the verdict is about. It is nil where a trap describes the usage.
	leader *LibraryJars
	// Tip follows the story of a gpu verdict, or of a cpu verdict where there is no GPU code.
	Tip string
	// Found are the findings on the build, and Traps give a stack's own on a machine. Each names its rule.
	Found []Finding
	Traps []func(*UsageOnJVM) []Finding

	// Chooser holds the jars of a library whose program chooses a backend. It is nil for any other.
	Chooser *LibraryJars
}

// Title is the stack's name in sentences.
func (u *Usage) Title() string { return cmp.Or(u.Called, u.Stack.Title) }

// noun is what messages call the thing that is judged.
func (u *Usage) noun() string {
	if u.isJar {
		return "jar"
	} else if u.Module.Packaged {
		return "classpath"
	}
	return "build"
}

// Backends returns those that the module has, the GPU's first.
func (u *Usage) Backends() []*Backend {
	return slices.DeleteFunc([]*Backend{u.GPU, u.CPU}, func(b *Backend) bool { return b == nil })
}
