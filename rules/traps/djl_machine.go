package traps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/rules"
)

// checkMachine follows the engine's start-up in one launch.
func (t *torch) checkMachine(in *rules.UsageOnJVM) []rules.Finding {
	if own := readSwitch(in.JVMView, "PYTORCH_LIBRARY_PATH"); own.value != "" {
		return t.checkOwnLibrary(in, own)
	}
	var runtime gpu.Version
	if install, _ := systemRuntime(in.JVMView); install != nil && !rules.LacksGPU(in.Machine) && !in.Hidden {
		runtime = install.Version
	}
	taken, wanted := t.choose(in.JVMView, runtime), t.choose(in.JVMView, anyRuntime)
	if f, crashing := t.checkSwitches(in.JVMView, taken); crashing {
		return []rules.Finding{f}
	}
	findings := slices.Concat(t.checkOffline(in.JVMView, taken), t.checkLibc(in, taken))
	flavour := t.read(in.JVMView, "PYTORCH_FLAVOR")
	switch {
	case t.GPU == nil && taken.build != nil && runtime != "":
		return append(findings, rules.Finding{
			Rule: rules.RuleUnresolved, Message: t.read(in.JVMView, "PYTORCH_VERSION").String() + " makes DJL pass over the CPU jar and download " + taken.String(),
			Notes: []string{"Take one of the two away, and depcheck can tell whether the GPU works."}, Effect: rules.AddsGPU, Unsure: true,
		})
	case in.CUDA == nil:
	case wanted.build == nil && wanted.jar == nil && flavour.value != "":
		return append(findings, flavour.blame(in.JVMView, rules.Finding{Rule: rules.RuleBackendPriority, Message: flavour.String() + " makes DJL download PyTorch's CPU build", Effect: rules.SkipsGPU}))
	case taken.build != nil:
		if taken.jar == nil {
			told, engine := *in.Usage, *in.GPU
			engine.Label, told.Tip = t.CPU.Label, "It downloads "+taken.String()+" when it first starts."
			told.GPU, in.Usage = &engine, &told
			findings = append(findings, t.checkPassedOver(in.JVMView, taken, runtime)...)
		}
		return slices.Concat(findings, t.checkBuild(in, taken), t.checkRuntime(in, taken))
	case wanted.build != nil:
		ahead := t.checkBuild(in, wanted)
		for i := range ahead {
			// The build has not asked for a GPU, and does not get as far as these.
			if t.GPU.Optional && ahead[i].Rule != rules.RuleUnresolved {
				ahead[i].Severity = rules.Warning
			}
		}
		return slices.Concat(findings, ahead, t.checkRuntime(in, wanted))
	}
	return findings
}

// checkOwnLibrary covers a PyTorch that is installed on the machine, which no description shows.
func (t *torch) checkOwnLibrary(in *rules.UsageOnJVM, own torchSwitch) []rules.Finding {
	f := rules.Finding{
		Rule: rules.RuleUnresolved, Message: own.String() + " makes DJL load the PyTorch in that directory, which depcheck has not seen",
		Notes:  []string{"It passes over its native jars. PYTORCH_VERSION and PYTORCH_FLAVOR have to name that build, and it still needs a system CUDA runtime to find the GPU."},
		Effect: rules.Crashes, Unsure: true,
	}
	if own.property != nil {
		f.At = own.property.At()
	}
	if t.GPU == nil && !rules.LacksGPU(in.Machine) {
		f.Effect |= rules.AddsGPU
	}
	return []rules.Finding{f}
}

