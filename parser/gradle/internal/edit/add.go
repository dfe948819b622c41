package edit

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// Add implements project.Editor.
func (e Editor) Add(beside *project.Dependency, artifact project.Coordinate) ([]project.Edit, error) {
	if err := checkPlain(artifact.Group, artifact.Name, artifact.Version, artifact.Classifier); err != nil {
		return nil, err
	}
	s, err := e.locate(beside.At)
	if err != nil {
		return nil, err
	}
	index := s.statement()
	if index < 0 || s.inFunction() {
		return nil, refuse(beside.At, "is part of a function or an expression, where a new dependency has no safe place")
	}
	if loop := s.loop(); loop >= 0 {
		if !s.inDependencies(loop) || !s.hasPlainHead() {
			return nil, refuse(beside.At, "is in a loop, where a new dependency has no safe place")
		}
		index = loop
	}
	var version *syntax.Range
	if artifact.Version == beside.Version.Text {
		version = s.versionMention(beside.Version, index)
	}
	return s.after(index, s.declaration(artifact, version)), nil
}

// checkPlain refuses text that would mean something inside a string literal.
func checkPlain(texts ...string) error {
	for _, text := range texts {
		if strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || strings.ContainsRune(`"'$\`, c) }) {
			return fmt.Errorf("%q cannot be written into a script", text)
		}
	}
	return nil
}

// inDependencies reports whether the node at an index of the path is a statement inside a dependencies block.
func (s site) inDependencies(index int) bool {
	_, isStatement := s.path[index-1].(*syntax.Block)
	return isStatement && slices.ContainsFunc(s.path[:index], func(n syntax.Node) bool {
		call, ok := n.(*syntax.Call)
		return ok && call.Name() == "dependencies"
	})
}

// hasPlainHead reports whether the call names its configuration without a variable.
func (s site) hasPlainHead() bool {
	_, plain := syntax.Literal(s.call.Fun)
	if s.call.Name() == "add" {
		name, ok := s.call.Args[0].Value.(*syntax.String)
		return plain && ok && len(name.Parts) == 1 && name.Parts[0].Expr == nil
	}
	return plain
}

// versionMention returns the expression through which the call names the whole version, if that is still in scope
// after the statement at an index of the path.
func (s site) versionMention(version project.Value, index int) *syntax.Range {
	if len(version.Parts) == 0 || len(version.Parts[0].Refs) == 0 {
		return nil
	}
	refs := version.Parts[0].Refs
	ref := refs[len(refs)-1]
	if ref.Text != version.Text || !s.within(ref.At, s.call) || ref.At.End > s.lineEnd(ref.At.Start) {
		return nil
	}
	if closure := s.call.Closure(); closure != nil && s.within(ref.At, closure) {
		return nil
	}
	if stmt := s.path[index]; index == s.loop() {
		// Inside a loop, only a variable that is defined outside it is of use.
		inner := project.Value{Parts: []project.Part{{Def: version.Parts[0].Def, Refs: refs[:len(refs)-1]}}}
		if s.writtenIn(inner, stmt) || len(refs) > 1 || strings.ContainsAny(s.Text[ref.At.Start:ref.At.End], "[(") {
			return nil
		}
	}
	mention := rangeOf(ref.At)
	return &mention
}

// declaration returns a call like the site's own that declares the artifact.
func (s site) declaration(artifact project.Coordinate, version *syntax.Range) string {
	args := s.arguments()
	if len(args) == 0 {
		args = s.call.Args
	}
	head, tail := s.Text[s.call.Start:args[0].Start], ""
	if s.call.Parens != (syntax.Range{}) {
		tail = ")"
	}
	if strings.ContainsAny(head, "\n/") {
		head = s.Slice(s.call.Fun) + "("
		if s.call.Name() == "add" {
			head += s.Slice(s.call.Args[0]) + ", "
		}
		tail = ")"
	}
	quote := s.quote(s.call)
	if args[0].Key == nil && (!s.Kotlin || len(args) == 1) {
		return head + s.stringNotation(artifact, version, quote) + tail
	}
	return head + s.fieldNotation(artifact, version, quote, args) + tail
}

func (s site) stringNotation(artifact project.Coordinate, version *syntax.Range, quote string) string {
	if version != nil {
		quote, artifact.Version = `"`, s.Slice(version)
		if !strings.HasPrefix(artifact.Version, "$") {
			artifact.Version = "${" + artifact.Version + "}"
		}
	}
	return quote + strings.TrimSuffix(artifact.String(), ":") + quote
}

// fieldNotation writes Groovy's map notation, or Kotlin's named or positional arguments.
func (s site) fieldNotation(artifact project.Coordinate, version *syntax.Range, quote string, like []syntax.Arg) string {
	binder := " = "
	if like[0].Key != nil && !s.Kotlin {
		binder = s.Text[like[0].Key.Pos().End:like[0].Value.Pos().Start]
		if strings.TrimSpace(binder) != ":" || len(binder) > 3 {
			binder = ": "
		}
	}
	var fields []string
	for i, text := range []string{artifact.Group, artifact.Name, artifact.Version, artifact.Classifier} {
		key, literal := []string{"group", "name", "version", "classifier"}[i], quote+text+quote
		if key == "version" && version != nil {
			literal = s.Slice(version)
			if strings.HasPrefix(literal, "$") {
				literal = `"` + literal + `"`
			}
		}
		switch {
		case text == "":
		case key != "classifier" && i < len(like) && like[i].Key == nil:
			fields = append(fields, literal)
		default:
			fields = append(fields, key+binder+literal)
		}
	}
	return strings.Join(fields, ", ")
}
