package rules

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
)

// UsageOnJVM is one usage on one of the build's JVMs.
type UsageOnJVM struct {
	*Usage
	*JVMView
	// CUDA is nil when there is no point in looking at the card, the driver and the toolkit.
	CUDA *CUDANeeds
	// Cards are those that the backend would get, or all of them when CUDA_VISIBLE_DEVICES hides every one.
	Cards []gpu.GPU
	// Hidden is true when it does, and cardsUnsure when its indices could mean several sets of cards.
	Hidden, cardsUnsure bool
	// prefersCPU is true when the library is told to pass over its GPU backend.
	prefersCPU bool
	// lookup is where the toolkit's libraries would come from.
	lookup []libraryLookup
	// Unchecked are the keys that the machine's description lacks, and Doubt is what they could do.
	Unchecked []string
	Doubt     Effect
	// Chosen is the build that a stack picks when it starts, having asked the system's CUDA runtime for the cards.
	// ChosenGlibc is what its pick needs, with or without a card.
	Chosen      *UsageOnJVM
	ChosenGlibc gpu.Version
}

// NewUsageOnJVM works out the cards and the libraries that a usage would get.
func NewUsageOnJVM(u *Usage, in *JVMView) *UsageOnJVM {
	t := &UsageOnJVM{Usage: u, JVMView: in}
	if u.GPU == nil || in.Machine == nil {
		return t
	}
	visible, certain := in.Machine.VisibleGPUs()
	t.Cards, t.cardsUnsure = visible, !certain
	t.Hidden = len(visible) == 0 && len(in.Machine.GPUs) > 0
	if t.Hidden || t.cardsUnsure {
		t.Cards = in.Machine.GPUs
	}
	if !LacksGPU(in.Machine) && u.Supports(u.GPU) {
		if t.CUDA = u.GPU.CUDA; t.CUDA.PickedAtStart {
			t.CUDA = &CUDANeeds{NoDevice: t.CUDA.NoDevice, NoKernels: t.CUDA.NoKernels}
		}
		t.lookup = t.lookUpLibraries()
	}
	return t
}

// LacksGPU reports whether a machine is known to have no NVIDIA card, or shows no sign of one and has no driver.
func LacksGPU(m *gpu.Machine) bool {
	return len(m.GPUs) == 0 && (m.GPUs != nil || m.Driver.Absent)
}

// mayHaveGPU is false when the machine has no card, or keeps from the backend only cards that it has no sure code for.
func (t *UsageOnJVM) mayHaveGPU() bool {
	if t.Machine == nil {
		return true
	}
	usable := func(card gpu.GPU) bool { return t.CUDA != nil && t.CUDA.Fit(card) == catalog.Fits }
	return !LacksGPU(t.Machine) && (!t.Hidden && !t.prefersCPU || slices.ContainsFunc(t.Cards, usable))
}

// PreferCPU blames the variable that has the library pass over its GPU backend. It has to stay where no card suits that.
func (t *UsageOnJVM) PreferCPU(f Finding, variable string) Finding {
	t.prefersCPU = !f.Unsure && t.CUDA != nil && len(t.Cards) > 0
	if t.prefersCPU && !t.mayHaveGPU() {
		f.Notes = append(f.Notes, "Leave it set: "+t.GPU.Label+" has no ready GPU code for this machine.")
		return f
	}
	return t.BlameVariable(f, variable)
}

// Apply runs the rules about a machine that have these names, or all of them.
func (t *UsageOnJVM) Apply(names ...RuleName) (findings []Finding) {
	for _, rule := range allRules() {
		if rule.ofMachine != nil && (t.CUDA != nil || !rule.needsCUDA) && (names == nil || slices.Contains(names, rule.Name)) {
			findings = append(findings, Named(rule.Name, rule.ofMachine(t))...)
		}
	}
	return findings
}

// run adds the machine's findings to the build's, and draws the verdict from both.
func (t *UsageOnJVM) run() (Result, []Finding) {
	findings := slices.Clone(t.Found)
	if t.Machine != nil && t.NoBackend == "" {
		findings = append(findings, t.Apply()...)
		for _, trap := range t.Traps {
			findings = append(findings, trap(t)...)
		}
		findings = t.placeInImage(findings)
		// This comes last, since it reports what the others had to skip.
		findings = append(findings, Named(RuleUnresolved, unresolvedOnMachine(t))...)
	}
	t.doubtIfPreloaded(findings)
	findings = t.doubtIfOwnBuild(findings)
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(ruleOrder()[a.Rule], ruleOrder()[b.Rule]) })

	var sure, unsure Effect
	for _, f := range findings {
		if f.Unsure {
			unsure |= f.Effect
		} else {
			sure |= f.Effect
		}
	}
	if t.Machine == nil && t.NoBackend == "" && len(t.Backends()) > 0 {
		unsure |= SkipsGPU | Crashes
	}
	result := Result{Module: t.Module.Dir, Stack: t.Stack.Name, Verdict: t.verdict(sure, unsure), Tip: t.Tip, WantsGPU: t.GPU != nil, Use: t.use()}
	result.Headline, result.Story = t.tell(result.Verdict, sure, unsure)
	if result.Verdict == Unknown && t.Machine != nil {
		result.Cause = t.chiefDoubt(findings, sure)
		result.Story = strings.TrimSpace(result.Story + " " + result.Cause)
	}
	result.Headline = strings.Replace(result.Headline, "NAME", t.libraryName(), 1)
	if w := t.request.wrapper; w != nil && w.Share != "" {
		result.Story += " " + w.Share
	}
	if t.Machine != nil {
		result.Java = DescribeJava(t.Machine.Java)
	}
	if t.Machine != nil && t.Machine.Driver.Assumed && t.NoBackend == "" {
		result.Needs = t.stateNeeds()
	}
	for i := range findings {
		f := &findings[i]
		f.Module, f.Stack, f.Severity = result.Module, result.Stack, t.severity(f, result.Verdict, sure)
		if f.At.IsZero() {
			f.At = t.At
		}
	}
	if result.Verdict != CPU {
		findings = slices.DeleteFunc(findings, func(f Finding) bool { return f.Rule == RuleGPUUnused })
	}
	return result, findings
}
