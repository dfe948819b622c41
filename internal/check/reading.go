package check

import (
	"fmt"

	"depcheck/internal/base/files"
	"depcheck/internal/catalog"
	"depcheck/internal/jar/jarfacts"
	"depcheck/internal/program/classpath"
	"depcheck/internal/program/repo"
	"depcheck/internal/program/sources"
	"depcheck/parser/gradle"
	"depcheck/parser/maven"
	"depcheck/project"
	"depcheck/resolver"
)

// Reading is a build, read and resolved for one environment.
type Reading struct {
	Build      *project.Build
	Classpaths []resolver.Classpath
}

// Artifacts returns what is on some runtime classpath, each once.
func (r *Reading) Artifacts() (all []project.Coordinate) {
	seen := map[project.Coordinate]bool{}
	var previous []resolver.Artifact
	for _, classpath := range r.Classpaths {
		for i := range classpath.Artifacts {
			// Neighbours mostly have the same, and comparing costs less than hashing.
			if c := classpath.Artifacts[i].Coordinate; (i >= len(previous) || previous[i].Coordinate != c) && !seen[c] {
				seen[c], all = true, append(all, c)
			}
		}
		previous = classpath.Artifacts
	}
	return all
}

// Graph supplies a build's classpaths from outside, in place of depcheck's own resolver.
type Graph func(static *Reading, env project.Environment) ([]resolver.Classpath, error)

// Checker checks one build, as it is or with edits laid over it. It remembers the libraries that it has read.
type Checker struct {
	root      Root
	options   Options
	graph     Graph
	program   *shipped
	variables []string
	unlocked  bool
	// ownProfilesOnly leaves out those of the targets.
	ownProfilesOnly bool

	libraries map[string]libraries
	known     *recentReadings
	imports   map[string]project.Span
	searches  map[clueSearch]map[catalog.Clue]sources.Sighting
	jars      map[project.Coordinate]*jarfacts.Jar
}

type libraries struct {
	local  *repo.Local
	source resolver.Source
	// asked lasts as long as they do, since a library that is remembered does not ask again.
	asked *project.Asked
}

// New returns a checker for the build at root.
func New(root Root, options Options) *Checker {
	return &Checker{
		root: root, options: options, libraries: map[string]libraries{}, jars: map[project.Coordinate]*jarfacts.Jar{},
		searches: map[clueSearch]map[catalog.Clue]sources.Sighting{}, known: &recentReadings{},
	}
}

// WithGraph returns a checker that takes its classpaths from graph.
func (c *Checker) WithGraph(graph Graph) *Checker {
	other := *c
	other.graph, other.known = graph, &recentReadings{}
	return &other
}

// MachineAlone reports whether there is no build to judge.
func (c *Checker) MachineAlone() bool { return c.root.Tool == "" && c.graph == nil }

// Editor returns what writes this build's notation.
func (c *Checker) Editor(tree *files.Tree) project.Editor {
	switch c.root.Tool {
	case project.Maven:
		return maven.NewEditor(tree)
	case project.Gradle:
		return gradle.NewEditor(tree)
	}
	return uneditable{}
}

// ReadFor reads and resolves the whole of the build for a target.
func (c *Checker) ReadFor(tree *files.Tree, target Target) (*Reading, error) {
	return c.read(tree, target.environments()[0], resolver.All)
}

func (c *Checker) read(tree *files.Tree, env project.Environment, wants func(project.Coordinate) bool) (*Reading, error) {
	if c.graph != nil || c.program != nil {
		wants = resolver.All
	}
	env = c.withFlags(env)
	env.Asked = c.librariesFor(tree, env).asked
	build, err := c.readBuild(tree, env)
	if err != nil {
		return nil, err
	}
	classpath.IdentifyJars(build, tree)
	if c.unlocked {
		build = build.WithoutLocks()
	}
	reading := &Reading{build, resolver.ResolveOnly(build, sourceFor(build, c.librariesFor(tree, env).source), wants)}
	if c.graph != nil {
		reading.Classpaths, err = c.graph(reading, env)
	} else if c.program != nil {
		c.program.adopt(reading)
	}
	for i := range reading.Classpaths {
		dropUnheeded(&reading.Classpaths[i])
	}
	return reading, err
}

func (c *Checker) readBuild(tree *files.Tree, env project.Environment) (*project.Build, error) {
	switch c.root.Tool {
	case project.Maven:
		return maven.Read(tree, env, withOutlinedBOMs{c.librariesFor(tree, env).local})
	case project.Gradle:
		return gradle.Read(tree, repo.WithGradleSetup(env, tree))
	}
	// Options and sources can ask for OpenJ9's GPU support without any build.
	return &project.Build{Modules: []*project.Module{{Dir: "."}}}, nil
}

func (c *Checker) librariesFor(tree *files.Tree, env project.Environment) libraries {
	env.Asked = nil
	key := fmt.Sprint(env)
	if _, known := c.libraries[key]; !known {
		env.Asked = project.NewAsked()
		if c.root.Tool == project.Maven {
			env = maven.Configure(tree, env)
		}
		local := repo.Open(c.root.Tool, env)
		c.libraries[key] = libraries{local, classpath.NewSource(local, env, c.root.Tool), env.Asked}
	}
	return c.libraries[key]
}

// withOutlinedBOMs lets a POM take versions from the BOMs that the outline knows in part.
type withOutlinedBOMs struct{ *repo.Local }

func (withOutlinedBOMs) Managed(bom project.Coordinate) []project.Dependency {
	return catalog.Managed(bom)
}
