package testtools

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// MavenRepository returns the local repository that tests share, so that each POM and plugin is downloaded once.
func MavenRepository(t testing.TB) string { return filepath.Join(Dir(t), "m2") }

// GradleHome returns the Gradle user home that tests share.
func GradleHome(t testing.TB) string { return filepath.Join(Dir(t), "gradle-home") }

// MavenSettings returns a settings.xml that uses the shared repository and has these further elements. Old POMs name
// repositories of their own, so it blocks all but the central one and those on disk.
func MavenSettings(t testing.TB, elements string) string {
	return `<settings>
  <localRepository>` + MavenRepository(t) + `</localRepository>
  <mirrors>
    <mirror><id>blocked</id><mirrorOf>external:*,!central</mirrorOf><url>file:///blocked</url><blocked>true</blocked></mirror>
  </mirrors>
  ` + elements + `
</settings>
`
}

// QuickJVM suits a JVM that lives for seconds.
const QuickJVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"

// MavenOptions is the variable for a Maven that shares the repository. To resume downloads, Maven 3.8 has every process
// use one partial file, and two that fetch the same jar at once can then leave it empty.
const MavenOptions = "MAVEN_OPTS=" + QuickJVM + " -Daether.connector.resumeDownloads=false"

// RunMaven runs the mvn on PATH in dir, with MavenSettings(t, settings), and returns its output. A failure ends the test.
func RunMaven(t testing.TB, dir, settings string, args ...string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "settings.xml")
	if err := os.WriteFile(file, []byte(MavenSettings(t, settings)), 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("mvn", append([]string{"--batch-mode", "--no-transfer-progress", "--settings", file}, args...)...)
	cmd.Env = append(os.Environ(), MavenOptions)
	return runIn(t, dir, cmd)
}

// RunGradle runs one of the installed Gradles, such as "gradle-8", in dir and returns its output. It leaves no daemon
// behind. A failure ends the test.
func RunGradle(t testing.TB, tool, dir string, args ...string) string {
	t.Helper()
	prefix := Tool(t, tool)
	options := []string{"--no-daemon", "--quiet", "-Dorg.gradle.jvmargs=-Xmx1g " + QuickJVM}
	cmd := exec.Command(filepath.Join(prefix, "bin", "gradle"), append(options, args...)...)
	cmd.Env = append(os.Environ(), "GRADLE_USER_HOME="+GradleHome(t), "GRADLE_OPTS="+QuickJVM)
	if tool == "gradle-5" { // it does not run on the JDK that is on PATH
		cmd.Env = append(cmd.Env, "JAVA_HOME="+prefix)
	}
	return runIn(t, dir, cmd)
}

func runIn(t testing.TB, dir string, cmd *exec.Cmd) string {
	t.Helper()
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, output)
	}
	return string(output)
}
