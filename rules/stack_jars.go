package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/internal/words"
	"depcheck/project"
	"depcheck/resolver"
)

// ownDeclaration recognises the declarations of a stack's own artifacts, as opposed to libraries that bring them.
func ownDeclaration(s *stack) func(*project.Dependency) bool {
	return func(d *project.Dependency) bool { return slices.Contains(s.groups, d.Group.Text) }
}

// checkVersions finds the jars that do not exist, and those that do not belong together.
func (u *usage) checkVersions(held []*holding) {
	var together []jar
	for i, h := range held {
		for _, j := range h.all {
			at := u.place(j.artifact)
			if absence := j.AbsenceOf(); absence != nil && !slices.ContainsFunc(u.found, func(f Finding) bool { return f.At == at }) {
				u.found = append(u.found, Finding{
					Rule: "not-published", Message: j.String() + " does not exist", Notes: []string{absence.Why}, At: at, effect: breaksBuild,
				})
			}
		}
		together = slices.Concat(together, h.api, h.gpu)
		// A CPU jar that shadows a GPU jar has to go, whatever its version.
		if len(h.gpu) == 0 || h.Twins == catalog.Coexist {
			together = append(together, h.cpu...)
		}
		if i == len(held)-1 || !h.all[0].Stack.Facts().OneRelease {
			u.checkOneRelease(together)
			together = nil
		}
	}
}

func (u *usage) checkOneRelease(jars []jar) {
	for _, j := range jars {
		first := jars[0]
		f := Finding{At: u.place(j.artifact), Severity: Error, effect: crashes, unsure: true}
		switch {
		case j.Version == "" || first.Version == "":
			continue
		case j.Release() != first.Release():
			f.Rule, f.Message = "mixed-versions", fmt.Sprintf("the classpath mixes %s releases: %s and %s", u.stack.title, label(first), label(j))
			f.Notes = []string{"Its classes and native code work only in one and the same release. Such a program may start, and fail at any later call."}
		case j.Part == catalog.GPUPart && first.Part == catalog.GPUPart && j.Library == first.Library && j.Build() != first.Build():
			f.Rule, f.Message = "mixed-cuda", fmt.Sprintf("the classpath mixes CUDA versions: %s and %s", label(first), label(j))
			f.Notes = []string{"They hold the same classes. Keep one."}
		default:
			continue
		}
		u.found = append(u.found, f)
		return
	}
}

// checkNatives finds a library that has no native code for the platform.
func (u *usage) checkNatives(h *holding) {
	if unexpanded := only(h.gpu, func(j jar) bool { return j.Platform != "" && !j.NamesPlatform() }); len(unexpanded) > 0 {
		u.checkUnexpanded(unexpanded[0])
		return
	}
	first, part, e := h.parts()[0], catalog.CPUPart, crashesCPU
	switch {
	case h.wantsGPU() && !u.supports(u.gpu):
		u.checkUnbuilt(h)
		return
	case h.wantsGPU() && len(u.here(h.gpu)) == 0:
		part, e = catalog.GPUPart, skipsGPU
	case len(u.here(h.parts())) > len(h.api):
		return
	}
	f := Finding{
		Rule: "natives-missing", Message: strings.TrimSuffix(label(first)+" lacks its native code for "+u.subject.Platform, " for "),
		At: u.place(first.artifact), effect: e, unsure: u.mayBeChanged(first.Group),
	}
	if len(u.backends()) == 0 {
		f.effect = crashes
		f.unsure = slices.ContainsFunc(u.Gaps, func(gap project.Gap) bool { return u.effectOf(gap) != 0 })
	}
	if wanted, ok := u.nativesFor(first, part); ok {
		f.Notes = []string{"Native code comes in jars of its own. Not on the classpath: " + wanted.String() + "."}
		if beside := origin(first.artifact); beside != nil && (h.Twins == catalog.Coexist || len(u.here(h.cpu)) == 0) {
			f.Remedy.Add = []remedy.Placed{placed(beside, wanted)}
		}
	}
	u.found = append(u.found, f)
}

// nativesFor returns the jar of a library's native code for the platform, where that is known to exist.
func (m *module) nativesFor(j jar, part catalog.Part) (project.Coordinate, bool) {
	build, platform := j.Build(), m.subject.Platform
	wanted, ok := j.Sibling(part, j.Version, platform, j.Flavour)
	if !ok || build == nil {
		return project.Coordinate{}, false
	}
	// Where there is a GPU build there is a CPU one.
	return wanted.Coordinate, slices.Contains(build.Platforms, platform) || part == catalog.CPUPart && slices.Contains(build.CPUPlatforms, platform)
}

