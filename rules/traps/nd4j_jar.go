package traps

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/jar/jarfacts"
	"depcheck/resolver"
	"depcheck/rules"
)

// jarSide is how one of ND4J's backends shows in a jar.
type jarSide struct {
	title string
	// library and preset are parts of the file names of its own native code and of JavaCPP's for it.
	library, preset string
	crash, noPreset rules.Effect
}

var (
	cudaSide = jarSide{"CUDA", "nd4jcuda", "jnicuda", rules.CrashesGPU, rules.SkipsGPU}
	cpuSide  = jarSide{"CPU", "nd4jcpu", "jniopenblas", rules.CrashesCPU, rules.CrashesCPU}
)

// nd4jInJar describes a fat jar as ND4J will find it: a backend counts only if it is both registered and there.
func nd4jInJar(m *rules.Program, jar *jarfacts.Jar) *rules.Usage {
	if !jar.StartsBackends {
		return nil
	}
	u := &rules.Usage{Program: m, Stack: catalog.StackNamed("nd4j"), Java: jar.Java, JavaBy: "its ND4J"}
	u.Found = serviceFindings(jar)
	here := jar.LibrariesFor(m.Subject.Platform)
	describe := func(side jarSide, found jarfacts.Backend, cuda *rules.CUDANeeds) *rules.Backend {
		if !found.Held || !found.Registered {
			return nil
		}
		b := &rules.Backend{Label: "its " + side.title + " backend", Artifact: &resolver.Artifact{}, Crash: side.crash, NoPlatform: side.noPreset, CUDA: cuda}
		b.Learn(slices.Concat(rules.Called(here, side.library), rules.Called(here, side.preset)), here, jar.CUDAVersion)
		u.Found = slices.Concat(u.Found, rules.UnknownNeeds(b), side.missingNatives(jar, found, m.Subject.Platform))
		return b
	}
	u.CPU = describe(cpuSide, jar.CPU, nil)
	if u.GPU = describe(cudaSide, jar.CUDA, &rules.CUDANeeds{NoDevice: rules.SkipsGPU, NoKernels: rules.CrashesGPU}); u.GPU != nil {
		followJavaCPP(u.GPU.CUDA, "")
		u.GPU.CUDA.Tries(u.Stack.Facts().Libraries[0].Backends.Tries)
	}
	return u
}

func (side jarSide) missingNatives(jar *jarfacts.Jar, found jarfacts.Backend, platform string) []rules.Finding {
	here := jar.LibrariesFor(platform)
	f := rules.Finding{Rule: rules.RuleNativesMissing, Unsure: len(jar.Unread) > 0}
	var missing []string
	if len(rules.Called(here, "jni"+side.library)) == 0 {
		missing, f.Effect = append(missing, "jni"+side.library), side.crash
	}
	if found.UsesPreset && len(rules.Called(here, side.preset)) == 0 {
		missing, f.Effect = append(missing, "JavaCPP's "+side.preset), f.Effect|side.noPreset
	}
	if missing == nil {
		return nil
	}
	f.Message = strings.TrimSuffix(fmt.Sprintf("the jar lacks its %s backend's native code for %s", side.title, platform), " for ")
	f.Notes = []string{"Missing: " + words.And(missing) + "."}
	if others := rules.PlatformsOf(rules.Called(jar.Libraries, "jni"+side.library)); len(others) > 0 && !slices.Contains(others, platform) {
		f.Notes = append(f.Notes, "It has that backend's native code for "+words.And(others)+".")
	}
	f.Notes = append(f.Notes, "Build it with the backend's -platform artifact, or with the native jars for this platform.")
	return []rules.Finding{f}
}

func serviceFindings(jar *jarfacts.Jar) []rules.Finding {
	const cure = "Each backend announces itself in a META-INF/services file of the same name. Build the jar with the shade plugin's " +
		"ServicesResourceTransformer or Shadow's mergeServiceFiles(), which join them."
	var findings []rules.Finding
	if jar.CUDA.Held && !jar.CUDA.Registered {
		findings = append(findings, rules.Finding{
			Message: "the jar holds the CUDA backend and does not register it, so ND4J never tries the GPU", Notes: []string{cure}, Severity: rules.Error,
		})
	}
	if jar.CPU.Held && !jar.CPU.Registered {
		f := rules.Finding{Message: "the jar holds the CPU backend and does not register it, so ND4J cannot turn to it", Notes: []string{cure}, Severity: rules.Error}
		if jar.CUDA.Held && jar.CUDA.Registered {
			f.Severity = rules.Warning
		}
		findings = append(findings, f)
	}
	for _, class := range jar.Absent {
		findings = append(findings, rules.Finding{
			Message: "the jar registers " + class + " and does not hold that class", Effect: rules.Crashes,
			Notes: []string{"ND4J loads a backend by name, so minimizing or relocating takes it away. ND4J then fails to start, whatever other backend it has."},
		})
	}
	if findings == nil && !jar.CPU.Held && !jar.CUDA.Held {
		findings = []rules.Finding{{
			Rule: rules.RuleNoBackend, Message: "the jar holds ND4J and no backend to compute with", Effect: rules.Crashes,
			Notes: []string{"Unless one is put beside it on the classpath, build it with nd4j-native-platform or nd4j-cuda-X.Y-platform."},
		}}
	}
	return rules.Named(rules.RuleServicesNotMerged, findings)
}
