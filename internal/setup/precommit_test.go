package setup

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func TestPublishedHooksFireOnBuildFiles(t *testing.T) {
	text, err := os.ReadFile("../../.pre-commit-hooks.yaml")
	var hooks []struct{ Files string }
	if err != nil || yaml.Unmarshal(text, &hooks) != nil || len(hooks) != 2 || hooks[0].Files != buildFiles || hooks[1].Files != buildFiles {
		t.Fatalf("got %v, %v; want two hooks for %s", hooks, err, buildFiles)
	}
	for name, want := range map[string]bool{
		"pom.xml": true, "a/b.gradle.kts": true, "gradle/libs.versions.toml": true, ".mvn/maven.config": true, "buildSrc/src/Deps.kt": true,
		"src/Main.kt": false, "effective-pom.xml": false, "gradle/wrapper/gradle-wrapper.properties": false,
	} {
		if regexp.MustCompile(buildFiles).MatchString(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

func TestFrameworkFileKeepsEveryLine(t *testing.T) {
	for _, before := range []string{
		"repos:\n- repo: meta\n  hooks: []\nfail_fast: true\n",
		"# top\r\nrepos: # ours\r\n\r\n  # first\r\n    -   repo: meta\r\n        hooks: []",
		"fail_fast: true", "repos:", "",
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, frameworkFile), []byte(before), 0o644); err != nil {
			t.Fatal(err)
		}
		change, err := withFramework(dir)
		if err != nil {
			t.Fatalf("%q: %v", before, err)
		}
		after := change.Tree.Edited()[frameworkFile]
		for line := range strings.Lines(before) {
			if !strings.Contains(after, line) {
				t.Errorf("%q lost %q", after, line)
			}
		}
		if strings.Contains(before, "\r") && strings.Count(after, "\r\n") != strings.Count(after, "\n") {
			t.Errorf("%q mixes line ends", after)
		}
		if err := change.Write(); err != nil {
			t.Fatal(err)
		}
		if again, err := withFramework(dir); err != nil || len(again.Tree.Edited()) > 0 {
			t.Errorf("%q is changed a second time: %v", after, err)
		}
	}
}

func TestHookInAnotherLanguageIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pre-commit"), []byte("#!/usr/bin/env python3\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := withGitHook(dir, "pre-commit"); err == nil || !strings.Contains(err.Error(), "not a shell script") {
		t.Errorf("got %v", err)
	}
}
