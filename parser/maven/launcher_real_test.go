//go:build realtools

package maven

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"depcheck/internal/e2e/testtools"
)

func TestRealMavensAgreeOnMavenArgs(t *testing.T) {
	newer := filepath.Join(testtools.Tool(t, "maven-3.9"), "bin") + string(filepath.ListSeparator) + os.Getenv("PATH")
	for _, path := range []string{os.Getenv("PATH"), newer} {
		t.Setenv("PATH", path)
		f := newFixture(t, argsProject)
		f.env.Here, f.env.Variables = true, map[string]string{"PATH": path}
		for _, c := range argsCases {
			cmd := exec.Command("mvn", "--batch-mode", "--quiet", "-Dmaven.repo.local="+testtools.MavenRepository(t),
				"org.apache.maven.plugins:maven-help-plugin:3.4.0:evaluate", "-Dexpression=seen", "-DforceStdout")
			if c.property != "" {
				cmd.Args = append(cmd.Args, "-D"+c.property)
			}
			cmd.Dir, cmd.Env = f.tree.Root(), append(os.Environ(), testtools.MavenOptions, "MAVEN_ARGS="+c.variable)
			output, err := cmd.CombinedOutput()
			if got := f.seen(t, c.variable, c.property); err != nil || !strings.Contains(string(output), got) {
				t.Errorf("%s with %s: read as %s, and Maven says %s (%v)", cmd.Path, c.variable, got, output, err)
			}
		}
	}
}
