package rules

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// This file holds the remedies for CPU code that stands beside GPU code.

// replaceTwin takes a CPU jar off the classpath, and sees that the GPU jar, which has the same classes, gets its place.
func (u *Usage) replaceTwin(h *LibraryJars, cpu, gpu HeldJar) remedy.Remedy {
	drop := u.dropTwin(h, cpu, gpu)
	if len(drop.Remove)+len(drop.Exclude) == 0 {
		return drop
	}
	r, winner, loser := drop, u.EntryOf(gpu.Artifact), u.EntryOf(cpu.Artifact)
	if winner == nil || loser == nil {
		return r
	}
	gentler := u.Gentler(drop, cpu.Artifact, winner)
	if winner == DeclarationOf(gpu.Artifact) && cpu.Platform == "" && winner.IsNarrowerThan(loser) {
		r = remedy.Remedy{Add: []remedy.Placed{Placed(loser, gpu.Coordinate)}, Remove: []*project.Dependency{winner}}
		// A declaration that is under a condition must not be lifted out of it.
		r.Preferred = &gentler[1]
		gentler[0] = r
	}
	var last remedy.Remedy
	if h.Twins == catalog.FirstWins && h.precedes(cpu, gpu) {
		last.Precede = []remedy.Pair{{Winner: winner, Loser: loser}}
	}
	r.Gentler = slices.Concat(gentler, []remedy.Remedy{last})
	return r
}

func (u *Usage) dropTwin(h *LibraryJars, cpu, gpu HeldJar) remedy.Remedy {
	var r remedy.Remedy
	// A twin for Spark has classes of its own, which only its own GPU build replaces.
	own, needed := cpu.Sibling(catalog.GPUPart, gpu.Version, cpu.Platform, gpu.Flavour)
	needed = needed && strings.Replace(own.Name, "-gpu", "", 1) == cpu.Name && !slices.ContainsFunc(h.GPU, func(j HeldJar) bool { return j.Name == own.Name })
	switch declared := DeclarationOf(cpu.Artifact); {
	case needed && Origin(cpu.Artifact) != nil:
		return supplant(cpu.Artifact, own.Coordinate)
	case declared != nil:
		return remedy.Remedy{Remove: []*project.Dependency{declared}}
	}
	if cpu.Platform == "" {
		if len(cpu.Artifact.Origins) > 0 {
			r.Exclude = []remedy.Exclusion{u.Exclusion(cpu.Artifact, cpu.Artifact.Origins...)}
		}
		return r
	}
	// An exclusion cannot tell classifiers apart, so the bundle that brings the twin gives way to the classes alone.
	for _, d := range lists.Filter(cpu.Artifact.Origins, ownDeclaration(u.Stack)) {
		switch {
		case len(h.APIs) == 0:
		case len(h.APIs[0].Artifact.Origins) > 1:
			r.Remove = append(r.Remove, d)
		default:
			r.Replace = append(r.Replace, Placed(d, h.APIs[0].Coordinate))
		}
	}
	// Where a framework brings that bundle, the framework does without it.
	if via := cpu.Artifact.Via.Steps(); len(via) > 1 && via[len(via)-1].Group == cpu.Group && !slices.ContainsFunc(cpu.Artifact.Origins, ownDeclaration(u.Stack)) {
		r.Exclude = []remedy.Exclusion{u.Exclusion(&resolver.Artifact{Coordinate: via[len(via)-1]}, cpu.Artifact.Origins...)}
	}
	return r
}

// Gentler returns two ways to keep an artifact off the classpath that leave more alone than a remedy that drops it:
// for this module only, and only while the GPU code's declaration is in effect.
func (m *Program) Gentler(drop remedy.Remedy, rival *resolver.Artifact, winner *project.Dependency) []remedy.Remedy {
	entry := m.EntryOf(rival)
	local, conditional := remedy.Remedy{Remove: drop.Remove, Exclude: drop.Exclude}, remedy.Remedy{}
	if entry != nil && entry.Module != "" {
		local = remedy.Remedy{Exclude: []remedy.Exclusion{m.Exclusion(rival, entry)}}
		for _, x := range drop.Exclude {
			if x.Artifact.Name != rival.Name {
				x.Through = []*project.Dependency{entry}
				local.Exclude = append(local.Exclude, x)
			}
		}
	}
	for _, d := range local.Remove {
		conditional.Supersede = append(conditional.Supersede, remedy.Pair{Winner: winner, Loser: d})
	}
	for _, x := range local.Exclude {
		x.With = winner
		conditional.Exclude = append(conditional.Exclude, x)
	}
	return []remedy.Remedy{local, conditional}
}

// EntryOf returns the module's own declaration that first brings an artifact, which may be that of another module. It is
// nil where that is not known.
func (m *Program) EntryOf(a *resolver.Artifact) *project.Dependency {
	via := a.Via.Steps()
	for i := range m.Module.Dependencies {
		d := &m.Module.Dependencies[i]
		if d.Module != "" && d.Scope.AtRuntime() && len(via) > 0 && d.Group.Text == via[0].Group && d.Name.Text == via[0].Name {
			return d
		}
	}
	return cmp.Or(DeclarationOf(a), Origin(a))
}

// putFirst has a GPU jar come before the declaration that a gap stems from.
func (m *Program) putFirst(gpu *resolver.Artifact, gap project.Gap) remedy.Remedy {
	for i := range m.Module.Dependencies {
		if d := &m.Module.Dependencies[i]; d.At == gap.At && d.File == "" && gpu.Via.IsEmpty() && DeclarationOf(gpu) != nil {
			return remedy.Remedy{Precede: []remedy.Pair{{Winner: DeclarationOf(gpu), Loser: d}}}
		}
	}
	return remedy.Remedy{}
}
