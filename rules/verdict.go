package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
)

// Effect is what a finding does to the program. Effects combine as bits.
type Effect uint8

const (
	// SkipsGPU is noticed in time: the stack passes over its GPU backend.
	SkipsGPU Effect = 1 << iota
	// CrashesGPU comes after the GPU backend is chosen, when there is no way back.
	CrashesGPU
	// CrashesCPU bites only if the CPU backend is chosen.
	CrashesCPU
	// Crashes whichever backend is chosen.
	Crashes
	// BreaksBuild keeps the build from resolving its dependencies.
	BreaksBuild
	// AddsGPU may bring a working GPU backend that was not seen.
	AddsGPU
	// changesAnything may add, remove or replace any of the stack's artifacts.
	changesAnything
)

// outcome follows the stack's start-up under a set of effects.
func (u *Usage) outcome(e Effect) Verdict {
	switch {
	case e&BreaksBuild != 0:
		return Fails
	case u.NoBackend != "":
		return Library
	case e&changesAnything != 0:
		return Unknown
	case e&Crashes != 0:
		return Fails
	case e&AddsGPU != 0:
		return GPU
	case u.GPU != nil && e&SkipsGPU == 0 && e&CrashesGPU == 0:
		return GPU
	case u.GPU != nil && e&SkipsGPU == 0, u.CPU == nil, e&CrashesCPU != 0:
		return Fails
	}
	return CPU
}

// verdict is the outcome if it is the same for every combination of the doubtful effects.
func (u *Usage) verdict(sure, unsure Effect) Verdict {
	verdict := u.outcome(sure)
	for some := unsure; some != 0; some = (some - 1) & unsure {
		if u.outcome(sure|some) != verdict {
			return Unknown
		}
	}
	return verdict
}

// possibilities says what an unknown verdict may come to. It is empty where that could be anything.
func (u *Usage) possibilities(sure, unsure Effect) string {
	possible := map[Verdict]bool{u.outcome(sure): true}
	for some := unsure; some != 0; some = (some - 1) & unsure {
		possible[u.outcome(sure|some)] = true
	}
	if possible[Unknown] {
		return ""
	}
	does := map[Verdict]string{GPU: "run on the GPU", CPU: "run on the CPU", Fails: "crash"}
	verdicts := lists.Filter([]Verdict{GPU, CPU, Fails}, func(v Verdict) bool { return possible[v] })
	return "It may " + words.Or(lists.Map(verdicts, func(v Verdict) string { return does[v] })) + "."
}

// chiefDoubt words the finding that makes a verdict unknown: the first that does so alone, or else the first doubt.
func (u *Usage) chiefDoubt(findings []Finding, sure Effect) string {
	doubts := lists.Filter(findings, func(f Finding) bool { return f.IsDoubt() })
	if len(doubts) == 0 {
		return ""
	}
	i := slices.IndexFunc(doubts, func(f Finding) bool { return u.verdict(sure, f.Effect) == Unknown })
	if message := doubts[max(i, 0)].Message; strings.HasPrefix(message, "depcheck") {
		return message + "."
	}
	return sentence(doubts[max(i, 0)].Message)
}

// severity follows from a finding's effect, unless its rule set one.
func (t *UsageOnJVM) severity(f *Finding, verdict Verdict, sure Effect) Severity {
	onGPU := f.Effect&(SkipsGPU|CrashesGPU) != 0
	onCPU := f.Effect&CrashesCPU != 0
	switch {
	case f.losesFallback && sure&SkipsGPU != 0:
		return Error
	case f.Severity != "":
		return f.Severity
	case f.Rule == RuleUnresolved && f.Unsure && (verdict != Unknown || f.Effect == 0):
		return Note
	case f.Unsure, f.Effect == SkipsGPU && verdict != Fails && t.GPU != nil && t.GPU.Optional:
		return Warning
	case f.Effect&(Crashes|BreaksBuild) != 0,
		onGPU && t.mayHaveGPU(),
		onGPU && verdict == Fails && (f.Effect&SkipsGPU != 0 || sure&SkipsGPU == 0),
		onCPU && (t.GPU == nil || sure&SkipsGPU != 0):
		return Error
	}
	return Warning
}

