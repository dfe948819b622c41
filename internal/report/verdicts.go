package report

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/check"
	"depcheck/rules"
)

// describeMachine gives the facts that decide most verdicts.
func describeMachine(m *gpu.Machine) string {
	if m == nil {
		return "no machine"
	}
	name := func(card gpu.GPU) string {
		return strings.TrimSuffix(card.Name+", compute "+string(card.Compute), ", compute ")
	}
	cards := lists.Map(groupBy(m.GPUs, name), func(same []gpu.GPU) string {
		return strings.TrimPrefix(fmt.Sprintf("%d x %s", len(same), name(same[0])), "1 x ")
	})
	switch {
	case m.GPUs != nil && len(m.GPUs) == 0:
		return m.OS + " " + m.Arch + ", no NVIDIA GPU"
	case m.GPUs == nil:
		return m.OS + " " + m.Arch
	case m.Driver.Version != "" && !m.Driver.Assumed:
		return strings.Join(cards, "; ") + ", driver " + string(m.Driver.Version)
	}
	return strings.Join(cards, "; ")
}

var verdictStyles = map[rules.Verdict]style{rules.GPU: green, rules.CPU: cyan, rules.Fails: red, rules.Unknown: yellow, rules.Library: bold}

// verdicts writes what the build does on its one machine.
func (pg *page) verdicts(p *printer, judged check.Judged) {
	machine := judged.Name() + " (" + describeMachine(judged.Machine) + ")"
	switch {
	case judged.Machine == nil:
		machine = "This build"
	case judged.Machine.Container != nil && judged.Machine.Container.AnyHost:
		machine = judged.Name()
	case judged.Machine.Container != nil:
		machine = judged.Machine.Container.Image + " on " + machine
	}
	if len(judged.Results) == 1 && judged.Results[0].Module == "." {
		result := judged.Results[0]
		p.line(verdictStyles[result.Verdict], machine+": "+result.Headline, "")
		p.story("", result)
		return
	}
	p.line(bold, machine+":", "")
	if p.brevity == bare {
		pg.tally(p, [][]check.Judged{{judged}})
	} else {
		pg.verdictRows(p, judged)
	}
}

// story says how a verdict comes about, without the part that a finding says.
func (p *printer) story(indent string, result rules.Result) {
	if p.brevity >= withoutStories {
		p.shortened = true
		return
	}
	p.prose(plain, indent, ownStory(result))
}

func ownStory(result rules.Result) string { return strings.Replace(result.Story, result.Cause, "", 1) }

// fewLibraries is how many results of modules that are libraries are told one by one.
const fewLibraries = 3

// verdictRows gives the modules that fare alike one row.
func (pg *page) verdictRows(p *printer, judged check.Judged) {
	isLibrary := func(r rules.Result) bool { return r.Verdict == rules.Library }
	results, libraries := judged.Results, lists.Filter(judged.Results, isLibrary)
	if p.brevity == whole || len(libraries) <= fewLibraries {
		libraries = nil
	} else {
		results = slices.DeleteFunc(slices.Clone(results), isLibrary)
	}
	key := func(r rules.Result) string { return r.Stack + r.Headline + ownStory(r) }
	if p.brevity >= withoutStories {
		key = func(r rules.Result) string { return r.Headline }
	}
	for _, same := range groupBy(results, key) {
		headline := same[0].Headline
		p.labelled(verdictStyles[same[0].Verdict], "  ", pg.moduleList(p, moduleNames(judged, same), len(headline)+4), headline)
		p.story("    ", same[0])
	}
	if libraries != nil {
		are := words.Count(len(moduleNames(judged, libraries)), "module is a library, which leaves", "modules are libraries, which leave")
		p.line(bold, "  "+are+" the backend to the program.", "")
		p.shortened = true
	}
}

func moduleNames(judged check.Judged, results []rules.Result) []string {
	return slices.Compact(lists.Map(results, func(r rules.Result) string { return ModuleName(judged, r.Module) }))
}

// tally gives each verdict one line, with its modules, or in a fleet with its machines.
func (pg *page) tally(p *printer, groups [][]check.Judged) {
	p.shortened = true
	for _, verdict := range []rules.Verdict{rules.Fails, rules.Unknown, rules.CPU, rules.GPU, rules.Library} {
		var modules, machines []string
		for _, group := range groups {
			if results := lists.Filter(group[0].Results, func(r rules.Result) bool { return r.Verdict == verdict }); len(results) > 0 {
				modules, machines = append(modules, moduleNames(group[0], results)...), append(machines, machineNames(group)...)
			}
		}
		label := fmt.Sprintf("  %-9s", verdict)
		switch modules = sortedSet(modules); {
		case len(modules) == 0:
		case len(pg.Machines) == 1:
			p.line(verdictStyles[verdict], label, pg.moduleList(p, modules, len(label)))
		default:
			text, _ := listWithin(machines, (2*p.room-1)*width*2/3)
			if len(pg.lastParts) > 1 {
				text = words.Count(len(modules), "module", "modules") + ", on " + text
			}
			p.hanging(verdictStyles[verdict], label, text, 2*p.room-1)
		}
	}
}
