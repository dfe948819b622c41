// Package classpath reads a classpath that something else has resolved: the JSON of `depcheck deps`, which the Gradle
// plugin writes too, or a plain list of coordinates or jars.
package classpath

import (
	"slices"
	"strings"

	"depcheck/project"
	"depcheck/resolver"
)

// maxEntries is many times the longest real classpath.
const maxEntries = 20_000

// File is a parsed classpath file.
type File interface {
	// Modules returns the directories of the modules that the file is about; nil when it does not say.
	Modules() []string
	// Classpaths takes the place of depcheck's own resolver. The static reading of the build, which is a bare module
	// where there is none, gives artifacts their places in the build's files.
	Classpaths(build *project.Build, static []resolver.Classpath, env project.Environment) []resolver.Classpath
	// Remark says how the file was taken, where that is not plain.
	Remark() string
}

// Parse reads a classpath file. Findings and errors call it by that name.
func Parse(name, text string) (File, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return parseJSON(name, text)
	}
	return parseList(name, text)
}

func errorAt(name string, line int, message string) error {
	return &project.SyntaxError{At: project.Span{File: name, Line: line}, Message: message}
}

// localJars keeps the gaps that a build tool's graph cannot close, since the graph leaves plain files out.
func localJars(gaps []project.Gap) []project.Gap {
	return slices.DeleteFunc(slices.Clone(gaps), func(gap project.Gap) bool {
		return gap.Kind != project.Unread || gap.Artifact.Group != "*" || gap.Artifact.Name == "*"
	})
}

var anyArtifact = project.Exclusion{Group: "*", Name: "*"}
