package rules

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
	"depcheck/resolver"
)

// These rules follow Microsoft's "Dynamic-link library search order". Windows looks for a DLL's imports among the loaded
// modules, then in the folder of java.exe, then in System32 and on PATH. The first file of the name wins, whatever its version.

// importing returns the backends whose Windows code the JVM will load.
func (t *UsageOnJVM) importing() []*Backend {
	if t.Subject.Platform != "windows-x86_64" {
		return nil
	}
	return lists.Filter(t.Backends(), func(b *Backend) bool {
		return len(b.imports.DLLs) > 0 && t.Supports(b) && (b != t.GPU || t.CUDA != nil || b.Crash == Crashes || t.CPU == nil && t.Chooser == nil)
	})
}

func (t *UsageOnJVM) findsDLL(name string) bool {
	return t.Machine.Java.DLLs.Has(name) || t.Machine.DLLs.Has(name)
}

// findsBesideJava is true where JavaCPP loads the backend. Other loaders may ask for LOAD_WITH_ALTERED_SEARCH_PATH, which
// puts their DLL's own folder in the place of the JDK's.
func (t *UsageOnJVM) findsBesideJava(install *gpu.Install) bool {
	return t.Machine.OS == "windows" && !t.CUDA.SystemOnly && remedy.SameDir(install.Dir, t.Machine.Java.Home+`\bin`)
}

// buildSetsPath reports whether the JVM gets another PATH than the one that was searched for the description.
func (t *UsageOnJVM) buildSetsPath() bool {
	return cmp.Or(t.setByBuild("PATH"), t.setByBuild("Path")) != nil
}

func dllMissing(t *UsageOnJVM) []Finding {
	findings := t.zlibMissing()
	for _, b := range t.importing() {
		lacked := lists.Filter(b.imports.DLLs, func(name string) bool { return !t.findsDLL(name) })
		ofWindows := lists.Filter(lacked, func(name string) bool { return !gpu.IsVisualC(name) && name != gpu.Zlib })
		if !t.Machine.DLLs.Seen {
			if len(ofWindows) > 0 {
				findings = append(findings, t.caveat(b, "imports "+words.And(ofWindows)+", which older releases of Windows lack, such as Server 2019"))
			}
			continue
		}
		missing := func(names []string, note string) Finding {
			return Finding{
				Message: fmt.Sprintf("%s imports %s, which Windows will not find", b.Label, words.And(names)),
				Notes:   []string{note}, At: b.At, Effect: b.Crash,
			}
		}
		if len(ofWindows) > 0 {
			f := missing(ofWindows, "That is a part of newer releases of Windows, and cannot be installed. Use another release of the library.")
			if t.GPU == nil { // a fix looks for GPU jars by itself
				f.Remedy = releaseWithout(b.Artifact, ofWindows[0])
			}
			findings = append(findings, f)
		}
		// JavaCPP loads the runtime from its own jar first, and any later import gets that copy.
		preloaded := t.NativeJar(project.Coordinate{Name: "javacpp"}, t.Subject.Platform) != nil
		if runtime := lists.Filter(lacked, gpu.IsVisualC); len(runtime) > 0 && (!preloaded || b.CUDA == nil || b.CUDA.SystemOnly) {
			f := missing(runtime, "The Visual C++ runtime is no part of Windows, and a JDK brings only what it needs itself.")
			f.Remedy, f.Unsure = Step(remedy.InstallVisualC, "", ""), preloaded || !t.Machine.Java.DLLs.Seen || t.buildSetsPath()
			f.Notes = append(f.Notes, t.unseenJDKFolder()...)
			findings = append(findings, f)
		}
	}
	return findings
}

// unseenJDKFolder names the key without which a finding about the Visual C++ runtime is not sure.
func (t *UsageOnJVM) unseenJDKFolder() []string {
	if t.Machine.Java.DLLs.Seen {
		return nil
	}
	return []string{"The JDK's own bin folder comes first, and the machine's description has no `dlls` under `java` to say what is there."}
}

// releaseWithout moves a CPU jar to the next release that was seen not to import a DLL.
func releaseWithout(a *resolver.Artifact, dll string) remedy.Remedy {
	stack := catalog.StackOf(a.Group)
	if stack == nil {
		return remedy.Remedy{}
	}
	present, _ := stack.Recognise(a.Coordinate)
	for _, version := range stack.Published(present.Library) {
		next := a.Coordinate
		next.Version = version
		j, _ := stack.Recognise(next)
		imports := j.Read()["windows-x86_64"].DLLs
		if VersionOf(a).Less(gpu.Version(version)) && imports != nil && !slices.Contains(imports, dll) {
			return supplant(a, next)
		}
	}
	return remedy.Remedy{}
}

