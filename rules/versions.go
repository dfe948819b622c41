package rules

import (
	"cmp"
	"fmt"
	"slices"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

// checkVersions finds the jars that do not belong together.
func (u *Usage) checkVersions(held []*LibraryJars) {
	var together []*resolver.Artifact
	for i, h := range held {
		u.checkOneCUDA(h)
		// A CPU jar that shadows a GPU jar has to go, whatever its version.
		for _, j := range slices.Concat(h.APIs, h.GPU, lists.Filter(h.CPU, func(HeldJar) bool { return len(h.GPU) == 0 || h.Twins == catalog.Coexist })) {
			together = append(together, j.Artifact)
		}
		if family := u.family(); len(family) > 0 {
			together = family
		}
		if i == len(held)-1 || !u.Stack.Facts().OneRelease {
			u.checkOneRelease(together, h.APIs)
			together = nil
		}
	}
}

// family returns the artifacts that come with the releases that the stack lists.
func (u *Usage) family() (family []*resolver.Artifact) {
	for i := range u.Artifacts {
		if a := &u.Artifacts[i]; u.Stack.InFamily(a.Coordinate) {
			family = append(family, a)
		}
	}
	return family
}

// oneOfEachRelease prefers a declared artifact.
func oneOfEachRelease(facts *catalog.StackFacts, artifacts []*resolver.Artifact) (firsts []*resolver.Artifact) {
	for _, a := range artifacts {
		i := slices.IndexFunc(firsts, func(b *resolver.Artifact) bool { return facts.ReleaseOf(b.Version) == facts.ReleaseOf(a.Version) })
		switch {
		case a.Version == "":
		case i < 0:
			firsts = append(firsts, a)
		case DeclarationOf(firsts[i]) == nil && DeclarationOf(a) != nil:
			firsts[i] = a
		}
	}
	return firsts
}

func (u *Usage) checkOneRelease(together []*resolver.Artifact, api []HeldJar) {
	facts := u.Stack.Facts()
	firsts := oneOfEachRelease(facts, together)
	if len(firsts) < 2 {
		return
	}
	names := lists.Map(firsts, func(a *resolver.Artifact) string { return a.Name + " " + a.Version })
	f := Finding{
		Rule: RuleMixedVersions, Message: "the classpath mixes " + u.Title() + " releases: " + words.And(names),
		Notes: []string{cmp.Or(facts.Together, "Its classes and native code") + " work only in one and the same release. Such a program may start, and fail at any later call."},
		At:    u.Place(firsts[1]), Severity: Error, Effect: Crashes, Unsure: true,
	}
	if tool := u.Subject.Build.Tool; len(api) > 0 && facts.Modules != nil && tool != "" {
		how := "Maven takes the one nearest to the project"
		if tool == project.Gradle {
			how = "Gradle takes the highest in its own order, which ranks the betas above M1 and M2"
		}
		f.Notes = append(f.Notes, fmt.Sprintf("All of them get %s: %s.", Label(api[0]), how))
	}
	u.Found = append(u.Found, f)
}

func (u *Usage) checkOneCUDA(h *LibraryJars) {
	if len(h.GPU) == 0 || len(h.APIs) > 0 && h.Backends == nil {
		return
	}
	first := h.GPU[0]
	others := lists.Filter(h.All, func(j HeldJar) bool {
		if h.Backends != nil {
			return j.Part == catalog.GPUPart && j.Flavour != first.Flavour
		}
		return j.Part == catalog.GPUPart && j.Release() == first.Release() && j.Build() != first.Build()
	})
	if len(others) > 0 {
		u.MixesCUDA(first, others[0].Artifact, Label(others[0]))
	}
}

// MixesCUDA reports an artifact that is for another CUDA version than a GPU jar.
func (u *Usage) MixesCUDA(first HeldJar, other *resolver.Artifact, name string) {
	f := Finding{
		Rule: RuleMixedCUDA, Message: fmt.Sprintf("the classpath mixes CUDA versions: %s and %s", Label(first), name),
		Notes: []string{"They hold the same classes. Keep one."}, At: u.Place(other), Severity: Error, Effect: Crashes, Unsure: true,
	}
	if first.IsBackend() {
		f.Notes[0] = "The JVM takes classes from one and native code from the other. Every CUDA artifact has to name the same version."
		f.Effect = CrashesGPU | SkipsGPU
	}
	if !u.HasFound(RuleMixedCUDA) {
		u.Found = append(u.Found, f)
	}
}

// HasFound reports whether a rule has fired on the build so far.
func (u *Usage) HasFound(rule RuleName) bool {
	return slices.ContainsFunc(u.Found, func(f Finding) bool { return f.Rule == rule })
}

func knownBad(t *UsageOnJVM) (findings []Finding) {
	if t.Stack.Facts == nil || t.GPU == nil {
		return nil
	}
	facts := t.Stack.Facts()
	for _, bad := range facts.KnownBad {
		usesToolkit := slices.ContainsFunc(t.lookup, func(l libraryLookup) bool { return l.found != nil && l.found.Version == bad.Toolkit })
		if bad.Release != facts.ReleaseOf(t.GPU.Artifact.Version) || bad.OS != "" && bad.OS != t.Machine.OS || bad.BothBackends && t.CPU == nil ||
			bad.CUDA != "" && bad.CUDA != t.GPU.CUDA.Version || bad.Toolkit != "" && !usesToolkit {
			continue
		}
		f := Finding{
			Message: fmt.Sprintf("%s %s is known not to work like this: %s", t.Title(), bad.Release, bad.Symptom),
			Notes:   []string{bad.Advice, "See " + bad.Report + "."},
			At:      t.GPU.At, Effect: CrashesGPU,
		}
		if bad.BothBackends {
			f.Effect = Crashes
		}
		findings = append(findings, f)
	}
	return findings
}
