package traps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

// torch is DJL's PyTorch engine. It takes the best native jar that suits the machine, and downloads one when none does.
type torch struct {
	*rules.Usage
	artifact *resolver.Artifact
	// engine is nil for a release that the catalog does not know.
	engine *catalog.Engine
	held   *rules.LibraryJars
	// jars are the native ones for this platform, in the order in which it tries them.
	jars []rules.HeldJar
	// version is the PyTorch that it downloads when no jar suits; it is empty when that is not known.
	version string
	// placeholder is pytorch-native-auto, which holds nothing but such a version.
	placeholder *resolver.Artifact
}

func detectDJL(u *rules.Usage, held []*rules.LibraryJars) *rules.Usage {
	engine := u.Find(func(a *resolver.Artifact) bool {
		return catalog.IsDJLEngine(a.Coordinate) && a.Name == "pytorch-engine"
	})
	if engine == nil || u.OnAndroid() {
		return describeOtherEngine(u, held)
	}
	t := &torch{Usage: u, artifact: engine, engine: catalog.EngineOf(engine.Version)}
	t.held = &rules.LibraryJars{Library: t.Stack.Facts().Libraries[0]}
	if len(held) > 0 && held[0].Library == t.held.Library {
		t.held = held[0]
	}
	u.At = u.Place(engine)
	u.CPU = &rules.Backend{Label: "pytorch-engine " + engine.Version, Artifact: engine, At: u.At, Crash: rules.CrashesCPU, NoPlatform: rules.CrashesCPU, LinksLibc: true}
	// Its manual lists downloads for 64-bit Intel and Arm alone.
	u.CPU.UntriedHere = len(u.Here(t.held.CPU)) == 0 && !rules.IsCommonPlatform(u.Subject.Platform) && !strings.HasSuffix(u.Subject.Platform, "-arm64")
	t.findNatives()
	t.checkVersions()
	t.checkPlatform()
	if cpus := u.Here(t.held.CPU); len(cpus) > 0 && len(t.held.GPU) == 0 {
		u.CPU.At = u.Place(cpus[0].Artifact)
		u.Traps = append(u.Traps, func(in *rules.UsageOnJVM) []rules.Finding { return rules.CouldUseGPU(in, cpus[0]) })
	} else {
		t.describeGPU()
	}
	u.Traps = append(u.Traps, t.checkMachine)
	for _, other := range lists.Filter(held, func(h *rules.LibraryJars) bool { return h.Library != t.held.Library }) {
		t.checkOtherEngine(other)
	}
	return u
}

func (t *torch) findNatives() {
	t.jars = t.Here(lists.Filter(t.held.All, func(j rules.HeldJar) bool { return j.Part != catalog.CompanionPart }))
	if t.engine == nil || !t.engine.FirstJar {
		slices.SortStableFunc(t.jars, func(a, b rules.HeldJar) int { return cmp.Compare(b.Flavour, a.Flavour) })
	}
	if t.engine != nil {
		t.version = t.engine.Torch[0]
	}
	if t.placeholder = t.findInGroup("pytorch-native-auto"); t.placeholder != nil && t.engine != nil {
		t.version = cmp.Or(t.placeholder.Version, t.version)
	}
}

func (t *torch) findInGroup(name string) *resolver.Artifact {
	return t.Find(func(a *resolver.Artifact) bool { return a.Name == name && a.Group == t.artifact.Group })
}

// describeOtherEngine covers the engines whose choice of native code is not followed.
func describeOtherEngine(u *rules.Usage, held []*rules.LibraryJars) *rules.Usage {
	engine := u.Find(func(a *resolver.Artifact) bool { return catalog.IsDJLEngine(a.Coordinate) })
	if held = lists.Filter(held, (*rules.LibraryJars).HasCode); len(held) > 0 || engine == nil {
		if u = u.Describe(held); u != nil && held[0].Unseen == "" && !u.OnAndroid() {
			lacksEngine(u, held[0].Parts()[0])
		}
		return u
	}
	u.At = u.Place(engine)
	u.CPU = &rules.Backend{Label: engine.Name + " " + engine.Version, Artifact: engine, At: u.At}
	if !u.OnAndroid() {
		u.GPU = &rules.Backend{Label: u.CPU.Label, Artifact: engine, At: u.At, Optional: true, CUDA: &rules.CUDANeeds{NoDevice: rules.SkipsGPU}}
		u.NoteUnseen(&rules.LibraryJars{Library: u.Stack.Facts().Libraries[1]})
	}
	return u
}

// lacksEngine covers PyTorch's native code without the classes that load it.
func lacksEngine(u *rules.Usage, native rules.HeldJar) {
	f := rules.Finding{
		Rule: rules.RuleNoBackend, Message: rules.Label(native) + " is only native code, and pytorch-engine, which loads it, is not on the classpath",
		At: u.Place(native.Artifact), Effect: rules.Crashes,
	}
	api := u.Find(isDJLAPI)
	otherEngine := u.Find(func(a *resolver.Artifact) bool {
		return strings.HasPrefix(a.Group, "ai.djl.") && strings.HasSuffix(a.Name, "-engine")
	})
	unread := slices.ContainsFunc(u.Gaps, func(gap project.Gap) bool { return gap.Scope.AtRuntime() && !catalog.IsHarmless(gap) })
	if f.Unsure = api == nil || otherEngine != nil || unread || len(u.Users()) > 0; f.Unsure {
		f.Notes = []string{"The engine may come from a library that was not read, or from a module that uses this one. Without it this jar goes unused."}
	} else if catalog.EngineOf(api.Version) != nil && rules.Origin(native.Artifact) != nil {
		f.Notes = []string{`DJL stops with "No deep learning engine found".`}
		f.Remedy = rules.AddBeside(native.Artifact, project.Coordinate{Group: native.Group, Name: "pytorch-engine", Version: api.Version})
	}
	u.Found, u.Traps = append(u.Found, f), nil
}

