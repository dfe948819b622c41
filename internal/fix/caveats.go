package fix

import (
	"fmt"
	"slices"

	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/rules"
)

// addCaveats says what the plan newly needs of a machine whose description could not confirm it.
func (a *attempt) addCaveats() {
	had := caveatsOf(a.before)
	for _, caveat := range caveatsOf(a.After) {
		if !slices.Contains(had, caveat) {
			a.addCost(caveat)
		}
	}
}

// warnOfEditsAlone says first of all where a program that runs today would fail with the plan's edits, if its steps were not taken.
func (g *guard) warnOfEditsAlone(plan *Plan) {
	if plan == nil || !plan.Edits() || len(plan.Manual)+len(plan.Arguments)+len(plan.Relock) > 0 || len(slices.Concat(plan.Steps...)) == 0 {
		return
	}
	alone, err := g.checker.Run(plan.Tree, g.before.Targets())
	if err != nil {
		return
	}
	var machines []string
	for i, judged := range alone.Machines {
		if slices.ContainsFunc(judged.Results, func(r rules.Result) bool {
			was := verdictOf(g.before.Machines[i].Results, r.Module, r.Stack)
			return r.Verdict == rules.Fails && (was == rules.CPU || was == rules.GPU)
		}) {
			machines = append(machines, judged.Name())
		}
	}
	where := ""
	switch {
	case len(machines) == 0:
		return
	case len(machines) == 1 && len(alone.Machines) > 1:
		where = " on " + machines[0]
	case len(machines) < len(alone.Machines):
		where = fmt.Sprintf(" on %s and %d more", machines[0], len(machines)-1)
	}
	plan.Costs = slices.Concat([]string{"The program runs today" + where + ", and would fail with the edits alone: take the other steps too."}, plan.Costs)
}

func caveatsOf(report *check.Report) (caveats []string) {
	for _, judged := range report.Distinct() {
		for _, f := range judged.Findings {
			if f.Remedy.Caveat != "" {
				caveats = lists.AppendNew(caveats, f.Remedy.Caveat)
			}
		}
	}
	return caveats
}
