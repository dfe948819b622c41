package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// Supports reports whether a backend has, or may have, native code for the platform being judged.
func (u *Usage) Supports(b *Backend) bool {
	return b.Platforms == nil || u.Subject.Platform == "" || slices.Contains(b.Platforms, u.Subject.Platform)
}

// NativeJar returns the artifact that supplies a native jar for a platform, or for any platform when that is empty.
func (m *Program) NativeJar(jar project.Coordinate, platform string) *resolver.Artifact {
	return m.Find(func(a *resolver.Artifact) bool {
		if a.Name != jar.Name || a.Classifier == "" || strings.HasSuffix(a.Classifier, "-redist") {
			return false
		}
		// Variants such as linux-x86_64-avx2 hold the same libraries.
		return platform == "" || a.Classifier == platform || strings.HasPrefix(a.Classifier, platform+"-")
	})
}

// nativePlatform starts the classifiers of the native jars that the module runs with.
func (m *Program) nativePlatform() string {
	if m.OnAndroid() {
		return "android"
	}
	return m.Subject.Platform
}

// MissingNatives returns the native jars that a backend lacks for the platform, and what their absence does.
func (u *Usage) MissingNatives(b *Backend) (jars []project.Coordinate, e Effect) {
	platform := u.nativePlatform()
	for _, n := range b.natives {
		if u.NativeJar(n.jar, platform) == nil {
			n.jar.Classifier = platform
			jars, e = append(jars, n.jar), e|n.absent
		}
	}
	return jars, e
}

func platformUnsupported(u *Usage) []Finding {
	var findings []Finding
	platform := u.Subject.Platform
	for _, b := range u.Backends() {
		if u.Supports(b) {
			continue
		}
		desktops := slices.DeleteFunc(slices.Clone(b.Platforms), func(p string) bool {
			return strings.HasPrefix(p, "android") || strings.HasPrefix(p, "ios")
		})
		f := Finding{
			Message: fmt.Sprintf("%s was never built for %s", b.Label, platform),
			Notes:   []string{"It has native code for " + words.And(desktops) + "."},
			At:      b.At, Effect: b.NoPlatform,
		}
		if b == u.GPU && u.Chooser == nil {
			f.Message, f.Notes[0] = fmt.Sprintf("%s has no GPU build for %s", b.Label, platform), "It has GPU builds for "+words.And(desktops)+"."
		}
		if b.Optional && strings.HasPrefix(platform, "macosx") {
			f.Severity = Note
		}
		if strings.HasSuffix(platform, "-x86") {
			f.Notes = append(f.Notes, "The JVM is a 32-bit one: use a 64-bit JVM.")
		}
		if asked := u.NativeJar(b.Artifact.Coordinate, platform); asked != nil && len(b.natives) > 0 {
			f.Notes = append(f.Notes, "The build asks for "+asked.String()+", which no repository has.")
			f.Effect = BreaksBuild
			if b == u.GPU && len(u.Subject.OtherPlatforms) > 0 && DeclarationOf(asked) == nil {
				f.Notes = append(f.Notes, "To serve the other machines too, this dependency has to be in a profile that is active only on their systems.")
			}
		}
		findings = append(findings, f)
	}
	return findings
}

func nativesMissing(u *Usage) []Finding {
	var findings []Finding
	for _, b := range u.Backends() {
		jars, e := u.MissingNatives(b)
		// cpu-backend-leak tells the story of a backend that nobody asked for.
		if len(jars) == 0 || !u.Supports(b) || b.Leaked {
			continue
		}
		f := Finding{
			Message: strings.TrimSuffix(b.Label+" lacks its native code for "+u.Subject.Platform, " for "),
			At:      b.At, Effect: e, Unsure: b.Unknown != "",
		}
		f.Unsure = f.Unsure || slices.ContainsFunc(jars, func(jar project.Coordinate) bool { return u.mayBeChanged(jar.Group) })
		f.Notes = nonEmpty("Native code comes in jars of its own, one for each platform. Not on the classpath: "+words.And(lists.Map(jars, project.Coordinate.String))+".",
			cmp.Or(u.whyExcluded(b.Artifact, jars[0]), u.whyNativesMiss(b)))
		f.Remedy = u.supplyNatives(b, jars)
		findings = append(findings, f)
	}
	return findings
}

func (u *Usage) hasBundle(b *Backend) bool {
	return u.Find(func(a *resolver.Artifact) bool { return a.Name == b.bundle.Name }) != nil
}

func (u *Usage) whyNativesMiss(b *Backend) string {
	switch {
	case u.OnAndroid():
		return "An Android app needs them for each of its ABIs, such as android-arm64."
	case u.Module.JavaCPPPlatforms != nil && u.hasBundle(b):
		return "JavaCPP's platform plugin keeps only " + words.And(u.Module.JavaCPPPlatforms) + "."
	case u.hasBundle(b) && !slices.Contains(b.bundled, u.Subject.Platform) && u.Subject.Platform != "":
		return b.bundle.Name + " leaves this platform out, so they have to be named one by one."
	case u.Subject.Build.Tool == project.Gradle && !u.hasBundle(b) && b.bundle.Name != "":
		return "Maven adds them by itself and Gradle does not. " + b.bundle.Name + " brings them under both."
	}
	return ""
}

// supplyNatives prefers the bundle, unless that leaves the platform out or the build already names natives one by one.
func (u *Usage) supplyNatives(b *Backend, jars []project.Coordinate) remedy.Remedy {
	platform := u.Subject.Platform
	if u.OnAndroid() {
		return remedy.Remedy{}
	}
	named := u.NativeJar(b.Artifact.Coordinate, "")
	oneByOne := named != nil && DeclarationOf(named) != nil
	if platform == "" || slices.Contains(b.bundled, platform) && !u.hasBundle(b) && !oneByOne {
		return useBundle(b)
	}
	return AddBeside(b.Artifact, jars...)
}

func useBundle(b *Backend) remedy.Remedy {
	if b.bundle.Name == "" {
		return remedy.Remedy{}
	}
	return supplant(b.Artifact, b.bundle)
}

func nativesHostOnly(u *Usage) []Finding {
	if u.Subject.Build.Tool != project.Maven {
		return nil
	}
	var findings []Finding
	for _, b := range u.Backends() {
		if len(b.natives) == 0 || u.hasBundle(b) || b.Leaked {
			continue
		}
		host := u.NativeJar(b.Artifact.Coordinate, u.Subject.Platform)
		if host == nil || DeclarationOf(host) != nil {
			continue
		}
		lacking := slices.DeleteFunc(slices.Clone(u.Subject.OtherPlatforms), func(platform string) bool {
			return u.NativeJar(b.Artifact.Coordinate, platform) != nil
		})
		why := "A jar built on one of these machines will not run on the others."
		if len(lacking) == 0 {
			if len(u.Module.FatJars) == 0 {
				continue
			}
			why = "The fat jar will run only on the kind of machine that built it."
		}
		f := Finding{
			Message: "Maven gives " + b.Label + " native code for the building machine only",
			Notes:   []string{why}, At: b.At, Severity: Warning,
		}
		if b.bundle.Name != "" {
			f.Notes = append(f.Notes, b.bundle.Name+" brings it for all the usual platforms.")
		}
		if len(lacking) > 0 {
			f.Remedy = useBundle(b)
		}
		findings = append(findings, f)
	}
	return findings
}
