package edit

import (
	"strings"

	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// MergeServices implements project.Editor.
func (e Editor) MergeServices(jar *project.FatJar) ([]project.Edit, error) {
	const merge = "mergeServiceFiles()"
	if jar.Plugin != "shadow" {
		return nil, refuse(jar.At, "packs the jar with a plain Jar task, which cannot join files: use the Shadow plugin and its "+merge)
	}
	if s, err := e.locate(jar.At); err == nil && s.call.Closure() != nil && s.configuresShadow() {
		if params := s.call.Closure().Params; len(params) == 1 {
			return s.into(s.call.Closure(), params[0].Names[0]+"."+merge), nil
		}
		return s.into(s.call.Closure(), merge), nil
	}
	s, err := e.open(jar.At.File)
	if err != nil {
		return nil, err
	}
	inPlugins := false
	for _, n := range syntax.Path(s.Body, rangeOf(jar.At)) {
		if call, ok := n.(*syntax.Call); ok && call.Closure() != nil {
			inPlugins = call.Name() == "plugins"
			if !inPlugins {
				return nil, refuse(jar.At, "is in a block that may serve other tasks or modules: add "+merge+" to the shadowJar task")
			}
		}
	}
	switch {
	case !s.Kotlin:
		return s.atEnd(s.block("shadowJar", merge, "")), nil
	case inPlugins:
		return s.atEnd(s.block("tasks.shadowJar", merge, "")), nil
	}
	return s.atEnd(s.block("tasks.withType<com.github.jengelman.gradle.plugins.shadow.tasks.ShadowJar>", merge, "")), nil
}

// configuresShadow reports whether the call's block is for Shadow's tasks alone, and not for every Jar.
func (s site) configuresShadow() bool {
	return strings.Contains(strings.ToLower(s.Text[s.call.Start:s.call.Closure().Start]), "shadow")
}

// StopMinimizing implements project.Editor.
func (e Editor) StopMinimizing(jar *project.FatJar) ([]project.Edit, error) {
	if jar.Minimize.IsZero() {
		return nil, nil
	}
	s, err := e.locate(jar.Minimize)
	if err != nil {
		return nil, err
	}
	if s.statement() != len(s.path)-1 {
		return nil, refuse(jar.Minimize, "is part of a longer expression")
	}
	return s.deleteStatement(len(s.path) - 1), nil
}
