package dsl

import (
	"strings"

	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/project"
)

var quotedText = lazy.Regexp(`"[^"\n]*"|'[^'\n]*'`)

// Unparsed implements interp.Host.
func (r *reader) Unparsed(at project.Span, message string) {
	gap := mayBringAnything(at, "it could not parse this statement ("+message+")")
	// It may as well exclude a library that it names.
	for _, text := range quotedText().FindAllString(r.source(at), -1) {
		gap.Words += text[1:len(text)-1] + "\n"
	}
	r.addGap(gap)
	r.noteUnparsed(at)
}

// Tested implements interp.Host.
func (r *reader) Tested(flag string, at project.Span) {
	if !strings.HasPrefix(flag, "-") { // a variable
		r.Held(flag, at)
		return
	}
	r.Spend(len(r.build.Switches) / 16)
	if !r.isPrivate(at) {
		r.build.Switches = lists.AppendNew(r.build.Switches, flag)
	}
}

// Held implements interp.Host.
func (r *reader) Held(flag string, at project.Span) {
	r.Spend(len(r.build.Branches) / 16)
	if !r.isPrivate(at) {
		r.build.Branches = lists.AppendNew(r.build.Branches, flag)
	}
}

// Types implements interp.Host.
func (r *reader) Types(v value) []string {
	switch v := v.(type) {
	case *gradleProject:
		return []string{"Project"}
	case *settings:
		return []string{"Settings"}
	case *dependencyHandler:
		if v.constraints {
			return []string{"DependencyConstraintHandlerScope", "DependencyConstraintHandler"}
		}
		if v.sourceSet != "" {
			return []string{"KotlinDependencyHandler"}
		}
		return []string{"DependencyHandlerScope", "DependencyHandler"}
	case *declaration:
		return []string{"ExternalModuleDependency", "ModuleDependency", "Dependency"}
	case *configuration:
		return []string{"Configuration"}
	case *task:
		return []string{v.kind, taskKinds[v.kind], "Task"}
	}
	return nil
}