// checkUnbuilt covers a platform that the GPU code was never built for, which platform-unsupported reports.
func (u *usage) checkUnbuilt(h *holding) {
	if asked := only(h.gpu, func(j jar) bool { return j.Platform == u.subject.Platform }); len(asked) > 0 {
		u.gpu.noPlatform = breaksBuild
	}
}

// checkUnexpanded covers JCuda's POMs, which leave the classifier of their native jars to Maven's profiles.
func (u *usage) checkUnexpanded(j jar) {
	if u.subject.Build.Tool != project.Gradle {
		u.gpu.noPlatform = breaksBuild
		return
	}
	f := Finding{
		Rule: "natives-missing", Message: "Gradle cannot resolve the native code of " + label(j),
		Notes: []string{fmt.Sprintf("Its POM asks for the classifier %s, which only Maven can expand. Exclude %s from it, and declare that with the platform's classifier.", j.Classifier, j.Name)},
		At:    u.place(j.artifact), effect: breaksBuild,
	}
	if _, ok := u.nativesFor(j, catalog.GPUPart); ok {
		// One at a time, since an exclusion from the whole classpath would also keep out the jar that is to be declared.
		for _, d := range j.artifact.Origins {
			if d.Name.Text != j.Name {
				f.Remedy.Exclude = append(f.Remedy.Exclude, u.exclusion(j.artifact, d))
			}
		}
	}
	u.found = append(u.found, f)
}

func (m *module) exclusion(a *resolver.Artifact, through ...*project.Dependency) remedy.Exclusion {
	return remedy.Exclusion{Module: m.Module, Through: through, Artifact: project.Exclusion{Group: a.Group, Name: a.Name}}
}

// checkTwins finds a CPU jar beside a GPU jar.
func (u *usage) checkTwins(h *holding) {
	gpus := u.here(h.gpu)
	if h.Twins == catalog.Coexist || len(gpus) == 0 {
		return
	}
	gpu := gpus[0]
	twins := only(u.here(h.cpu), func(cpu jar) bool {
		return !slices.Contains(cpu.artifact.Via, gpu.Coordinate) && slices.ContainsFunc(gpus, func(g jar) bool { return g.Platform == cpu.Platform })
	})
	if len(twins) == 0 {
		return
	}
	cpu := twins[0]
	f := Finding{Rule: "cpu-twin", At: u.place(cpu.artifact)}
	switch {
	case h.Twins == catalog.Clash:
		f.Message = fmt.Sprintf("the classpath has both the CPU and the GPU build of %s for %s", label(gpu), cpu.Platform)
		f.Notes = []string{"Its makers say that they conflict, and that only one may be there."}
		f.Severity, f.effect, f.unsure = Error, u.failure(gpu), true
	case slices.IndexFunc(h.all, func(j jar) bool { return j.artifact == cpu.artifact }) < slices.IndexFunc(h.all, func(j jar) bool { return j.artifact == gpu.artifact }):
		f.Message = fmt.Sprintf("%s, which is for the CPU, hides %s", label(cpu), gpu.Name)
		f.Notes = []string{"They hold files of the same names, and the JVM takes those that come first on the classpath."}
		f.effect = u.failure(gpu)
	default:
		f.Message = fmt.Sprintf("%s, which is for the CPU, could hide %s", label(cpu), gpu.Name)
		f.Notes = []string{"They hold files of the same names. The GPU jar comes first here, but a fat jar or another launcher may change the order."}
	}
	if len(cpu.artifact.Via) > 0 {
		f.Notes = append(f.Notes, "It comes from "+trail(cpu.artifact)+".")
	}
	if len(twins) > 1 && h.Twins == catalog.FirstWins {
		var names []string
		for _, twin := range twins[1:] {
			names = append(names, twin.Name)
		}
		f.Notes = append(f.Notes, "The same goes for "+words.And(names)+".")
	}
	f.Remedy = u.dropTwin(h, cpu)
	u.found = append(u.found, f)
}

func (u *usage) dropTwin(h *holding, cpu jar) remedy.Remedy {
	var r remedy.Remedy
	if declared := declarationOf(cpu.artifact); declared != nil {
		r.Remove = []*project.Dependency{declared}
		return r
	}
	if cpu.Platform == "" {
		if len(cpu.artifact.Origins) > 0 {
			r.Exclude = []remedy.Exclusion{u.exclusion(cpu.artifact, cpu.artifact.Origins...)}
		}
		return r
	}
	// An exclusion cannot tell classifiers apart, so the bundle that brings the twin gives way to the classes alone.
	for _, d := range only(cpu.artifact.Origins, ownDeclaration(u.stack)) {
		switch {
		case len(h.api) == 0:
		case len(h.api[0].artifact.Origins) > 1:
			r.Remove = append(r.Remove, d)
		default:
			r.Replace = append(r.Replace, placed(d, h.api[0].Coordinate))
		}
	}
	return r
}