// checkSwitches finds one that asks for a download which does not exist.
func (t *torch) checkSwitches(s *rules.JVMView, taken torchChoice) (rules.Finding, bool) {
	if t.engine == nil || taken.jar != nil {
		return rules.Finding{}, false
	}
	if version := t.read(s, "PYTORCH_VERSION"); version.value == taken.version && !slices.Contains(t.engine.Torch, taken.version) {
		return version.blame(s, t.lacksJNI(version.String(), taken.version)), true
	}
	flavour := t.read(s, "PYTORCH_FLAVOR")
	f := rules.Finding{Rule: rules.RuleNativesMissing, Effect: rules.Crashes, Unsure: strings.Contains(flavour.value, "$")}
	switch {
	case flavour.value != "" && !torchFlavour().MatchString(flavour.value):
		f.Notes = []string{"A flavour is spelt like cpu or cu124."}
	case taken.precxx11 && !gpu.Version(taken.version).Less(firstWithoutPrecxx11):
		f.Notes = []string{"From " + firstWithoutPrecxx11 + " there is no precxx11 build."}
	default:
		return f, false
	}
	if flavour.value == "" {
		flavour = t.read(s, "PYTORCH_PRECXX11")
	}
	f.Message = fmt.Sprintf("%s asks for a build of PyTorch %s that does not exist", flavour, taken.version)
	return flavour.blame(s, f), true
}

// checkOffline finds a download that offline mode forbids. An earlier run may have left it in DJL's cache.
func (t *torch) checkOffline(s *rules.JVMView, taken torchChoice) []rules.Finding {
	offline := t.offline(s)
	if !offline.isTrue() || t.engine == nil {
		return nil
	}
	var missing []string
	var jars []project.Coordinate
	if taken.jar == nil {
		platform := cmp.Or(t.Stack.Facts().Spelling[t.Subject.Platform], t.Subject.Platform)
		jars = append(jars, project.Coordinate{Group: t.artifact.Group, Name: "pytorch-native-" + taken.flavour(), Version: taken.version, Classifier: platform})
		missing = append(missing, taken.String())
	}
	if jni := t.findInGroup("pytorch-jni"); jni == nil || jni.Version != "" && jni.Version != t.jniFor(taken.version).Version {
		jars, missing = append(jars, t.jniFor(taken.version)), append(missing, "its JNI library")
	}
	if len(missing) == 0 {
		return nil
	}
	f := rules.Finding{
		Rule: rules.RuleNativesMissing, Message: fmt.Sprintf("DJL has to download %s, and %s forbids that", words.And(missing), offline),
		Notes:    []string{`It stops with "Offline mode is enabled", unless an earlier run has filled its cache in ~/.djl.ai.`},
		Severity: rules.Error, Effect: rules.Crashes, Unsure: true,
	}
	f.Notes = append(f.Notes, lists.Map(jars, rules.NotOnClasspath)...)
	// Only the usual PyTorch is known to have all of its jars.
	if taken.version == t.engine.Torch[0] && slices.Contains(t.held.Published, taken.version) && (taken.build != nil || taken.jar != nil) {
		f.Remedy = rules.AddBeside(t.artifact, jars...)
	}
	return []rules.Finding{f}
}

// usageOf describes the engine once it has chosen a CUDA build.
func (t *torch) usageOf(c torchChoice) *rules.Usage {
	b := &rules.Backend{Label: c.String(), Artifact: t.artifact, At: t.At, Crash: rules.CrashesGPU, CUDA: &rules.CUDANeeds{NoDevice: rules.SkipsGPU, NoKernels: rules.CrashesGPU}}
	if c.jar != nil {
		b.Artifact, b.At = c.jar.Artifact, t.Place(c.jar.Artifact)
	}
	u := &rules.Usage{Program: t.Program, Stack: t.Stack, At: t.At, GPU: b}
	u.Require(c.build, []*rules.LibraryJars{t.held}, rules.SkipsGPU)
	if c.build.CuDNN != "" && strings.HasPrefix(t.Subject.Platform, "windows") {
		b.CUDA.CuDNN = &rules.CuDNNNeed{Version: c.build.CuDNN, By: b.Label, At: b.At, Absent: rules.CrashesGPU}
	}
	return u
}

