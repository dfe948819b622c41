package rules

import (
	"cmp"
	"maps"
	"slices"

	"depcheck/internal/catalog"
	"depcheck/internal/program/sources"
	"depcheck/project"
	"depcheck/resolver"
)

// searchedSources yields the clues of the module and of each that it uses, by directory, where they have sources.
func (m *Program) searchedSources(yield func(string, map[catalog.Clue]sources.Sighting) bool) {
	for _, dirs := range [][]string{{m.Module.Dir}, m.Uses} {
		for _, dir := range dirs {
			if sighted := m.Subject.Clues[dir]; sighted != nil && !yield(dir, sighted) {
				return
			}
		}
	}
}

// sighting returns the surest place in which the sources of the module, or of one that it uses, have one of some clues.
func (m *Program) sighting(clues ...catalog.Clue) (best sources.Sighting, found bool) {
	for dir, sighted := range m.searchedSources {
		for _, clue := range clues {
			seen, ok := sighted[clue]
			// Calls are not followed from one module into another.
			seen.Guarded = seen.Guarded || seen.Uncalled && (dir != m.Module.Dir || m.Module.Kind == project.Library || len(m.Users()) > 0)
			if ok && !seen.Unsure && (!found || best.Guarded && !seen.Guarded || best.Unreached && !seen.Unreached) {
				best, found = seen, true
			}
		}
	}
	return best, found
}

type asking struct {
	user *resolver.Classpath
	how  *catalog.Switch
}

// askedAt returns where the sources on one of the build's classpaths have a clue of a switch, or nil.
func (subject *Subject) askedAt(user *resolver.Classpath, how *catalog.Switch) *project.Span {
	return subject.askings.Get(asking{user, how}, func(asking) *project.Span {
		if seen, found := (&Program{user, subject}).sighting(how.Clues()...); found {
			return &seen.At
		}
		return nil
	})
}

func (m *Program) mentions(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		_, found := m.sighting(catalog.Clue{Word: word})
		return found
	})
}

func (m *Program) hasSources() bool {
	for range m.searchedSources {
		return true
	}
	return false
}

// loadedBy returns the toolkit's libraries that a library loads only because of the classes that the program uses.
func (m *Program) loadedBy(library *catalog.Library) (names []string) {
	for _, word := range slices.Sorted(maps.Keys(library.Loads)) {
		if m.mentions(word) {
			names = append(names, library.Loads[word])
		}
	}
	return names
}

// neverLoads reports whether a library is only declared: neither the sources nor anything unseen can be using it.
func (u *Usage) neverLoads(h *LibraryJars) bool {
	return len(h.LoadedBy) > 0 && u.sourceSet == "" && u.hasSources() && !u.mentions(h.LoadedBy...) && u.unseenUser(h, true) == ""
}

// unseenUser names code outside the sources that may use a library. With direct, the sources use its stack themselves.
func (u *Usage) unseenUser(h *LibraryJars, direct bool) string {
	if u.Module.Kind == project.Library && len(u.Users()) == 0 {
		return "a program that uses this library"
	}
	// A packaged program's other libraries were read too.
	isRead := u.Module.Packaged && u.hasSources()
	if at := u.unsureClue(h); !at.IsZero() {
		return at.File
	}
	isStranger := func(c project.Coordinate) bool {
		return !isRead && !catalog.Describes(c) && !catalog.IsHarmless(project.Gap{Kind: project.Unread, Artifact: project.Exclusion{Group: c.Group, Name: c.Name}})
	}
	for _, j := range h.All {
		for _, d := range j.Artifact.Origins {
			if isStranger(d.Coordinate()) {
				return cmp.Or(d.Name.Text, d.File)
			}
		}
	}
	for _, gap := range u.Gaps {
		if gap.Scope.AtRuntime() && gap.Kind != project.Broken && !catalog.IsHarmless(gap) {
			return "what was not read at " + gap.At.String()
		}
	}
	for _, d := range u.Module.Dependencies {
		// Only a library that brings the stack needs it excluded. One that expects it from the program shows no sign at all.
		excludes := slices.ContainsFunc(d.Exclusions, func(e project.Exclusion) bool { return slices.Contains(u.Stack.Groups, e.Group) })
		if d.Scope.AtRuntime() && d.Module == "" && !d.Platform && (excludes || !direct) && isStranger(d.Coordinate()) {
			return cmp.Or(d.Name.Text, d.File)
		}
	}
	return ""
}

// unsureClue returns a class that may use a library or ask it for the GPU.
func (u *Usage) unsureClue(h *LibraryJars) project.Span {
	clues := h.Switch.Clues()
	for _, w := range u.wrappers() {
		clues = append(clues, w.Switch.Clues()...)
	}
	for _, word := range h.LoadedBy {
		clues = append(clues, catalog.Clue{Word: word})
	}
	for _, clue := range clues {
		if seen := u.Subject.Clues[u.Module.Dir][clue]; seen.Unsure {
			return seen.At
		}
	}
	return project.Span{}
}

// onlyHelps reports whether a stack is there only for a framework that runs its models on another.
func (m *Program) onlyHelps(s *catalog.Stack) bool {
	helps := false
	for i := range m.Artifacts {
		a := &m.Artifacts[i]
		helps = helps || slices.ContainsFunc(catalog.WrappersOf(a.Coordinate), func(w *catalog.Wrapper) bool { return slices.Contains(w.Helpers, s.Name) })
		isOwn := func(d *project.Dependency) bool {
			return slices.Contains(s.Groups, d.Group.Text) || !catalog.Describes(d.Coordinate())
		}
		if slices.Contains(s.Loaders, a.Name) && slices.ContainsFunc(a.Origins, isOwn) {
			return false
		}
	}
	return helps && !m.mentions(s.Name)
}

// isUsedBy reports whether a framework runs its models on the stack in this way.
func (u *Usage) isUsedBy(w *catalog.Wrapper) bool {
	_, isBypassed := u.sighting(w.Made())
	return w.Stack == u.Stack.Name && !isBypassed
}

// doubtIfBypassed covers sources that keep a model on the CPU, in a library that needs no asking. They may have others.
func (u *Usage) doubtIfBypassed() {
	if u.GPU == nil || u.Subject.AsksForGPU {
		return
	}
	for i := range u.Artifacts {
		for _, b := range catalog.BypassesOf(u.Artifacts[i].Coordinate) {
			seen, found := u.sighting(b.Has)
			if _, isLifted := u.sighting(b.Unless...); b.Stack == u.Stack.Name && found && !isLifted && (b.Overrules || u.request.at.IsZero()) {
				u.Found = append(u.Found, Finding{
					Rule: RuleUnresolved, Message: "the program may keep its model off the GPU",
					Notes: []string{b.Why, "If some model does run on the GPU, say so in .depcheck.yaml, with `asks-for-gpu: true`."},
					At:    seen.At, Effect: SkipsGPU, Unsure: true,
				})
				return
			}
		}
	}
}

// LeavesAskingToFramework reports whether the program's only wish for the GPU is that of a framework which tries it by itself.
func (u *Usage) LeavesAskingToFramework() bool {
	return u.request.wish == triesGPU && u.request.at.IsZero()
}

// isProgram reports whether the module is run by itself, whatever others use it.
func (m *Program) isProgram() bool {
	_, hasMain := m.Subject.Clues[m.Module.Dir][catalog.MainFunction()]
	return hasMain || m.Module.Kind == project.Application
}
