//go:build realtools

package harmless

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"depcheck/internal/e2e/testtools"
)

// collected is the file in each module to which Maven lists its dependencies.
const collected = "collected.txt"

// canary is a POM whose profiles show which system Maven believes to run on.
const canary = `<project><modelVersion>4.0.0</modelVersion>
<groupId>own</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging><name>on-${on}</name>
<modules>MODULES</modules>
<profiles>
  <profile><id>1</id><activation><os><name>linux</name><arch>amd64</arch></os></activation><properties><on>linux</on></properties></profile>
  <profile><id>2</id><activation><os><family>mac</family><arch>aarch64</arch></os></activation><properties><on>mac</on></properties></profile>
</profiles></project>`

var (
	pomProblem  = regexp.MustCompile(`(?:The project|building the effective model for) own\.(b\d+):.*\n.*|/(b\d+)/(?:\w+/)?pom\.xml\) has \d+ error.*\n.*`)
	moduleStart = regexp.MustCompile(`-< own\.(b\d+):(\w+) >-`)

	kindsOfScope = map[string][]string{
		"compile": {"compile", "runtime", "test"}, "provided": {"compile", "test"}, "runtime": {"runtime", "test"}, "test": {"test"},
	}
)

type maven struct{}

func (maven) resolve(t *testing.T, dir string, names []string, w way) outcomes {
	modules := ""
	for _, name := range names {
		modules += leaf("module", name)
	}
	files{"pom.xml": strings.Replace(canary, "MODULES", modules, 1), "settings.xml": testtools.MavenSettings(t, "")}.write(t, dir)
	// The goal "collect" downloads POMs, and no jar of a dependency.
	args := []string{
		"--batch-mode", "--no-transfer-progress", "--fail-never", "--settings", "settings.xml",
		"org.apache.maven.plugins:maven-dependency-plugin:3.6.1:collect", "-DoutputFile=" + collected,
	}
	if w.switched {
		args = append(args, "-Pgpu,cpu", "-Dbackend=gpu", "-Ddevice=cpu")
	}
	cmd := exec.Command("mvn", args...)
	// Maven reads the system's name before its own -D options, and splits MAVEN_OPTS at blanks.
	system := os.Getenv("JAVA_TOOL_OPTIONS") + " '" + strings.Join(systems[w.os], "' '") + "'"
	// Maven ignores the name's case. JDK 17 does not, and would look for a Mac's socket options at the first download.
	system = strings.Replace(system, "Mac OS X", "mac os x", 1)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), testtools.MavenOptions, "JAVA_TOOL_OPTIONS="+system)
	output, _ := cmd.CombinedOutput()
	log, found := string(output), outcomes{}
	for _, problem := range pomProblem.FindAllStringSubmatch(log, -1) {
		found.of(problem[1] + problem[2]).refusal = problem[0]
	}
	starts := moduleStart.FindAllStringSubmatch(log, -1)
	if len(found) == 0 && starts == nil || starts != nil && !strings.Contains(log, "Building on-"+w.os) {
		t.Fatalf("Maven did not run as on %s:\n%s", w, log)
	}
	for i, section := range moduleStart.Split(log, -1)[1:] {
		readCollected(t, found.of(starts[i][1]), filepath.Join(dir, starts[i][1]), starts[i][2], section)
	}
	return found
}

// readCollected adds a module's classpaths, from words such as group:name:type[:classifier]:version:scope.
func readCollected(t *testing.T, o *outcome, dir, module, log string) {
	if module == "top" {
		return
	}
	if _, err := os.Stat(filepath.Join(dir, module)); err == nil {
		dir = filepath.Join(dir, module)
	}
	path := filepath.Join(dir, collected)
	list, err := os.ReadFile(path)
	_ = os.Remove(path) // the next way must not find it
	var base classpath
	if err != nil {
		base.failure = "Maven collected nothing: " + log
	}
	for _, kind := range kindsOfScope["compile"] {
		c := base
		for word := range strings.FieldsSeq(string(list)) {
			f := strings.Split(word, ":")
			if len(f) < 5 || !slices.Contains(kindsOfScope[f[len(f)-1]], kind) || strings.HasPrefix(word, "own.") {
				continue
			}
			group, name, version := f[0], f[1], f[len(f)-2]
			id := group + ":" + name + ":" + version
			c.ids = append(c.ids, id)
			// Maven only warns of a POM that it cannot get, and only in the first module that wants it.
			pom := filepath.Join(testtools.MavenRepository(t), strings.ReplaceAll(group, ".", "/"), name, version, name+"-"+version+".pom")
			if _, err := os.Stat(pom); err != nil {
				c.failure, c.missing = "there is no POM of "+id, append(c.missing, id)
			}
		}
		o.classpaths[place{module, kind}] = c
	}
}
