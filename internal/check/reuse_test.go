package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"depcheck/gpu"
	"depcheck/internal/base/files"
	"depcheck/internal/check"
	"depcheck/internal/e2e/testtools"
	_ "depcheck/internal/e2e/testtools/seeded"
	"depcheck/project"
)

// These libraries are in the local repository, and only their own POMs ask about Java and a variable.
var askingLibraries = "-- .m2/repository/x/by-java/1/by-java-1.pom --\n" + pom("by-java", profile("<jdk>[17,)</jdk>", onnx)) +
	"-- .m2/repository/x/by-variable/1/by-variable-1.pom --\n" + pom("by-variable", profile("<property><name>env.USE_GPU</name></property>", onnx))

const onnx = "com.microsoft.onnxruntime:onnxruntime_gpu:1.20.0"

var libraries = []string{onnx, "org.nd4j:nd4j-cuda-11.6-platform:1.0.0-M2.1", "org.nd4j:nd4j-native-platform:1.0.0-M2.1", "x:by-java:1", "x:by-variable:1", "x:unseen:1"}

// A checker that sees one machine has no reading and no judgement to reuse.
func TestAMachineIsJudgedInAFleetAsItIsAlone(t *testing.T) {
	home := testtools.Project(t, askingLibraries)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	newDir := t.TempDir
	rapid.Check(t, func(t *rapid.T) {
		dir := newDir()
		root := check.Root{Dir: dir, Tool: oneOf(t, project.Maven, project.Gradle)}
		build := drawBuild(t, root.Tool)
		must(t, txtar.Write(txtar.Parse([]byte(build)), dir))
		fleet := drawFleet(t)
		together, err := check.New(root, check.Options{}).Run(files.Open(dir), fleet)
		must(t, err)
		for i := range fleet {
			alone, err := check.New(root, check.Options{}).Run(files.Open(dir), fleet[i:i+1])
			must(t, err)
			if got, want := describe(together.Machines[i]), describe(alone.Machines[0]); got != want {
				t.Fatalf("%s\n%s\nin the fleet:\n%s\nalone:\n%s", build, fleet[i].Machine.YAML(), got, want)
			}
		}
	})
}

// A new checker remembers no reading.
func TestAnEditOrAnArgumentIsJudgedAsByANewChecker(t *testing.T) {
	newDir := t.TempDir
	rapid.Check(t, func(t *rapid.T) {
		root := check.Root{Dir: newDir(), Tool: oneOf(t, project.Maven, project.Gradle)}
		must(t, txtar.Write(txtar.Parse([]byte(drawBuild(t, root.Tool))), root.Dir))
		edits := map[string]string{}
		for _, file := range txtar.Parse([]byte(drawBuild(t, root.Tool))).Files {
			if !strings.HasSuffix(file.Name, ".java") {
				edits[file.Name] = string(file.Data)
			}
		}
		checker, tree, machine := check.New(root, check.Options{}), files.Open(root.Dir), drawFleet(t)[:1]
		for range 3 {
			flags, edited := oneOf(t, nil, []string{"-Pgpu"}, []string{"-Dgpu"}), oneOf(t, nil, edits)
			again, err := checker.WithFlags(flags).Run(tree.With(edited), machine)
			must(t, err)
			anew, err := check.New(root, check.Options{}).WithFlags(flags).Run(tree.With(edited), machine)
			must(t, err)
			if got, want := describe(again.Machines[0]), describe(anew.Machines[0]); got != want {
				t.Fatalf("with %v, and %d files edited:\n%s\nfrom a new checker:\n%s", flags, len(edited), got, want)
			}
		}
	})
}

func describe(judged check.Judged) string {
	text := fmt.Sprintln(judged.Results, judged.SideWantsGPU, judged.Unchecked)
	for _, f := range judged.Findings {
		text += fmt.Sprintln(f.Module, f.Rule, f.Severity, f.Message, f.Notes, f.At, f.Remedy.Steps, f.Remedy.ChangesBuild())
	}
	return text
}

