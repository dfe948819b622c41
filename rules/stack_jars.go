package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// ownDeclaration recognises the declarations of a stack's own artifacts, as opposed to libraries that bring them.
func ownDeclaration(s *catalog.Stack) func(*project.Dependency) bool {
	return func(d *project.Dependency) bool { return slices.Contains(s.Groups, d.Group.Text) }
}

// checkNatives finds a library that has no native code for the platform.
func (u *Usage) checkNatives(h *LibraryJars) {
	if unexpanded := lists.Filter(h.GPU, func(j HeldJar) bool { return j.Platform != "" && !j.NamesPlatform() }); len(unexpanded) > 0 {
		u.checkUnexpanded(unexpanded[0])
		return
	}
	first, part, e := h.Parts()[0], catalog.CPUPart, CrashesCPU
	switch {
	case h.WantsGPU() && !u.Supports(u.GPU):
		if slices.ContainsFunc(h.GPU, func(j HeldJar) bool { return j.Platform == u.Subject.Platform }) {
			u.GPU.NoPlatform = BreaksBuild // platform-unsupported reports it
		}
		// Where the classes are in a jar of their own, the platform's CPU jar can serve them.
		if len(u.Here(h.CPU)) > 0 || len(h.APIs) == 0 || len(u.WantedNatives(first, part)) == 0 || len(u.Subject.OtherPlatforms) == 0 {
			return
		}
	case h.WantsGPU() && len(u.Here(h.GPU)) == 0:
		part, e = catalog.GPUPart, SkipsGPU
	case len(u.Here(h.Parts())) > len(h.APIs):
		return
	}
	f := Finding{
		Rule: RuleNativesMissing, Message: strings.TrimSuffix(Label(first)+" lacks its native code for "+u.Subject.Platform, " for "),
		At: u.Place(first.Artifact), Effect: e, Unsure: u.mayBeChanged(first.Group),
	}
	if len(u.Backends()) == 0 {
		f.Effect = Crashes
		f.Unsure = slices.ContainsFunc(u.Gaps, func(gap project.Gap) bool { return u.effectOf(gap) != 0 })
	}
	wanted := u.WantedNatives(first, part)
	f.Notes = lists.Map(wanted, NotOnClasspath)
	if build := first.Build(); part == catalog.CPUPart && build != nil && build.CPUPlatforms != nil && len(wanted) == 0 {
		f.Notes = []string{"This release has native code only for " + words.And(build.CPUPlatforms) + "."}
	}
	if h.Twins == catalog.Coexist || len(u.Here(h.CPU)) == 0 {
		f.Remedy = AddBeside(first.Artifact, wanted...)
	}
	u.Found = append(u.Found, f)
}

// NotOnClasspath is the note for a jar that is wanted.
func NotOnClasspath(jar project.Coordinate) string {
	return "Not on the classpath: " + jar.String() + "."
}

// WantedNatives returns a library's native jar for the platform being judged; with none, those for Linux and Windows.
func (m *Program) WantedNatives(j HeldJar, part catalog.Part) []project.Coordinate {
	var jars []project.Coordinate
	for _, platform := range m.platforms() {
		if wanted, ok := j.NativesFor(part, platform); ok {
			jars = append(jars, wanted)
		}
	}
	return jars
}

// NativesFor returns the jar of a library's native code for a platform, where that is known to exist.
func (j HeldJar) NativesFor(part catalog.Part, platform string) (project.Coordinate, bool) {
	build := j.Build()
	if builds := j.Library.BuildsOf(j.Release()); part == catalog.CPUPart && len(builds) > 0 {
		build = builds[0]
	}
	wanted, ok := j.Sibling(part, j.Version, platform, j.Flavour)
	if !ok || build == nil || strings.Contains(wanted.Name, "precxx11") {
		return project.Coordinate{}, false
	}
	// Where there is a GPU build there is a CPU one.
	return wanted.Coordinate, slices.Contains(build.Platforms, platform) || part == catalog.CPUPart && slices.Contains(build.CPUPlatforms, platform)
}

// checkUnexpanded covers the POMs that leave the classifier of their native jars to Maven's profiles.
func (u *Usage) checkUnexpanded(j HeldJar) {
	if u.Subject.Build.Tool != project.Gradle {
		u.GPU.NoPlatform = BreaksBuild
		return
	}
	f := Finding{
		Rule: RuleNativesMissing, Message: "Gradle cannot resolve the native code of " + Label(j),
		Notes: []string{fmt.Sprintf("Its POM asks for the classifier %s, which only Maven can expand. Exclude %s from it, and declare that with the platform's classifier.", j.Classifier, j.Name)},
		At:    u.Place(j.Artifact), Effect: BreaksBuild,
	}
	if len(u.WantedNatives(j, catalog.GPUPart)) > 0 {
		// One at a time, since an exclusion from the whole classpath would also keep out the jar that is to be declared.
		for _, d := range j.Artifact.Origins {
			if d.Name.Text != j.Name {
				f.Remedy.Exclude = append(f.Remedy.Exclude, u.Exclusion(j.Artifact, d))
			}
		}
	}
	// One declaration gets one finding, however much it would bring.
	if i := slices.IndexFunc(u.Found, func(other Finding) bool { return other.At == f.At && other.Rule == f.Rule }); i >= 0 {
		u.Found[i].Remedy.Exclude = append(u.Found[i].Remedy.Exclude, f.Remedy.Exclude...)
		return
	}
	u.Found = append(u.Found, f)
}

// Exclusion keeps an artifact from coming through some declarations.
func (m *Program) Exclusion(a *resolver.Artifact, through ...*project.Dependency) remedy.Exclusion {
	return remedy.Exclusion{Module: m.Module, Through: through, Artifact: project.Exclusion{Group: a.Group, Name: a.Name}}
}