// libraryName is the stack's, after that of the framework through which the program uses it.
func (u *Usage) libraryName() string {
	if w := u.request.wrapper; w != nil && w.Title != u.Title() {
		return w.Title + " (" + u.Title() + ")"
	}
	return u.Title()
}

// tell puts a verdict into words. The headline has NAME in the library's place.
func (t *UsageOnJVM) tell(verdict Verdict, sure, unsure Effect) (headline, story string) {
	say := func(text string) string { // a Replacer takes long to build
		text = strings.ReplaceAll(text, "STACK", t.Title())
		text = strings.ReplaceAll(text, "GPU_SIDE", cmp.Or(t.Stack.Sides.GPU, "GPU code"))
		return strings.ReplaceAll(text, "CPU_SIDE", cmp.Or(t.Stack.Sides.CPU, "CPU code"))
	}
	skipped := t.GPU != nil && sure&SkipsGPU != 0
	switch {
	case verdict == GPU:
		return "NAME runs on the GPU", strings.TrimSpace(fmt.Sprintf("%s uses %s. %s", t.Title(), t.GPU.Label, t.Tip))
	case verdict == CPU && t.HasFound(RuleGPUNotRequested):
		return "NAME runs on the CPU", say("STACK has its GPU_SIDE, and is never asked to use it.")
	case verdict == CPU && t.lacksGPUJar:
		return "NAME runs on the CPU", say("The " + t.noun() + " gives STACK only its CPU_SIDE.")
	case verdict == CPU && skipped && t.request.wish == triesGPU && !t.request.at.IsZero():
		return "NAME runs on the CPU", say("STACK cannot use its GPU_SIDE. The call at " + t.request.at.String() + " would throw, but is inside a condition or a try block.")
	case verdict == CPU && skipped:
		return "NAME runs on the CPU", say("STACK skips its GPU_SIDE and falls back to the CPU_SIDE.")
	case verdict == CPU && t.OnAndroid():
		return "NAME runs on the CPU", "It runs on Android, where there is no CUDA, and not on this machine."
	case verdict == CPU:
		return "NAME runs on the CPU", strings.TrimSpace(say("The "+t.noun()+" gives STACK only its CPU_SIDE. ") + t.Tip)
	case verdict == Library:
		return "is a library that uses NAME", t.NoBackend
	case verdict == Unknown && t.Machine == nil:
		return "what NAME does depends on the machine", "No machine was judged, so only the " + t.noun() + " was checked."
	case verdict == Unknown:
		return "cannot tell what NAME does", t.possibilities(sure, unsure)
	case sure&BreaksBuild != 0:
		return "does not build, so NAME never runs", "The build tool cannot resolve the dependencies."
	case t.lacksGPUJar && t.request.wish == insists:
		return "NAME crashes when it asks for the GPU", say("The " + t.noun() + " gives STACK only its CPU_SIDE.")
	case t.request.isSure() && t.GPU != nil && t.CPU != nil && !t.Supports(t.GPU) && t.Supports(t.CPU):
		return "NAME crashes when it asks for the GPU", say("On this system STACK has only its CPU_SIDE, so the call at " + t.request.at.String() + " throws.")
	case t.GPU == nil && t.CPU == nil:
		return "NAME crashes at start-up", say("STACK finds no backend to compute with.")
	case sure&Crashes != 0:
		return "NAME crashes at start-up", say("The JVM cannot load STACK.")
	case skipped && t.CPU == nil:
		return "NAME crashes at start-up", say("STACK cannot use its GPU_SIDE, and has no CPU_SIDE to fall back to.")
	case skipped:
		return "NAME crashes at start-up", say("STACK skips its GPU_SIDE, falls back to the CPU_SIDE, and finds no usable native code for that.")
	case sure&CrashesGPU != 0 && slices.ContainsFunc(t.Found, func(f Finding) bool { return f.Rule == RuleCPUTwin && f.Effect != 0 && !f.Unsure }):
		return "NAME crashes by its first operation", say("STACK loads its CPU_SIDE, which comes first, and fails when the program asks for the GPU.")
	case t.GPU != nil && sure&CrashesGPU != 0:
		return "NAME crashes by its first operation", say("STACK picks its GPU_SIDE, which then fails. By then there is no falling back to the CPU.")
	}
	return "NAME crashes at start-up", say("STACK picks its CPU_SIDE, and finds no usable native code for it.")
}
