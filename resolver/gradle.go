package resolver

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/project"
)

// gradleResolution applies Gradle's policy to one module. Choosing a version changes the graph, and the graph says
// which versions are asked for, so it takes turns at the two until they agree.
type gradleResolution struct {
	*universe
	root *component
	// withTests adds the module's test and compile-only declarations.
	withTests bool
	rules     versionRules
	chosen    map[name]string

	// What follows is built anew in each round.
	members  map[member]*resident
	order    []*resident // as discovered
	queue    fifo[*resident]
	requests map[name][]request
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
	// versionless marks a library that Gradle refuses, because nothing gives it a version.
	versionless bool
}

// link is a declaration that is not excluded.
type link struct {
	declared *project.Dependency
	to       *resident
}

func resolveAsGradle(u *universe, module *project.Module) Classpath {
	rules, gaps := newVersionRules(u, module)
	r := gradleResolution{universe: u, root: u.modules[module.Dir], rules: rules}
	r.chosen, r.members, r.requests = map[name]string{}, map[member]*resident{}, map[name][]request{}
	cp := r.resolve().classpath()
	cp.Gaps = append(cp.Gaps, gaps...)

	// Gradle resolves each configuration on its own, so what tests ask for does not reach the runtime classpath.
	if slices.ContainsFunc(module.Dependencies, func(d project.Dependency) bool { return !d.Scope.AtRuntime() }) {
		r.withTests = true
		extra := r.resolve().withoutRuntime().classpath()
		cp.Extra = extra.Extra
		cp.Gaps = distinct(append(cp.Gaps, extra.Gaps...))
	}
	return cp
}

func (r *gradleResolution) resolve() graph {
	for round := range maxRounds {
		r.traverse()
		if !r.chooseVersions(round >= maxRounds/2) {
			break
		}
	}
	g := r.graph()
	g.assignScopes()
	return g
}

// traverse builds the graph with the versions chosen so far. A resident is read again when a new path to it lifts
// some of its exclusions.
func (r *gradleResolution) traverse() {
	root := &resident{component: r.root, member: member{dir: r.root.module.Dir}}
	clear(r.members)
	r.members[root.member], r.order = root, []*resident{root}
	r.enqueue(root)
	for from := range r.queue.drain {
		from.queued, from.links = false, make([]link, 0, len(from.dependencies))
		excluded := from.excluded
		if from.module != nil {
			excluded = excluded.union(from.module.Exclusions)
		}
		for _, d := range r.declarations(from) {
			if !excluded.exclude(nameOf(d)) {
				from.links = append(from.links, link{d, r.reach(d, excluded.union(exclusionsOf(d)))})
			}
		}
	}
}

// declarations returns the dependencies that a resident passes on.
func (r *gradleResolution) declarations(from *resident) []*project.Dependency {
	switch {
	case from.module == nil && from.platform:
		return nil
	case from.isRelocated():
		var moved project.Dependency
		moved.Group.Text, moved.Name.Text, moved.Version.Text = from.movedTo.Group, from.movedTo.Name, from.movedTo.Version
		return []*project.Dependency{&moved}
	}
	passed := make([]*project.Dependency, 0, len(from.dependencies))
	for i := range from.dependencies {
		d := &from.dependencies[i]
		switch {
		case !r.sees(from, d):
		case from.module != nil:
			passed = append(passed, d)
		case d.Optional:
		case nameOf(d) == from.name: // this is how ND4J's backends lose their native jars
		case !r.isFilteredByJavaCPP(from, d):
			passed = append(passed, d)
		}
	}
	if from.module != nil { // Gradle takes one configuration after the other
		slices.SortStableFunc(passed, func(a, b *project.Dependency) int { return cmp.Compare(a.Scope, b.Scope) })
	}
	return passed
}

// sees reports whether a declaration is in a scope that this resolution covers.
func (r *gradleResolution) sees(from *resident, d *project.Dependency) bool {
	return d.Scope.AtRuntime() || r.withTests && from.component == r.root
}

func (r *resident) isRelocated() bool {
	return r.movedTo.Name != "" && r.name != name{r.movedTo.Group, r.movedTo.Name}
}

// isFilteredByJavaCPP reports whether JavaCPP's platform plugin removes the dependency.
func (r *gradleResolution) isFilteredByJavaCPP(from *resident, d *project.Dependency) bool {
	kept := r.root.module.JavaCPPPlatforms
	return kept != nil && d.Classifier.Text != "" && strings.Contains(from.id.Name, "-platform") &&
		!slices.ContainsFunc(kept, func(prefix string) bool { return strings.HasPrefix(d.Classifier.Text, prefix) })
}

// reach returns the resident that a declaration leads to, on a path with those exclusions.
func (r *gradleResolution) reach(d *project.Dependency, excluded exclusions) *resident {
	m, c := member{name: nameOf(d), platform: d.Platform}, r.module(d)
	if c != nil {
		m = member{dir: d.Module}
	}
	to := r.members[m]
	switch {
	case to == nil:
		if c == nil {
			c = r.library(m.name, r.versionFor(d))
		}
		to = &resident{component: c, member: m, excluded: excluded}
		r.members[m] = to
		r.order = append(r.order, to)
		r.enqueue(to)
	case !excluded.cover(to.excluded):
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
