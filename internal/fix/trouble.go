package fix

import (
	"slices"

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
	return options.RequireGPU && r.Verdict == rules.CPU || slices.ContainsFunc(j.Findings, func(f rules.Finding) bool {
		return f.Module == r.Module && f.Stack == r.Stack && (f.Severity == rules.Error || f.Remedy.ChangesBuild() && worthMending(j, f))
	})
}

// mendedInPlace are the rules whose cause no other version of a library removes, though one may happen to dodge it.
var mendedInPlace = []string{
	"jar-damaged", "classes-missing", "toolkit-not-on-path", "gpu-hidden", "backend-priority", "driver-broken", "smoke-failed", "services-not-merged",
}

// hangsOnVersions is false when all that is left wrong in a report has to be mended where it is.
func hangsOnVersions(report *check.Report, stack string) bool {
	errors := slices.DeleteFunc(report.Findings(), func(f check.Finding) bool { return f.Severity != rules.Error || f.Stack != stack })
	return len(errors) == 0 || slices.ContainsFunc(errors, func(f check.Finding) bool { return !slices.Contains(mendedInPlace, f.Rule) })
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
