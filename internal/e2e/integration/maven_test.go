//go:build realtools

package integration

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"depcheck/internal/e2e/testtools"
)

const (
	mvn        = "mvn --batch-mode --no-transfer-progress --settings \"$SETTINGS\" "
	childOfAll = "<parent><groupId>a</groupId><artifactId>root</artifactId><version>1</version></parent>"
	noTrace    = "!\tat org."
	// badProfile has no backend, and is switched on by -Pbad or by -Dkind=bad.
	badProfile = `<profile><id>bad</id><activation><property><name>kind</name><value>bad</value></property></activation>
    <dependencies><dependency><groupId>org.nd4j</groupId><artifactId>nd4j-api</artifactId><version>1.0.0-M1.1</version></dependency></dependencies></profile>`
)

// mavens are the Maven on the PATH, which is 3.8 in Debian, and the installed ones.
var mavens = []string{"maven", "maven-3.9", "maven-4"}

// withMaven returns a shell that has that Maven and no depcheck, outside CI.
func withMaven(s shell, tool string) shell {
	path := "/usr/bin:/bin"
	if tool != "maven" {
		// In conda's package, bin also has a JDK, which lacks the machine's certificates.
		path = filepath.Join(testtools.Tool(s.t, tool), map[string]string{"maven-3.9": "opt/maven"}[tool], "bin") + ":" + path
	}
	settings := shell{t: s.t, dir: s.t.TempDir()}
	settings.write("settings.xml", testtools.MavenSettings(s.t, ""))
	s = s.with("PATH="+path, testtools.MavenOptions, "SETTINGS="+settings.dir+"/settings.xml", "CI=", "JENKINS_URL=", "TEAMCITY_VERSION=", "TF_BUILD=")
	s.fails("command -v depcheck")
	return s
}

func TestMavenHook(t *testing.T) {
	t.Parallel()
	s := newShell(t, t.TempDir())
	s.write("pom.xml", pom("a:root:1", nil, "<packaging>pom</packaging><modules><module>app</module></modules>"))
	// No repository has this jar, so a hook that asked for it would fail on that.
	app := pom("a:app:1", []string{"a:not-built-yet:1"}, childOfAll+"<profiles>"+badProfile+"</profiles>")
	s.write("app/pom.xml", strings.Replace(app, "</dependency>", "<scope>test</scope></dependency>", 1))
	s.passes("depcheck init maven", "<id>depcheck</id>")
	installed := `PATH="` + bin + `:$PATH" ` + mvn + "validate "
	for _, tool := range mavens {
		bare := withMaven(s, tool)
		bare.fails(installed+"-pl app '-Dother=a, \"b\\' -Dkind=bad", "error[no-backend]", "app/pom.xml:7", noTrace)
		bare.passes(mvn+`validate >out; test "$(grep -c 'depcheck cannot be started' out)" = 1; cat out`, "[WARNING] The GPU check was left out", noTrace)
	}
	bare := withMaven(s, "maven")
	bare.fails(mvn+`validate -P bad "-Ddepcheck.path=`+bin+`/depcheck"`, "error[no-backend]")
	bare.passes(installed+"-Dkind=bad '-P!bad'", "!no-backend")
	bare.with("CI=true").fails(mvn+"validate", "this is CI", "Install it", noTrace)
	s.write(".depcheck.yaml", "\ufeffformat: 1\r\nrequire-gpu: true\r\n")
	bare.fails(mvn+"validate -pl app", "has require-gpu", "Install it", noTrace)
	bare.passes(mvn+"validate -Ddepcheck.skip", "!Install it")
}

// TestReleasedMavenHook runs what the first release wrote, and what init makes of it.
func TestReleasedMavenHook(t *testing.T) {
	t.Parallel()
	released, err := os.ReadFile(checkout + "/testdata/released/maven-hook.xml")
	if err != nil {
		t.Fatal(err)
	}
	s := newShell(t, t.TempDir())
	s.write("pom.xml", string(released))
	s.write("app/pom.xml", pom("a:app:1", nil, childOfAll+"<profiles>"+badProfile+"</profiles>"))
	installed := `PATH="` + bin + `:$PATH" ` + mvn + "validate "
	withMaven(s, "maven").fails(installed+"-D kind=bad", "error[no-backend]")
	s.passes("depcheck init maven")
	// A build server needs no GPU to package a CUDA project.
	s.write("app/pom.xml", pom("a:app:1", []string{"org.nd4j:nd4j-cuda-11.6-platform:1.0.0-M2.1"}, childOfAll))
	withMaven(s, "maven").passes(installed, "depends on the machine", "!exec-maven-plugin")
}
