//go:build realtools

package gradle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"depcheck/internal/testtools"
	"depcheck/parser/gradle"
)

// listing makes Gradle print what is declared on the runtime classpath. It resolves nothing.
const listing = `gradle.projectsEvaluated { build ->
    def classpath = build.rootProject.configurations.runtimeClasspath
    classpath.allDependencies.each { d ->
        println "declared ${d.group}:${d.name}:${d.version}${d.artifacts.collect { ':' + it.classifier }.join('')}"
        d.excludeRules.each { println "declared ${d.name} without ${it.group ?: '*'}:${it.module ?: '*'}" }
    }
    classpath.excludeRules.each { println "declared all without ${it.group ?: '*'}:${it.module ?: '*'}" }
}
`

// TestGradleAcceptsEdits checks that real Gradle reads the edited scripts as Read does.
func TestGradleAcceptsEdits(t *testing.T) {
	for _, test := range []struct{ fixture, tool string }{{"groovy", "gradle-5"}, {"kotlin", "gradle-9"}} {
		t.Run(test.fixture, func(t *testing.T) {
			archive, err := txtar.ParseFile("testdata/edit/" + test.fixture + ".txtar")
			if err != nil {
				t.Fatal(err)
			}
			tree, _ := runCommands(t, open(t, archive), string(archive.Comment))
			build, err := gradle.Read(tree, linux)
			if err != nil {
				t.Fatal(err)
			}
			var want []string
			for _, d := range build.Modules[0].Dependencies {
				want = append(want, d.Coordinate().String())
				for _, e := range d.Exclusions {
					want = append(want, fmt.Sprintf("%s without %s:%s", d.Name.Text, e.Group, e.Name))
				}
			}
			for _, e := range build.Modules[0].Exclusions {
				want = append(want, fmt.Sprintf("all without %s:%s", e.Group, e.Name))
			}

			edited := "-- listing.gradle --\n" + listing
			for name, text := range tree.Edited() {
				edited += "-- " + name + " --\n" + text
			}
			var got []string
			output := testtools.RunGradle(t, test.tool, testtools.Project(t, edited), "--offline", "--init-script", "listing.gradle", "help")
			for line := range strings.Lines(output) {
				if declared, ok := strings.CutPrefix(line, "declared "); ok {
					got = append(got, strings.TrimSpace(declared))
				}
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Errorf("Gradle has\n%s\nRead has\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		})
	}
}
