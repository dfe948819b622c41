package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

func noBackend(u *usage) []Finding {
	if u.nd4j == nil || len(u.backends()) > 0 || u.library != "" || len(u.nd4j.family) == 0 {
		return nil
	}
	if slices.ContainsFunc(u.Gaps, func(gap project.Gap) bool { return u.effectOf(gap) != 0 }) {
		if f, ok := nativesWithoutClasses(u); ok {
			f.unsure = true
			return []Finding{f}
		}
		return nil
	}
	if f, ok := nativesWithoutClasses(u); ok {
		return []Finding{f}
	}
	if u.nd4j.release == nil {
		return nil
	}
	api := u.find(isND4JAPI)
	f := Finding{
		Message: "ND4J has no backend to compute with",
		Notes:   []string{"A program has to choose one: nd4j-native-platform for the CPU, or nd4j-cuda-X.Y-platform for the GPU."},
		effect:  crashes,
	}
	for _, a := range u.nd4j.family {
		if name := catalog.ParseName(a.Name); name.Bundle {
			f.Notes = nonEmpty(a.Name+" holds no classes of its own, and what it brings is kept out.",
				u.whyExcluded(a, project.Coordinate{Group: a.Group, Name: strings.TrimSuffix(a.Name, "-platform")}))
			return []Finding{f}
		}
	}
	if hasBackend(u.Extra) {
		f.Notes = append(f.Notes, "The backend that the build names is only for compiling or testing, and the program does not get it.")
	}
	if api != nil && origin(api) != nil {
		cpu := project.Coordinate{Group: api.Group, Name: "nd4j-native-platform", Version: api.Version}
		f.Remedy.Add = []remedy.Placed{{Declaration: origin(api), Artifact: cpu}}
	}
	return []Finding{f}
}

// nativesWithoutClasses covers a backend that is declared with a classifier only.
func nativesWithoutClasses(u *usage) (Finding, bool) {
	for _, a := range u.nd4j.family {
		if role := catalog.ParseName(a.Name).Role; a.Classifier == "" || role != catalog.CPUBackend && role != catalog.CUDABackend {
			continue
		}
		classes := a.Coordinate
		classes.Classifier = ""
		f := Finding{
			Message: fmt.Sprintf("the build has %s's native code for %s, and not the backend's classes", a.Name, a.Classifier),
			Notes:   []string{"A dependency that names a platform (its classifier) gets only that platform's jar. " + classes.String() + " has to be there too."},
			At:      u.place(a), effect: crashes,
		}
		if origin(a) != nil {
			f.Remedy.Add = []remedy.Placed{{Declaration: origin(a), Artifact: classes}}
		}
		return f, true
	}
	return Finding{}, false
}

// leaksCPU reports whether ND4J's CPU backend stands beside a CUDA one without having been declared.
func (u *usage) leaksCPU() bool {
	if u.nd4j == nil || u.gpu == nil || u.cpu == nil {
		return false
	}
	isCPU := func(name string) bool { return catalog.ParseName(name).Role == catalog.CPUBackend }
	declared := slices.ContainsFunc(u.nd4j.family, func(a *resolver.Artifact) bool {
		return isCPU(a.Name) && (len(a.Via) == 0 || declarationOf(a) != nil)
	})
	return !declared
}

func cpuBackendLeak(u *usage) []Finding {
	if !u.leaksCPU() {
		return nil
	}
	cpu := u.cpu.artifact
	culprit := cpu.Via[0].Name
	if declaration := origin(cpu); declaration != nil {
		culprit = declaration.Name.Text
	}
	f := Finding{
		Message: culprit + " brings the CPU backend, which the build does not ask for",
		Notes:   []string{trail(cpu) + ". If CUDA cannot start, the program runs on the CPU with only a line in the log."},
		At:      u.cpu.at,
	}
	if jars, e := u.missingNatives(u.cpu); len(jars) > 0 && u.supports(u.cpu) {
		f.Message, f.effect = culprit+" brings the CPU backend, without its native code", e
		f.Notes[0] = trail(cpu) + ". If CUDA cannot start, ND4J turns to this backend and crashes in it, which hides why CUDA was skipped."
	}
	for _, a := range u.nd4j.family {
		if a.Classifier == "" && catalog.ParseName(a.Name).Role == catalog.CPUBackend {
			f.Remedy.Exclude = append(f.Remedy.Exclude, remedy.Exclusion{
				Module: u.Module, Through: a.Origins, Artifact: project.Exclusion{Group: a.Group, Name: a.Name},
			})
		}
	}
	return []Finding{f}
}

func backendPropertyUnused(u *usage) []Finding {
	if u.nd4j == nil || u.library != "" {
		return nil
	}
	var findings []Finding
	for _, property := range u.Module.Properties {
		named := catalog.ParseName(property.Value.Text)
		if named.Role != catalog.CPUBackend && named.Role != catalog.CUDABackend || !strings.Contains(strings.ToLower(property.Name), "backend") {
			continue
		}
		named.Bundle = false
		present := u.find(func(a *resolver.Artifact) bool { return a.Name == named.String() }) != nil
		if present || u.namesBackendByProperty(property) {
			continue
		}
		findings = append(findings, Finding{
			Message:  fmt.Sprintf("%s names %s, and no dependency uses it", property.Name, property.Value.Text),
			Notes:    []string{"Only a dependency chooses the backend. Use the property as the backend dependency's name, or delete it."},
			At:       property.Value.At(),
			Severity: Warning,
		})
	}
	return findings
}

