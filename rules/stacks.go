package rules

import (
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/jar/jarfacts"
	"depcheck/project"
	"depcheck/resolver"
)

// Detector fills in a usage from what its classpath holds of a stack. It returns nil when the module does not use that.
type Detector func(*Usage, []*LibraryJars) *Usage

// Traps are the code for what the catalog cannot express.
type Traps struct {
	// OfStack replaces Describe for the stacks of these names.
	OfStack map[string]Detector
	// InOptions finds a stack that shows in a JVM's options, or returns nil.
	InOptions func(*Program, *JVMView) *Usage
	// InJar describes a jar that holds a whole stack, or returns nil.
	InJar func(*Program, *jarfacts.Jar) *Usage
}

// usageOf returns nil for a module that does not use the stack. The source set is empty for the main program.
func (m *Program) usageOf(s *catalog.Stack, sourceSet string) *Usage {
	if u := detect(&Usage{Program: m, Stack: s, sourceSet: sourceSet}); u != nil {
		return u
	}
	return m.outOfSight(s)
}

// detect fills in a usage that has only its module and stack. Without a trap, the catalog is all there is to a stack.
func detect(u *Usage) *Usage {
	held := jarsByLibrary(u.Stack, u.Artifacts)
	if trap := u.Subject.traps.OfStack[u.Stack.Name]; trap != nil {
		return trap(u, held)
	}
	return u.Describe(held)
}

// Describe fills in a usage from the catalog alone. It returns nil when nothing is held.
func (u *Usage) Describe(held []*LibraryJars) *Usage {
	if held = lists.Filter(held, (*LibraryJars).HasCode); len(held) == 0 {
		return nil
	}
	if held[0].Backends != nil {
		return u.describeBackends(held[0])
	}
	forGPU := lists.Filter(held, (*LibraryJars).WantsGPU)
	lead := slices.Concat(forGPU, held)[0]
	first := lead.Parts()[0]
	u.At = u.Place(first.Artifact)
	if u.OnAndroid() {
		u.CPU = &Backend{Label: Label(first), Artifact: first.Artifact, At: u.At}
		return u
	}
	if !slices.ContainsFunc(held, (*LibraryJars).hasNatives) {
		u.NoBackend = u.whyLibrary()
		if users := u.Users(); u.NoBackend == "" && len(users) > 0 {
			u.NoBackend = "It has no native code, which is up to the modules that use it, such as " + users[0].Module.Dir + "."
		}
	}
	u.checkVersions(held)
	if u.NoBackend != "" {
		return u
	}
	u.Java, u.JavaBy = first.Java(), Label(first)
	if len(u.Here(lead.CPU)) > 0 || len(lead.CPU) > 0 && len(forGPU) == 0 {
		cpu := slices.Concat(u.Here(lead.CPU), lead.CPU)[0]
		u.CPU = u.backendOf(cpu, CrashesCPU)
		u.CPU.UntriedHere, u.CPU.LinksLibc = cpu.Platform == "" && !lead.PureJava && !isKnownOn(cpu, u.Subject.Platform), !lead.PureJava
		u.learnHost(u.CPU, cpu)
	}
	if u.leader = lead; len(forGPU) > 0 && whyNoGPU(first) != "" {
		return u.describeEmptyJar(lead)
	}
	if len(forGPU) > 0 {
		u.describeGPU(forGPU)
		held = forGPU
	} else if u.CPU != nil {
		if u.request = u.requestOf(lead); !u.checkRequestWithoutGPUJar(u.request) && !u.checkWithoutGPUCode(lead) {
			u.Traps = append(u.Traps, func(t *UsageOnJVM) []Finding { return CouldUseGPU(t, lead.CPU[0]) })
		}
	}
	for _, h := range held {
		u.checkNatives(h)
		u.checkTwins(h)
	}
	return u
}

// Label names a jar as its users know it: a jar of one platform's native code goes by its library's name.
func Label(j HeldJar) string {
	switch {
	case j.Flavour != "" && (j.Platform == "" || j.Name == j.Library.Name) && j.Library.Backends == nil:
		return j.Name + " " + j.Version + " (" + j.Flavour + ")"
	case j.Platform != "" && j.Flavour == "" && j.Part == catalog.GPUPart && len(j.Library.API) > 0:
		return j.Library.Name + " " + j.Version
	}
	return j.Name + " " + j.Version
}

// isKnownOn reports whether a CPU jar that holds all of its platforms is known to have one.
func isKnownOn(cpu HeldJar, platform string) bool {
	if cpu.Library.CPUOn == nil {
		return IsCommonPlatform(platform)
	}
	span, listed := cpu.Library.CPUOn[platform]
	return platform == "linux-x86_64" || listed && (span == catalog.Span{} || span.Covers(cpu.Release()))
}

// IsCommonPlatform is true of the platforms that every CPU backend has had from its start.
func IsCommonPlatform(platform string) bool { return strings.HasSuffix(platform, "-x86_64") }

func (u *Usage) backendOf(j HeldJar, crash Effect) *Backend {
	return &Backend{Label: Label(j), Artifact: j.Artifact, At: u.Place(j.Artifact), Crash: crash, NoPlatform: crash, LinksLibc: true}
}

// outOfSight covers a module that has a stack only in its tests, or only in declarations that were not worked out.
func (m *Program) outOfSight(s *catalog.Stack) *Usage {
	for _, gap := range m.Gaps {
		// Any module of a family that was not read may bring the stack.
		if (gap.Kind == project.Opaque || gap.Kind == project.Stray || s.Family != nil) && gap.Scope.AtRuntime() && s.MayBe(gap.Artifact) {
			return &Usage{Program: m, Stack: s, At: gap.At}
		}
		// So does a framework, in a release that the catalog does not know.
		if gap.Scope.AtRuntime() && s.ComesWith(gap.Artifact) {
			u := &Usage{Program: m, Stack: s, At: gap.At}
			if wrappers := u.wrappers(); len(wrappers) > 0 {
				u.request.wrapper = wrappers[0]
			}
			return u
		}
	}
	if !slices.ContainsFunc(m.Extra, func(a resolver.Artifact) bool { return slices.Contains(s.Groups, a.Group) }) {
		return nil
	}
	tests := &Program{&resolver.Classpath{Module: m.Module, Artifacts: slices.Concat(m.Extra, m.Artifacts)}, m.Subject}
	if u := detect(&Usage{Program: tests, Stack: s}); u != nil {
		return &Usage{Program: m, Stack: s, At: u.At, NoBackend: s.Title + " is not on its runtime classpath: only its tests or the compiler see it."}
	}
	return nil
}
