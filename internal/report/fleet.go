package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"depcheck/internal/check"
	"depcheck/rules"
)

// groupMachines gathers the machines that look alike and get the same answer.
func groupMachines(machines []check.Judged) [][]check.Judged {
	return groupBy(machines, func(j check.Judged) string {
		var key strings.Builder
		key.WriteString(describeMachine(j.Machine))
		for _, result := range j.Results {
			key.WriteString(string(result.Verdict))
		}
		for _, f := range j.Findings {
			key.WriteString(f.Rule)
		}
		return key.String()
	})
}

func groupNames(group []check.Judged) string {
	names := make([]string, len(group))
	for i, judged := range group {
		names[i] = judged.Name()
	}
	return shortList(names)
}

// fleet writes a table of modules by machines, and then what each group of machines is.
func (p *printer) fleet(groups [][]check.Judged) {
	var modules []string
	for _, group := range groups {
		for _, result := range group[0].Results {
			if !slices.Contains(modules, rowName(result)) {
				modules = append(modules, rowName(result))
			}
		}
	}
	table := [][]string{append([]string{""}, modules...)}
	for _, group := range groups {
		row := slices.Repeat([]string{"-"}, len(modules)+1)
		if row[0] = group[0].Name(); len(group) > 1 {
			row[0] += fmt.Sprintf(" +%d", len(group)-1)
		}
		for _, result := range group[0].Results {
			row[1+slices.Index(modules, rowName(result))] = string(result.Verdict)
		}
		table = append(table, row)
	}
	// The longer side runs down the page.
	if len(groups) <= max(len(modules), 4) {
		table = transposed(table)
	}
	p.table(table)

	for _, group := range groups {
		p.paragraph()
		heading := groupNames(group) + " (" + describeMachine(group[0].Machine) + ")"
		if results := group[0].Results; len(results) == 1 {
			p.line(verdictStyles[results[0].Verdict], heading+": "+results[0].Headline, "")
			p.prose(plain, "", results[0].Story)
		} else {
			p.line(bold, heading, "")
		}
	}
}

func rowName(r rules.Result) string { return r.Module + " (" + r.Stack + ")" }

func transposed(table [][]string) [][]string {
	turned := make([][]string, len(table[0]))
	for _, row := range table {
		for i, cell := range row {
			turned[i] = append(turned[i], cell)
		}
	}
	return turned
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
