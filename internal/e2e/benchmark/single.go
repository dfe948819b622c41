//go:build linux

package main

import (
	"fmt"
	"log"
	"path/filepath"
	"strings"
	"time"
)

const quickRuns, slowRuns = 41, 5

const workstation = `{os: linux, arch: x86_64, libc: glibc 2.35, driver: 535.183.01, gpus: [{name: RTX A4000, compute: 8.6}],
 toolkits: [{version: 11.7, dir: /usr/local/cuda-11.7/lib64, on_path: true}], cudnn: [], java: {version: 17, vm: hotspot}}`

func dependency(group, name, version string) string {
	return fmt.Sprintf("<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>\n", group, name, version)
}

func pom(name, body string) string {
	return "<project><modelVersion>4.0.0</modelVersion><groupId>bench</groupId><artifactId>" + name + "</artifactId><version>1</version>\n" + body + "</project>\n"
}

var dl4j = dependency("org.deeplearning4j", "deeplearning4j-core", "1.0.0-M2.1") + dependency("org.nd4j", "nd4j-cuda-11.6-platform", "1.0.0-M2.1")

const gradleDL4J = `    implementation 'org.deeplearning4j:deeplearning4j-core:1.0.0-M2.1'
    implementation 'org.nd4j:nd4j-cuda-11.6-platform:1.0.0-M2.1'
`

func gradleBuild(dependencies string) string {
	return "plugins { id 'application' }\nrepositories { mavenCentral() }\ndependencies {\n" + dependencies + "}\n"
}

// fullCheck times a check, once it has made sure that every POM is read from the cache.
func (b *bench) fullCheck(dir string) sample {
	machine := b.write("workstation.yaml", workstation) + "/workstation.yaml"
	if !strings.Contains(run(dir, b.depcheck, "deps", "--format", "json"), `"complete": true`) {
		log.Fatalf("%s: not every POM is cached", dir)
	}
	return b.measure(quickRuns, dir, b.depcheck, "--machine", machine)
}

// builds times checks of real ones, where most of the time goes into the search for a fix.
func (b *bench) builds(dirs []string) {
	machine := b.write("workstation.yaml", workstation) + "/workstation.yaml"
	for _, dir := range dirs {
		for _, flag := range []string{"--require-gpu=false", "--require-gpu"} {
			ours := b.measure(3, dir, b.depcheck, "--machine", machine, flag)
			row(filepath.Base(dir)+" "+flag, fmt.Sprintf("%s, %.0f MB", ours, ours.memoryMB), "", "", "")
		}
	}
}

func (b *bench) start() {
	dir := b.write("start/empty.go", "package main\n\nfunc main() {}\n")
	run(dir, "go", "build", "empty.go")
	ours, empty := b.inTurns(5*quickRuns, 0, dir, []string{b.depcheck, "--version"}, []string{"./empty"})
	row("`--version`", ours.String(), "an empty Go program "+empty.String(), fmt.Sprintf("%.2f", ratio(ours, empty)), "at most 2")
}

const dependencyTree = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:tree"

// cachePOMs has Maven download DL4J's, and returns the directory of the project that it did that for.
func (b *bench) cachePOMs() string {
	if b.mavenProject == "" {
		b.mavenProject = b.write("maven/pom.xml", pom("app", "<dependencies>\n"+dl4j+"</dependencies>\n"))
		run(b.mavenProject, "mvn", "-B", dependencyTree)
	}
	return b.mavenProject
}

func (b *bench) timeMaven() {
	if b.mavenOneModule == (sample{}) {
		b.mavenOneModule = b.measure(slowRuns, b.cachePOMs(), "mvn", "-o", dependencyTree)
	}
}

func (b *bench) againstMaven() {
	b.timeMaven()
	ours := b.fullCheck(b.mavenProject)
	row("DL4J M2.1, POMs cached, Maven", ours.String(), "`mvn -o dependency:tree` "+b.mavenOneModule.String(),
		fmt.Sprintf("%.0f times faster", ratio(b.mavenOneModule, ours)), "300")
	bare := b.fullCheck(b.write("bare/pom.xml", pom("app", "")))
	row("a POM with no dependencies", bare.String(), "the same", fmt.Sprintf("%.0f times faster", ratio(b.mavenOneModule, bare)), "")
}

func (b *bench) againstGradle() {
	b.write("gradle/settings.gradle", "rootProject.name = 'app'\n")
	dir := b.write("gradle/build.gradle", gradleBuild(gradleDL4J))
	run(dir, "gradle", "dependencies")
	gradle := b.measure(slowRuns, dir, "gradle", "--offline", "dependencies")
	run(dir, "gradle", "--stop")
	ours := b.fullCheck(dir)
	row("the same, Gradle", ours.String(), "`gradle --offline dependencies`, warm daemon, "+gradle.String(),
		fmt.Sprintf("%.0f times faster", ratio(gradle, ours)), "40")
}

func (b *bench) onGPU() {
	// depcheck does not wait for the driver to release the card, and that must not slow the next run.
	const runs, pause = 15, 300 * time.Millisecond
	dir := b.write("gpu/build.gradle", gradleBuild(gradleDL4J))
	b.write("gpu/empty.cu", "__global__ void empty() {}\nint main() { empty<<<1, 1>>>(); return cudaDeviceSynchronize(); }\n")
	run(dir, "nvcc", "-arch=native", "-o", "empty", "empty.cu")
	if !strings.Contains(run(dir, b.depcheck, "machine"), "smoke: passed") {
		log.Fatal("the test kernel does not pass here")
	}
	ours, empty := b.inTurns(runs, pause, dir, []string{b.depcheck}, []string{"./empty"})
	row("a check on a GPU, with the test kernel", ours.String(), "an empty kernel built by nvcc "+empty.String(), fmt.Sprintf("%.2f", ratio(ours, empty)), "at most 0.8")
	ours, smi := b.inTurns(runs, pause, dir, []string{b.depcheck, "--no-smoke"}, []string{"nvidia-smi", "-L"})
	row("the same with `--no-smoke`", ours.String(), "`nvidia-smi -L` "+smi.String(), fmt.Sprintf("%.2f", ratio(ours, smi)), "at most 1.3")
	ours, smi = b.inTurns(runs, pause, dir, []string{b.depcheck, "machine", "--no-smoke"}, []string{"nvidia-smi", "-L"})
	row("`machine --no-smoke`, which judges nothing", ours.String(), "`nvidia-smi -L` "+smi.String(), fmt.Sprintf("%.2f", ratio(ours, smi)), "")
}
