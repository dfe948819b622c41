package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/project"
)

// checkTwins finds a CPU jar beside a GPU jar.
func (u *Usage) checkTwins(h *LibraryJars) {
	gpus := u.Here(h.GPU)
	if h.Twins == catalog.Coexist || len(gpus) == 0 {
		return
	}
	gpu := gpus[0]
	twins := lists.Filter(u.Here(h.CPU), func(cpu HeldJar) bool {
		return !slices.Contains(cpu.Artifact.Via.Steps(), gpu.Coordinate) && slices.ContainsFunc(gpus, func(g HeldJar) bool { return cpu.Platform == "" || g.Platform == cpu.Platform })
	})
	if h.Twins == catalog.FirstWins && !slices.ContainsFunc(twins, func(cpu HeldJar) bool { return h.precedes(cpu, gpu) }) {
		u.checkUnseenTwin(gpu)
	}
	if len(twins) == 0 {
		return
	}
	cpu, hidden := twins[0], gpu.Name
	if cpu.Name == gpu.Name {
		hidden = Label(gpu)
	}
	f := Finding{Rule: RuleCPUTwin, At: u.Place(cpu.Artifact)}
	switch {
	case h.Twins == catalog.Clash:
		f.Message = fmt.Sprintf("the classpath has both the CPU and the GPU build of %s for %s", Label(gpu), cpu.Platform)
		f.Notes = []string{"Its makers say that they conflict, and that only one may be there."}
		f.Severity, f.Effect, f.Unsure = Error, u.failure(gpu), true
	case h.precedes(cpu, gpu):
		f.Message = fmt.Sprintf("%s, which is for the CPU, hides %s", Label(cpu), hidden)
		f.Notes = []string{"They hold files of the same names, and the JVM takes those that come first on the classpath."}
		f.Effect = u.whenHidden(gpu)
	default:
		f.Message = fmt.Sprintf("%s, which is for the CPU, could hide %s", Label(cpu), hidden)
		f.Notes = []string{"They hold files of the same names. The GPU jar comes first here, but a fat jar or another launcher may change the order."}
	}
	if !cpu.Artifact.Via.IsEmpty() {
		f.Notes = append(f.Notes, "It comes from "+Trail(cpu.Artifact)+".")
	}
	if len(twins) > 1 && h.Twins == catalog.FirstWins {
		names := lists.Map(twins[1:], func(twin HeldJar) string { return twin.Name })
		f.Notes = append(f.Notes, "The same goes for "+words.And(names)+".")
	}
	if d := Origin(cpu.Artifact); d != nil && d.File != "" {
		f.Notes = append(f.Notes, "It is the local jar "+d.File+": delete that, or leave it out of this declaration.")
	} else {
		f.Remedy = u.replaceTwin(h, cpu, gpu)
	}
	u.Found = append(u.Found, f)
}

// whenHidden is what happens when the JVM takes a GPU jar's CPU twin.
func (u *Usage) whenHidden(gpu HeldJar) Effect {
	// A framework that asks only where it sees GPU code sees none.
	w := u.request.wrapper
	if gpu.Library.TwinComputes || w != nil && w.Asks == catalog.WithGPUJar && u.request.at.IsZero() {
		return SkipsGPU
	}
	return u.failure(gpu)
}

func (h *LibraryJars) precedes(a, b HeldJar) bool {
	place := func(j HeldJar) int {
		return slices.IndexFunc(h.All, func(other HeldJar) bool { return other.Artifact == j.Artifact })
	}
	return place(a) < place(b)
}

// checkUnseenTwin doubts a GPU jar that comes after something which was not read, and so may be or bring its CPU twin.
func (u *Usage) checkUnseenTwin(gpu HeldJar) {
	twin, exists := gpu.Sibling(catalog.CPUPart, gpu.Version, gpu.Platform, "")
	ahead := lists.Filter(u.gapsAhead(gpu.Artifact), func(gap project.Gap) bool {
		return !gap.IsTwin && (!exists || !u.keepsOut(gap, twin.Coordinate)) // a known twin has a finding of its own
	})
	if len(ahead) == 0 {
		return
	}
	first, advice := u.putFirst(gpu.Artifact, ahead[0]), "build once, or run `depcheck --exact`."
	if u.Module.Packaged {
		advice = "put " + gpu.Name + " first on the classpath, or run depcheck in the program's build."
	} else if first.ChangesBuild() {
		advice = "declare " + gpu.Name + " first, or " + advice
	}
	u.Found = append(u.Found, Finding{
		Rule: RuleUnresolved, Message: "an unread dependency comes before " + gpu.Name + " on the classpath, and may hide it",
		Notes: append(reasonsOf(ahead), "If that brings the CPU build of "+u.Title()+", the JVM may load it instead of the GPU jar. "+
			"To settle it, "+advice),
		At: ahead[0].At, Effect: u.whenHidden(gpu), Unsure: true, Remedy: first,
	})
}

// keepsOut reports whether the build leaves the library of a gap no way to bring an artifact ahead of its own.
func (m *Program) keepsOut(gap project.Gap, artifact project.Coordinate) bool {
	if strings.Contains(gap.Artifact.Group, "*") {
		return false // an exclusion does not reach into a local jar
	}
	excludes := func(e project.Exclusion) bool { return e.Matches(artifact.Group, artifact.Name) }
	return slices.ContainsFunc(m.Module.Exclusions, excludes) || slices.ContainsFunc(m.Module.Dependencies, func(d project.Dependency) bool {
		// Maven gives an artifact the place of its nearest declaration.
		placed := m.Subject.Build.Tool == project.Maven && d.Group.Text == artifact.Group && d.Name.Text == artifact.Name && d.Classifier.Text == artifact.Classifier
		return placed || d.At == gap.At && (d.Intransitive || slices.ContainsFunc(d.Exclusions, excludes))
	})
}
