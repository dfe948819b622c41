package rules

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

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
		At:      jar.At, Severity: Warning, Remedy: remedy.Remedy{MergeServices: jar}, losesFallback: true,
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
			f.Severity, f.losesFallback = Warning, true
		}
		findings = append(findings, f)
	}
	return findings
}
