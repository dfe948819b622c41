package catalog

import "depcheck/project"

// Demand is code that can only mean the GPU, so that it counts against a CPU jar too. A switch's names and texts do not.
type Demand struct {
	Has Clue
	// PassedOver is true when a CPU jar goes on without the GPU. Otherwise it throws.
	PassedOver bool `yaml:"passed_over"`
	// Rivals are the artifacts for which the same code may be meant.
	Rivals []Pattern
	Source string
}

// MayBeFor reports whether the code may be meant for another artifact.
func (d *Demand) MayBeFor(c project.Coordinate) bool { return anyMatches(d.Rivals, c) }
