// Package classpath reads a classpath that something else has resolved: the JSON of `depcheck deps`, which the Gradle
// plugin writes too, a plain list of coordinates or jars, or jcmd's output.
package classpath

import (
	"slices"
	"strings"

	"depcheck/internal/base/lists"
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
	return parseText(name, text)
}

func errorAt(name string, line int, message string) error {
	return &project.SyntaxError{At: project.Span{File: name, Line: line}, Message: message}
}

// addLocalJars completes a given graph, which need not name the modules through which local jars come, from the
// static reading. The output of `depcheck deps` lists the known ones itself.
func addLocalJars(classpath *resolver.Classpath, static resolver.Classpath, build *project.Build) {
	ofJars := map[string]bool{}
	for _, m := range build.Modules {
		for _, jar := range m.Jars {
			ofJars[jar.Gap.Reason] = true
		}
	}
	var unplaced []project.Gap
	for _, gap := range static.Gaps {
		isJar := gap.Kind == project.Unread && gap.Artifact.Group == "*" && gap.Artifact.Name != "*" || ofJars[gap.Reason]
		if isJar && !slices.ContainsFunc(classpath.Gaps, func(known project.Gap) bool { return known.Reason == gap.Reason }) {
			unplaced = append(unplaced, gap)
		}
	}
	classpath.Gaps = append(slices.Clip(classpath.Gaps), unplaced...)
	local := lists.Filter(static.Artifacts, func(a resolver.Artifact) bool { return len(a.Origins) > 0 && a.Origins[0].File != "" })
	classpath.Artifacts = lists.DistinctBy(slices.Concat(classpath.Artifacts, local), func(a resolver.Artifact) project.Coordinate { return a.Coordinate })
	for i, a := range classpath.Artifacts {
		classpath.Artifacts[i].Behind = slices.Concat(unplaced, a.Behind)
	}
}
