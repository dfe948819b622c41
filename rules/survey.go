package rules

import (
	"cmp"
	"hash/maphash"
	"slices"
	"sync"

	"depcheck/gpu"
	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/parallel"
	"depcheck/internal/catalog"
	"depcheck/internal/jar/jarfacts"
	"depcheck/internal/program/settings"
	"depcheck/internal/program/sources"
	"depcheck/project"
	"depcheck/resolver"
)

// Subject is a build, read and resolved for one platform.
type Subject struct {
	Build      *project.Build
	Classpaths []resolver.Classpath
	// Exact is true when the classpaths come from the build tool or the user, and not from depcheck's own resolver.
	Exact bool
	// Platform is JavaCPP's name for it, such as "linux-x86_64". It is empty when no machine is judged.
	Platform string
	// OtherPlatforms are those of the other machines being judged.
	OtherPlatforms []string
	// JVMArgs are options that every JVM gets, besides those in the build.
	JVMArgs []string
	// J9Imports holds, for each module's directory, the first import of OpenJ9's GPU classes in its sources.
	J9Imports map[string]project.Span
	// Clues holds, for each module's directory, which of the catalog's clues its sources have. A module without sources
	// has nil.
	Clues map[string]map[catalog.Clue]sources.Sighting
	// Settings holds, for each module's directory, what its configuration says of the keys of the catalog's switches.
	Settings map[string]map[string]settings.Answer
	// AsksForGPU is the user's word that the program asks for the GPU.
	AsksForGPU bool
	// Jars holds what depcheck's own reader saw of the downloaded jars. Other callers leave it nil.
	Jars map[project.Coordinate]*jarfacts.Jar

	traps *Traps
	// users and askings are nil outside of a Survey. They spare a deep build a search for each pair of its modules.
	users   func() map[string][]*resolver.Classpath
	askings *lazy.Map[asking, *project.Span]
}

// Survey is what the rules can tell about a Subject before they see a machine.
type Survey struct {
	modules []surveyed

	first        *Judgement
	firstMachine *gpu.Machine
	samples      []surveyed
	seed         maphash.Seed
	answers      map[uint64]*Judgement
}

type surveyed struct {
	*Program
	usages []*Usage
	sides  []*Usage
}

// NewSurvey finds the stacks that a build uses, and runs the rules that need no machine.
func NewSurvey(traps *Traps, subject Subject) *Survey {
	subject.traps = traps
	subject.users = sync.OnceValue(func() map[string][]*resolver.Classpath { return usersByDir(subject.Classpaths) })
	subject.askings = new(lazy.Map[asking, *project.Span])
	survey := &Survey{seed: maphash.MakeSeed()}
	survey.modules = slices.Concat(parallel.Parts(subject.Classpaths, subject.surveyModules)...)
	return survey
}

func (subject *Subject) surveyModules(classpaths []resolver.Classpath) (modules []surveyed) {
	for i := range classpaths {
		m := surveyed{Program: &Program{&classpaths[i], subject}}
		if m.Module.Kind == project.Aggregator && len(subject.Classpaths) > 1 {
			continue
		}
		for _, s := range catalog.Stacks() {
			if u := cmp.Or(m.usageOf(s, ""), m.refused(s)); u != nil && !m.onlyHelps(s) && !u.isNeverPicked() {
				u.doubtIfOnlyCompiled()
				u.doubtIfBypassed()
				u.doubtIfDemanded()
				u.checkNeighbours(m.usages)
				u.checkBuild()
				m.usages = append(m.usages, u)
			}
		}
		m.sides = m.sideUsages()
		modules = append(modules, m)
	}
	return modules
}

// checkBuild runs the rules that need no machine.
func (u *Usage) checkBuild() {
	for _, rule := range allRules() {
		if rule.ofBuild != nil {
			u.Found = append(u.Found, Named(rule.Name, rule.ofBuild(u))...)
		}
	}
}

func judgeModules(modules []surveyed, machine *gpu.Machine) *Judgement {
	parts := parallel.Parts(modules, func(part []surveyed) *Judgement { return judgePart(part, machine) })
	whole := parts[0]
	for _, part := range parts[1:] {
		whole.Results, whole.Findings = slices.Concat(whole.Results, part.Results), slices.Concat(whole.Findings, part.Findings)
		whole.SideWantsGPU = whole.SideWantsGPU || part.SideWantsGPU
	}
	whole.placeSteps(machine)
	return whole
}

func judgePart(modules []surveyed, machine *gpu.Machine) *Judgement {
	judgement := &Judgement{}
	for i, m := range modules {
		if i == 1 { // the others are likely to fare as the first did
			judgement.Results = slices.Grow(judgement.Results, len(judgement.Results)*(len(modules)-1))
			judgement.Findings = slices.Grow(judgement.Findings, len(judgement.Findings)*(len(modules)-1))
		}
		before, first := len(judgement.Results), len(judgement.Findings)
		views := m.jvmViews(machine)
		for _, u := range m.usages {
			judgement.add(views, func(*JVMView) *Usage { return u })
		}
		judgement.add(views, func(in *JVMView) *Usage { return m.Subject.traps.InOptions(m.Program, in) })
		for _, side := range m.sides {
			judgement.addSide(side, machine, first)
		}
		if len(judgement.Results) == before {
			judgement.Findings = append(judgement.Findings, unseenLibraries(m.Program)...)
			judgement.Findings = append(judgement.Findings, lists.Filter(m.misreadings(), func(f Finding) bool { return f.Severity == Error })...)
		}
	}
	return judgement
}

// add judges one stack of one module. The first JVM that uses the stack gives the verdict; what goes wrong only in
// the others, such as the tests, is a warning.
func (j *Judgement) add(views []*JVMView, usageIn func(*JVMView) *Usage) {
	first := len(j.Findings)
	judged := false
	for _, in := range views {
		u := usageIn(in)
		if u == nil {
			continue
		}
		result, findings := NewUsageOnJVM(u, in).run()
		if !judged {
			judged = true
			j.Results = append(j.Results, result)
			j.Findings = append(j.Findings, findings...)
			continue
		}
		j.addWarnings(findings, in.Launch.Name, first)
	}
}

// addWarnings adds what goes wrong only in another JVM than the program's, unless the findings from first on say it.
func (j *Judgement) addWarnings(findings []Finding, jvm string, first int) {
	for _, f := range findings {
		if slices.ContainsFunc(j.Findings[first:], func(seen Finding) bool { return seen.Message == f.Message }) {
			continue
		}
		if f.Severity == Error {
			f.Severity = Warning
		}
		f.Notes = append(slices.Clip(f.Notes), "This concerns "+jvm+" only.")
		j.Findings = append(j.Findings, f)
	}
}
