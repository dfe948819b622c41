package catalog

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"depcheck/project"
)

// poms let a fresh clone be judged with nothing downloaded. They outline the few dependencies that matter.
type poms struct {
	// AlsoIn is another group in which all the artifacts were published. There they depend on one another.
	AlsoIn string `yaml:"also_in"`
	// Version is that of an edge that names none. The default is <version>.
	Version string
	Values  []struct {
		// Releases is left out of a row that holds for all. A later row wins.
		Releases []string
		Set      map[string]string
		Source   string
	}
	// Artifacts are tried in order, and the first that matches counts.
	Artifacts Later[[]pom]
}

type pom struct {
	Group string
	// Names may each hold one "*".
	Names []string
	// Only lists the releases whose POMs were read, where nothing is known of the others.
	Only []string
	// Needs names a value instead: the POMs that were read are those of the releases that set it.
	Needs string
	// BOM is true when Brings are the entries that it manages. It may have others.
	BOM    bool
	Source string
	Brings []edge
}

// edge is a dependency at compile scope, written as a mapping or as a bare name.
//
// Its texts may refer to values as <value>: the library's own <name>, <version> and <release>; <*>, what the name's
// wildcard matched; under Maven, the machine's platform <os>, and <host> and <extension>, which are what
// -Djavacpp.platform and -Djavacpp.platform.extension make of it; and the stack's values.
// An edge that refers to a value that is not known is left out.
type edge struct {
	// Group is by default that of the stack's artifact of that name, and Version is by default the stack's.
	Group, Name, Version, Classifier string
	// Platforms, separated by spaces, repeats the edge for each as <platform>, which is also the default classifier.
	// Under Maven, -Djavacpp.platform replaces them all.
	Platforms string
	// Span holds the releases that have the edge. With an open end, an unknown release gets those of the nearest known one.
	Span `yaml:",inline"`
	// Tool limits the edge to one build tool.
	Tool project.Tool
}

func (e *edge) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		e.Name = node.Value
		return nil
	}
	type plain edge
	return node.Decode((*plain)(e))
}

// holdsIn reports whether a release has the edge. One that is no version at all counts as the newest.
func (e *edge) holdsIn(release string) bool {
	return e.Covers(release) || !isVersion(release) && e.To == "" && e.Before == ""
}

// Outline stands in for an artifact's POM.
type Outline struct {
	stack *Stack
	facts *StackFacts
	*pom
	id project.Coordinate
	// wildcard is the part of the name that "*" stood for.
	wildcard string
}

// OutlineOf returns false for an artifact whose POM no stack describes.
func OutlineOf(c project.Coordinate) (Outline, bool) {
	for _, s := range FilesAbout(c.Group) {
		facts := s.Facts()
		if found, wildcard := facts.outlineOf(c.Name); found != nil && (c.Group == found.Group || c.Group == facts.POMs.AlsoIn) {
			return Outline{s, facts, found, c, wildcard}, true
		}
	}
	return Outline{}, false
}

func (f *StackFacts) outlineOf(name string) (found *pom, wildcard string) {
	match := f.outlineByName.Get(name, f.matchOutline)
	return match.pom, match.wildcard
}

type matchedOutline struct {
	*pom
	wildcard string
}

func (f *StackFacts) matchOutline(name string) matchedOutline {
	all := f.POMs.Artifacts.Get()
	for i := range all {
		for _, pattern := range all[i].Names {
			prefix, suffix, wild := strings.Cut(pattern, "*")
			rest, starts := strings.CutPrefix(name, prefix)
			middle, ends := strings.CutSuffix(rest, suffix)
			if starts && ends && (wild || middle == "") {
				return matchedOutline{&all[i], middle}
			}
		}
	}
	return matchedOutline{}
}

// ComesWith reports whether the known releases of a framework's artifact bring the stack. Its first edge leads to the one that counts.
func (s *Stack) ComesWith(artifact project.Exclusion) bool {
	o, ok := OutlineOf(project.Coordinate{Group: artifact.Group, Name: artifact.Name})
	if !ok || o.Needs == "" || len(o.pom.Brings) == 0 {
		return false
	}
	next := project.Exclusion{Group: cmp.Or(o.pom.Brings[0].Group, o.Group), Name: o.pom.Brings[0].Name}
	return slices.Contains(s.Groups, next.Group) || s.ComesWith(next)
}

// KnownVersions returns the versions among which a range or "+" picks, besides those that are cached.
func KnownVersions(group, name string) (versions []string) {
	if o, ok := OutlineOf(project.Coordinate{Group: group, Name: name}); ok && group == o.Group {
		for _, release := range o.facts.Releases {
			if o.stack.WhyAbsent(project.Coordinate{Group: group, Name: name, Version: release.Version}) == "" {
				versions = append(versions, release.Version)
			}
		}
	}
	return versions
}
