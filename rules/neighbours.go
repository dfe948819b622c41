package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/resolver"
)

// servesAnother reports whether an artifact came with a library of one of the groups, which uses it in a way of its own.
func servesAnother(a *resolver.Artifact, groups ...string) bool {
	return a.Via.HasGroup(func(group string) bool {
		return slices.ContainsFunc(groups, func(start string) bool { return strings.HasPrefix(group, start) })
	})
}

// GetsNoVerdict reports whether one of a stack's artifacts is there only to serve another stack.
func GetsNoVerdict(a *resolver.Artifact) bool {
	s := catalog.StackOf(a.Group)
	return s != nil && servesAnother(a, s.Serves...)
}

// checkNeighbours finds a need that cannot be met in one process together with those of the module's other stacks.
func (u *Usage) checkNeighbours(others []*Usage) {
	needsCuDNN := func(u *Usage) bool { return u.GPU != nil && u.GPU.CUDA.CuDNN != nil && u.GPU.CUDA.CuDNN.Absent != 0 }
	if !needsCuDNN(u) {
		return
	}
	for _, other := range lists.Filter(others, needsCuDNN) {
		mine, theirs := u.GPU.CUDA, other.GPU.CUDA
		if cudnn := mine.CuDNN.Version.Major(); cudnn == theirs.CuDNN.Version.Major() && mine.Version.Major() != theirs.Version.Major() {
			u.Found = append(u.Found, Finding{
				Rule: RuleMixedCUDA,
				Message: fmt.Sprintf("%s needs cuDNN %d for CUDA %d, and %s needs it for CUDA %d",
					u.GPU.Label, cudnn, mine.Version.Major(), other.GPU.Label, theirs.Version.Major()),
				Notes: []string{"The two builds of cuDNN have the same file name, so a JVM gets only one of them. No installation can serve both: one library has to change its version."},
				At:    u.GPU.At, Severity: Error, Effect: CrashesGPU, Unsure: true,
			})
		}
	}
}

// doubtIfPreloaded covers a build that declares JavaCPP's redist jar for the sake of a library that JavaCPP does not load.
// Whether the program loads those libraries first is in its code.
func (t *UsageOnJVM) doubtIfPreloaded(findings []Finding) {
	usesRedist := func(a *resolver.Artifact) bool {
		return IsGPUBackend(a) || a.Group == "org.bytedeco" && strings.HasSuffix(a.Classifier, "-gpu")
	}
	if t.CUDA == nil || !t.CUDA.SystemOnly || t.Find(usesRedist) != nil {
		return
	}
	toolkit, cudnn := t.RedistJars()
	if toolkit == nil || toolkit.Version.Major() != t.CUDA.Version.Major() {
		return
	}
	for i := range findings {
		f := &findings[i]
		if f.Rule == RuleToolkitMissing && len(t.lookup) > 0 || f.Rule == RuleCuDNNMissing && t.CUDA.CuDNN != nil && cudnn != nil && cudnn.Version.Major() == t.CUDA.CuDNN.Version.Major() {
			f.Unsure = true
			f.Notes = append(f.Notes, "JavaCPP's redist jar is on the classpath and has it. That serves only if the program loads it first, through JavaCPP's Loader.")
		}
	}
}
