package fix

import (
	"slices"

	"depcheck/internal/check"
	"depcheck/internal/remedy"
	"depcheck/rules"
)

// candidate is one choice of versions. The rules' own remedies fill in the rest.
type candidate struct {
	summary      string
	flags, costs []string
	// move returns the changes that bring the declarations to this choice, and none once they are there. It is nil for
	// the candidate that keeps the versions as they are.
	move func(*check.Report) []remedy.Remedy
	// redist allows the jars that hold NVIDIA's libraries.
	redist bool
	// served says, for each machine, whether it is meant to end up on its GPU.
	served []bool
	// steps are taken on each machine from the start.
	steps [][]remedy.Step
}

func (c candidate) serves(machine int) bool { return c.served[machine] }

// maxRounds is above the longest chain of one remedy uncovering the need for another.
const maxRounds = 10

// attempt applies a candidate and then the findings' remedies, round by round, until nothing more changes. It returns
// nil when the edited build can no longer be read.
func attempt(checker *check.Checker, before *check.Report, c candidate) *Plan {
	plan := &Plan{Summary: c.summary, Flags: c.flags, Costs: c.costs, Steps: make([][]remedy.Step, len(before.Machines))}
	targets := before.Targets()
	plan.take(targets, c.steps)
	edits := &editing{checker: checker, tree: before.Tree}
	for round := 0; ; round++ {
		plan.After = nil // A big build's report is too large to hold two of.
		report, err := checker.Run(edits.tree, targets)
		if err != nil {
			return nil
		}
		plan.After, plan.Tree, plan.Manual = report, edits.tree, edits.manual
		if round == maxRounds {
			break
		}
		if c.move != nil && edits.apply(report, c.move(report)) {
			continue
		}
		// The findings on a build that is stuck halfway to the candidate would mislead.
		if len(edits.manual) > len(plan.Manual) {
			plan.Manual = edits.manual
			break
		}
		// Edits come first, since they may make a step needless.
		changes, steps := plan.remedies(report, c)
		if edits.apply(report, changes) {
			continue
		}
		if plan.Manual = edits.manual; !plan.take(targets, steps) {
			break
		}
	}
	if len(plan.Manual) > 0 {
		plan.Unchecked = "part of it has to be done by hand"
	}
	return plan
}

// remedies returns what the findings ask for: changes to the build, and steps for each machine.
func (p *Plan) remedies(report *check.Report, c candidate) (changes []remedy.Remedy, steps [][]remedy.Step) {
	steps = make([][]remedy.Step, len(report.Machines))
	type answer struct {
		*rules.Judgement
		served bool
	}
	first := map[answer]int{}
	for i, judged := range report.Machines {
		if like, seen := first[answer{judged.Judgement, c.serves(i)}]; seen {
			steps[i] = steps[like]
			continue
		}
		first[answer{judged.Judgement, c.serves(i)}] = i
		for _, f := range judged.Findings {
			r := f.Remedy
			switch {
			case !worthMending(judged, f):
			case r.Redist != nil && c.redist && f.Severity == rules.Error:
				changes = append(changes, remedy.Remedy{Add: []remedy.Placed{r.Redist.Placed}})
				p.addCost(redistCost(r.Redist))
			case r.ChangesBuild():
				changes = append(changes, r)
			case f.Severity == rules.Error || c.serves(i) && !slices.ContainsFunc(r.Steps, remedy.Step.Installs):
				steps[i] = slices.Compact(append(steps[i], r.Steps...))
			}
		}
	}
	return changes, steps
}

// take applies the steps that are new to each machine, and reports whether there were any.
func (p *Plan) take(targets []check.Target, steps [][]remedy.Step) bool {
	taken := false
	for i := range steps {
		for _, step := range steps[i] {
			if targets[i].Machine != nil && !slices.Contains(p.Steps[i], step) {
				p.Steps[i] = append(p.Steps[i], step)
				targets[i].Machine = step.Apply(targets[i].Machine)
				taken = true
			}
		}
	}
	return taken
}

func (p *Plan) addCost(cost string) {
	if !slices.Contains(p.Costs, cost) {
		p.Costs = append(slices.Clip(p.Costs), cost)
	}
}

func redistCost(redist *remedy.Redist) string {
	size := "a large download"
	if redist.Size != "" {
		size = "a download of about " + redist.Size
	}
	return "The " + redist.Artifact.Classifier + " jar is " + size + ", and using it means accepting NVIDIA's licences for CUDA and cuDNN."
}