// checkBuild has the shared rules judge a CUDA build.
func (t *torch) checkBuild(in *rules.UsageOnJVM, c torchChoice) (findings []rules.Finding) {
	u := t.usageOf(c)
	// LibUtils loads a bundled cuDNN 7 or 8 itself, and leaves 9 to Windows, which finds it only on PATH.
	isCache := func(dir string) bool {
		return strings.Contains(dir, `\pytorch\`+c.version+"-") && strings.Contains(dir, c.flavour()+"-win")
	}
	if slices.ContainsFunc(rules.SplitPath("windows", in.Variable("PATH")), isCache) {
		u.GPU.CUDA.CuDNN = nil
	}
	chosen := rules.NewUsageOnJVM(u, in.JVMView)
	in.Chosen = chosen
	findings = chosen.Apply(rules.RuleGPUUnsupported, rules.RuleGPUNeedsJIT, rules.RuleDriverTooOld, rules.RuleCuDNNMissing)
	for i := range findings {
		switch f := &findings[i]; {
		case f.Rule == rules.RuleCuDNNMissing:
			f.Notes = append(f.Notes, fmt.Sprintf(`DJL brings that file and does not load it. Putting its directory on PATH serves too: %%USERPROFILE%%\.djl.ai\pytorch\%s-%s-win-x86_64, `+
				"with a date after the version when it comes from a jar.", c.version, c.flavour()))
		case f.Rule == rules.RuleGPUUnsupported && len(f.Remedy.Steps) == 0 && t.engine != nil:
			t.offerEngine(in, f)
		}
	}
	if chosen.Doubt != 0 {
		findings = append(findings, rules.Finding{
			Rule: rules.RuleUnresolved, Message: "the machine's " + words.And(chosen.Unchecked) + " could not be seen", Effect: chosen.Doubt, Unsure: true,
		})
	}
	return findings
}

// checkLibc covers the CPU build too, which PyTorch makes on the same system as the CUDA builds.
func (t *torch) checkLibc(in *rules.UsageOnJVM, c torchChoice) []rules.Finding {
	builds := t.held.BuildsOf(c.version)
	if t.engine == nil || len(builds) == 0 || in.Machine.Libc.Name != "glibc" || t.Subject.Platform != "linux-x86_64" {
		return nil
	}
	const precxx11Glibc = "2.17"
	b := &rules.Backend{Label: c.String(), At: t.At, Crash: rules.Crashes, LinksLibc: true, Glibc: builds[0].Glibc}
	if c.precxx11 {
		b.Glibc = precxx11Glibc
	} else if c.version == t.engine.Torch[0] {
		b.Glibcxx = t.engine.Glibcxx
	}
	in.ChosenGlibc = b.Glibc
	findings := rules.NewUsageOnJVM(&rules.Usage{Program: t.Program, Stack: t.Stack, CPU: b}, in.JVMView).Apply(rules.RuleLibcUnsupported)
	for i := range findings {
		f := &findings[i]
		switch {
		case c.precxx11 || in.Machine.Libc.Version.Less(precxx11Glibc):
		case !gpu.Version(c.version).Less(firstWithoutPrecxx11):
			f.Notes = append(f.Notes, "Older versions of PyTorch have a build for older systems: PYTORCH_VERSION with PYTORCH_PRECXX11=true selects one.")
		case c.jar != nil && c.build != nil && !catalog.HasPrecxx11Jar(c.version, c.jar.Flavour):
			f.At, f.Notes = t.Place(c.jar.Artifact), []string{"It is not known to have a jar for older systems. Without the jar, PYTORCH_PRECXX11=true has DJL download such a build."}
		case c.jar != nil:
			f.At, f.Notes = t.Place(c.jar.Artifact), []string{c.jar.Name + "-precxx11 is its build for older systems."}
			if declared, moved := rules.DeclarationOf(c.jar.Artifact), c.jar.Coordinate; declared != nil {
				moved.Name += "-precxx11"
				f.Remedy.Replace = []remedy.Placed{rules.Placed(declared, moved)}
			}
		case t.read(in.JVMView, "PYTORCH_FLAVOR").value != "":
			f.Notes = []string{"With -precxx11 at the end of PYTORCH_FLAVOR, DJL downloads a build for older systems."}
		case !t.isOlderThan("0.14"):
			f.Notes, f.Remedy = []string{"With PYTORCH_PRECXX11=true, DJL downloads a build for older systems."}, rules.Step(remedy.SetVariable, "PYTORCH_PRECXX11", "true")
		}
	}
	return findings
}
