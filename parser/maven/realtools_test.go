//go:build realtools

package maven

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"depcheck/internal/base/files"
	"depcheck/internal/base/xmltree"
	"depcheck/internal/e2e/testtools"
	"depcheck/project"
)

// TestRealMavenAgrees compares each fixture that Maven can read here, after its edits, with Maven's effective POMs.
func TestRealMavenAgrees(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the fixtures' profiles are for Linux on x86-64")
	}
	for _, dir := range []string{"read", "edit"} {
		eachFixture(t, dir, func(t *testing.T, f *fixture) {
			if f.directives("Not for real Maven") != nil {
				t.Skip("the fixture says why")
			}
			edited, _ := f.edit(t, f.tree)
			for name, text := range edited.Edited() {
				write(t, f.tree.Path(name), text)
			}
			build := f.read(t, edited)
			effective := f.effectivePOMs(t)
			if len(effective) != len(build.Modules) {
				t.Fatalf("Maven has %d modules, not %d", len(effective), len(build.Modules))
			}
			for _, module := range build.Modules {
				got := describe(&project.Build{Modules: []*project.Module{module}}, false)
				plain, err := Read(f.tree.With(map[string]string{"pom.xml": effective[module.ID.Name]}), linux, published{})
				if err != nil {
					t.Fatal(err)
				}
				if want := describe(plain, false); got != want {
					t.Errorf("read as:\n%s\nMaven has:\n%s", got, want)
				}
			}
		})
	}
}

func write(t *testing.T, path, text string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// effectivePOMs returns each module's effective POM by its name, without the parts that have already had their effect.
func (f *fixture) effectivePOMs(t *testing.T) map[string]string {
	local := testtools.MavenRepository(t)
	arguments := []string{
		"--batch-mode", "-Dmaven.repo.local=" + local, "-Doutput=" + f.tree.Path("effective.xml"),
		"org.apache.maven.plugins:maven-help-plugin:3.4.0:effective-pom",
	}
	for name, text := range f.poms {
		if name == "settings.xml" {
			arguments = append(arguments, "--settings", "published/settings.xml")
			continue
		}
		id := strings.Split(name, "/")
		write(t, filepath.Join(local, name, id[1]+"-"+id[2]+".pom"), text)
		t.Cleanup(func() { os.RemoveAll(filepath.Join(local, id[0], id[1])) })
	}
	cmd := exec.Command("mvn", slices.Concat(f.options, arguments)...)
	cmd.Dir, cmd.Env = f.tree.Root(), append(os.Environ(), testtools.MavenOptions)
	output, err := cmd.CombinedOutput()
	if err != nil || f.directives("Without warnings") != nil && strings.Contains(string(output), "[WARNING]") {
		t.Fatalf("%v\n%s", err, output)
	}
	return splitEffective(t, f.tree.Path("effective.xml"))
}

func splitEffective(t *testing.T, path string) map[string]string {
	text, err := files.ReadText(path)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := xmltree.Parse(path, text, nil)
	if err != nil {
		t.Fatal(err)
	}
	projects := []*element{doc.Root}
	if doc.Root.Name == "projects" {
		projects = doc.Root.Children
	}
	poms := map[string]string{}
	for _, p := range projects {
		kept := ""
		for _, e := range p.Children {
			if at := e.Span(); !slices.Contains([]string{"parent", "modules", "profiles"}, e.Name) {
				kept += text[at.Start:at.End]
			}
		}
		poms[p.Text("artifactId")] = "<project>" + kept + "</project>"
	}
	return poms
}
