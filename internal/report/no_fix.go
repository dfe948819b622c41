package report

import (
	"depcheck/internal/check"
	"depcheck/internal/fix"
)

// noFix says that the goal is met, or else what stands in its way.
func (p *printer) noFix(before *check.Report, outcome fix.Outcome) {
	short := fix.Shortfalls(before, outcome)
	errors := errorsOf(before)
	switch {
	case len(short) > 0 || len(errors) > 0 || len(outcome.Obstacles) > 0:
		p.line(bold, "depcheck found no change that helps.", "")
	case before.Unread() > 0 && !hasResults(before):
		p.line(bold, "No GPU library was found in the part of this build that depcheck could read.", "")
	default:
		p.line(bold, "There is nothing to change.", "")
	}
	p.sentences(plain, "", short)
	for _, f := range errors {
		p.errorLine("depcheck has no fix for", f, before)
	}
}
