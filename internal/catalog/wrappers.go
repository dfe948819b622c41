package catalog

import "depcheck/project"

// Wrapper is how some of a framework's artifacts use a stack, which runs their models.
type Wrapper struct {
	// Jars are in one of the framework's groups, and Span holds their releases.
	Jars []Pattern
	Span `yaml:",inline"`
	// Stack is the name of the one that runs the model. Helpers name those that it brings only for other work, which get no verdict
	// unless the sources name them too.
	Stack   string
	Helpers []string
	Asks    Asking
	// UnlessMade is a class. A program that makes one itself does not use the stack in this way.
	UnlessMade string `yaml:"unless_made"`
	// Switch is its own way to ask, besides the library's.
	Switch *Switch
	// Share is for a framework with several engines. It says which models run on this one.
	Share string
	// PickedBy are the names of which a program has one when it uses this engine. It is empty where only the model tells.
	PickedBy []string `yaml:"picked_by"`
	// Why explains that it never asks, and names what can use the GPU.
	Why string
	// OwnUse is the call with which a program runs a model beside one that never asks. Without it, asking serves no model in sight.
	OwnUse Clue `yaml:"own_use"`
	Source string
	// Title is the framework's name in sentences. The default is its file's.
	Title string
}

// Asking says when a framework asks the library that it wraps for the GPU.
type Asking string

// The ways of asking.
const (
	// OnRequest is when the program uses the framework's switch, or the library's.
	OnRequest Asking = ""
	// WithGPUJar is whenever the library has GPU code. A failure stops the program.
	WithGPUJar Asking = "with-gpu-jar"
	// Tries is the same, but it goes on with the CPU.
	Tries Asking = "tries"
	// Never is for one that has no way to ask.
	Never Asking = "never"
)

// WrappersOf returns the ways in which an artifact of a framework uses stacks.
func WrappersOf(c project.Coordinate) (found []*Wrapper) {
	for _, s := range FilesAbout(c.Group) {
		for _, w := range s.Facts().Wraps {
			if anyMatches(w.Jars, c) && (w.Span == Span{} || w.Covers(s.Facts().ReleaseOf(c.Version))) {
				found = append(found, w)
			}
		}
	}
	return found
}
