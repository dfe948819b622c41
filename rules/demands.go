package rules

import (
	"slices"

	"depcheck/internal/catalog"
	"depcheck/resolver"
)

// doubtIfDemanded covers sources that name the GPU under no condition, for a library that may compute on the CPU. The value
// may yet be replaced or go unused, which tokens do not show, so it is never an error.
func (u *Usage) doubtIfDemanded() {
	if u.CPU == nil {
		return
	}
	var passedOver []Finding
	for i := range u.Artifacts {
		for _, d := range catalog.DemandsOf(u.Artifacts[i].Coordinate) {
			seen, found := u.sighting(d.Has)
			isRival := func(a resolver.Artifact) bool { return d.MayBeFor(a.Coordinate) }
			switch {
			case d.Stack != u.Stack.Name || !found || seen.Guarded || seen.Uncalled || slices.ContainsFunc(u.Artifacts, isRival):
			case d.PassedOver:
				passedOver = []Finding{{
					Rule: RuleNativesMissing, Message: "the sources name the GPU, and " + u.CPU.Label + " has only CPU code",
					Notes: []string{"It passes over that, and computes on the CPU."}, At: seen.At, Severity: Warning,
				}}
			default:
				f := Finding{
					Rule: RuleUnresolved, Message: "the sources name the GPU, which " + u.Title() + "'s CPU code refuses",
					Notes: []string{"If that value is used while " + u.Title() + " has no GPU, it throws. To run without one, use it only under a condition."},
					At:    seen.At, Effect: CrashesCPU, Unsure: true,
				}
				if u.GPU == nil {
					f.Notes = append(f.Notes, FixRequiringGPU+" looks for the change that gives it GPU code.")
				}
				u.Found = append(u.Found, f)
				return
			}
		}
	}
	u.Found = append(u.Found, passedOver...)
}
