package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"depcheck/internal/check"
	"depcheck/project"
	"depcheck/rules"
)

// annotation is a finding as a code host shows it: on a line of a file in the repository.
type annotation struct {
	rule     rules.RuleName
	severity rules.Severity
	text     string
	// file is relative to the repository, with forward slashes. It is empty where there is no build file at all.
	file string
	line int
}

func annotations(a *Answer) []annotation {
	var all []annotation
	for _, same := range groupBy(a.Findings(), func(f check.Finding) string { return fmt.Sprint(f.Severity, f.Rule, f.Message, f.At) }) {
		f := same[0]
		lines := append([]string{f.Message}, f.Notes...)
		if _, machines := whereFound(same); len(machines) > 1 || machines[0] != "none" {
			lines = append(lines, "On "+shortList(machines)+".")
		}
		at := cmp.Or(f.At, a.buildFile(f.Module))
		all = append(all, annotation{f.Rule, f.Severity, Printable(strings.Join(lines, "\n")), a.inRepository(at.File), max(at.Line, 1)})
	}
	return all
}

// buildFile is where a finding about the machine goes, since a code host shows nothing that has no file.
func (a *Answer) buildFile(module string) project.Span {
	for _, classpath := range a.Machines[0].Reading.Classpaths {
		if classpath.Module.Dir == module {
			return project.Span{File: classpath.Module.File}
		}
	}
	return project.Span{}
}

func (a *Answer) inRepository(name string) string {
	if name == "" {
		return ""
	}
	relative, err := filepath.Rel(a.Root.Repository(), a.Tree.Path(name))
	if err != nil {
		return name
	}
	return filepath.ToSlash(relative)
}

// summary is what the text report says besides its findings and its fix.
func (a *Answer) summary() string {
	var lines []string
	if a.Heading != "" {
		lines = append(lines, "The build in "+a.inRepository(".")+":")
	}
	for _, judged := range a.Machines {
		for _, r := range judged.Results {
			lines = append(lines, fmt.Sprintf("%s, machine %s: %s.", ModuleName(judged, r.Module), judged.Name(), r.Headline))
		}
	}
	if !hasResults(a.Report) {
		lines = append(lines, "No GPU library was found.")
	}
	return Printable(strings.Join(append(lines, a.remarks()...), "\n"))
}

func (a *Answer) summarySeverity() rules.Severity {
	if a.MissesGPU {
		return rules.Error
	}
	return rules.Note
}
