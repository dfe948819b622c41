package resolver

import (
	"slices"

	"depcheck/project"
	"depcheck/resolver/internal/version"
)

// request is one voice in the choice of a library's version: a dependency, a constraint or a platform's entry.
type request struct {
	wanted   version.Selector
	strength project.Strength
	from     *resident
}

// versionFor returns the version to read for a declaration: that of the last round, or else a first guess.
func (r *gradleResolution) versionFor(d *project.Dependency) string {
	n := nameOf(d)
	if locked, ok := r.pinned(n); ok {
		return locked
	}
	if chosen, ok := r.chosen[n]; ok {
		return chosen
	}
	if ruled, ok := r.rules.versionOf(n); ok {
		return r.selectedBy(n, ruled)
	}
	return r.selectedBy(n, d.Version.Text)
}

// selectedBy returns the version that one request selects when it has no rival.
func (r *gradleResolution) selectedBy(n name, wanted string) string {
	return r.highest(n, []version.Selector{version.ForGradle(wanted)}, "")
}

// chooseVersions settles each library's version from what the graph asks for, and reports whether any changed. Where
// choices chase one another in a circle, onlyRaise ends that.
func (r *gradleResolution) chooseVersions(onlyRaise bool) (changed bool) {
	r.gatherRequests()
	r.heedLenientLock()
	for _, res := range r.order {
		if res.module != nil {
			continue
		}
		chosen := r.choose(res)
		if onlyRaise && version.GradleOrder(chosen, res.id.Version) < 0 {
			chosen = res.id.Version
		}
		r.chosen[res.name] = chosen
		changed = changed || chosen != res.id.Version
	}
	if !changed {
		r.explainMissingVersions()
	}
	return changed
}

func (r *gradleResolution) gatherRequests() {
	for _, requests := range r.requests {
		r.spare = append(r.spare, requests[:0])
	}
	clear(r.requests)
	add := func(from *resident, d *project.Dependency, strength project.Strength) {
		if d.Version.Text == "" {
			return
		}
		requests := r.requests[nameOf(d)]
		if last := len(r.spare) - 1; requests == nil && last >= 0 {
			requests, r.spare = r.spare[last], r.spare[:last]
		}
		r.requests[nameOf(d)] = append(requests, request{version.ForGradle(d.Version.Text), strength, from})
	}
	// Only a library has a version to choose, so a link to a module counts only where a library goes by its name.
	hasNamesake := slices.ContainsFunc(r.order, func(res *resident) bool { return res.isNamesake })
	for _, from := range r.order {
		if from.hasLibraries || from.module == nil || hasNamesake {
			for _, l := range from.links {
				add(from, l.declared, l.declared.Strength)
			}
		}
		if from.module == nil && !from.platform && !from.fromMetadata {
			continue // a POM's dependencyManagement concerns only its own declarations
		}
		for i := range from.managed {
			entry := &from.managed[i]
			switch {
			case !r.sees(from, entry) || from.module != nil && isRule(entry):
			case from.enforced:
				add(from, entry, project.Forced)
			case from.module == nil && !from.fromMetadata:
				add(from, entry, project.Required)
			case from.module == nil && from.platform && entry.Strength == project.Strict:
				add(from.endorser, entry, entry.Strength)
			default:
				add(from, entry, entry.Strength)
			}
		}
	}
}

// choose returns the version that the rules and requests select.
func (r *gradleResolution) choose(res *resident) string {
	n, requests := res.name, r.requests[res.name]
	if locked, ok := r.pinned(n); ok {
		return locked
	}
	if ruled, ok := r.rules.versionOf(n); ok {
		return r.selectedBy(n, ruled)
	}
	isRival := func(q request) bool {
		return q.strength != project.Required || !q.wanted.IsFixed() || q.wanted.String() != requests[0].wanted.String()
	}
	if len(requests) == 1 && requests[0].wanted.IsFixed() || len(requests) > 1 && !slices.ContainsFunc(requests, isRival) {
		return requests[0].wanted.String()
	}
	if forced := selectors(requests, project.Forced); forced != nil {
		return r.highest(n, forced, "")
	}
	preferred := r.highest(n, selectors(requests, project.Preferred), "")
	if i := slices.IndexFunc(requests, func(q request) bool { return q.strength == project.Strict }); i >= 0 {
		return r.chooseStrictly(res, requests[i], preferred)
	}
	return r.highest(n, selectors(requests, project.Required), preferred)
}

