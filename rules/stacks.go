package rules

import (
	"slices"
	"strings"
	"sync"

	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

// detectors are for the stacks that have a trap which their file in the catalog cannot express.
func detectors() map[string]func(*usage, []*holding) *usage {
	return map[string]func(*usage, []*holding) *usage{
		"djl": detectDJL, "javacpp": detectPresets, "rapids": detectRAPIDS, "tensorflow": detectTensorFlow,
	}
}

// classpathStacks are the stacks that show on a classpath. OpenJ9 shows in a JVM's options instead.
var classpathStacks func() []*stack

func init() {
	classpathStacks = sync.OnceValue(func() []*stack {
		all := []*stack{nd4jStack}
		for _, known := range catalog.Stacks() {
			all = append(all, catalogued(known))
		}
		return all
	})
}

// catalogued returns the stack that a file of the catalog describes.
func catalogued(known *catalog.Stack) *stack {
	s := &stack{name: known.Name, title: known.Title, gpuSide: "GPU code", cpuSide: "CPU code", groups: known.Groups}
	s.reads = func(c project.Coordinate) bool {
		jar, ok := known.Recognise(c)
		return ok && jar.Part != catalog.KinPart || isDJLEngine(c)
	}
	detect := detectors()[known.Name]
	if detect == nil {
		detect = (*usage).describe
	}
	s.detect = func(m *module) *usage {
		if u := detect(&usage{module: m, stack: s}, holdings(known, m.Artifacts)); u != nil {
			return u
		}
		return outOfSight(m, s, known, detect)
	}
	return s
}

// jar is an artifact on a classpath that the catalog recognises.
type jar struct {
	catalog.Jar
	artifact *resolver.Artifact
}

// holding is what a classpath has of one library. Each list is in the classpath's order.
type holding struct {
	*catalog.Library
	all, api, gpu, cpu []jar
}

// holdings returns them in the catalog's order.
func holdings(known *catalog.Stack, artifacts []resolver.Artifact) []*holding {
	var jars []jar
	for i := range artifacts {
		if found, ok := known.Recognise(artifacts[i].Coordinate); ok {
			jars = append(jars, jar{found, &artifacts[i]})
		}
	}
	if len(jars) == 0 {
		return nil
	}
	var held []*holding
	for _, library := range known.Facts().Libraries {
		h := &holding{Library: library, all: only(jars, func(j jar) bool { return j.Library == library })}
		part := func(part catalog.Part) []jar { return only(h.all, func(j jar) bool { return j.Part == part }) }
		if h.api, h.gpu, h.cpu = part(catalog.APIPart), part(catalog.GPUPart), part(catalog.CPUPart); len(h.all) > 0 {
			held = append(held, h)
		}
	}
	return held
}

func only[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

// parts returns the jars that hold code, the GPU's first.
func (h *holding) parts() []jar { return slices.Concat(h.gpu, h.cpu, h.api) }

func (h *holding) hasCode() bool { return len(h.parts()) > 0 }

func (h *holding) wantsGPU() bool { return len(h.gpu) > 0 || len(h.CPU) == 0 }

// here returns the jars that serve the platform being judged.
func (m *module) here(jars []jar) []jar {
	return only(jars, func(j jar) bool {
		return j.Platform == "" || m.subject.Platform == "" || j.Platform == m.subject.Platform
	})
}

// describe fills in a usage from the catalog alone. It returns nil when nothing is held.
func (u *usage) describe(held []*holding) *usage {
	if held = only(held, (*holding).hasCode); len(held) == 0 {
		return nil
	}
	forGPU := only(held, (*holding).wantsGPU)
	lead := slices.Concat(forGPU, held)[0]
	first := lead.parts()[0]
	u.at, u.tip = u.place(first.artifact), first.Stack.Facts().Tip
	if u.onAndroid() {
		u.cpu = &backend{label: label(first), artifact: first.artifact, at: u.at}
		return u
	}
	if !slices.ContainsFunc(held, func(h *holding) bool { return len(h.gpu)+len(h.cpu) > 0 }) {
		u.library = u.whyLibrary(func(artifacts []resolver.Artifact) bool {
			return slices.ContainsFunc(holdings(first.Stack, artifacts), func(h *holding) bool { return len(h.gpu)+len(h.cpu) > 0 })
		})
		if users := u.users(); u.library == "" && len(users) > 0 {
			u.library = "It has no native code, which is up to the modules that use it, such as " + users[0].Module.Dir + "."
		}
	}
	u.checkVersions(held)
	if u.library != "" {
		return u
	}
	u.java, u.javaBy = first.Java(), label(first)
	if len(u.here(lead.cpu)) > 0 || len(lead.cpu) > 0 && len(forGPU) == 0 {
		u.cpu = u.backendOf(slices.Concat(u.here(lead.cpu), lead.cpu)[0], crashesCPU)
	}
	if len(forGPU) > 0 {
		u.describeGPU(forGPU)
		held = forGPU
	} else if u.cpu != nil {
		u.traps = append(u.traps, func(t *trial) []Finding { return couldUseGPU(t, lead.cpu[0]) })
	}
	for _, h := range held {
		u.checkNatives(h)
		u.checkTwins(h)
	}
	return u
}

// label names a jar as its users know it: a jar of one platform's native code goes by its library's name.
func label(j jar) string {
	switch {
	case j.Flavour != "" && j.Platform == "":
		return j.Name + " " + j.Version + " (" + j.Flavour + ")"
	case j.Platform != "" && j.Flavour == "" && j.Part == catalog.GPUPart && len(j.Library.API) > 0:
		return j.Library.Name + " " + j.Version
	}
	return j.Name + " " + j.Version
}

func (u *usage) backendOf(j jar, crash effect) *backend {
	return &backend{label: label(j), artifact: j.artifact, at: u.place(j.artifact), crash: crash, noPlatform: crash, linksLibc: true}
}

// outOfSight covers a module that has a stack only in its tests, or only in declarations that were not worked out.
func outOfSight(m *module, s *stack, known *catalog.Stack, detect func(*usage, []*holding) *usage) *usage {
	for _, gap := range m.Gaps {
		if gap.Kind == project.Opaque && gap.Scope.AtRuntime() && mayHide(known, gap.Artifact) {
			return &usage{at: gap.At}
		}
	}
	if !slices.ContainsFunc(m.Extra, func(a resolver.Artifact) bool { return slices.Contains(s.groups, a.Group) }) {
		return nil
	}
	tests := &module{&resolver.Classpath{Module: m.Module, Artifacts: slices.Concat(m.Extra, m.Artifacts)}, m.subject}
	if u := detect(&usage{module: tests, stack: s}, holdings(known, tests.Artifacts)); u != nil {
		return &usage{at: u.at, library: s.title + " is not on its runtime classpath: only its tests or the compiler see it."}
	}
	return nil
}

// mayHide reports whether a declaration that is known only in part could be one of a stack's.
func mayHide(known *catalog.Stack, partial project.Exclusion) bool {
	if !slices.Contains(known.Groups, partial.Group) {
		return false
	}
	_, recognised := known.Recognise(project.Coordinate{Group: partial.Group, Name: partial.Name})
	// These groups publish much that has nothing to do with the GPU.
	if known.Name == "javacpp" || slices.Contains([]string{"com.nvidia", "ai.djl"}, partial.Group) {
		return recognised && (!strings.HasPrefix(partial.Name, "opencv") || strings.HasSuffix(partial.Name, "-gpu"))
	}
	return true
}
