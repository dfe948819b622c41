package resolver

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"depcheck/project"
)

// name identifies a library apart from its version.
type name struct{ group, name string }

func nameOf(d *project.Dependency) name { return name{d.Group.Text, d.Name.Text} }

func (n name) String() string { return n.group + ":" + n.name }

func (n name) at(version string) project.Coordinate {
	return project.Coordinate{Group: n.group, Name: n.name, Version: version}
}

// gap returns a gap that concerns this library. Its place and scope are filled in once the graph is known.
func (n name) gap(kind project.GapKind, format string, args ...any) project.Gap {
	return project.Gap{Kind: kind, Reason: fmt.Sprintf(format, args...), Artifact: project.Exclusion{Group: n.group, Name: n.name}}
}

// component is something that can be depended on: one version of a library, or one of the build's modules.
type component struct {
	id           project.Coordinate
	module       *project.Module // nil for a library
	dependencies []project.Dependency
	managed      []project.Dependency
	gaps         []project.Gap
	jars         []*project.LocalJar // of a module at the root, in the configuration that is resolved
	movedTo      project.Coordinate  // zero unless the POM relocates it
	pomOnly      bool
	outlined     bool
	fromMetadata bool
	classifiers  []string // of the jars that its metadata lists
	unwanted     bool     // the caller has no use for a library's artifacts
	isNamesake   bool     // a module is asked for by this library's name

	// requests has one for each of the dependencies, once Maven's policy has read them.
	requests []mavenRequest
	// passedToRun and passedToCompile are the like under Gradle's.
	passedToRun, passedToCompile []declaration
	// resident is a module's in the round that has the mark reached.
	resident *resident
	reached  *mark
	// used is the mark of the last listing that had the module.
	used *mark
}

// mark tells one pass over shared things from every other, which saves a map of those that it has seen.
type mark byte

// universe holds the components that one build's modules share, each read once.
type universe struct {
	source    Source
	knowledge Knowledge
	wants     func(project.Coordinate) bool
	modules   map[string]*component // by directory
	byID      map[project.Coordinate]*component
	asModules map[name]bool // the names by which modules ask for one another
	versions  map[name][]string
	maven     mavenScratch
	gradle    gradleScratch
	tracer    tracer
	nodes     pool[node]
}

func newUniverse(build *project.Build, source Source, wants func(project.Coordinate) bool) *universe {
	u := &universe{
		source: source, wants: wants, modules: map[string]*component{}, byID: map[project.Coordinate]*component{},
		asModules: map[name]bool{}, versions: map[name][]string{},
		maven:  mavenScratch{slots: map[mavenKey]*slot{}},
		gradle: gradleScratch{members: map[member]*resident{}, requests: map[name][]request{}},
	}
	u.knowledge = noKnowledge{}
	if knowledge, ok := source.(Knowledge); ok {
		u.knowledge = knowledge
	}
	for _, m := range build.Modules {
		c := &component{id: m.ID, module: m, dependencies: m.Dependencies, managed: m.Managed, gaps: m.Gaps, jars: jarsOf(m, runsWith)}
		u.modules[m.Dir] = c
		for i := range m.Dependencies {
			if d := &m.Dependencies[i]; d.Module != "" {
				u.asModules[nameOf(d)] = true
			}
		}
		if build.Tool == project.Maven {
			u.byID[m.ID] = c // a reactor's modules also stand in where a library asks for them
		}
	}
	return u
}

// module returns the module of this build that a declaration refers to, or nil.
func (u *universe) module(d *project.Dependency) *component {
	if d.Module == "" {
		return nil
	}
	return u.modules[d.Module]
}

func (u *universe) library(n name, version string) *component {
	id := n.at(version)
	c := u.byID[id]
	if c == nil {
		c = u.read(n, id)
		u.byID[id] = c
	}
	return c
}

func (u *universe) read(n name, id project.Coordinate) *component {
	c := &component{id: id, unwanted: !u.wants(id), isNamesake: u.asModules[n]}
	lib, outlined, err := u.source.Library(id)
	switch {
	case errors.Is(err, fs.ErrNotExist) && id.Version == "":
		c.gaps = []project.Gap{n.gap(project.Unread, "the version of %s is not known", n)}
	case errors.Is(err, fs.ErrNotExist):
		c.gaps = []project.Gap{n.gap(project.Unread, "the POM of %s has not been downloaded", id)}
	case err != nil:
		what := "POM"
		if syntax, ok := errors.AsType[*project.SyntaxError](err); ok && path.Ext(syntax.At.File) == ".module" {
			what = "module metadata"
		}
		c.gaps = []project.Gap{n.gap(project.Damaged, "the cached %s of %s cannot be read (%v)", what, id, err)}
	default:
		c.dependencies, c.managed, c.gaps = lib.Dependencies, lib.Managed, lib.Gaps
		c.movedTo, c.pomOnly, c.outlined = lib.RelocatedTo, lib.Packaging == "pom", outlined
		c.fromMetadata, c.classifiers = lib.FromMetadata, lib.Classifiers
	}
	return c
}

func (u *universe) versionsOf(n name) []string {
	versions, ok := u.versions[n]
	if !ok {
		versions = u.source.Versions(n.group, n.name)
		u.versions[n] = versions
	}
	return versions
}

// classifierOf returns the classifier that a declaration names, or that its type implies.
func classifierOf(d *project.Dependency) string {
	if d.Classifier.Text == "" && d.Type == "test-jar" {
		return "tests"
	}
	return d.Classifier.Text
}
