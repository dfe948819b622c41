package catalog

import (
	"depcheck/internal/base/lists"
	"depcheck/project"
)

// Demand is code that can only mean the GPU, so that it counts where a library computes on the CPU. A switch's names and texts do not.
type Demand struct {
	// Jars are in one of the file's groups, and Stack is the one that the code asks.
	Jars  []Pattern
	Stack string
	Has   Clue
	// PassedOver is true when the CPU code goes on without the GPU. Otherwise it throws.
	PassedOver bool `yaml:"passed_over"`
	// Rivals are the artifacts for which the same code may be meant.
	Rivals []Pattern
	Source string
}

// MayBeFor reports whether the code may be meant for another artifact.
func (d *Demand) MayBeFor(c project.Coordinate) bool { return anyMatches(d.Rivals, c) }

// DemandsOf returns those that a program which has an artifact can make.
func DemandsOf(c project.Coordinate) (found []*Demand) {
	for _, s := range FilesAbout(c.Group) {
		found = append(found, lists.Filter(s.Facts().Demands, func(d *Demand) bool { return anyMatches(d.Jars, c) })...)
	}
	return found
}
