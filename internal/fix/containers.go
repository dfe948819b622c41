package fix

import (
	"slices"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/internal/place/container"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/rules"
)

// editContainers turns the steps in a container into edits of its files, where those do all that the steps would. It
// reports whether it did. The steps of all the libraries come together here, so that one base serves them all.
func (a *attempt) editContainers(withSteps *check.Report) bool {
	tried := map[*container.Container]bool{}
	for _, target := range a.targets {
		if c := target.Container; c != nil && !tried[c] {
			if tried[c] = true; a.editContainer(c, withSteps) {
				return true
			}
		}
	}
	return false
}

func (a *attempt) editContainer(c *container.Container, withSteps *check.Report) bool {
	var wanted []remedy.Step
	var machines []*gpu.Machine
	var first check.Target
	targets, left := slices.Clone(a.targets), slices.Clone(a.Steps)
	for i, target := range slices.Backward(a.targets) {
		if target.Container != c {
			continue
		}
		first, targets[i], left[i], machines = target, target.OnHost(), nil, append(machines, target.Machine)
		for _, step := range a.Steps[i] {
			if step.IsInContainer(target.Machine) {
				wanted = lists.AppendNew(wanted, step)
			} else {
				left[i], targets[i].Machine = append(left[i], step), step.Apply(targets[i].Machine)
			}
		}
	}
	if wanted == nil {
		return false
	}
	changes, whyNot := c.Mend(a.editing.checker.Project(a.tree, first), machines, wanted)
	for _, change := range changes {
		dry := &editing{tree: a.tree, accepted: map[string][]project.Edit{}}
		dry.accept(change.Edits[0].At, "change the image", change.Edits, nil)
		if dry.commit(); dry.outside != nil {
			whyNot = "its files lie outside the build"
			break
		}
		if after, err := a.editing.checker.Run(dry.tree, targets); err == nil && !worsens(withSteps, after) && countErrors(after) <= countErrors(withSteps) {
			a.tree, a.targets, a.Steps = dry.tree, after.Targets(), left
			for _, cost := range change.Costs {
				a.addCost(cost)
			}
			return true
		}
	}
	if better := c.Better(machines, wanted); better != "" {
		a.addCost("The image " + better + " has those libraries.")
	}
	if whyNot != "" {
		a.addCost("depcheck does not change the container of " + machines[0].Container.Image + " for you, because " + whyNot + ".")
	}
	return false
}

func countErrors(report *check.Report) (n int) {
	for _, f := range report.Findings() {
		n += count(f.Severity == rules.Error)
	}
	return n
}
