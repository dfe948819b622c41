package resolver

import (
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/project"
)

// gradleResolution applies Gradle's policy to one configuration. Choosing a version changes the graph, and the graph
// says which versions are asked for, so it takes turns at the two until they agree.
type gradleResolution struct {
	*universe
	root *component
	// wanted are the root's declarations in the configuration that is resolved.
	wanted []*project.Dependency
	// compiling is true for a compile classpath.
	compiling bool
	rules     versionRules
	ruleGaps  []project.Gap
	chosen    map[name]string
	// locked are the versions in the lock, while that is applied.
	lock   *project.Lock
	locked map[name]string

	*gradleScratch
}

// gradleScratch is built anew in each round. That of one resolution serves the next, already grown.
type gradleScratch struct {
	// members holds the libraries. A module's resident is in its component.
	members   map[member]*resident
	round     *mark
	residents pool[resident]
	order     []*resident // as discovered
	queue     fifo[*resident]
	requests  map[name][]request
	// spare are the emptied lists of earlier requests.
	spare [][]request
}

func (s *gradleScratch) add(c *component, m member, excluded exclusions) *resident {
	res := s.residents.next()
	*res = resident{
		component: c, member: m, excluded: excluded,
		links: res.links[:0], edges: res.edges[:0], artifacts: res.artifacts[:0], consumers: res.consumers[:0],
	}
	s.order = append(s.order, res)
	return res
}

// member names a library or module in the graph. A BOM counts apart from the library of the same name.
type member struct {
	name
	dir      string
	platform bool
}

// resident is the chosen version of a member.
type resident struct {
	*component
	member
	// enforced marks a platform whose entries beat every other version.
	enforced bool
	// excluded is what every path that leads here excludes.
	excluded exclusions
	links    []link
	problems []project.Gap
	queued   bool
	// hasLibraries is true when some link leads to one.
	hasLibraries bool
	// versionless marks a library that Gradle refuses, because nothing gives it a version.
	versionless bool
	// endorser is the first to depend on it, which adopts a platform's strict versions.
	endorser *resident
	// unexplained marks a library that only a lock tells of, and brought one that another such depends on.
	unexplained, brought bool

	// These are for making the graph.
	artifacts []*node
	edges     []edge
	consumers []*resident
	placed    bool
}

// declaration is one that is passed on, with the build's own module that it refers to, if any.
type declaration struct {
	*project.Dependency
	module   *component
	excluded exclusions
}

func (d declaration) library() member {
	return member{name: nameOf(d.Dependency), platform: d.Platform}
}

// link is a declaration that is not excluded.
type link struct {
	declared *project.Dependency
	to       *resident
}

func newGradleResolution(u *universe, root *component, wanted []*project.Dependency) *gradleResolution {
	r := &gradleResolution{universe: u, gradleScratch: &u.gradle, root: root, wanted: wanted, chosen: map[name]string{}}
	r.rules, r.ruleGaps = newVersionRules(u, root.module, wanted)
	return r
}

func (r *gradleResolution) resolve(lock *project.Lock) graph {
	if lock != nil {
		return r.resolveUnder(lock)
	}
	r.settle()
	return r.graph()
}

func (r *gradleResolution) settle() {
	for round := range maxRounds {
		r.traverse()
		if !r.chooseVersions(round >= maxRounds/2) {
			break
		}
	}
}

// traverse builds the graph with the versions chosen so far. A resident is read again when a new path to it lifts
// some of its exclusions.
func (r *gradleResolution) traverse() {
	r.order = r.order[:0]
	r.residents.reset()
	clear(r.members)
	// A configuration's root is a copy of its module.
	root := r.add(r.root, member{dir: r.root.module.Dir}, nil)
	r.round = new(mark)
	itself := r.modules[root.dir]
	itself.resident, itself.reached = root, r.round
	r.enqueue(root)
	for from := range r.queue.drain {
		from.queued, from.links = false, from.links[:0]
		excluded := from.excluded
		if from.module != nil {
			excluded = excluded.union(r.exclusionsIn(from))
		}
		for _, d := range r.declarations(from) {
			if len(excluded) > 0 && excluded.exclude(nameOf(d.Dependency)) {
				continue
			}
			to := r.reach(d, excluded.union(d.excluded))
			from.hasLibraries = from.hasLibraries || d.module == nil
			if from.links = append(from.links, link{d.Dependency, to}); to.endorser == nil {
				to.endorser = from
			}
		}
	}
}

