package edit

import (
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// Plugin is a published plugin, whose artifacts all have its id for their group.
type Plugin struct {
	ID, Version string
	// Repository is a URL, or a path from the settings' directory.
	Repository string
}

// AddPlugin has a build script apply a plugin in that version. A version that the script does not spell out is left alone.
func AddPlugin(file *syntax.File, plugin Plugin) ([]project.Edit, error) {
	s := script{file}
	request := s.invocation("id", plugin.ID) + " version " + s.literal(plugin.Version)
	plugins := blockIn(s.Body, "plugins")
	if plugins == nil {
		return s.asFirstBlock(s.block("plugins", request), "buildscript")
	}
	if !holdsText(plugins, plugin.ID) {
		return s.into(plugins, request), nil
	}
	var edits []project.Edit
	for n := range syntax.All(plugins) {
		if call, ok := n.(*syntax.Call); ok && call.Name() == "version" && len(call.Args) == 1 && holdsText(call.Fun, plugin.ID) {
			version, isString := call.Args[0].Value.(*syntax.String)
			if written, known := syntax.Literal(call.Args[0].Value); isString && known && written != plugin.Version {
				edits = append(edits, s.replace(version.Start, version.End, s.literal(plugin.Version)))
			}
		}
	}
	return edits, nil
}

// AddPluginRepository has a settings script look for a plugin in its repository first, and for no other plugin there.
func AddPluginRepository(file *syntax.File, plugin Plugin) ([]project.Edit, error) {
	s := script{file}
	management, repositories := blockIn(s.Body, "pluginManagement"), blockIn(s.Body, "pluginManagement.repositories")
	if management != nil && repositories == nil {
		repositories = blockIn(management.Body, "repositories")
	}
	entry := s.repository(plugin)
	// Gradle looks in its portal only while no repository is named.
	withPortal := entry + "\ngradlePluginPortal()"
	switch {
	case repositories != nil && holdsText(repositories, plugin.Repository):
		return nil, nil
	case repositories != nil && len(repositories.Body.Stmts) > 0:
		return s.atStart(repositories, entry), nil
	case repositories != nil:
		return s.atStart(repositories, withPortal), nil
	case management == nil:
		return s.asFirstBlock(s.block("pluginManagement", s.block("repositories", withPortal)), "")
	case holdsText(management, "repositories"):
		return s.atStart(management, s.block("repositories", entry)), nil
	}
	return s.atStart(management, s.block("repositories", withPortal)), nil
}

// RemoveAppliedScript takes out each "apply from" of a script with that file name.
func RemoveAppliedScript(file *syntax.File, applied string) (edits []project.Edit, err error) {
	s := script{file}
	syntax.Walk(s.Body, func(n syntax.Node) bool {
		call, ok := n.(*syntax.Call)
		if !ok || call.Name() != "apply" || !strings.Contains(s.Slice(call), applied) {
			return true
		}
		if len(call.Args) != 1 || call.Closure() != nil || !slices.Contains(s.Body.Stmts, n) {
			err = refuse(s.Span(call.Range), "applies "+applied+" in a way of its own; take that out, and try again")
		}
		before := strings.TrimRight(s.Text[:call.Start], " \t\r\n")
		if before != "" && s.startsLine(call.Start) && strings.TrimSpace(s.Text[call.End:]) == "" {
			// At the end of the file, the empty lines before it go too.
			edits = append(edits, s.replace(s.nextLine(len(before)), len(s.Text), ""))
		} else {
			edits = append(edits, s.delete(call.Range, ";")...)
		}
		return false
	})
	return edits, err
}

func (s script) repository(plugin Plugin) string {
	lines := []string{"url = uri(" + s.literal(plugin.Repository) + ")"}
	if strings.HasPrefix(plugin.Repository, "http://") {
		setting := "allowInsecureProtocol"
		if s.Kotlin {
			setting = "isAllowInsecureProtocol"
		}
		lines = append(lines, setting+" = true")
	}
	return s.block("maven", strings.Join(append(lines, "content { "+s.invocation("includeGroup", plugin.ID)+" }"), "\n"))
}

func (s script) literal(text string) string {
	quote := s.quote(s.Body)
	escapes := []string{`\`, `\\`, quote, `\` + quote, "\n", `\n`, "\r", `\r`}
	if quote == `"` {
		escapes = append(escapes, "$", `\$`)
	}
	return quote + strings.NewReplacer(escapes...).Replace(text) + quote
}

func (s script) invocation(function, argument string) string {
	if s.Kotlin {
		return function + "(" + s.literal(argument) + ")"
	}
	return function + " " + s.literal(argument)
}

// blockIn returns the closure of a block's first statement with that head, such as "plugins".
func blockIn(body *syntax.Block, head string) *syntax.Closure {
	for _, stmt := range body.Stmts {
		if call, ok := stmt.(*syntax.Call); ok && call.Closure() != nil && strings.TrimPrefix(dotted(call.Fun), "settings.") == head {
			return call.Closure()
		}
	}
	return nil
}

func dotted(n syntax.Node) string {
	if member, ok := n.(*syntax.Member); ok {
		return dotted(member.X) + "." + member.Name
	}
	name, _ := syntax.Literal(n)
	return name
}

// holdsText reports whether a node has that name or string in it. A slash at the end makes no difference.
func holdsText(in syntax.Node, text string) bool {
	return syntax.Contains(in, func(n syntax.Node) bool {
		literal, known := syntax.Literal(n)
		return known && strings.TrimSuffix(literal, "/") == strings.TrimSuffix(text, "/")
	})
}
