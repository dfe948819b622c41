package catalog

import (
	"slices"
	"strings"

	"depcheck/internal/base/lazy"
	"depcheck/project"
)

var withoutGPUCode = lazily[struct {
	Source string
	// Groups each cover the groups below them too, and Artifacts are patterns of group:name.
	Groups, Artifacts []string
}]("harmless.yaml")

// IsHarmless reports whether a gap is known to bring no GPU library.
func IsHarmless(gap project.Gap) bool {
	return gap.Kind == project.Setting || gap.Kind == project.Stray || harmless.Get(unseen{gap.Artifact, gap.Kind}, unseen.isHarmless)
}

type unseen struct {
	project.Exclusion
	kind project.GapKind
}

// harmless keeps the answers, since the modules of a big build share their gaps.
var harmless lazy.Map[unseen, bool]

func (u unseen) isHarmless() bool {
	group, name := u.Group, u.Name
	inGroup := func(known string) bool {
		below, ok := strings.CutPrefix(group, known)
		return ok && (below == "" || below[0] == '.')
	}
	matches := func(pattern string) bool {
		ofGroup, ofName, _ := strings.Cut(pattern, ":")
		return ofGroup == group && project.Exclusion{Group: group, Name: ofName}.Matches(group, name)
	}
	inFramework := func(s *Stack) bool {
		if !slices.Contains(s.OtherGroups, group) {
			return false
		}
		known := s.Facts().Harmless
		return known.BOM && u.kind == project.Unread && name == "*" ||
			slices.ContainsFunc(known.Names, func(pattern string) bool { return matches(group + ":" + pattern) })
	}
	return slices.ContainsFunc(withoutGPUCode().Groups, inGroup) || slices.ContainsFunc(withoutGPUCode().Artifacts, matches) ||
		slices.ContainsFunc(folder(), inFramework)
}
