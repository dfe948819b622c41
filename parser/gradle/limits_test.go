package gradle_test

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"depcheck/parser/gradle"
	"depcheck/project"
)

// memory is a build that is on no disk, so that no input can make a test read this machine's files.
type memory map[string]string

func (memory) Root() string { return "/build" }

func (m memory) Read(name string) (string, error) {
	if text, ok := m[path.Clean(name)]; ok {
		return text, nil
	}
	return "", fs.ErrNotExist
}

func (m memory) List(dir string) ([]fs.DirEntry, error) {
	tree := fstest.MapFS{}
	for name := range m {
		tree[name] = &fstest.MapFile{}
	}
	return tree.ReadDir(dir)
}

func (m memory) Exists(name string) bool {
	_, ok := m[name]
	return ok
}

func TestLimits(t *testing.T) {
	const script = "build.gradle"
	for name, test := range map[string]struct {
		files memory
		want  string
	}{
		"brackets":      {memory{script: strings.Repeat("(", 5000)}, "levels of nesting"},
		"operators":     {memory{script: strings.Repeat("!", 5000) + "a"}, "levels of nesting"},
		"templates":     {memory{script: strings.Repeat(`"${`, 5000)}, "levels of nesting"},
		"chain":         {memory{script: "a" + strings.Repeat(".b", 5000)}, "operations in one expression"},
		"tokens":        {memory{script: strings.Repeat("a\n", 600_000)}, "tokens"},
		"endless loop":  {memory{script: "while (true) {}"}, "endless loop"},
		"recursion":     {memory{script: "def f() { f() }\nf()"}, "nested calls"},
		"string bomb":   {memory{script: "def s = 'x'\nwhile (true) s += s"}, "bytes in a string"},
		"list bomb":     {memory{script: "def l = [1]\nwhile (true) l += l"}, "items in a list"},
		"list cycle":    {memory{script: "def l = []\nl << l\ndependencies { api l }"}, "nested calls"},
		"nested lists":  {memory{script: "def l = [1]\nfor (i in 1..60) l = [l, l]\ndependencies { api l }"}, "steps"},
		"endless hooks": {memory{script: "def again() { afterEvaluate { again() } }\nagain()"}, "steps"},
		"apply cycle":   {memory{script: "apply from: 'a.gradle'", "a.gradle": "apply from: 'build.gradle'"}, "applies itself"},
		"modules":       {memory{"settings.gradle": `for (i in 1..6000) include "m$i"`}, "modules"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := gradle.Read(test.files, linux)
			refusal, ok := errors.AsType[*project.SyntaxError](err)
			if !ok || refusal.At.Line == 0 || !strings.Contains(refusal.Message, test.want) {
				t.Errorf("got %v, want a placed error about %q", err, test.want)
			}
		})
	}
}

// FuzzRead checks that no script crashes the reader or the editor, and that every place in the result is true.
func FuzzRead(f *testing.F) {
	for _, name := range []string{"groovy-notations", "kotlin-notations", "branches", "branches-kotlin", "unknowns", "versions", "launches", "catalogs", "actions", "classpaths", "rules-by-name", "probes", "library-methods", "references", "classifiers"} {
		archive, err := txtar.ParseFile("testdata/read/" + name + ".txtar")
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range archive.Files {
			f.Add(string(file.Data))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"build.gradle", "build.gradle.kts", "settings.gradle", "gradle.properties", "gradle/libs.versions.toml"} {
			tree := memory{name: text}
			if !strings.HasPrefix(name, "build") {
				tree["build.gradle"] = "dependencies { api libs.nd4j, nd4jVersion }"
			}
			build, err := gradle.Read(tree, linux)
			if err != nil {
				continue
			}
			checkPlaces(t, tree, build)
			module, editor := build.Modules[0], gradle.NewEditor(tree)
			for _, d := range module.Dependencies[:min(len(module.Dependencies), 5)] {
				added, _ := editor.Add(&d, d.Coordinate())
				removed, _ := editor.Remove(&d)
				excluded, _ := editor.Exclude(module, []*project.Dependency{&d}, project.Exclusion{Group: "g", Name: "n"})
				for _, edit := range append(append(added, removed...), excluded...) {
					if size := len(tree[edit.At.File]); edit.At.Start > edit.At.End || edit.At.End > size {
						t.Errorf("edit %+v is outside its file of %d bytes", edit, size)
					}
				}
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	script := "plugins { id 'application' }\nrepositories { mavenCentral() }\ndependencies {\n"
	for i := range 15 {
		script += fmt.Sprintf("    implementation \"org.example:library%d:$release\"\n", i)
	}
	script += "}\ntest { useJUnitPlatform(); jvmArgs '-Xmx1g' }\n"
	for _, modules := range []int{1, 20, 200, 2000} {
		tree := memory{"gradle.properties": "release=1.0\n", "build.gradle": script, "settings.gradle": ""}
		for i := 1; i < modules; i++ {
			tree["settings.gradle"] += fmt.Sprintf("include 'm%d'\n", i)
			tree[fmt.Sprintf("m%d/build.gradle", i)] = script
		}
		b.Run(fmt.Sprintf("modules=%d", modules), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if build, err := gradle.Read(tree, linux); err != nil || len(build.Modules) != modules {
					b.Fatal(err)
				}
			}
		})
	}
}
