package resolver

import (
	"slices"

	"depcheck/internal/base/lists"
	"depcheck/project"
)

// exclusions is a set of patterns. Both tools take "*" for a wildcard only where it stands alone.
type exclusions []project.Exclusion

var everything = exclusions{{Group: "*", Name: "*"}}

// exclusionsOf returns what a declaration keeps out of its own dependencies.
func exclusionsOf(d *project.Dependency) exclusions {
	if d.Intransitive {
		return everything
	}
	return d.Exclusions
}

func (set exclusions) exclude(n name) bool {
	for _, e := range set {
		if (e.Name == n.name || e.Name == "*") && (e.Group == n.group || e.Group == "*") {
			return true
		}
	}
	return false
}

// cover reports whether the set excludes all that the other does.
func (set exclusions) cover(other exclusions) bool {
	if lists.Same(set, other) {
		return true // most paths share the module's own set
	}
	return !slices.ContainsFunc(other, func(e project.Exclusion) bool { return !set.exclude(name{e.Group, e.Name}) })
}

func (set exclusions) union(other exclusions) exclusions {
	switch {
	case len(set) == 0:
		return other
	case set.cover(other):
		return set
	}
	return slices.Concat(set, other)
}

// maxPatterns bounds an intersection, which for whole groups on one side and bare names on the other is their product.
// What is cut off stays on the classpath.
const maxPatterns = 1000

func (set exclusions) intersection(other exclusions) exclusions {
	var both exclusions
	for _, a := range set {
		for _, b := range other {
			group, sameGroup := narrower(a.Group, b.Group)
			artifact, sameName := narrower(a.Name, b.Name)
			if sameGroup && sameName && !both.exclude(name{group, artifact}) {
				both = append(both, project.Exclusion{Group: group, Name: artifact})
			}
			if len(both) == maxPatterns {
				return both
			}
		}
	}
	return both
}

// narrower returns the pattern that matches what both do, if anything does.
func narrower(a, b string) (string, bool) {
	if a == "*" {
		return b, true
	}
	return a, a == b || b == "*"
}
