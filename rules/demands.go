package rules

import (
	"slices"

	"depcheck/project"
	"depcheck/resolver"
)

// demand finds code that wants the GPU and is sure to run. A program that picks its device by a condition is right with a CPU jar.
func (u *Usage) demand(h *LibraryJars, passedOver bool) (project.Span, bool) {
	for _, d := range h.Demands {
		seen, found := u.sighting(d.Has)
		hasRival := slices.ContainsFunc(u.Artifacts, func(a resolver.Artifact) bool { return d.MayBeFor(a.Coordinate) })
		if found && d.PassedOver == passedOver && !seen.Guarded && !seen.Uncalled && !hasRival {
			return seen.At, true
		}
	}
	return project.Span{}, false
}

// ThrownDemand returns the finding that the program wants the GPU of a CPU jar which throws at that, or nil. With one, the usage
// is that of a program which asks, so the caller has to report it, or a doubt in its place.
func (u *Usage) ThrownDemand(h *LibraryJars) []Finding {
	at, demands := u.demand(h, false)
	if !demands {
		return nil
	}
	u.request.wish, u.request.at = insists, at
	return []Finding{u.lackGPUJar(u.request)}
}
