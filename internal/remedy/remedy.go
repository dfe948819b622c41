// Package remedy describes what would mend a finding. The rules propose remedies, and the fixer tries them.
package remedy

import "depcheck/project"

// Remedy is a set of changes to the build and steps on the machine.
type Remedy struct {
	Steps []Step

	Add     []Placed
	Replace []Placed
	Remove  []*project.Dependency
	Exclude []Exclusion
	Rewrite []Rewrite

	MergeServices, StopMinimizing *project.FatJar

	// Redist, where there is one, can be added in place of taking the Steps.
	Redist *Redist
}

// Redist is a jar that brings NVIDIA's libraries.
type Redist struct {
	Placed
	// Size is that of the download, where it is known.
	Size string
}

// ChangesBuild reports whether the remedy asks for any edit.
func (r *Remedy) ChangesBuild() bool {
	return len(r.Add)+len(r.Replace)+len(r.Remove)+len(r.Exclude)+len(r.Rewrite) > 0 || r.MergeServices != nil || r.StopMinimizing != nil
}

// Placed is an artifact that goes beside a declaration, or takes its place.
type Placed struct {
	Declaration *project.Dependency
	Artifact    project.Coordinate
}

// Exclusion keeps an artifact off a module's classpath.
type Exclusion struct {
	Module   *project.Module
	Through  []*project.Dependency
	Artifact project.Exclusion
}

// Rewrite gives a value new text.
type Rewrite struct {
	Value project.Value
	Text  string
}
