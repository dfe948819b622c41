package rules

import (
	"cmp"
	"slices"

	"depcheck/internal/catalog"
	"depcheck/project"
)

// This file covers jars that never use a GPU, whatever they are called and whatever the program asks.

// whyNoGPU explains that a jar's release has no GPU code. It is empty where it has some, or may have.
func whyNoGPU(j HeldJar) string {
	if builds := j.Library.BuildsOf(j.Release()); len(builds) > 0 {
		return builds[0].NoGPU
	}
	return ""
}

// describeEmptyJar covers a GPU jar that was published without its native code.
func (u *Usage) describeEmptyJar(h *LibraryJars) *Usage {
	j := h.GPU[0]
	u.GPU = u.backendOf(j, CrashesGPU)
	u.GPU.LinksLibc, u.GPU.CUDA = false, &CUDANeeds{NoDevice: SkipsGPU}
	u.Found = append(u.Found, Finding{
		Rule: RuleNativesMissing, Message: Label(j) + " was published without its native library",
		Notes: []string{whyNoGPU(j)}, At: u.GPU.At, Effect: SkipsGPU,
	})
	return u
}

// checkWithoutGPUCode covers a CPU jar that passes over the program's wish, or whose release has no GPU jar to offer.
// It is true when there is no more to say of the GPU.
func (u *Usage) checkWithoutGPUCode(h *LibraryJars) bool {
	cpu := h.CPU[0]
	u.Tip = whyNoGPU(cpu)
	_, isOff := u.turnedOff(h)
	if seen, asks := u.sighting(h.Switch.HintClues()...); asks && !isOff {
		u.checkRequestWithoutGPUJar(request{wish: triesGPU, at: seen.At})
		f := &u.Found[len(u.Found)-1]
		f.Message = "the program asks for the GPU, and " + u.CPU.Label + " has only CPU code"
		f.Notes = []string{"It passes over that, and computes on the CPU.", cmp.Or(u.Tip, f.Notes[0])}
		return true
	}
	if u.Tip == "" && !slices.ContainsFunc(h.Builds, func(b *catalog.Build) bool { return b.NoGPU == "" }) && len(h.Builds) > 0 {
		u.Found = append(u.Found, Finding{
			Rule: RuleUnresolved, Message: "depcheck does not know " + u.CPU.Label,
			Notes: []string{describeKnown(cpu) + " Those cannot use a GPU."}, At: u.CPU.At, Effect: AddsGPU, Unsure: true,
		})
	}
	return u.Tip != ""
}

// turnedOff finds a call that is sure to keep a library on the CPU.
func (u *Usage) turnedOff(h *LibraryJars) (project.Span, bool) {
	seen, found := u.sighting(h.OffClues()...)
	return seen.At, found && !seen.Guarded && !u.Subject.AsksForGPU
}

func (u *Usage) reportTurnedOff(at project.Span) {
	u.Found = append(u.Found, Finding{
		Rule: RuleGPUNotRequested, Message: u.GPU.Label + " is on the classpath, and the program gives the GPU no work",
		Notes: []string{"The 0 in this call keeps the model on the CPU."}, At: at, Effect: SkipsGPU,
	})
}
