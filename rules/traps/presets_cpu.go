package traps

import (
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

// This file tells whether a preset's CPU build is what the program means to have.

// isIncidental is true of a preset that says nothing of a wish for the GPU: the cuda bindings that a framework always
// brings, and a CPU build that many programs have for other ends, unless this one asks it for the GPU.
func isIncidental(u *rules.Usage, h *rules.LibraryJars) bool {
	if h.Bindings {
		return u.OnlyWrapped(h)
	}
	asks, _ := u.Asks(h.Switch)
	return slices.Contains(u.Stack.Everyday, h.Name) && !h.WantsGPU() && !asks
}

// describeIncidental gives such a CPU build a verdict only where the build has nothing else to judge, and no advice.
func describeIncidental(u *rules.Usage, held []*rules.LibraryJars) *rules.Usage {
	held = lists.Filter(held, func(h *rules.LibraryJars) bool { return !h.Bindings })
	isOther := func(a *resolver.Artifact) bool {
		return !catalog.IsPresetGroup(a.Group) && catalog.Describes(a.Coordinate)
	}
	if len(held) == 0 || len(u.Subject.Classpaths) > 1 || u.Find(isOther) != nil {
		return nil
	}
	finishPresets(u.Describe(held), held)
	u.Traps, u.Tip = nil, "Its CUDA code is in "+held[0].Name+"-platform-gpu, and is used through "+held[0].Switch.How+"."
	return u
}

func isRedistBundle(a *resolver.Artifact) bool {
	return strings.HasPrefix(a.Name, "cuda-platform-redist")
}

// forgottenGPUJar returns a preset that has only its CPU build beside the cuda bindings, when no other preset needs those.
func forgottenGPUJar(held []*rules.LibraryJars) *rules.LibraryJars {
	if forGPU := lists.Filter(held, (*rules.LibraryJars).WantsGPU); len(forGPU) != 1 || forGPU[0].Name != "cuda" {
		return nil
	}
	return lists.Find(held, func(h *rules.LibraryJars) bool { return len(h.CPU) > 0 })
}

// askedFramework names one that runs on a preset and that the sources ask for the GPU, or returns "".
func askedFramework(u *rules.Usage) (title string, surely bool) {
	for i := range u.Artifacts {
		for _, w := range catalog.WrappersOf(u.Artifacts[i].Coordinate) {
			if asks, surely := u.Asks(w.Switch); asks && w.Stack == u.Stack.Name {
				return w.Title, surely
			}
		}
	}
	return "", false
}

// describeForgotten covers a preset with only its CPU build, where a sentence tells of a wish to run it on the GPU.
func describeForgotten(u *rules.Usage, held []*rules.LibraryJars, preset *rules.LibraryJars, wish string) *rules.Usage {
	held = lists.Filter(held, func(h *rules.LibraryJars) bool { return !h.WantsGPU() })
	u.Describe(held)
	finishPresets(u, held)
	cpu := slices.Concat(u.Here(preset.CPU), preset.CPU)[0]
	wanted, beside := u.WantedNatives(cpu, catalog.GPUPart), rules.Origin(cpu.Artifact)
	if len(wanted) == 0 || beside == nil {
		return u
	}
	if bundle := beside.Coordinate(); bundle.Name == preset.Name+"-platform" {
		bundle.Name, bundle.Version = bundle.Name+"-gpu", cpu.Version
		wanted = []project.Coordinate{bundle}
	}
	f := cpuOnlyPreset(u, cpu, wish+" "+rules.NotOnClasspath(wanted[0]))
	f.Effect, f.Remedy = rules.SkipsGPU, rules.AddBeside(cpu.Artifact, wanted...)
	// A call that throws has been found already.
	if i := slices.IndexFunc(u.Found, func(other rules.Finding) bool { return other.Rule == f.Rule && u.GPU != nil }); i >= 0 {
		f.At, f.Effect, f.Unsure = u.Found[i].At, u.Found[i].Effect, u.Found[i].Unsure
		u.Found = slices.Delete(u.Found, i, i+1)
	}
	// This says more than the note that the GPU is unused.
	u.Found, u.Traps = append(u.Found, f), nil
	return u
}

func cpuOnlyPreset(u *rules.Usage, cpu rules.HeldJar, note string) rules.Finding {
	return rules.Finding{
		Rule: rules.RuleNativesMissing, Message: rules.Label(cpu) + " has only its CPU build, since the -gpu jar is missing",
		Notes: []string{note}, At: u.Place(cpu.Artifact),
	}
}
