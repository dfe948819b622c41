package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
)

// describeGPU states what the libraries that ask for the GPU need between them. The first speaks for all.
func (u *Usage) describeGPU(held []*LibraryJars) {
	idle := lists.Filter(held, u.neverLoads)
	if len(idle) < len(held) {
		held = lists.Filter(held, func(h *LibraryJars) bool { return !slices.Contains(idle, h) })
	} else {
		idle = nil
	}
	lead := held[0]
	first := slices.Concat(u.Here(lead.GPU), lead.GPU, lead.APIs)[0]
	u.request = u.requestOf(lead)
	offAt, isOff := u.turnedOff(lead)
	if isOff {
		u.request.wish = notAsked
	}
	failure := u.failure(first)
	if failure == Crashes && lead.InParts {
		failure, u.Traps = SkipsGPU, append(u.Traps, (*UsageOnJVM).doubtParts)
	}
	b := u.backendOf(first, CrashesGPU)
	u.GPU, b.NoPlatform, b.Optional = b, SkipsGPU, lead.AnyDevice
	if lead.Bindings && len(held) > 2 {
		b.Label = u.Title() + " " + first.Version
	}
	b.CUDA = &CUDANeeds{NoDevice: failure, NoKernels: CrashesGPU, SystemOnly: true}
	// A call that is sure to run throws in the CPU build too.
	if u.CPU != nil && u.request.isSure() && u.whenHidden(first) != SkipsGPU && !lead.AnyDevice {
		b.NoPlatform = Crashes
	}
	switch {
	case u.CPU != nil && lead.Twins == catalog.Coexist:
		if !u.request.isSure() {
			b.CUDA.NoDevice = SkipsGPU
		}
	case u.CPU == nil && lead.TwinComputes && hasOnlyCPUCodeFor(first, u.Subject.Platform):
		u.CPU = u.backendOf(first, CrashesCPU)
	case u.CPU == nil && (failure == SkipsGPU || u.request.wish < triesGPU) && lead.Backends == nil && len(u.Here(lead.GPU)) > 0:
		// The GPU jar has CPU code too, for the same platforms.
		u.CPU, b.NoPlatform = &Backend{Label: b.Label, Artifact: b.Artifact, At: b.At, Crash: CrashesCPU}, Crashes
		b.Crash = Crashes
	}
	if lead.Unseen != "" {
		u.NoteUnseen(lead)
	}
	if isOff {
		u.reportTurnedOff(offAt)
	} else {
		u.checkRequest(u.request)
	}
	u.Require(first.Build(), held, failure)
	for _, h := range idle {
		u.Traps = append(u.Traps, func(t *UsageOnJVM) []Finding { return t.checkIdle(h) })
	}
	if lead.Unseen == "" {
		u.doubtUnknown(first)
	}
}

// hasOnlyCPUCodeFor reports whether a GPU jar was read, and holds CPU code for a platform that it has no GPU code for.
func hasOnlyCPUCodeFor(j HeldJar, platform string) bool {
	_, hasCode := j.Read()[platform]
	return hasCode && j.Build() != nil && !slices.Contains(j.Build().Platforms, platform)
}

// doubtParts covers a GPU build that stands alone and is never asked for the GPU, where CUDA may be lacking.
func (t *UsageOnJVM) doubtParts() []Finding {
	if t.CUDA != nil && len(t.Apply(RuleToolkitMissing, RuleToolkitNotOnPath, RuleCuDNNMissing)) == 0 {
		return nil
	}
	return []Finding{{
		Rule: RuleUnresolved, Message: "depcheck cannot tell whether the parts of " + t.GPU.Label + " that the program uses load without CUDA",
		Notes: []string{"Only some of its modules link NVIDIA's libraries. With the CPU jar beside it, all of them load."},
		At:    t.GPU.At, Effect: Crashes, Unsure: true,
	}}
}

// doubtUnknown keeps a jar from the verdict gpu while its libraries or its kernels are not known.
func (u *Usage) doubtUnknown(j HeldJar) {
	b, needs := u.GPU, u.needsOf(j, j.Build())
	if len(needs.Others) > 0 {
		u.Traps = append(u.Traps, func(t *UsageOnJVM) []Finding { return t.doubtOthers(needs.Others) })
	}
	switch {
	case needs.Suffices(j.Library), !u.Supports(b):
		return
	case j.Build() == nil:
		b.Unknown = describeKnown(j) + " " + u.howToRead(j)
	case u.Subject.Platform == "":
		return
	case needs.Links == nil:
		b.Unknown = "It does not know which of NVIDIA's libraries this release needs. `depcheck inspect` shows what a jar links."
	default:
		b.Unknown = "It does not know which cards this release has GPU code for on " + u.Subject.Platform + ". " + u.howToRead(j)
	}
}

// checkIdle warns of what a library that is declared and never loaded would lack.
func (t *UsageOnJVM) checkIdle(h *LibraryJars) []Finding {
	j := slices.Concat(t.Here(h.GPU), h.Parts())[0]
	idle := &Usage{Program: t.Program, Stack: t.Stack, GPU: t.backendOf(j, CrashesGPU)}
	idle.GPU.CUDA = &CUDANeeds{SystemOnly: true}
	idle.Require(j.Build(), []*LibraryJars{h}, CrashesGPU)
	findings := NewUsageOnJVM(idle, t.JVMView).Apply(RuleToolkitMissing, RuleToolkitNotOnPath, RuleCuDNNMissing)
	for i, f := range findings {
		findings[i] = Finding{Rule: f.Rule, Message: f.Message, At: f.At, Severity: Warning, Notes: []string{
			"The sources do not use " + h.Name + ", so it is never loaded. Remove the dependency, or install that before you use it.",
		}}
	}
	return findings
}

// failure is what a GPU jar does when CUDA is unusable, given how the program asks for it.
func (u *Usage) failure(j HeldJar) Effect {
	r, fallsBack := u.request, j.Library.FallsBack
	switch lazy := j.Library.Switch != nil && j.Library.Switch.Lazy; {
	case fallsBack != nil && (*fallsBack == catalog.Span{} || fallsBack.Covers(j.Release())), r.wish == triesGPU && (lazy || r.at.IsZero()):
		return SkipsGPU
	case r.wish == notAsked && !lazy && j.Platform != "":
		// Its GPU build is the only one there is, and loads whether or not it is asked for.
		return Crashes
	}
	return CrashesGPU
}

// NoteUnseen doubts a library whose needs no machine's description shows.
func (u *Usage) NoteUnseen(h *LibraryJars) {
	doubt := CrashesGPU
	if h.Bindings {
		// It may find a device where depcheck sees none.
		doubt |= AddsGPU
	}
	u.Found = append(u.Found, Finding{
		Rule: RuleUnresolved, Message: "depcheck can check only part of what " + u.GPU.Label + " needs",
		Notes: []string{h.Unseen}, At: u.GPU.At, Effect: doubt, Unsure: true,
	})
}

func describeKnown(j HeldJar) string {
	releases := j.Stack.Facts().Releases
	if i := slices.IndexFunc(releases, func(r *catalog.Release) bool { return strings.EqualFold(r.Version, j.Version) }); i >= 0 && releases[i].Version != j.Version {
		return "Capitals count in a version, and the release is spelt " + releases[i].Version + "."
	}
	var span catalog.Span
	for _, build := range j.Library.Builds {
		if span.From == "" || build.From.Less(span.From) {
			span.From = build.From
		}
		if span.To.Less(build.To) {
			span.To = build.To
		}
	}
	return fmt.Sprintf("It knows most releases from %s to %s.", span.From, span.To)
}