// drawFleet makes machines that mostly differ in one thing, so that a cache is tempted.
func drawFleet(t *rapid.T) (fleet []check.Target) {
	facts := [][]string{
		{"os: linux\nlibc: glibc 2.35", "os: linux\nlibc: musl", "os: windows"},
		{"java: 17", "java: 11", "java: {vm: hotspot}"},
		{"other_javas: [21]", "other_javas: []"},
		{"driver: 560.35.03", "driver: 470.256.02"},
		{"toolkits: [{version: 12.6, dir: /c}, {version: 11.6, dir: /d}]", "toolkits: [{version: 11.6, dir: /d, on_path: false}]", ""},
		{"env: {}", "env: {USE_GPU: '1'}", "env: {ORG_GRADLE_PROJECT_gpu: '1'}", "env: {MAVEN_OPTS: -Dgpu}", "env: {CUDA_VISIBLE_DEVICES: ''}", "env: {OTHER: '1'}"},
	}
	var chosen []string
	for _, choices := range facts {
		chosen = append(chosen, choices[0])
	}
	for range 8 {
		i := rapid.IntRange(0, len(facts)-1).Draw(t, "fact")
		chosen[i] = oneOf(t, facts[i]...)
		m, err := gpu.Parse("m.yaml", "arch: x86_64\ngpus: [{name: Card, compute: 8.6}]\ncudnn: [{version: 9.1}]\n"+strings.Join(chosen, "\n"))
		must(t, err)
		fleet = append(fleet, check.Target{Machine: m})
	}
	return fleet
}

// drawBuild makes modules that mostly share a library, and differ in what stands around it.
func drawBuild(t *rapid.T, tool project.Tool) (archive string) {
	common, modules := oneOf(t, libraries...), ""
	for _, name := range []string{"a", "b", "c"} {
		library, other := oneOf(t, common, common, oneOf(t, libraries...)), oneOf(t, libraries...)
		if source := oneOf(t, "", "", "class A {}", "class A { void a() { options.addCUDA(); } }"); source != "" {
			archive += "-- " + name + "/src/main/java/A.java --\n" + source + "\n"
		}
		if tool == project.Maven {
			modules += "<module>" + name + "</module>"
			archive += "-- " + name + "/pom.xml --\n" + pom(name, dependencies(library)+oneOf(t, "", "",
				profile("<jdk>11</jdk>", other), profile("<property><name>env.USE_GPU</name></property>", other),
				profile("<property><name>gpu</name></property>", other)))
			continue
		}
		add := " dependencies { implementation '" + other + "' }"
		modules += "include '" + name + "'\n"
		archive += "-- " + name + "/build.gradle --\napply plugin: 'application'\nrepositories { mavenLocal(); mavenCentral() }\n" +
			"dependencies { implementation '" + library + "' }\n" + oneOf(t, "", "",
			"if (System.getenv('use_gpu'.toUpperCase()))"+add, "if (project.hasProperty('gpu'))"+add, "if (JavaVersion.current() == JavaVersion.VERSION_11)"+add,
			"java { toolchain { languageVersion = JavaLanguageVersion.of(21) } }", "run { environment 'CUDA_VISIBLE_DEVICES', '0' }",
			"test { environment 'LD_LIBRARY_PATH', '/d' }", "dependencies { testImplementation '"+other+"' }") + "\n"
	}
	if tool == project.Maven {
		return archive + "-- pom.xml --\n" + pom("root", "<packaging>pom</packaging><modules>"+modules+"</modules>")
	}
	return archive + "-- settings.gradle --\n" + modules
}

func pom(name, body string) string {
	return "<project><modelVersion>4.0.0</modelVersion><groupId>x</groupId><artifactId>" + name + "</artifactId><version>1</version>" + body + "</project>\n"
}

func dependencies(library string) string {
	parts := strings.Split(library, ":")
	return "<dependencies><dependency><groupId>" + parts[0] + "</groupId><artifactId>" + parts[1] + "</artifactId><version>" + parts[2] + "</version></dependency></dependencies>"
}

func profile(activation, library string) string {
	return "<profiles><profile><id>p</id><activation>" + activation + "</activation>" + dependencies(library) + "</profile></profiles>"
}

func oneOf[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

func must(t *rapid.T, err error) {
	if err != nil {
		t.Fatal(err)
	}
}
