// Package gaps says which of a module's libraries are at stake where a reader cannot tell what a build does.
package gaps

import (
	"cmp"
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
			switch found := f.in(build, m); {
			case found.gpu != nil:
				gap.Artifact = project.Exclusion{Group: found.gpu.Group.Text, Name: "*"}
			case gap.Artifact == gpuOnly:
			case found.nd4j != nil:
				gap.Artifact = project.Exclusion{Group: found.nd4j.Group.Text, Name: "*"}
			case !isHelper:
				gap.Artifact = Addition
			}
		}
		m.Gaps = slices.DeleteFunc(m.Gaps, func(gap project.Gap) bool { return gap.Artifact == gpuOnly })
	}
}

// libraries are the first declarations of their kinds in a module, or in the modules that it uses.
type libraries struct{ gpu, nd4j *project.Dependency }

type finder struct {
	modules map[string]*project.Module
	found   map[*project.Module]libraries
}

func (f *finder) in(build *project.Build, m *project.Module) libraries {
	if f.found == nil {
		f.modules, f.found = map[string]*project.Module{}, map[*project.Module]libraries{}
		for _, each := range build.Modules {
			f.modules[each.Dir] = each
		}
	}
	found, seen := f.found[m]
	if seen {
		return found
	}
	f.found[m] = found // this ends a cycle of modules
	for i := range m.Dependencies {
		var next libraries
		switch d := &m.Dependencies[i]; {
		case !d.Scope.AtRuntime():
		case d.Module != "" && f.modules[d.Module] != nil:
			next = f.in(build, f.modules[d.Module])
		case containsAny(d.Name.Text+d.Classifier.Text, gpuWords):
			next.gpu = d
		case containsAny(d.Group.Text, nd4jWords):
			next.nd4j = d
		}
		found = libraries{cmp.Or(found.gpu, next.gpu), cmp.Or(found.nd4j, next.nd4j)}
	}
	f.found[m] = found
	return found
}