// exclusionsIn returns what a module keeps out of all that it brings.
func (r *gradleResolution) exclusionsIn(from *resident) exclusions {
	if c := from.module.CompileClasspath; c != nil && r.compiling {
		return c.Exclusions
	}
	if from.component != r.root {
		return from.module.ExportedExclusions
	}
	return from.module.Exclusions
}

// declarations returns the dependencies that a resident passes on.
func (r *gradleResolution) declarations(from *resident) []declaration {
	withModule := func(d *project.Dependency) declaration { return declaration{d, r.module(d), exclusionsOf(d)} }
	switch {
	case from.component == r.root:
		return lists.Map(r.wanted, withModule)
	case from.platform && !from.fromMetadata:
		return nil
	}
	passed := &from.passedToRun
	if r.compiling {
		passed = &from.passedToCompile
	}
	if *passed == nil {
		*passed = lists.Map(r.passedOn(from), withModule)
	}
	if kept := r.root.module.JavaCPPPlatforms; kept != nil && from.module == nil && strings.Contains(from.id.Name, "-platform") {
		// The build's platform plugin removes the others.
		return lists.Filter(*passed, func(d declaration) bool {
			return d.Classifier.Text == "" || slices.ContainsFunc(kept, func(prefix string) bool { return strings.HasPrefix(d.Classifier.Text, prefix) })
		})
	}
	return *passed
}

// passedOn returns the dependencies that a resident has for whichever module uses it.
func (r *gradleResolution) passedOn(from *resident) (passed []*project.Dependency) {
	switch {
	case from.module != nil:
		return declared(from.module, func(d *project.Dependency) bool { return r.sees(from, d) })
	case from.isRelocated():
		var moved project.Dependency
		moved.Group.Text, moved.Name.Text, moved.Version.Text = from.movedTo.Group, from.movedTo.Name, from.movedTo.Version
		return []*project.Dependency{&moved}
	}
	for i := range from.dependencies {
		// A library loses the native jars that are its own classifiers.
		if d := &from.dependencies[i]; r.sees(from, d) && !d.Optional && nameOf(d) != from.name {
			passed = append(passed, d)
		}
	}
	return passed
}

// sees reports whether a declaration is in a scope that this resolution covers.
func (r *gradleResolution) sees(from *resident, d *project.Dependency) bool {
	switch {
	case !r.compiling || from.component == r.root || from.module == nil && from.platform && !from.fromMetadata:
		return d.Scope.AtRuntime()
	case from.module != nil:
		return d.Exported
	}
	return d.Scope == project.Compile || d.Exported
}

func (r *resident) isRelocated() bool {
	return r.movedTo.Name != "" && r.name != name{r.movedTo.Group, r.movedTo.Name}
}

// reach returns the resident that a declaration leads to, on a path with those exclusions.
func (r *gradleResolution) reach(d declaration, excluded exclusions) *resident {
	var to *resident
	c := d.module
	if c == nil {
		to = r.members[d.library()]
	} else if c.reached == r.round {
		to = c.resident
	}
	switch {
	case to == nil && c != nil:
		to = r.add(c, member{dir: d.Module}, excluded)
		c.resident, c.reached = to, r.round
		r.enqueue(to)
	case to == nil:
		m := d.library()
		to = r.add(r.library(m.name, r.versionFor(d.Dependency)), m, excluded)
		r.members[m] = to
		r.enqueue(to)
	case len(to.excluded) > 0 && !excluded.cover(to.excluded):
		to.excluded = to.excluded.intersection(excluded)
		r.enqueue(to)
	}
	to.enforced = to.enforced || d.Platform && d.Strength == project.Forced
	return to
}

func (r *gradleResolution) enqueue(to *resident) {
	if !to.queued {
		to.queued = true
		r.queue.push(to)
	}
}
