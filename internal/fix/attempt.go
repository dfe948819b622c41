package fix

import (
	"slices"

	"depcheck/internal/check"
	"depcheck/internal/remedy"
	"depcheck/internal/words"
	"depcheck/rules"
)

// candidate is one choice of versions for one stack. The rules' own remedies fill in the rest.
type candidate struct {
	stack        string
	summary      string
	flags, costs []string
	// move returns the changes that bring the declarations to this choice, and none once they are there. It is nil for
	// the candidate that keeps the versions as they are.
	move func(*check.Report) []remedy.Remedy
	// redist allows the jars that hold NVIDIA's libraries.
	redist bool
	// insists is true when a GPU that the build never asked for is worth an installation.
	insists bool
	// unfitCard is true when it has no sure code for some card, whatever is installed.
	unfitCard bool
	// served says, for each machine, whether it is meant to end up on its GPU.
	served []bool
	// steps are taken on each machine from the start.
	steps [][]remedy.Step
}

// combination holds a candidate for each of the stacks that are being mended.
type combination []candidate

// of returns nil for a stack that is left alone.
func (c combination) of(stack string) *candidate {
	if i := slices.IndexFunc(c, func(one candidate) bool { return one.stack == stack }); i >= 0 {
		return &c[i]
	}
	return nil
}

func (c combination) serves(stack string, machine int) bool {
	one := c.of(stack)
	return one != nil && one.served[machine]
}

// servedOn has a bit for each candidate that serves the machine.
func (c combination) servedOn(machine int) (bits uint) {
	for i, one := range c {
		if one.served[machine] {
			bits |= 1 << i
		}
	}
	return bits
}

func (c combination) moves(report *check.Report) []remedy.Remedy {
	var changes []remedy.Remedy
	for _, one := range c {
		if one.move != nil {
			changes = append(changes, one.move(report)...)
		}
	}
	return changes
}

func (c combination) newPlan(targets []check.Target) *Plan {
	plan := &Plan{Summary: keepSummary, Steps: make([][]remedy.Step, len(targets))}
	var summaries []string
	for _, one := range c {
		if one.move != nil {
			summaries = append(summaries, one.summary)
			// The stacks before it get their best candidates, which need no flag.
			plan.Summary, plan.Flags = words.And(summaries), one.flags
		}
		plan.Costs = append(plan.Costs, one.costs...)
		plan.take(targets, one.steps)
	}
	return plan
}

const keepSummary = "the versions as they are"

// maxRounds is above the longest chain of one remedy uncovering the need for another.
const maxRounds = 10

// attempt applies the candidates and then the findings' remedies, round by round, until nothing more changes. It returns
// nil when the edited build can no longer be read.
func attempt(checker *check.Checker, before *check.Report, c combination) *Plan {
	targets := before.Targets()
	plan := c.newPlan(targets)
	edits := &editing{checker: checker, tree: before.Tree}
	for round := 0; ; round++ {
		plan.After = nil // A big build's report is too large to hold two of.
		report, err := edits.checker.Run(edits.tree, targets)
		if err != nil {
			return nil
		}
		plan.After, plan.Tree, plan.Manual, plan.Arguments = report, edits.tree, edits.manual, edits.arguments
		if round == maxRounds {
			break
		}
		if moves := c.moves(report); len(moves) > 0 && edits.apply(report, moves) {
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
func (p *Plan) remedies(report *check.Report, c combination) (changes []remedy.Remedy, steps [][]remedy.Step) {
	steps = make([][]remedy.Step, len(report.Machines))
	type answer struct {
		*rules.Judgement
		served uint
	}
	first := map[answer]int{}
	for i, judged := range report.Machines {
		if like, seen := first[answer{judged.Judgement, c.servedOn(i)}]; seen {
			steps[i] = steps[like]
			continue
		}
		first[answer{judged.Judgement, c.servedOn(i)}] = i
		for _, f := range judged.Findings {
			r := f.Remedy
			switch {
			case c.of(f.Stack) == nil || !worthMending(judged, f):
			case r.Redist != nil && c.of(f.Stack).redist && f.Severity == rules.Error:
				changes = append(changes, remedy.Remedy{Add: []remedy.Placed{r.Redist.Placed}})
				p.addCost(redistCost(r.Redist))
			case r.ChangesBuild():
				changes = append(changes, r)
			case f.Severity == rules.Error || c.serves(f.Stack, i) &&
				(!slices.ContainsFunc(r.Steps, remedy.Step.Installs) || c.of(f.Stack).insists && staysOnCPU(judged, f)):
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
