// Package sources looks into a program's own source files, for what its dependencies cannot tell.
package sources

import (
	"iter"
	"path"
	"slices"
	"strings"

	"depcheck/internal/base/files"
)

// maxEntries bounds the search in one module, which may be someone's home directory.
const maxEntries = 20_000

// looseDepth is how deep files are looked for where there is no build to say that they are in src.
const looseDepth = 2

// shippedDepth reaches the jars of an unpacked distribution, as in dist/app/lib.
const shippedDepth = 5

var extensions = []string{".java", ".kt", ".scala", ".groovy", ".clj"}

// Of yields the names of the source files of a module's program, which leaves out those of its tests.
func Of(tree *files.Tree, module string) iter.Seq[string] {
	return walk(tree, path.Join(module, "src"), maxEntries, extensions)
}

// Anywhere yields those of a module that keeps them elsewhere than in src, which leaves out the modules below it.
func Anywhere(tree *files.Tree, module string) iter.Seq[string] {
	var names []string
	entries, _ := tree.List(module)
	for _, entry := range entries {
		dir := path.Join(module, entry.Name())
		isBuild := func(file string) bool { return tree.Exists(path.Join(dir, file)) }
		if entry.IsDir() && !slices.Contains(notSources, entry.Name()) && mayHoldProgram(true, entry.Name()) && !slices.ContainsFunc(buildFiles, isBuild) {
			names = slices.AppendSeq(names, walk(tree, dir, maxEntries, extensions))
		}
	}
	return slices.Values(names)
}

var (
	notSources = []string{"src", "build", "target", "out", "gradle", "buildSrc"}
	// buildFiles mark a module's directory, as src does for one that has no script of its own.
	buildFiles = []string{"pom.xml", "build.gradle", "build.gradle.kts", "src"}
)

// Loose yields the source files in a directory that has no build.
func Loose(tree *files.Tree) iter.Seq[string] { return walk(tree, ".", looseDepth, extensions) }

// FirstOfProgram returns a jar, class or source file in a directory that has no build, or "".
func FirstOfProgram(tree *files.Tree) string {
	for _, names := range []iter.Seq[string]{walk(tree, ".", shippedDepth, append([]string{".jar", ".war", ".class"}, extensions...)), Of(tree, ".")} {
		for name := range names {
			return name
		}
	}
	return ""
}

func walk(tree *files.Tree, top string, depth int, extensions []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		seen := 0
		var in func(dir string, depth int) bool
		in = func(dir string, depth int) bool {
			entries, _ := tree.List(dir)
			for _, entry := range entries {
				seen++
				switch name := path.Join(dir, entry.Name()); {
				case seen > maxEntries:
					return false
				case entry.IsDir() && depth > 1 && mayHoldProgram(dir == top, entry.Name()):
					if !in(name, depth-1) {
						return false
					}
				case !entry.IsDir() && slices.Contains(extensions, path.Ext(name)) && !yield(name):
					return false
				}
			}
			return true
		}
		in(top, depth)
	}
}

// mayHoldProgram is false for the directories of tests. Further down, "test" is only a package's name.
func mayHoldProgram(atTop bool, dir string) bool {
	ofTests := dir == "test" || dir == "it" || dir == "jmh" || dir == "testFixtures" || strings.HasSuffix(dir, "Test")
	return !strings.HasPrefix(dir, ".") && dir != "resources" && dir != "node_modules" && (!atTop || !ofTests)
}