// chooseStrictly lets the nearest strict version silence the requests that come through its owner. The others must
// agree with it.
func (r *gradleResolution) chooseStrictly(res *resident, nearest request, preferred string) string {
	n, owner, bound := res.name, nearest.from, nearest.wanted
	heard := slices.DeleteFunc(slices.Clone(r.requests[n]), func(q request) bool {
		return q.strength == project.Preferred || q.from != owner && !r.reachesWithout(q.from, owner)
	})
	chosen := r.highest(n, append(selectors(heard, project.Required), selectors(heard, project.Strict)...), preferred)
	if !version.AllAccept(selectors(heard, project.Strict), chosen) && version.ForGradle(chosen).IsFixed() {
		res.problems = []project.Gap{n.gap(project.Broken, "%s is strictly held to %v, and %s is asked for too", n, bound, chosen)}
		return r.highest(n, []version.Selector{bound}, preferred)
	}
	return chosen
}

func selectors(requests []request, strength project.Strength) []version.Selector {
	var found []version.Selector
	for _, q := range requests {
		if q.strength == strength {
			found = append(found, q.wanted)
		}
	}
	return found
}

// highest returns the highest version asked for. A range is content with any version in it that another asks for, and
// only then does the preferred version count. A selector that no known version suits is returned as written.
func (r *gradleResolution) highest(n name, wanted []version.Selector, preferred string) string {
	var best string
	raise := func(v string) {
		if v != "" && (best == "" || version.GradleOrder(v, best) > 0) {
			best = v
		}
	}
	var ranges []version.Selector
	for _, s := range wanted {
		switch {
		case s.IsFixed():
			raise(s.String())
		case s.IsRange():
			ranges = append(ranges, s)
		default:
			raise(s.Highest(r.versionsOf(n)))
		}
	}
	if best == "" && version.AllAccept(ranges, preferred) {
		best = preferred
	}
	if len(ranges) > 0 && (best == "" || !version.AllAccept(ranges, best)) {
		raise(ranges[0].Highest(r.versionsOf(n), ranges...))
		for _, s := range ranges {
			if best == "" || !s.Accepts(best) {
				raise(s.Highest(r.versionsOf(n)))
			}
		}
	}
	if best == "" && len(wanted) > 0 {
		return wanted[0].String()
	}
	return best
}

// reachesWithout reports whether some path from the root to target avoids the other resident.
func (r *gradleResolution) reachesWithout(target, avoided *resident) bool {
	seen := map[*resident]bool{avoided: true}
	var search func(*resident) bool
	search = func(from *resident) bool {
		if seen[from] {
			return false
		}
		seen[from] = true
		return from == target || slices.ContainsFunc(from.links, func(l link) bool { return search(l.to) })
	}
	return search(r.order[0])
}

// explainMissingVersions marks the libraries that nothing gave a version. Gradle refuses those, but something that
// was not read may hold the version.
func (r *gradleResolution) explainMissingVersions() {
	for _, from := range r.order {
		if from.module == nil || !from.hasLibraries {
			continue
		}
		for _, l := range from.links {
			to := l.to
			if to.module != nil || to.id.Version != "" {
				continue
			}
			// Any library may bring a platform in Gradle's own metadata, as JUnit does. The outlined ones have none such.
			hides := func(other *resident) bool {
				return other.mayHideVersions() || !to.outlined && !other.outlined && other.module == nil && other.id.Version != ""
			}
			switch {
			case !r.rules.incomplete && !slices.ContainsFunc(r.order, hides):
				to.problems = []project.Gap{to.gap(project.Broken, "nothing gives %s a version", to.name)}
				to.versionless, to.links = true, nil
			case len(to.gaps) == 0:
				to.problems = []project.Gap{to.gap(project.Unread, "the version of %s is not known", to.name)}
			}
		}
	}
}

func (r *resident) mayHideVersions() bool {
	if r.module == nil {
		return r.platform && len(r.gaps) > 0
	}
	return slices.ContainsFunc(r.gaps, func(gap project.Gap) bool { return gap.Kind != project.Stray && gap.Kind != project.Setting }) ||
		r.module.PluginsMaySupplyVersions
}
