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
	f := finder{modules: map[string]*project.Module{}, found: map[*project.Module]*project.Dependency{}}
	for _, m := range build.Modules {
		f.modules[m.Dir] = m
	}
	for _, m := range build.Modules {
		for i := range m.Gaps {
			if gap := &m.Gaps[i]; gap.Artifact == Everything || gap.Artifact == gpuOnly || concernsHelper(gap) {
				gap.Artifact = aimed(gap.Artifact, f.mostAtStake(m))
			}
		}
		m.Gaps = slices.DeleteFunc(m.Gaps, func(gap project.Gap) bool { return gap.Artifact == gpuOnly })
	}
}

func concernsHelper(gap *project.Gap) bool {
	return gap.Kind == project.Opaque && gap.Artifact.Group == "*" &&
		slices.ContainsFunc(helpers, func(start string) bool { return strings.HasPrefix(gap.Artifact.Name, start) })
}

// aimed returns what a gap is about in a module with that library, which may be nil.
func aimed(artifact project.Exclusion, library *project.Dependency) project.Exclusion {
	switch {
	case artifact == gpuOnly && stake(library) < forGPU:
		return gpuOnly
	case library != nil:
		return project.Exclusion{Group: library.Group.Text, Name: "*"}
	case artifact == Everything:
		return Addition
	}
	return artifact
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

// finder knows a build's modules by directory, and remembers its answers.
type finder struct {
	modules map[string]*project.Module
	found   map[*project.Module]*project.Dependency
}

// mostAtStake returns the declaration with the most at stake in a module or in those that it uses, or nil.
func (f finder) mostAtStake(m *project.Module) *project.Dependency {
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
			d = f.mostAtStake(used)
		}
		if stake(d) > stake(best) {
			best = d
		}
	}
	f.found[m] = best
	return best
}
