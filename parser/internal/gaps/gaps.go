// Package gaps says which of a module's libraries are at stake where a reader cannot tell what a build does.
package gaps

import (
	"slices"
	"strings"

	"depcheck/project"
)

var (
	// Everything is the artifact of a gap that may take away or replace whatever a classpath has, until Aim narrows it.
	Everything = project.Exclusion{Group: "?*", Name: "*"}
	// Addition is the artifact of a gap that may bring anything, and takes nothing away.
	Addition = project.Exclusion{Group: "*", Name: "*"}
	// gpuOnly is Everything for a gap that is of no concern to a module without a GPU library.
	gpuOnly = project.Exclusion{Group: "?*", Name: "?*"}

	gpuWords  = []string{"cuda", "gpu", "cu1"}
	nd4jWords = []string{"nd4j", "deeplearning4j"}
	// helpers start the names of the libraries that a backend needs, for gaps that know no group.
	helpers = []string{"javacpp", "openblas", "cuda", "deeplearning4j"}
)

func containsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// MentionsBackend reports whether a text names ND4J or something for the GPU.
func MentionsBackend(text string) bool {
	return containsAny(text, gpuWords) || containsAny(text, nd4jWords)
}

// Aim points each gap that may change Everything at a GPU library that its module declares, or else at its ND4J. So it
// casts doubt on that library's verdict, and suggests none to a module that has none.
func Aim(build *project.Build) {
	var f finder
	for _, m := range build.Modules {
		for i := range m.Gaps {
			gap := &m.Gaps[i]
			isHelper := gap.Kind == project.Opaque && gap.Artifact.Group == "*" &&
				slices.ContainsFunc(helpers, func(start string) bool { return strings.HasPrefix(gap.Artifact.Name, start) })
			if gap.Artifact != Everything && gap.Artifact != gpuOnly && !isHelper {
				continue
			}
			switch library := f.in(build, m); {
			case gap.Artifact == gpuOnly && stake(library) < forGPU:
			case library != nil:
				gap.Artifact = project.Exclusion{Group: library.Group.Text, Name: "*"}
			case !isHelper:
				gap.Artifact = Addition
			}
		}
		m.Gaps = slices.DeleteFunc(m.Gaps, func(gap project.Gap) bool { return gap.Artifact == gpuOnly })
	}
}

// The marks of a library, of which the later outweighs the earlier.
const (
	ofND4J = 1 << iota
	forGPU
)

func stake(d *project.Dependency) (marks int) {
	if d != nil && containsAny(d.Group.Text, nd4jWords) {
		marks |= ofND4J
	}
	if d != nil && containsAny(d.Name.Text+d.Classifier.Text, gpuWords) {
		marks |= forGPU
	}
	return marks
}

type finder struct {
	modules map[string]*project.Module
	found   map[*project.Module]*project.Dependency
}

// in returns the declaration with the most at stake in a module or in those that it uses, or nil.
func (f *finder) in(build *project.Build, m *project.Module) *project.Dependency {
	if f.found == nil {
		f.modules, f.found = map[string]*project.Module{}, map[*project.Module]*project.Dependency{}
		for _, each := range build.Modules {
			f.modules[each.Dir] = each
		}
	}
	best, seen := f.found[m]
	if seen {
		return best
	}
	f.found[m] = nil // this ends a cycle of modules
	for i := range m.Dependencies {
		d := &m.Dependencies[i]
		if !d.Scope.AtRuntime() {
			continue
		}
		if used := f.modules[d.Module]; used != nil {
			d = f.in(build, used)
		}
		if stake(d) > stake(best) {
			best = d
		}
	}
	f.found[m] = best
	return best
}