// namesBackendByProperty reports whether the build draws on the property, or picks its backend among several.
func (u *usage) namesBackendByProperty(property project.Property) bool {
	for _, m := range u.subject.Build.Modules {
		for _, d := range m.Dependencies {
			for _, part := range d.Name.Parts {
				if slices.ContainsFunc(part.Refs, func(ref project.Ref) bool {
					return ref.Name == property.Name || catalog.ParseName(ref.Text).Role != catalog.OtherModule
				}) {
					return true
				}
			}
		}
	}
	return false
}

func servicesNotMerged(u *usage) []Finding {
	if u.nd4j == nil {
		return nil
	}
	var findings []Finding
	for i := range u.Module.FatJars {
		jar := &u.Module.FatJars[i]
		if u.gpu != nil && u.cpu != nil && !jar.MergesServices {
			findings = append(findings, lostServiceEntry(u, jar))
		}
		findings = append(findings, omittedBackends(u, jar)...)
		kept := func(b *backend) bool {
			return slices.ContainsFunc(jar.Kept, func(e project.Exclusion) bool { return e.Matches(b.artifact.Group, b.artifact.Name) })
		}
		if !jar.Minimize.IsZero() && slices.ContainsFunc(u.backends(), func(b *backend) bool { return !kept(b) }) {
			findings = append(findings, Finding{
				Message: "minimizing the fat jar drops the classes of ND4J's backend",
				Notes:   []string{"ND4J loads them by name, so the plugin takes them for unused. The program works from the build and crashes from the jar."},
				At:      jar.Minimize, Severity: Error, Remedy: remedy.Remedy{StopMinimizing: jar},
			})
		}
	}
	return findings
}

func lostServiceEntry(u *usage, jar *project.FatJar) Finding {
	cure := map[string]string{
		"shade":    "Add the ServicesResourceTransformer to the shade plugin.",
		"assembly": "The assembly plugin needs a descriptor with the metaInf-services handler; the shade plugin has the ServicesResourceTransformer.",
		"shadow":   "Call mergeServiceFiles() in shadowJar.",
		"jar":      "A Jar task cannot join them; the Shadow plugin can, with mergeServiceFiles().",
	}[jar.Plugin]
	f := Finding{
		Message: "the fat jar will register only the CUDA backend, and crash wherever CUDA cannot start",
		Notes:   []string{"Each backend announces itself in a META-INF/services file of the same name, and the jar keeps the first.", cure},
		At:      jar.At, Severity: Warning, Remedy: remedy.Remedy{MergeServices: jar},
	}
	first := u.find(func(a *resolver.Artifact) bool { return a == u.gpu.artifact || a == u.cpu.artifact })
	if first == u.cpu.artifact {
		f.Message, f.Severity = "the fat jar will register only the CPU backend, and never try the GPU", Error
	}
	return f
}

// omittedBackends reports the backends whose classes, or native code for the platform, a fat jar is told to leave out.
func omittedBackends(u *usage, jar *project.FatJar) (findings []Finding) {
	for _, b := range u.backends() {
		classes, class, library := "org/nd4j/linalg/cpu/nativecpu/", "CpuBackend.class", "nd4jcpu"
		if b == u.gpu {
			classes, class, library = "org/nd4j/linalg/jcublas/", "JCublasBackend.class", "nd4jcuda"
		}
		lost, at := b.label, jar.Omits(b.artifact.Coordinate, classes+class)
		// With no machine, leaving out one platform's natives may be just what was meant.
		platform := cmp.Or(u.subject.Platform, "any")
		if natives := u.nativeJar(b.artifact.Coordinate, u.subject.Platform); at.IsZero() && natives != nil {
			id, dir := natives.Coordinate, "org/nd4j/nativeblas/"
			if strings.HasPrefix(id.Version, "1.0.0-M2") {
				dir = classes + "bindings/"
			}
			system, _, _ := strings.Cut(platform, "-")
			file := cmp.Or(map[string]string{"windows": library + ".dll", "macosx": "lib" + library + ".dylib"}[system], "lib"+library+".so")
			id.Classifier = platform
			lost, at = "the native code of "+b.label, jar.Omits(id, dir+platform+"/"+file)
		}
		if at.IsZero() || b == u.cpu && u.leaksCPU() {
			continue
		}
		f := Finding{
			Message: "the fat jar leaves out " + lost, At: at, Severity: Error,
			Notes: []string{"The build's own classpath has it, and a program that is started from the jar does not. Narrow or remove this filter."},
		}
		if b == u.cpu && u.gpu != nil {
			f.Severity = Warning // only the fallback is lost
		}
		findings = append(findings, f)
	}
	return findings
}
