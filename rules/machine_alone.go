package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
)

// JudgeMachine looks at a machine with no build in mind: each card against each toolkit, the driver and the library path.
func JudgeMachine(m *gpu.Machine) *Judgement {
	j := &Judgement{}
	add := func(rule RuleName, severity Severity, findings ...Finding) {
		for _, f := range findings {
			f.Rule, f.Severity = rule, severity
			j.Findings = append(j.Findings, f)
		}
	}
	if f, broken := brokenDriverFinding(m); broken {
		add(RuleDriverBroken, Error, f)
	}
	if LacksGPU(m) {
		add(RuleNoGPU, Warning, noGPUFinding(m))
		return j
	}
	if visible, _ := m.VisibleGPUs(); len(visible) == 0 && len(m.GPUs) > 0 {
		add(RuleGPUHidden, Error, hiddenFinding(m))
	}
	add(RuleSmokeFailed, Error, smokeFindings(m.GPUs)...)

	// A toolkit that cannot work is an error only where no other can.
	var versions []gpu.Version
	for _, toolkit := range m.Toolkits {
		versions = lists.AppendNew(versions, toolkit.Version.Short())
	}
	severity := func(unusable int) Severity {
		if unusable == len(versions) {
			return Error
		}
		return Warning
	}
	for _, card := range lists.DistinctBy(slices.Clone(m.GPUs), describeCard) {
		dropped, tooNew := cardAgainstToolkits(card, versions)
		add(RuleGPUUnsupported, severity(len(dropped)), dropped...)
		add(RuleGPUNeedsJIT, Warning, tooNew...)
	}
	var old []Finding
	for _, version := range versions {
		if f, tooOld := OldDriverFinding(m, version); tooOld {
			old = append(old, f)
		}
	}
	add(RuleDriverTooOld, severity(len(old)), old...)
	add(RuleToolkitNotOnPath, Warning, noToolkitOnPath(m)...)
	if m.Toolkits != nil && len(m.Toolkits) == 0 {
		add(RuleToolkitMissing, Note, Finding{Message: "no CUDA toolkit is installed", Notes: []string{
			"Some libraries bring their own, and need only the driver. Run depcheck in a project to see whether it does."}})
	}
	add(RuleLibraryPathTypo, Warning, pathTypos(m)...)

	for fact, known := range map[string]bool{
		"gpus": m.GPUs != nil, "toolkits": m.Toolkits != nil, "driver": m.Driver.Version != "" && !m.Driver.Assumed || m.Driver.CUDA != "" || m.Driver.Absent || m.Driver.Fault != "",
	} {
		if !known {
			j.Unchecked = append(j.Unchecked, fact)
		}
	}
	slices.Sort(j.Unchecked)
	return j
}

func cardAgainstToolkits(g gpu.GPU, toolkits []gpu.Version) (dropped, tooNew []Finding) {
	first := catalog.CardFor(g.Compute).First
	for _, cuda := range toolkits {
		if note := lastToolkitNote(g, cuda); note != "" {
			dropped = append(dropped, Finding{
				Message: fmt.Sprintf("CUDA %s does not support %s", cuda, describeCard(g)),
				Notes:   []string{note, "deviceQuery and nvidia-smi still pass, because they run nothing on the card."},
			})
		}
		if cuda.Less(first) && cuda.Less(catalog.CardFor(gpu.Version(fmt.Sprint(g.Compute.Major()))).First) {
			tooNew = append(tooNew, Finding{
				Message: fmt.Sprintf("CUDA %s is older than %s", cuda, describeCard(g)),
				Notes:   []string{fmt.Sprintf("Its programs run only if they carry PTX for the driver to compile. CUDA %s is the first for this card.", first)},
			})
		}
	}
	return dropped, tooNew
}

func noToolkitOnPath(m *gpu.Machine) []Finding {
	if len(m.Toolkits) == 0 || slices.ContainsFunc(m.Toolkits, IsOnPath) {
		return nil
	}
	toolkit := &m.Toolkits[0]
	f := OffPathFinding(m, catalog.LibraryFile("cudart", toolkit.Version, m.OS), "CUDA "+string(toolkit.Version), toolkit)
	f.Notes = append(f.Notes, "To add it: "+strings.ReplaceAll(f.Remedy.Steps[0].Text(m), "\n", " "))
	return []Finding{f}
}
