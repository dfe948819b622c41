package check

import (
	"slices"

	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

// Finding is a finding together with the machines that it holds on.
type Finding struct {
	*rules.Finding
	Machines []string
}

// Findings returns each distinct finding once, the worst first.
func (r *Report) Findings() []Finding {
	type key struct {
		rule, message, module string
		severity              rules.Severity
		at                    project.Span
	}
	index := map[key]int{}
	places := map[*rules.Judgement][]int{}
	var merged []Finding
	for _, judged := range r.Distinct() {
		for i := range judged.Findings {
			f := &judged.Findings[i]
			k := key{f.Rule, f.Message, f.Module, f.Severity, f.At}
			if _, seen := index[k]; !seen {
				index[k] = len(merged)
				merged = append(merged, Finding{Finding: f})
			}
			places[judged.Judgement] = append(places[judged.Judgement], index[k])
		}
	}
	for _, judged := range r.Machines {
		for _, i := range places[judged.Judgement] {
			merged[i].Machines = append(merged[i].Machines, judged.Name())
		}
	}
	order := []rules.Severity{rules.Error, rules.Warning, rules.Note}
	slices.SortStableFunc(merged, func(a, b Finding) int { return slices.Index(order, a.Severity) - slices.Index(order, b.Severity) })
	return merged
}

// Unread counts the libraries, parents and BOMs on a runtime classpath whose contents were not at hand.
func (r *Report) Unread() int {
	seen := map[string]bool{}
	for _, reading := range r.Readings() {
		for _, classpath := range reading.Classpaths {
			for _, gap := range classpath.Gaps {
				if gap.Kind == project.Unread && gap.Scope.AtRuntime() {
					seen[gap.Reason] = true
				}
			}
		}
	}
	return len(seen)
}

// Complete reports whether a classpath is the whole of what the build tool would give.
func Complete(classpath resolver.Classpath) bool {
	return !slices.ContainsFunc(classpath.Gaps, func(gap project.Gap) bool { return gap.Scope.AtRuntime() }) &&
		!slices.ContainsFunc(classpath.Artifacts, func(a resolver.Artifact) bool { return a.Outlined })
}

// Agrees reports whether two reports on the same machines rest on the same GPU artifacts.
func (r *Report) Agrees(other *Report) bool {
	return slices.EqualFunc(r.Machines, other.Machines, func(a, b Judged) bool { return a.Reading.Agrees(b.Reading) })
}

// Agrees reports whether two readings have the same GPU artifacts.
func (r *Reading) Agrees(other *Reading) bool {
	return slices.Equal(gpuArtifacts(r), gpuArtifacts(other))
}

func gpuArtifacts(reading *Reading) []string {
	var ids []string
	for _, classpath := range reading.Classpaths {
		for _, a := range classpath.Artifacts {
			if classpath.Module.Kind != project.Aggregator && rules.Reads(a.Coordinate) {
				ids = append(ids, classpath.Module.Dir+" "+a.String())
			}
		}
	}
	slices.Sort(ids)
	return ids
}
