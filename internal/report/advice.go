package report

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/secret"
	"depcheck/internal/base/words"
	"depcheck/internal/check"
	"depcheck/internal/fix"
	"depcheck/rules"
)

// mostFilesShown is how many files anyone would paste into.
const mostFilesShown = 5

// advice is the fix as a check shows it: steps, and the lines to paste.
type advice struct {
	*Answer
	plan         *fix.Plan
	steps, files []string
	// pastes are those of the first files, which are pastedFiles in number.
	pastes      []paste
	pastedFiles int
	// stays names the errors that the report has already said and the plan leaves. left are the others that it leaves.
	stays []string
	left  []check.Finding
}

type paste struct {
	instruction string
	lines       []string
}

func newAdvice(a *Answer, said []fault) advice {
	adv := advice{Answer: a, plan: a.Fix.Best}
	if adv.plan == nil {
		return adv
	}
	list := shortList
	if a.Verbose {
		list = wholeList
	}
	adv.steps, adv.files = stepTexts(a.Report, adv.plan, list), slices.Sorted(maps.Keys(adv.plan.Tree.Edited()))
	if adv.pastedFiles = len(adv.files); adv.pastedFiles > mostFilesShown+1 && !a.Verbose {
		adv.pastedFiles = mostFilesShown
	}
	for _, name := range adv.files[:adv.pastedFiles] {
		adv.pastes = append(adv.pastes, adv.pastesInto(name)...)
	}
	for _, same := range groupBy(errorsAfter(adv.plan), func(f check.Finding) string { return string(f.Rule) }) {
		adv.noteLeft(same, lists.Filter(said, func(f fault) bool { return f.Severity == rules.Error && f.Rule == same[0].Rule }))
	}
	return adv
}

// noteLeft takes one rule's errors after the plan and before it. Where the plan mends only some, their places tell them apart.
func (adv *advice) noteLeft(after []check.Finding, before []fault) {
	var places []string
	for _, f := range after {
		if i := slices.IndexFunc(before, func(b fault) bool { return b.Message == f.Message }); i >= 0 && !before[i].At.IsZero() {
			places = append(places, before[i].At.String())
		} else {
			adv.left = append(adv.left, f)
		}
	}
	if name := "error[" + string(after[0].Rule) + "]"; len(places) > 0 && len(places) == len(before) {
		adv.stays = append(adv.stays, name)
	} else if len(places) > 0 {
		adv.stays = append(adv.stays, name+" at "+shortList(sortedSet(places)))
	}
}

func (adv advice) pastesInto(name string) (pastes []paste) {
	tree := adv.plan.Tree
	original, _ := tree.Original(name)
	edited, gap := tree.Edited()[name], blockGap
	if holdsSecrets(tree, name) {
		original, edited, gap = separateLines(original), separateLines(edited), 0
	}
	for _, b := range blocks(original, edited, gap) {
		next := paste{"in " + name + ", " + b.instruction(), b.lines}
		if !adv.Tree.Exists(name) {
			next.instruction = "create " + name + ", with:"
		}
		if gap == 0 {
			next.lines = lists.Map(next.lines, secret.Mask)
		}
		next.lines = lists.Map(next.lines, func(line string) string { return strings.TrimRight("     "+line, " \r\n") })
		pastes = append(pastes, next)
	}
	return pastes
}

func (adv advice) write(p *printer) {
	p.obstacles(adv.Fix)
	plan := adv.plan
	if plan == nil {
		return
	}
	p.paragraph()
	p.line(bold, promise(adv.Report, plan)+":", "")
	n := p.steps(adv.steps, variablesEnd(adv.Report, plan, adv.steps))
	p.relock(relockSteps(adv.Report, plan), adv.edits(p, n))
	p.firstSentences(plain, "  ", slices.Concat(plan.Costs, plan.Notes))
	adv.leftovers(p)
	if plan.Edits() && adv.FixCommand != "" {
		p.line(dim, "  `"+adv.FixCommand+adv.FixOptions+"` makes the edits.", "")
	} else if plan.Edits() {
		p.line(dim, "  `depcheck fix --write"+adv.FixOptions+"` makes the edits; `depcheck fix` also lists other ways.", "")
	}
}

// edits writes the steps that follow the nth, and returns the last number.
func (adv advice) edits(p *printer, n int) int {
	if p.brevity >= withoutEdits && len(adv.files) > 0 {
		what := p.list(adv.files, width/3)
		if len(adv.plan.Flags) > 0 {
			what += " to use " + adv.plan.Summary
		}
		p.line(plain, fmt.Sprintf("  %d. change %s, as `depcheck fix` shows", n+1, what), "")
		p.shortened = true
		return n + 1
	}
	for _, next := range adv.pastes {
		n++
		p.line(plain, fmt.Sprintf("  %d. %s", n, next.instruction), "")
		if p.brevity >= packed {
			next.lines = fold(next.lines, anyMarkup())
		} else if p.brevity >= folded {
			next.lines = fold(next.lines, leafElement())
		}
		for _, line := range next.lines {
			p.line(cyan, line, "")
		}
	}
	if left := len(adv.files) - adv.pastedFiles; left > 0 {
		n++
		p.line(plain, fmt.Sprintf("  %d. change %d more files, as `depcheck fix` shows", n, left), "")
	}
	return n
}

var leafElement, anyMarkup = lazy.Regexp(`^\s*<[\w.-]+>[^<>]*</[\w.-]+>$`), lazy.Regexp(`^\s*<.*>$`)

// fold joins the neighbouring lines of a kind, as far as the width allows.
func fold(lines []string, kind *regexp.Regexp) (joined []string) {
	for i, line := range lines {
		last, markup := len(joined)-1, strings.TrimSpace(line)
		if i > 0 && kind.MatchString(lines[i-1]) && kind.MatchString(line) && !startsEntry(lines[i-1], line) && len(joined[last])+len(markup) <= width {
			joined[last] += markup
		} else {
			joined = append(joined, line)
		}
	}
	return joined
}

// startsEntry reports whether a line opens an element after one that has ended.
func startsEntry(previous, line string) bool {
	return strings.Contains(previous, "</") && !strings.Contains(line, "</")
}

func (adv advice) leftovers(p *printer) {
	if p.brevity == bare && len(adv.left) > 0 {
		p.line(plain, "  That leaves "+words.Count(len(errorsAfter(adv.plan)), "error", "errors")+", which `depcheck fix` lists.", "")
		p.shortened = true
		return
	}
	if len(adv.stays) > 0 {
		p.line(plain, "  That leaves "+words.And(adv.stays)+".", "")
	}
	for _, f := range adv.left {
		p.errorLine("  That leaves", f, adv.Report)
	}
}
