package fix

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/rules"
)

func someResult(report *check.Report, test func(rules.Result) bool) bool {
	return slices.ContainsFunc(report.Distinct(), func(j check.Judged) bool { return slices.ContainsFunc(j.Results, test) })
}

func wantsGPU(report *check.Report) bool {
	return someResult(report, func(r rules.Result) bool { return r.WantsGPU })
}

func failsSomewhere(report *check.Report) bool {
	return someResult(report, func(r rules.Result) bool { return r.Verdict == rules.Fails })
}

func needsMending(report *check.Report, options Options) bool {
	return options.selects() || slices.ContainsFunc(report.Distinct(), func(j check.Judged) bool {
		return slices.ContainsFunc(j.Results, func(r rules.Result) bool { return isTroubled(j, r, options) })
	})
}

// isTroubled reports whether one module's use of one stack calls for a fix.
func isTroubled(j check.Judged, r rules.Result, options Options) bool {
	for f := range findingsAbout(j, r.Module, r.Stack) {
		// Settling a doubt is worth an edit only to someone who needs to be sure.
		isHazard := (f.Remedy.ChangesBuild() || f.Remedy.Ask != "") && worthMending(j, *f) && (f.Rule != rules.RuleUnresolved || options.RequireGPU)
		// A doubt about the CPU code counts only where the program may end up on that.
		mayMissGPU := r.Verdict == rules.Unknown && (f.Rule == rules.RuleGPUNeedsJIT || f.IsDoubt() && f.Effect == rules.CrashesCPU && !r.WantsGPU)
		if f.Severity == rules.Error || isHazard || mayLackLibrary(j, *f) || options.RequireGPU && mayMissGPU {
			return true
		}
	}
	return options.RequireGPU && r.Verdict == rules.CPU
}

// findingsAbout yields those about one module's use of one stack.
func findingsAbout(j check.Judged, module, stack string) iter.Seq[*rules.Finding] {
	return func(yield func(*rules.Finding) bool) {
		for i := range j.Findings {
			if f := &j.Findings[i]; f.Module == module && f.Stack == stack && !yield(f) {
				return
			}
		}
	}
}

// verdictOf returns "" where a module does not use a stack.
func verdictOf(results []rules.Result, module, stack string) rules.Verdict {
	for i := range results {
		if r := &results[i]; r.Module == module && r.Stack == stack {
			return r.Verdict
		}
	}
	return ""
}

// mendedInPlace are the rules whose cause no other version of a library removes, though one may happen to dodge it.
var mendedInPlace = []rules.RuleName{
	rules.RuleJarDamaged, rules.RuleClassesMissing, rules.RuleToolkitNotOnPath, rules.RuleGPUHidden,
	rules.RuleBackendPriority, rules.RuleDriverBroken, rules.RuleSmokeFailed, rules.RuleServicesNotMerged, rules.RuleGPUNotRequested,
	rules.RuleGPUNotGranted,
}

func errorsOf(report *check.Report, stack string) []check.Finding {
	return slices.DeleteFunc(report.Findings(), func(f check.Finding) bool { return f.Severity != rules.Error || f.Stack != stack })
}

// hangsOnVersions is false when all that is left wrong in a report has to be mended where it is.
func hangsOnVersions(report *check.Report, stack string) bool {
	errors := errorsOf(report, stack)
	return len(errors) == 0 || slices.ContainsFunc(errors, func(f check.Finding) bool { return !slices.Contains(mendedInPlace, f.Rule) })
}

// lacksOnlyACard reports whether a stack has errors, and all of them are that there is no GPU. No version mends that.
func lacksOnlyACard(report *check.Report, stack string) bool {
	errors := errorsOf(report, stack)
	return len(errors) > 0 && !slices.ContainsFunc(errors, func(f check.Finding) bool { return f.Rule != rules.RuleNoGPU })
}