func isDJLAPI(a *resolver.Artifact) bool { return a.Group == "ai.djl" && a.Name == "api" }

func (t *torch) describeGPU() {
	b := *t.CPU
	b.Crash, b.NoPlatform, b.UntriedHere = rules.CrashesGPU, rules.SkipsGPU, false
	b.Optional = !slices.ContainsFunc(t.held.All, func(j rules.HeldJar) bool { return j.Flavour != "" })
	// The build that it takes hangs on the launch, so checkMachine judges what that build needs.
	b.CUDA = &rules.CUDANeeds{NoDevice: rules.SkipsGPU, NoKernels: rules.CrashesGPU, PickedAtStart: true}
	t.GPU = &b
	jars := lists.Filter(t.jars, func(j rules.HeldJar) bool { return j.Flavour != "" })
	if len(jars) > 0 {
		b.Label, b.Artifact, b.At = rules.Label(jars[0]), jars[0].Artifact, t.Place(jars[0].Artifact)
		t.checkOrder(jars[0])
	}
	if t.engine == nil || len(jars) > 0 && jars[0].Build() == nil {
		b.Unknown = "It knows DJL's PyTorch engine from 0.10 to 0.36 and 0.40, with the native jars that its manual lists."
	}
	if preferred := t.choose(&rules.JVMView{}, anyRuntime).build; preferred != nil {
		b.Platforms, b.CUDA.Version = preferred.Platforms, preferred.CUDA
	} else if downloads := t.held.BuildsOf(t.version); len(downloads) > 0 {
		b.Platforms = downloads[len(downloads)-1].Platforms
	}
}

// checkOrder finds a CPU jar that an older engine meets before the GPU jar.
func (t *torch) checkOrder(hidden rules.HeldJar) {
	cpu := t.jars[0]
	if cpu.Flavour != "" || cpu.Platform != hidden.Platform {
		return
	}
	f := rules.Finding{
		Rule: rules.RuleCPUTwin, Message: fmt.Sprintf("%s, which is for the CPU, hides %s", rules.Label(cpu), hidden.Name),
		Notes: []string{"Before 0.29, DJL takes the first native jar on the classpath that can run, and a CPU jar always can."},
		At:    t.Place(cpu.Artifact), Effect: rules.SkipsGPU,
	}
	if winner, loser := rules.DeclarationOf(hidden.Artifact), rules.Origin(cpu.Artifact); winner != nil && loser != nil {
		f.Remedy.Precede = []remedy.Pair{{Winner: winner, Loser: loser}}
	}
	t.Found = append(t.Found, f)
}

// checkPlatform finds native jars that are all for other platforms.
func (t *torch) checkPlatform() {
	jars, part := t.held.GPU, catalog.GPUPart
	if len(jars) == 0 {
		jars, part = t.held.CPU, catalog.CPUPart
	}
	if len(jars) == 0 && len(t.held.All) > 0 {
		t.checkClassifier(t.held.All[0])
	}
	if len(jars) == 0 || len(t.Here(jars)) > 0 {
		return
	}
	f := rules.Finding{
		Rule: rules.RuleNativesMissing, Message: fmt.Sprintf("the build has %s for %s, and not for %s", jars[0].Name, jars[0].Classifier, t.Subject.Platform),
		Notes: []string{"DJL passes over that jar and downloads PyTorch when it starts, so the program crashes where there is no network."},
		At:    t.Place(jars[0].Artifact), Severity: rules.Warning,
	}
	if len(t.Here(t.held.CPU)) > 0 {
		f.Notes, f.Severity, f.Effect = []string{"DJL takes the CPU jar in its place."}, "", rules.SkipsGPU
	}
	if wanted, ok := jars[0].NativesFor(part, t.Subject.Platform); ok {
		f.Remedy = rules.AddBeside(jars[0].Artifact, wanted)
	}
	t.Found = append(t.Found, f)
}

// checkClassifier finds a native artifact that is declared without a platform, and so holds nothing.
func (t *torch) checkClassifier(bare rules.HeldJar) {
	part := catalog.GPUPart
	if bare.Flavour == "" {
		part = catalog.CPUPart
	}
	f := rules.Finding{
		Rule: rules.RuleNativesMissing, Message: rules.Label(bare) + " is declared without a classifier, so it brings no native code",
		Notes: []string{"DJL downloads PyTorch when it starts, so the program crashes where there is no network."},
		At:    t.Place(bare.Artifact), Severity: rules.Warning,
	}
	for _, wanted := range t.WantedNatives(bare, part) {
		f.Notes = append(f.Notes, rules.NotOnClasspath(wanted))
		if declared := rules.DeclarationOf(bare.Artifact); declared != nil {
			f.Remedy.Add = append(f.Remedy.Add, rules.Placed(declared, wanted))
		}
	}
	t.Found = append(t.Found, f)
}
