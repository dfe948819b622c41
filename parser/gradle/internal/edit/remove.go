package edit

import (
	"path"
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// Remove implements project.Editor.
func (e Editor) Remove(dependency *project.Dependency) ([]project.Edit, error) {
	s, err := e.locate(dependency.At)
	if err != nil {
		return nil, err
	}
	index, notations := s.statement(), s.notations()
	switch {
	case index < 0 || s.inFunction():
		return nil, refuse(dependency.At, "is part of a function or an expression, and may declare other dependencies too")
	case s.loop() >= 0:
		return e.removeFromList(dependency)
	case len(notations) > 1:
		return s.removeItem(notations, dependency)
	case len(notations) == 1 && !s.declaresOnly(notations[0].Value, dependency):
		return e.removeFromList(dependency)
	}
	return s.deleteStatement(index), nil
}

// declaresOnly reports whether a call's one argument stands for this dependency alone, and not for a list or a bundle.
func (s site) declaresOnly(argument syntax.Node, dependency *project.Dependency) bool {
	if dependency.Module != "" || s.writtenIn(dependency.Name, argument) {
		return true
	}
	isAccessor, isBundle := false, false
	syntax.Walk(argument, func(n syntax.Node) bool {
		if member, ok := n.(*syntax.Member); ok {
			isAccessor, isBundle = true, isBundle || member.Name == "bundles" || member.Name == "findBundle"
		}
		return true
	})
	file := dependency.Name.At().File
	return isAccessor && !isBundle && (path.Ext(file) == ".toml" || strings.HasPrefix(file, "settings.gradle"))
}

// removeFromList removes the item of a list literal in which the dependency's name is written.
func (e Editor) removeFromList(dependency *project.Dependency) ([]project.Edit, error) {
	for _, part := range dependency.Name.Parts {
		if part.Def.File != dependency.At.File {
			continue
		}
		s, err := e.open(part.Def.File)
		if err != nil {
			return nil, err
		}
		for _, n := range slices.Backward(syntax.Path(s.Body, rangeOf(part.Def))) {
			if s.within(dependency.At, n) {
				break
			}
			if items := listItems(n); len(items) > 1 {
				return s.removeItem(items, dependency)
			}
		}
	}
	return nil, refuse(dependency.At, "declares several dependencies through a loop, a list or a bundle")
}

func listItems(n syntax.Node) []syntax.Arg {
	switch n := n.(type) {
	case *syntax.Collection:
		if !n.IsMap {
			return n.Items
		}
	case *syntax.Call:
		if slices.Contains([]string{"listOf", "setOf", "arrayOf", "mutableListOf"}, n.Name()) {
			return n.Args
		}
	}
	return nil
}

func (s script) removeItem(items []syntax.Arg, dependency *project.Dependency) ([]project.Edit, error) {
	index := slices.IndexFunc(items, func(item syntax.Arg) bool { return s.writtenIn(dependency.Name, item) })
	if index >= 0 {
		if edits, ok := s.deleteItem(items, index); ok {
			return edits, nil
		}
	}
	return nil, refuse(dependency.At, "declares several dependencies, and this one cannot be told from the rest")
}
