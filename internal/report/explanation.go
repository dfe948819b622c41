package report

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/words"
	"depcheck/internal/observe/diagnosis"
	"depcheck/rules"
)

// Explanation is what depcheck makes of a pasted text.
type Explanation struct {
	Diagnosis diagnosis.Diagnosis
	// Check is the check of the project or the machine that narrowed the diagnosis. It is nil when there was neither.
	Check   *Answer
	Remarks []string
}

// text gives the log's story, root cause first, and then the check.
func (e *Explanation) text(p *printer) {
	if len(e.Diagnosis) == 0 && e.Check == nil {
		p.line(bold, "depcheck knows none of the messages in this text.", "")
		p.prose(plain, "", "Give it the whole output from the program's start: the cause often comes long before the crash.")
	}
	p.diagnosis(e.Diagnosis)
	if e.Check != nil {
		p.paragraph()
		p.checkOfLog(e)
	}
	p.remarks(e.Remarks)
}

// checkOfLog writes the check. A log tells what happened and a check only predicts, so one that has found nothing does not
// get to call the build fine under a failure.
func (p *printer) checkOfLog(e *Explanation) {
	// A choice with causes is one of the CPU.
	onCPU := slices.DeleteFunc(e.Diagnosis.With(diagnosis.Choice), func(c diagnosis.Clue) bool { return len(c.Causes) == 0 })
	leads := slices.Concat(e.Diagnosis.With(diagnosis.Root), onCPU)
	switch missed := len(leads) > 0 && !leads[0].Confirmed(); {
	case missed && len(e.Check.Findings()) == 0:
		p.prose(dim, "", "A check does not see this, so go by the log.")
		return
	case missed:
		p.line(dim, "A check does not see this, so go by the log. Apart from that, it says:", "")
	case len(e.Diagnosis) > 0:
		p.line(dim, "What a check says:", "")
	}
	Text(p.out, e.Check, p.colour)
	p.started = true
}

// diagnosis writes a log's faults.
func (p *printer) diagnosis(d diagnosis.Diagnosis) {
	faults, choices := d.With(diagnosis.Root, diagnosis.Fault), d.With(diagnosis.Choice)
	if len(faults) == 0 && len(d) > 0 {
		p.line(bold, "This log shows no failure that depcheck knows.", "")
		// The choice of backend is then all that there is to explain.
		faults = choices
	}
	for _, clue := range slices.Concat(faults, d.With(diagnosis.Aside)) {
		p.paragraph()
		p.clue(clue)
		if clue.Role == diagnosis.Root {
			p.sequel(d.With(diagnosis.Consequence, diagnosis.Choice))
		}
	}
}

func (p *printer) clue(clue diagnosis.Clue) {
	switch clue.Role {
	case diagnosis.Root:
		p.line(red, "Root cause: ", clue.Meaning)
	case diagnosis.Fault:
		p.line(yellow, "A further fault: ", clue.Meaning)
	case diagnosis.Aside:
		p.line(cyan, "Also: ", clue.Meaning)
	default:
		p.line(plain, clue.Meaning, "")
	}
	p.line(dim, fmt.Sprintf("  line %d: %s", clue.Line, clue.Quote), "")
	if clue.Confirmed() {
		p.confirmedCauses(clue.Causes)
		return
	}
	switch {
	case clue.Role == diagnosis.Choice && len(clue.Causes) > 0:
		p.line(plain, "  If you expected the GPU:", "")
	case len(clue.Causes) > 1:
		p.line(plain, "  It has several causes. To tell them apart:", "")
	}
	for _, cause := range clue.Causes {
		p.prose(plain, "    ", "["+string(cause.Rule)+"] "+cause.Test)
	}
	p.prose(plain, "  ", clue.Advice)
}

func (p *printer) confirmedCauses(causes []diagnosis.Cause) {
	var others []string
	for _, cause := range causes {
		if !cause.Confirmed() {
			others = append(others, string(cause.Rule))
			continue
		}
		f := cause.Findings[0]
		p.line(bold, "  The check confirms ["+string(cause.Rule)+"]", strings.TrimSuffix(": "+f.Message+" ("+f.At.String()+")", " ()"))
	}
	if len(others) > 0 {
		p.prose(dim, "  ", "Elsewhere the same message can come from "+words.Or(others)+".")
	}
}

// sequel tells what else the log shows.
func (p *printer) sequel(clues diagnosis.Diagnosis) {
	if len(clues) > 0 {
		p.line(plain, "  Around it:", "")
	}
	slices.SortStableFunc(clues, func(a, b diagnosis.Clue) int { return a.Line - b.Line })
	for _, clue := range clues {
		p.line(dim, fmt.Sprintf("    line %d: ", clue.Line), clue.Meaning)
	}
}

type clueJSON struct {
	ID      string         `json:"id"`
	Role    diagnosis.Role `json:"role"`
	Line    int            `json:"line"`
	Text    string         `json:"text"`
	Meaning string         `json:"meaning"`
	Advice  string         `json:"advice"`
	Causes  []causeJSON    `json:"causes"`
}

type causeJSON struct {
	Rule      rules.RuleName `json:"rule"`
	Test      string         `json:"test"`
	Confirmed bool           `json:"confirmed"`
}

func clueAsJSON(clue diagnosis.Clue) clueJSON {
	causes := array(clue.Causes, func(c diagnosis.Cause) causeJSON { return causeJSON{c.Rule, c.Test, c.Confirmed()} })
	return clueJSON{clue.ID, clue.Role, clue.Line, clue.Quote, clue.Meaning, clue.Advice, causes}
}

func (e *Explanation) json() any {
	return struct {
		Format   int        `json:"format"`
		Messages []clueJSON `json:"messages"`
		Check    *Answer    `json:"check"`
		Remarks  []string   `json:"remarks"`
	}{jsonFormat, array(e.Diagnosis, clueAsJSON), e.Check, notNull(e.Remarks)}
}
