package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/catalog"
	"depcheck/resolver"
)

// describeGPU states what the libraries that ask for the GPU need between them. The first speaks for all.
func (u *usage) describeGPU(held []*holding) {
	lead := held[0]
	first := slices.Concat(u.here(lead.gpu), lead.gpu, lead.api)[0]
	failure := u.failure(first)
	b := u.backendOf(first, crashesGPU)
	u.gpu, b.noPlatform = b, skipsGPU
	b.cuda = &cudaNeeds{noDevice: failure, noKernels: crashesGPU, systemOnly: true}
	switch {
	case u.cpu != nil && lead.Twins == catalog.Coexist:
		b.cuda.noDevice = skipsGPU
	case u.cpu == nil && failure == skipsGPU && len(u.here(lead.gpu)) > 0:
		// The GPU jar has CPU code too, for the same platforms.
		u.cpu, b.noPlatform = &backend{label: b.label, artifact: b.artifact, at: b.at, crash: crashesCPU}, crashes
		b.crash = crashes
	}
	if lead.Unseen != "" {
		u.noteUnseen(lead)
	}
	if build := first.Build(); build != nil {
		u.require(build, held, failure)
	} else if lead.Unseen == "" {
		b.crash, b.unknown = crashesGPU, describeKnown(lead.Library)
	}
}

// failure is what a GPU jar does when CUDA is unusable.
func (m *module) failure(j jar) effect {
	catches := func(a *resolver.Artifact) bool { return slices.Contains(j.Library.CaughtBy, a.Group+":"+a.Name) }
	span := j.Library.FallsBack
	if span != nil && (*span == catalog.Span{} || span.Covers(j.Release())) || len(j.Library.CaughtBy) > 0 && m.find(catches) != nil {
		return skipsGPU
	}
	return crashesGPU
}

// require turns a build's facts into the GPU backend's needs.
func (u *usage) require(build *catalog.Build, held []*holding, failure effect) {
	b, needs := u.gpu, u.gpu.cuda
	b.platforms, b.glibc = build.Platforms, build.Glibc
	needs.version, needs.kernels = build.CUDA, build.Kernels
	if build.CUDA != "" {
		needs.minCompute, needs.untried = catalog.ComputeRange(build.CUDA)
	}
	if needs.minCompute.Less(build.MinCompute) {
		needs.minCompute = build.MinCompute
	}
	if held[0].Bindings {
		needs.untried = ""
	}
	if redist, ok := build.RedistJar(u.subject.Platform); ok {
		needs.redist = redist
	}
	for _, h := range held {
		for _, name := range h.Links {
			switch need := (libraryNeed{name, failure}); {
			case name != "cudnn" && !slices.Contains(needs.libraries, need):
				needs.libraries = append(needs.libraries, need)
			case name == "cudnn" && needs.cudnn == nil && build.CuDNN != "":
				by := h.parts()[0]
				needs.cudnn = &cudnnNeed{version: build.CuDNN, by: label(by), at: u.place(by.artifact), absent: failure}
			}
		}
	}
}

func (u *usage) noteUnseen(h *holding) {
	doubt := crashesGPU
	if h.Bindings {
		// It may find a device where depcheck sees none.
		doubt |= addsGPU
	}
	u.found = append(u.found, Finding{
		Rule: "unresolved", Message: "depcheck can check only part of what " + u.gpu.label + " needs",
		Notes: []string{h.Unseen}, At: u.gpu.at, effect: doubt, unsure: true,
	})
}

func describeKnown(library *catalog.Library) string {
	var span catalog.Span
	for _, build := range library.Builds {
		if span.From == "" || build.From.Less(span.From) {
			span.From = build.From
		}
		if span.To.Less(build.To) {
			span.To = build.To
		}
	}
	return fmt.Sprintf("It knows most releases from %s to %s. `depcheck inspect` says what a jar itself needs.", span.From, span.To)
}

// couldUseGPU tells a build that has only a CPU jar when a GPU jar would work with nothing more installed.
func couldUseGPU(t *trial, cpu jar) []Finding {
	cards, _ := t.machine.VisibleGPUs()
	if len(cards) == 0 || !slices.ContainsFunc(cpu.artifact.Origins, ownDeclaration(t.stack)) {
		return nil
	}
	others := only(t.Artifacts, func(a resolver.Artifact) bool {
		other, ok := cpu.Stack.Recognise(a.Coordinate)
		return !ok || other.Library != cpu.Library
	})
	for _, offer := range cpu.Offers(t.subject.Platform) {
		swapped := &resolver.Classpath{Module: t.Module, Artifacts: append(slices.Clip(others), resolver.Artifact{Coordinate: offer.Coordinate})}
		u := t.stack.detect(&module{swapped, t.subject})
		if result, _ := newTrial(u, t.setting).run(u.found); result.Verdict == GPU {
			return []Finding{{
				Rule: "gpu-unused", Message: fmt.Sprintf("this build gives %s only the CPU, and it could use the %s", t.stack.title, cards[0].Name),
				Notes: []string{"`depcheck fix --require-gpu` shows the change."}, At: t.cpu.at, Severity: Note,
			}}
		}
	}
	return nil
}

// servesAnother reports whether a jar came with a library of one of the groups, which uses it in a way of its own.
func (j jar) servesAnother(groups ...string) bool {
	for _, link := range j.artifact.Via {
		if slices.ContainsFunc(groups, func(group string) bool { return strings.HasPrefix(link.Group, group) }) {
			return true
		}
	}
	return false
}

// detectTensorFlow leaves out the API that DJL and ND4J use with native code of their own.
func detectTensorFlow(u *usage, held []*holding) *usage {
	return u.describe(only(held, func(h *holding) bool { return !h.parts()[0].servesAnother("ai.djl", "org.nd4j") }))
}

// checkNeighbours finds a need that cannot be met in one process together with those of the module's other stacks.
func (u *usage) checkNeighbours(others []*usage) {
	needsCuDNN := func(u *usage) bool { return u.gpu != nil && u.gpu.cuda.cudnn != nil && u.gpu.cuda.cudnn.absent != 0 }
	for _, other := range only(others, needsCuDNN) {
		if !needsCuDNN(u) {
			return
		}
		mine, theirs := u.gpu.cuda, other.gpu.cuda
		if cudnn := mine.cudnn.version.Major(); cudnn == theirs.cudnn.version.Major() && mine.version.Major() != theirs.version.Major() {
			u.found = append(u.found, Finding{
				Rule: "mixed-cuda",
				Message: fmt.Sprintf("%s needs cuDNN %d for CUDA %d, and %s needs it for CUDA %d",
					u.gpu.label, cudnn, mine.version.Major(), other.gpu.label, theirs.version.Major()),
				Notes: []string{"The two builds of cuDNN have the same file name, so a JVM gets only one of them. No installation can serve both: one library has to change its version."},
				At:    u.gpu.at, Severity: Error, effect: crashesGPU, unsure: true,
			})
		}
	}
}
