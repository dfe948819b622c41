package report

import (
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/check"
	"depcheck/internal/fix"
	"depcheck/internal/remedy"
	"depcheck/rules"
)

// Fix writes what the fix command has to say besides its diff.
func Fix(out io.Writer, before *check.Report, outcome fix.Outcome, written, colour bool) {
	p := &printer{out: out, colour: colour}
	p.obstacles(outcome)
	plan := outcome.Best
	p.paragraph()
	if plan == nil {
		p.noFix(before, outcome)
		return
	}
	p.line(bold, promise(before, plan)+":", "")
	steps := stepTexts(before, plan, wholeList)
	n := p.steps(steps, variablesEnd(before, plan, steps))
	switch names := shortList(slices.Sorted(maps.Keys(plan.Tree.Edited()))); {
	case plan.Edits() && written:
		p.line(plain, "  Changed "+names+".", "")
	case plan.Edits():
		n++
		p.line(plain, fmt.Sprintf("  %d. change %s as the diff shows; --write does that", n, names), "")
	}
	p.relock(relockSteps(before, plan), n)
	p.sentences(plain, "  ", slices.Concat(plan.Costs, plan.Notes))
	for _, f := range errorsAfter(plan) {
		p.errorLine("  That leaves", f, before)
	}
	if len(outcome.RunnersUp) > 0 {
		p.paragraph()
		heading := "Other ways (checked):"
		if len(plan.Relock) > 0 {
			heading = "Other ways:"
		}
		p.line(bold, heading, "")
	}
	for _, other := range outcome.RunnersUp {
		p.line(plain, strings.TrimSuffix("  "+other.Summary+": "+strings.Join(other.Flags, " "), ": "), "")
		for _, step := range stepTexts(before, other, shortList) {
			p.step(dim, "    First: ", step)
		}
		p.prose(dim, "    ", strings.Join(other.Costs, " "))
	}
}

func (p *printer) obstacles(outcome fix.Outcome) {
	if len(outcome.Obstacles) > 0 {
		p.paragraph()
		p.firstSentences(plain, "", outcome.Obstacles)
	}
}

// promise says what a plan leads to, and no more than was confirmed.
func promise(before *check.Report, plan *fix.Plan) string {
	switch {
	case plan.Unchecked != "":
		return "A suggestion (not checked, because " + plan.Unchecked + ")"
	case len(plan.Relock) > 0:
		return goal(before, plan) + ", once Gradle has written its lock files again"
	}
	return goal(before, plan) + " (checked)"
}

func countVerdicts(report *check.Report) map[rules.Verdict]int {
	count := map[rules.Verdict]int{}
	for _, judged := range report.Distinct() {
		for _, result := range judged.Results {
			count[result.Verdict]++
		}
	}
	return count
}

func goal(before *check.Report, plan *fix.Plan) string {
	if plan.After == nil {
		return "To run on the GPU"
	}
	was, count := countVerdicts(before), countVerdicts(plan.After)
	switch {
	case count[rules.Fails] > 0:
		return "To mend part of this"
	case count[rules.Unknown] > 0:
		return "To mend what depcheck can see"
	case count[rules.GPU] > 0 && count[rules.CPU] > 0:
		return "To run on the GPU where that is possible, and on the CPU elsewhere"
	case count[rules.GPU] > 0 && was[rules.Fails]+was[rules.Unknown]+was[rules.CPU]+was[rules.Library] == count[rules.Library]:
		return "To stay on the GPU"
	case count[rules.GPU] > 0:
		return "To run on the GPU"
	}
	return "To run on the CPU"
}

// steps writes what is left to the user, and returns the last number. A bare report has whole steps as far as its room goes.
func (p *printer) steps(steps []string, variablesEnd int) int {
	lines := 0
	for i, step := range steps {
		lines += 1 + strings.Count(step, "\n")
		if p.brevity == bare && lines+min(len(steps)-1-i, 1) > 2*p.room-1 {
			p.line(plain, fmt.Sprintf("  %d. take %s that `depcheck fix` lists", i+1, words.Count(len(steps)-i, "further step", "further steps")), "")
			p.shortened = true
			return i + 1
		}
		p.step(plain, fmt.Sprintf("  %d. ", i+1), step)
		if i+1 == variablesEnd && p.brevity < bare {
			p.line(dim, "     A variable lasts for that shell only: set it in your profile and your IDE's run settings too.", "")
		}
	}
	return len(steps)
}

// variablesEnd returns the number of the last step on a machine, if any of those sets a variable in a shell, or else 0.
func variablesEnd(before *check.Report, plan *fix.Plan, steps []string) int {
	for i, own := range plan.Steps {
		if slices.ContainsFunc(own, func(s remedy.Step) bool { return s.Variable != "" && !s.IsInContainer(before.Machines[i].Machine) }) {
			return len(steps) - len(plan.Asks) - len(plan.Manual)
		}
	}
	return 0
}

// step writes a step's sentence, and each of its commands on a line of its own.
func (p *printer) step(s style, lead, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		p.line(s, lead+line, "")
		lead = strings.Repeat(" ", len(lead))
	}
}

// stepTexts returns everything that is left to the user: each step once, with the machines that it is for.
func stepTexts(before *check.Report, plan *fix.Plan, list func(machines []string) string) []string {
	var texts []string
	if plan.Switch != "" {
		texts = []string{"build and run with " + remedy.Argument(runtime.GOOS, plan.Switch) + ", which the build already has"}
	}
	for _, argument := range plan.Arguments {
		texts = append(texts, "build and run with "+remedy.Argument(runtime.GOOS, argument.New)+" in place of "+remedy.Argument(runtime.GOOS, argument.Old))
	}
	type machineStep struct{ machine, text string }
	var all []machineStep
	for i, steps := range plan.Steps {
		for _, step := range steps {
			all = append(all, machineStep{before.Machines[i].Name(), step.Text(before.Machines[i].Machine)})
		}
	}
	for _, same := range groupBy(all, func(s machineStep) string { return s.text }) {
		text := same[0].text
		if len(before.Machines) > 1 {
			text = "on " + list(lists.Map(same, func(s machineStep) string { return s.machine })) + ": " + text
		}
		texts = append(texts, text)
	}
	for _, how := range plan.Asks {
		texts = append(texts, "have the program ask for the GPU, with "+how)
	}
	return append(texts, plan.Manual...)
}

// errorsAfter returns those that a plan is known to leave.
func errorsAfter(plan *fix.Plan) []check.Finding {
	if plan.After == nil || plan.Unchecked != "" {
		return nil
	}
	return errorsOf(plan.After)
}

func errorsOf(report *check.Report) []check.Finding {
	errors := lists.Filter(report.Findings(), func(f check.Finding) bool { return f.Severity == rules.Error })
	return lists.Map(groupBy(errors, func(f check.Finding) string { return f.Message }), func(same []check.Finding) check.Finding {
		_, machines := whereFound(same)
		return check.Finding{Finding: same[0].Finding, Machines: machines}
	})
}

// errorLine names the machines that have the error, unless all do.
func (p *printer) errorLine(lead string, f check.Finding, report *check.Report) {
	text := fmt.Sprintf("%s error[%s]: %s", lead, f.Rule, f.Message)
	if len(f.Machines) < len(report.Machines) {
		text += " (on " + shortList(f.Machines) + ")"
	}
	p.line(plain, text, "")
}
