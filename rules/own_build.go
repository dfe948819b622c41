package rules

import (
	"slices"

	"depcheck/project"
)

// doubtIfOwnBuild drops what was found of a library's jars where it loads its native code from somewhere else.
func (t *UsageOnJVM) doubtIfOwnBuild(findings []Finding) []Finding {
	name, at := t.ownBuild()
	if name == "" {
		return findings
	}
	findings = slices.DeleteFunc(findings, func(f Finding) bool { return f.Effect&BreaksBuild == 0 && f.Rule != RuleJavaTooOld })
	return append(findings, Finding{
		Rule: RuleUnresolved, Message: name + " may have " + t.Title() + " load another native library than its jar's",
		Notes: []string{"That comes first, and depcheck does not look at it. `ldd` on it shows whether it links CUDA, and what it lacks."},
		At:    at, Effect: changesAnything, Unsure: true,
	})
}

// ownBuild returns the setting that names such a place, or "", and where it is set if that is in a file.
func (t *UsageOnJVM) ownBuild() (name string, at project.Span) {
	if t.leader == nil {
		return "", at
	}
	for _, name := range t.leader.OwnBuild.Properties {
		if option, _ := t.Property(name); option != nil {
			return "-D" + name, option.At()
		}
	}
	for _, name := range t.leader.OwnBuild.Variables {
		if t.Variable(name) != "" {
			return name, at
		}
	}
	for _, clue := range t.leader.OwnBuildClues() {
		if seen, found := t.sighting(clue); found {
			return clue.Word, seen.At
		}
	}
	return "", at
}
