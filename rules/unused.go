package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/resolver"
)

// FixRequiringGPU starts the last sentence of a note that advises that call.
const FixRequiringGPU = "`depcheck fix --require-gpu`"

// DropAdviceToRequireGPU is for a user who does so already, and to whom the report shows the change.
func (j *Judgement) DropAdviceToRequireGPU() {
	for i, f := range j.Findings {
		j.Findings[i].Notes = nonEmpty(lists.Map(f.Notes, func(note string) string {
			before, _, _ := strings.Cut(note, FixRequiringGPU)
			return strings.TrimSuffix(before, " ")
		})...)
	}
}

// CouldUseGPU tells a build that has only a CPU jar when a GPU jar would work with nothing more installed.
func CouldUseGPU(t *UsageOnJVM, cpu HeldJar) []Finding {
	cards, _ := t.Machine.VisibleGPUs()
	if len(cards) == 0 || !slices.ContainsFunc(cpu.Artifact.Origins, ownDeclaration(t.Stack)) || t.CPU.Unknown != "" {
		return nil
	}
	for _, offer := range cpu.Offers(t.Subject.Platform) {
		// Most offers are ruled out by their kernels, which saves judging them.
		if kernels := offer.NeedsOn(t.Subject.Platform).Kernels; kernels != nil && kernels.Fit(cards[0].Compute) != catalog.Fits || !t.canMoveTo(offer) {
			continue
		}
		u := (&Program{&resolver.Classpath{Module: t.Module, Artifacts: t.swapped(offer)}, t.Subject}).usageOf(t.Stack, "")
		if result, _ := NewUsageOnJVM(u, t.JVMView).run(); result.Verdict == GPU {
			return []Finding{{
				Rule: RuleGPUUnused, Message: fmt.Sprintf("this build gives %s only the CPU, and it could use the %s", t.Title(), cards[0].Name),
				Notes: []string{FixRequiringGPU + " shows the change."}, At: t.CPU.At, Severity: Note,
			}}
		}
	}
	return nil
}

// canMoveTo reports whether the declared modules of the stack's family exist in a jar's release.
func (u *Usage) canMoveTo(offer catalog.Jar) bool {
	return !slices.ContainsFunc(u.family(), func(a *resolver.Artifact) bool {
		_, err := offer.Stack.MoveTo(a.Coordinate, offer.Stack.Listed(offer.Version))
		return err != nil && DeclarationOf(a) != nil
	})
}

// swapped returns roughly the classpath with a GPU jar in its library's place.
func (m *Program) swapped(offer catalog.Jar) []resolver.Artifact {
	artifacts := []resolver.Artifact{{Coordinate: offer.Coordinate}}
	if offer.Library.Backends == nil {
		return append(lists.Filter(m.Artifacts, func(a resolver.Artifact) bool {
			other, _ := offer.Stack.Recognise(a.Coordinate)
			return other.Library != offer.Library
		}), artifacts...)
	}
	if redist, ok := offer.Build().RedistJar(m.Subject.Platform); ok {
		artifacts = append(artifacts, resolver.Artifact{Coordinate: redist})
	}
	return artifacts
}
