package resolver

import (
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
	queue    []*resident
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
}

// link is a declaration that is not excluded.
type link struct {
	declared *project.Dependency
	to       *resident
}

func resolveAsGradle(u *universe, module *project.Module) Classpath {
	rules, gaps := newVersionRules(u, module)
	resolve := func(withTests bool) Classpath {
		r := gradleResolution{universe: u, root: u.modules[module.Dir], withTests: withTests, rules: rules, chosen: map[name]string{}}
		for round := range maxRounds {
			r.traverse()
			if !r.chooseVersions(round >= maxRounds/2) {
				break
			}
		}
		return r.graph().classpath()
	}
	cp := resolve(false)
	cp.Gaps = append(cp.Gaps, gaps...)
	if slices.ContainsFunc(module.Dependencies, func(d project.Dependency) bool { return !d.Scope.AtRuntime() }) {
		cp.addExtra(resolve(true))
	}
	return cp
}

// addExtra takes what is new from a resolution with the tests. Gradle resolves each configuration on its own, so the
// versions that tests ask for do not reach the runtime classpath.
func (cp *Classpath) addExtra(withTests Classpath) {
	cp.Extra = withTests.Extra
	for _, gap := range withTests.Gaps {
		if !gap.Scope.AtRuntime() {
			cp.Gaps = append(cp.Gaps, gap)
		}
	}
	cp.Gaps = distinct(cp.Gaps)
}

// traverse builds the graph with the versions chosen so far. A resident is read again when a new path to it lifts
// some of its exclusions.
func (r *gradleResolution) traverse() {
	root := &resident{component: r.root, member: member{dir: r.root.module.Dir}}
	r.members, r.order, r.queue = map[member]*resident{root.member: root}, []*resident{root}, []*resident{root}
	for i := 0; i < len(r.queue); i++ {
		from := r.queue[i]
		from.queued, from.links = false, nil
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
		to := from.movedTo
		return []*project.Dependency{{Group: project.Value{Text: to.Group}, Name: project.Value{Text: to.Name}, Version: project.Value{Text: to.Version}}}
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
	return passed
}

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
		r.queue = append(r.queue, to)
	}
}

// graph turns residents into artifacts: one for each classifier that some declaration asks for.
func (r *gradleResolution) graph() graph {
	type artifact struct {
		*resident
		classifier string
		hollow     bool
	}
	root := r.order[0]
	g := graph{root: &node{component: r.root}}
	nodes := map[artifact]*node{{resident: root}: g.root}
	artifacts := map[*resident][]*node{root: {g.root}}
	edges := map[*resident][]edge{}
	for _, from := range r.order {
		for _, l := range from.links {
			a := artifact{resident: l.to}
			if l.to.module == nil {
				a.classifier = classifierOf(l.declared)
				a.hollow = l.to.platform || l.declared.Type == "pom" || l.to.isRelocated() || l.to.pomOnly && a.classifier == ""
			}
			if nodes[a] == nil {
				nodes[a] = &node{component: l.to.component, classifier: a.classifier, hollow: a.hollow, problems: l.to.problems}
				artifacts[l.to] = append(artifacts[l.to], nodes[a])
			}
			edges[from] = append(edges[from], edge{l.declared, nodes[a], l.declared.Scope})
		}
	}
	for _, res := range r.consumersFirst() {
		for _, n := range artifacts[res] {
			n.edges = edges[res]
			if res != root {
				g.nodes = append(g.nodes, n)
			}
		}
	}
	return g
}

// consumersFirst is Gradle's classpath order: as discovered, except that each comes after those that depend on it.
func (r *gradleResolution) consumersFirst() []*resident {
	consumers := make(map[*resident][]*resident, len(r.order))
	for _, from := range r.order {
		for _, l := range from.links {
			consumers[l.to] = append(consumers[l.to], from)
		}
	}
	sorted := make([]*resident, 0, len(r.order))
	seen := make(map[*resident]bool, len(r.order))
	var place func(*resident)
	place = func(res *resident) {
		if seen[res] {
			return
		}
		seen[res] = true
		for _, consumer := range consumers[res] {
			place(consumer)
		}
		sorted = append(sorted, res)
	}
	for _, res := range r.order {
		place(res)
	}
	return sorted
}
