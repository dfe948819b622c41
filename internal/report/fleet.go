package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/check"
	"depcheck/rules"
)

// groupMachines gathers the machines that get the same verdicts, for the same reasons.
func groupMachines(machines []check.Judged) [][]check.Judged {
	keys := map[*rules.Judgement]string{}
	return groupBy(machines, func(j check.Judged) string {
		if _, known := keys[j.Judgement]; !known {
			var key strings.Builder
			for _, result := range j.Results {
				key.WriteString(result.Module + " " + result.Stack + " " + string(result.Verdict))
			}
			for _, f := range j.Findings {
				key.WriteString(string(f.Rule))
			}
			keys[j.Judgement] = key.String()
		}
		return keys[j.Judgement]
	})
}

// describeKinds describes a group's first machine, and counts the other kinds in it.
func describeKinds(group []check.Judged) string {
	kinds := groupBy(group, func(j check.Judged) string { return describeMachine(j.Machine) })
	text := describeMachine(group[0].Machine)
	if len(kinds) > 1 {
		text += ", and " + words.Count(len(kinds)-1, "other kind of machine", "other kinds of machine")
	}
	return "(" + text + ")"
}

func machineNames(group []check.Judged) []string { return lists.Map(group, check.Judged.Name) }

func groupNames(group []check.Judged) string { return shortList(machineNames(group)) }

// allNames counts the end of a group's names only where the report would otherwise not fit.
func (p *printer) allNames(group []check.Judged) string {
	if p.brevity < terse {
		return strings.Join(machineNames(group), ", ")
	}
	text, isWhole := listWithin(machineNames(group), p.room*width)
	p.shortened = p.shortened || !isWhole
	return text
}

// fewMachines are too few to be called a fleet, and fewRows is the longest table.
const fewMachines, fewRows = 2, 12

// fleet writes a table of modules by machines if that is small, and then each group of machines with all its names.
func (pg *page) fleet(p *printer) {
	if p.brevity == bare {
		pg.tally(p, pg.groups)
		return
	}
	table := pg.table
	if table != nil {
		p.table(table)
	}
	for i, group := range pg.groups {
		if p.brevity < tight || i == 0 {
			p.paragraph()
		}
		names, results := p.allNames(group)+" "+pg.kinds[i], group[0].Results
		switch stories := groupBy(results, func(r rules.Result) string { return r.Headline + ownStory(r) }); {
		case len(stories) == 0:
			p.labelled(bold, "", names, "no GPU library")
		case len(stories) == 1 && (table != nil || len(pg.lastParts) == 1):
			p.labelled(verdictStyles[results[0].Verdict], "", names, results[0].Headline)
			p.story("", results[0])
		case table != nil && p.brevity > whole:
			p.prose(bold, "", names)
		default:
			p.prose(bold, "", names+":")
			pg.verdictRows(p, group[0])
		}
	}
}

// verdictTable has a column for every machine. It is nil where that would be too wide or too long.
func (pg *page) verdictTable() [][]string {
	table := [][]string{{""}}
	rows, columnsWidth, namesWidth := map[string]int{}, 0, 0
	for i, judged := range slices.Concat(pg.groups...) {
		table[0] = append(table[0], judged.Name())
		columnsWidth += 2 + max(len(judged.Name()), len(rules.Unknown))
		for _, result := range judged.Results {
			name := ModuleName(judged, result.Module) + " (" + result.Stack + ")"
			if rows[name] == 0 {
				rows[name], namesWidth = len(table), max(namesWidth, len(name))
				table = append(table, append([]string{name}, slices.Repeat([]string{"-"}, len(pg.Machines))...))
			}
			table[rows[name]][1+i] = string(result.Verdict)
			if len(rows) > fewRows || namesWidth+columnsWidth > width {
				return nil
			}
		}
	}
	return table
}

func (p *printer) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(p.styled(verdictStyles[rules.Verdict(cell)], cell))
			line.WriteString(strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cell)+2))
		}
		fmt.Fprintln(p.out, strings.TrimRight(line.String(), " "))
	}
	p.started = true
}
