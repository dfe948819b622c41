package edit

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// Exclude implements project.Editor.
func (e Editor) Exclude(module *project.Module, through []*project.Dependency, artifact project.Exclusion) ([]project.Edit, error) {
	if err := checkPlain(artifact.Group, artifact.Name); err != nil {
		return nil, err
	}
	for _, pattern := range []string{artifact.Group, artifact.Name} {
		if pattern != "*" && strings.Contains(pattern, "*") || artifact.Group == "*" && artifact.Name == "*" {
			return nil, errors.New("an exclusion in Gradle must name a whole group, a whole name or both")
		}
	}
	if len(through) == 1 && through[0].At.File == module.File {
		if s, err := e.locate(through[0].At); err == nil && s.isSimple() {
			return s.excludeHere(artifact), nil
		}
	}
	if path.Dir(module.File) != module.Dir {
		return nil, fmt.Errorf("%s has no build file of its own to hold an exclusion", module.Dir)
	}
	s, err := e.open(module.File)
	if err != nil {
		return nil, err
	}
	return s.excludeEverywhere(artifact), nil
}

// isSimple reports whether the call is a statement that declares one dependency, spelt out or from the catalog,
// and can take a closure.
func (s site) isSimple() bool {
	notations := s.notations()
	if s.statement() != len(s.path)-1 || s.loop() >= 0 || s.inFunction() || len(notations) > 1 || len(s.arguments()) == 0 {
		return false
	}
	if len(notations) == 1 {
		_, isString := notations[0].Value.(*syntax.String)
		text := s.Slice(notations[0].Value)
		isCatalogEntry := strings.HasPrefix(text, "libs.") && !strings.HasPrefix(text, "libs.bundles.")
		return (isString || isCatalogEntry) && notations[0].Range == s.arguments()[0].Range
	}
	return true
}

func (s script) exclusion(artifact project.Exclusion, quote string) string {
	binder := ": "
	if s.Kotlin {
		binder = " = "
	}
	var fields []string
	if artifact.Group != "*" {
		fields = append(fields, "group"+binder+quote+artifact.Group+quote)
	}
	if artifact.Name != "*" {
		fields = append(fields, "module"+binder+quote+artifact.Name+quote)
	}
	if s.Kotlin {
		return "exclude(" + strings.Join(fields, ", ") + ")"
	}
	return "exclude " + strings.Join(fields, ", ")
}

func (s site) excludeHere(artifact project.Exclusion) []project.Edit {
	exclusion := s.exclusion(artifact, s.quote(s.call))
	if closure := s.call.Closure(); closure != nil {
		return s.into(closure, exclusion)
	}
	var edits []project.Edit
	closer := ""
	if s.call.Parens == (syntax.Range{}) {
		edits, closer = []project.Edit{s.replace(s.call.Fun.Pos().End, s.call.Args[0].Start, "(")}, ")"
	}
	if !s.startsLine(s.call.Start) {
		return append(edits, s.insert(s.call.End, closer+" { "+exclusion+" }"))
	}
	return append(edits, s.insert(s.call.End, s.block(closer, exclusion, s.indent(s.call.Start))))
}

// excludeEverywhere excludes an artifact from all configurations, before any of them can have been resolved.
func (s script) excludeEverywhere(artifact project.Exclusion) []project.Edit {
	exclusion := s.exclusion(artifact, s.quote(s.Body))
	block := s.block("configurations.all", exclusion, "")
	for _, stmt := range s.Body.Stmts {
		if call, ok := stmt.(*syntax.Call); ok && call.Closure() != nil && s.Slice(call.Fun) == "configurations.all" && len(call.Closure().Params) == 0 {
			return s.into(call.Closure(), exclusion)
		}
	}
	first := slices.IndexFunc(s.Body.Stmts, func(stmt syntax.Node) bool {
		call, ok := stmt.(*syntax.Call)
		return ok && s.Slice(call.Fun) == "dependencies" && s.startsLine(call.Start)
	})
	if first < 0 {
		return s.atEnd(block)
	}
	// The comments above the dependencies block stay with it.
	if first > 0 {
		if previous := s.Body.Stmts[first-1].Pos().End; s.endsLine(previous, ";") {
			return []project.Edit{s.insert(s.lineEnd(previous), "\n\n"+block)}
		}
	}
	return []project.Edit{s.insert(s.lineStart(s.Body.Stmts[first].Pos().Start), block+"\n\n")}
}