func dllTooOld(t *UsageOnJVM) (findings []Finding) {
	java, system := t.Machine.Java, t.Machine.DLLs
	for _, b := range t.importing() {
		floor := b.imports.VisualC
		if floor == "" {
			continue
		}
		isOld := func(d gpu.DLLs) bool { return d.VisualC != "" && d.VisualC.Against(floor) < 0 }
		got, f := system, Finding{At: b.At, Effect: b.Crash, Unsure: !java.DLLs.Seen}
		if java.DLLs.Has(gpu.MSVCP) {
			got = java.DLLs
		}
		if !isOld(got) {
			if !java.DLLs.Seen || got.VisualC == "" && (got.Has(gpu.MSVCP) || !got.Seen) {
				findings = append(findings, t.caveat(b, "needs Visual C++'s "+gpu.MSVCP+" "+string(floor)+" or newer, and many JDKs bring an older one"))
			}
			continue
		}
		f.Message = fmt.Sprintf("%s needs %s %s or newer, and will get %s", b.Label, gpu.MSVCP, floor, got.VisualC.Short())
		f.Notes = append([]string{"That is the Visual C++ runtime. The old copy loads, and then crashes the library."}, t.unseenJDKFolder()...)
		if system.VisualC == "" || isOld(system) {
			f.Remedy = Step(remedy.InstallVisualC, "", "")
		}
		if java.DLLs.Has(gpu.MSVCP) {
			f.Notes = append(f.Notes, "It lies in the bin folder of "+cmp.Or(DescribeJava(java), "the JDK")+", where Windows looks before System32.")
			f.Remedy.Steps = append(f.Remedy.Steps, remedy.Step{Action: remedy.RetireVisualC, Value: java.Home})
		}
		findings = append(findings, f)
	}
	return findings
}

// caveat tells of a need that the description is silent on. It leaves the verdict alone, since few descriptions could settle it.
func (t *UsageOnJVM) caveat(b *Backend, need string) Finding {
	return Finding{
		Rule: RuleUnresolved, Severity: Note, At: b.At, Message: b.Label + " " + need,
		Notes:  []string{"The machine's description does not settle that. `depcheck machine` there looks at its `dlls`."},
		Remedy: remedy.Remedy{Caveat: "On Windows, " + t.Title() + " then " + need + ". Run depcheck on that machine to settle it."},
	}
}

// zlibMissing covers the releases of cuDNN that end the process at the first convolution when they find no zlib.
func (t *UsageOnJVM) zlibMissing() []Finding {
	if t.CUDA == nil || t.CUDA.CuDNN == nil || t.findsDLL(gpu.Zlib) {
		return nil
	}
	loaded, need, zlib := t.loadedCuDNN(), t.CUDA.CuDNN, catalog.Windows().Zlib
	if loaded == nil || loaded.Version == "" {
		return nil
	}
	version := loaded.Version
	if _, bundled := t.redistOnClasspath(); bundled != nil && t.servesCuDNN(*bundled) && !version.Less(zlib.InRedist) {
		return nil
	}
	if !zlib.Covers(string(version)) && (!version.IsBare() || version.Major() != zlib.From.Major()) {
		return nil
	}
	mayNotNeed := version.IsBare() || version.Against(zlib.SureTo) > 0
	switch {
	case t.Machine.DLLs.Seen:
	case mayNotNeed:
		return nil
	default:
		return []Finding{t.caveat(t.GPU, "uses cuDNN "+string(version)+", which needs "+gpu.Zlib+" and does not bring it")}
	}
	f := Finding{
		Message: fmt.Sprintf("%s uses cuDNN %s, which needs %s, and Windows will not find that", need.By, version, gpu.Zlib),
		Notes:   []string{fmt.Sprintf("From %s, cuDNN imports it and does not bring it. %s and later do without.", zlib.From, zlib.Before)},
		At:      need.At, Effect: CrashesGPU, Remedy: Step(remedy.InstallZlib, "", ""),
		Unsure: need.Absent == 0 || slices.Contains(t.CUDA.onDemand, "cudnn") || t.buildSetsPath(),
	}
	if mayNotNeed {
		f.Message, f.Unsure = strings.Replace(f.Message, "which needs", "which may need", 1), true
	}
	return []Finding{f}
}