// worthMending is true of errors, and of the hazards in a module that asks for the GPU.
func worthMending(j check.Judged, f rules.Finding) bool {
	return f.Severity == rules.Error || f.Severity == rules.Warning && slices.ContainsFunc(j.Results, func(r rules.Result) bool {
		return r.Module == f.Module && r.Stack == f.Stack && r.WantsGPU
	})
}

// staysOnCPU reports whether the module that a finding is about runs on the CPU.
func staysOnCPU(j check.Judged, f rules.Finding) bool {
	return slices.ContainsFunc(j.Results, func(r rules.Result) bool { return r.Module == f.Module && r.Stack == f.Stack && r.Verdict == rules.CPU })
}

// mayLackLibrary reports whether a finding is about a library that is loaded on demand, and so leaves the verdict open.
func mayLackLibrary(j check.Judged, f rules.Finding) bool {
	return (f.Rule == rules.RuleCuDNNMissing || f.Rule == rules.RuleToolkitMissing || f.Rule == rules.RuleDLLMissing) && len(f.Remedy.Steps) > 0 && hasCard(j.Machine) &&
		f.IsDoubt() && ranks[verdictOf(j.Results, f.Module, f.Stack)] <= ranks[rules.Unknown]
}

// cannotLoad returns the finding that a module's native code crashes on a machine's C library, which no step mends.
func cannotLoad(j check.Judged, module, stack string) *rules.Finding {
	for f := range findingsAbout(j, module, stack) {
		if f.Rule == rules.RuleLibcUnsupported && f.Severity == rules.Error && len(f.Remedy.Steps) == 0 && verdictOf(j.Results, module, stack) == rules.Fails {
			return f
		}
	}
	return nil
}

// libcObstacles says on which machines that stands in the way.
func libcObstacles(report *check.Report) (sentences []string) {
	for _, judged := range report.Distinct() {
		for _, r := range judged.Results {
			if r.Verdict != rules.Fails {
				continue
			}
			if f := cannotLoad(judged, r.Module, r.Stack); f != nil {
				sentences = lists.AppendNew(sentences, fmt.Sprintf("On %s, nothing that you could install helps: %s. %s", judged.Name(), f.Message, strings.Join(f.Notes, " ")))
			}
		}
	}
	return sentences
}

// Shortfalls says, for a report that no plan improves on, where the goal is not met and why.
func Shortfalls(report *check.Report, outcome Outcome) (sentences []string) {
	for _, judged := range report.Distinct() {
		if judged.Machine == nil {
			continue
		}
		var found []string
		if len(judged.Results)+judged.OtherResults == 0 && outcome.options.RequireGPU {
			found = []string{"The GPU is required, and no GPU library was found in the build."}
		}
		for _, r := range judged.Results {
			if r.Verdict == rules.Unknown || r.Verdict == rules.CPU && (outcome.options.RequireGPU || r.WantsGPU && hasCard(judged.Machine)) {
				headline, why := strings.Replace(r.Headline, "cannot tell", "depcheck cannot tell", 1), strings.TrimPrefix(whyShort(judged, r), "depcheck cannot tell, because ")
				found = append(found, fmt.Sprintf("On %s, %s: %s", judged.Name(), headline, why))
			}
		}
		sentences = lists.AppendNew(sentences, found...)
	}
	return sentences
}

// chiefFinding returns the message of the worst finding about a result, or "" if it has only notes.
func chiefFinding(judged check.Judged, r rules.Result) string {
	for _, severity := range []rules.Severity{rules.Error, rules.Warning} {
		for f := range findingsAbout(judged, r.Module, r.Stack) {
			if f.Severity == severity {
				return f.Message
			}
		}
	}
	return ""
}

func whyShort(judged check.Judged, r rules.Result) string {
	if r.Verdict == rules.CPU && !hasCard(judged.Machine) {
		return "it has no NVIDIA GPU."
	}
	if message := chiefFinding(judged, r); message != "" {
		return message + "."
	}
	if !r.WantsGPU && r.Tip != "" {
		return r.Story
	}
	return "depcheck knows no published GPU build of " + r.Stack + " that this build can take without harm."
}
