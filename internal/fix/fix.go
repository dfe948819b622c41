// Package fix searches for the smallest change that makes a build work on its machines. Every candidate is applied in
// memory, read again and judged again, so a plan promises only what the rules have confirmed.
package fix

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/internal/files"
	"depcheck/internal/remedy"
	"depcheck/internal/words"
	"depcheck/rules"
)

// Options narrow or widen the search.
type Options struct {
	// RequireGPU moves a CPU-only build to the GPU.
	RequireGPU bool
	// Release and CUDA select those versions; NoRedist rules out the jars that hold NVIDIA's libraries.
	Release, CUDA string
	NoRedist      bool
	// RunnersUp is how many other plans to look for.
	RunnersUp int
}

// Validate refuses versions that the catalog does not know.
func (o Options) Validate() error {
	if stack, version, ok := strings.Cut(o.Release, "@"); ok {
		if err := validateRelease(stack, version); err != nil {
			return err
		}
		o.Release = ""
	}
	if !o.selects() {
		return nil
	}
	var releases, cudas []string
	for _, release := range catalog.Releases() {
		if release.Unconfirmed {
			continue
		}
		releases = append(releases, release.Version)
		for _, variant := range release.Variants {
			if (o.Release == "" || o.Release == release.Version) && !slices.Contains(cudas, string(variant.CUDA)) {
				cudas = append(cudas, string(variant.CUDA))
			}
		}
	}
	switch {
	case o.Release != "" && !slices.Contains(releases, o.Release):
		return fmt.Errorf("--release takes %s", words.Or(releases))
	case o.CUDA != "" && !slices.Contains(cudas, o.CUDA):
		return fmt.Errorf("--cuda takes %s", words.Or(cudas))
	}
	return nil
}

func (o Options) selects() bool { return o.Release != "" || o.CUDA != "" }

// forStack drops the selections that are about another stack. A release of any but ND4J is spelt STACK@VERSION.
func (o Options) forStack(stack string) Options {
	if named, _, ok := strings.Cut(o.Release, "@"); ok && named != stack || !ok && stack != "nd4j" {
		o.Release = ""
	}
	if stack != "nd4j" {
		o.CUDA = ""
	}
	return o
}

// Outcome is what a search found.
type Outcome struct {
	// Best is nil when there is nothing to change, or no change helps.
	Best      *Plan
	RunnersUp []*Plan
	// Obstacles are sentences that say what stands in the way of something better.
	Obstacles []string

	options Options
}

// Doubt withdraws the promise that the plans were checked. Where the trusted report finds nothing to mend, it drops them.
func (o *Outcome) Doubt(trusted *check.Report, why string) {
	o.Best.Unchecked, o.RunnersUp = why, nil
	if !needsMending(trusted, o.options) {
		*o = Outcome{}
	}
}

// Plan is one way to mend a build.
type Plan struct {
	// Summary names the change in a few words, and Flags are those that select it.
	Summary string
	Flags   []string
	// Switch is an argument for the build tool that selects the dependencies which the plan is about.
	Switch string
	// Steps holds what to do on each machine, in the order of the report's machines.
	Steps [][]remedy.Step
	// Tree has the edits laid over it.
	Tree *files.Tree
	// Manual are the changes that could not be made safely, for the user to make.
	Manual []string
	Costs  []string
	// After is the report on the build and the machines with the plan applied. It is nil when
	// the Switch is all that it takes.
	After *check.Report
	// Unchecked says why After cannot be relied on; it is empty when it can.
	Unchecked string
}

// Edits reports whether the plan changes any file.
func (p *Plan) Edits() bool { return len(p.Tree.Edited()) > 0 }

func (p *Plan) isEmpty() bool {
	return !p.Edits() && len(p.Manual) == 0 && !slices.ContainsFunc(p.Steps, func(steps []remedy.Step) bool { return len(steps) > 0 })
}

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
