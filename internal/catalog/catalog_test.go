package catalog

import (
	"slices"
	"strings"
	"testing"

	"depcheck/gpu"
	"depcheck/project"
)

func requireSource(t *testing.T, sources map[string]string, key, fact string) {
	t.Helper()
	if sources[key] == "" {
		t.Errorf("%s: source %q is not described", fact, key)
	}
}

func TestCUDAIsConsistent(t *testing.T) {
	facts := cuda()
	for i, toolkit := range facts.Toolkits {
		requireSource(t, facts.Sources.Get(), toolkit.Source, "CUDA "+string(toolkit.Version))
		for _, os := range []string{"linux", "windows"} {
			floor := FloorFor(toolkit.Version, os)
			if floor.Tolerated == "" || floor.Documented.Less(floor.Tolerated) || toolkit.Driver[os].Less(floor.Documented) {
				t.Errorf("CUDA %s on %s: floor %v does not suit driver %s", toolkit.Version, os, floor, toolkit.Driver[os])
			}
			if i > 0 && (!facts.Toolkits[i-1].Version.Less(toolkit.Version) || !facts.Toolkits[i-1].Driver[os].Less(toolkit.Driver[os])) {
				t.Errorf("CUDA %s or its %s driver is not newer than the one before", toolkit.Version, os)
			}
		}
	}
	for _, family := range facts.Families {
		requireSource(t, facts.Sources.Get(), family.Source, "a family")
	}
	for _, names := range facts.Libraries {
		requireSource(t, facts.Sources.Get(), names.Source, "libraries from "+string(names.From))
		if len(names.Numbers) != len(facts.Libraries[0].Numbers) {
			t.Errorf("libraries from %s name another set than the first", names.From)
		}
	}
	for _, card := range facts.Cards {
		requireSource(t, facts.Sources.Get(), card.Source, "compute "+string(card.Compute))
		if card.Last != "" && card.Last.Less(card.First) {
			t.Errorf("compute %s ends before it starts", card.Compute)
		}
	}
}

func TestReleasesAreConsistent(t *testing.T) {
	stack := StackNamed("nd4j")
	facts := stack.Facts()
	for i, release := range facts.Releases {
		requireSource(t, facts.Sources.Get(), release.Source, release.Version)
		if i > 0 && (release.Date < facts.Releases[i-1].Date || release.Java < facts.Releases[i-1].Java) {
			t.Errorf("%s is out of order", release.Version)
		}
		builds := facts.Libraries[0].BuildsOf(release.Version)
		if release.Set["javacpp"] == "" || release.Set["presets"] == "" || !slices.Contains(release.CPUBundled, "linux-x86_64") || len(builds) < 2 {
			t.Errorf("%s is incomplete", release.Version)
		}
		for _, build := range builds {
			checkBackend(t, release, build)
		}
	}
	for _, bad := range facts.KnownBad {
		requireSource(t, facts.Sources.Get(), bad.Source, bad.Symptom)
		if stack.Listed(bad.Release) == nil || bad.CUDA != "" && facts.Libraries[0].BuildOf(bad.Release, string(bad.CUDA)) == nil {
			t.Errorf("known_bad names %s with CUDA %q, which does not exist", bad.Release, bad.CUDA)
		}
	}
}

func checkBackend(t *testing.T, release *Release, build *Build) {
	name := release.Version + " CUDA " + string(build.CUDA)
	if preset := build.Redist + build.Preset; preset != "" && !strings.HasPrefix(preset, string(build.CUDA)+"-") {
		t.Errorf("%s: preset %q does not suit it", name, preset)
	}
	if jar, ok := build.RedistJar("linux-x86_64"); ok && jar.Group != release.Set["presets"] {
		t.Errorf("%s: its redist jar is not in %s", name, jar.Group)
	}
	if len(build.Kernels) != len(build.Platforms) {
		t.Errorf("%s lacks the kernels of a platform", name)
	}
	for _, kernels := range build.Kernels {
		for _, cubin := range kernels.Cubins {
			card := CardFor(cubin)
			if card.Compute == "" || build.CUDA.Less(card.First) || card.Last != "" && card.Last.Less(build.CUDA) {
				t.Errorf("%s: that toolkit cannot compile for %s", name, cubin)
			}
		}
	}
}

func TestModulesAreConsistent(t *testing.T) {
	stack, seen := StackNamed("nd4j"), map[string]bool{}
	for _, m := range stack.Facts().Modules {
		requireSource(t, stack.Facts().Sources.Get(), m.Source, m.Names[0])
		named := []string{m.Since}
		for _, era := range m.Scala {
			named = append(named, era.From)
		}
		if m.Last != "" {
			named = append(named, m.Last)
		}
		for _, version := range named {
			if stack.Listed(version) == nil {
				t.Fatalf("%s: %q is no release", m.Names[0], version)
			}
		}
		if m.Last != "" && stack.Listed(m.Since).After(m.Last) {
			t.Errorf("%s ends before it starts", m.Names[0])
		}
		if m.Successor != "" && stack.module(m.Successor) == nil {
			t.Errorf("%s: successor %s is not listed", m.Names[0], m.Successor)
		}
		for _, name := range m.Names {
			if seen[name] {
				t.Errorf("%s is listed twice", name)
			}
			seen[name] = true
		}
	}
}

func TestFit(t *testing.T) {
	kernels := Kernels{Cubins: []gpu.Version{"3.5", "5.2", "8.0"}, PTX: "8.0", Doubtful: []gpu.Version{"3.7"}}
	for compute, want := range map[gpu.Version]Fit{
		"3.0": DoesNotFit, "3.5": Fits, "3.7": MayFit, "5.0": DoesNotFit, "5.3": DoesNotFit, "7.5": DoesNotFit,
		"8.9": Fits, "8.7": FitsByJIT, "12.0": FitsByJIT,
	} {
		if got := kernels.Fit(compute); got != want {
			t.Errorf("compute %s: fit %d, want %d", compute, got, want)
		}
	}
}

func TestLibraryFile(t *testing.T) {
	for _, c := range [][4]string{
		{"cudart", "9.0.176", "linux", "libcudart.so.9.0"},
		{"cudart", "11.8", "linux", "libcudart.so.11.0"},
		{"cudart", "11.6", "windows", "cudart64_110.dll"},
		{"cublas", "10.2", "windows", "cublas64_10.dll"},
		{"cusolver", "11.0", "linux", "libcusolver.so.10"},
	} {
		if got := LibraryFile(c[0], gpu.Version(c[1]), c[2]); got != c[3] {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

func TestMoveTo(t *testing.T) {
	for _, c := range [][4]string{
		{"deeplearning4j-ui_2.10", "1.0.0-beta", "1.0.0-M1.1", "deeplearning4j-ui:1.0.0-M1.1"},
		{"deeplearning4j-ui", "1.0.0-M2.1", "1.0.0-beta4", "deeplearning4j-ui_2.11:1.0.0-beta4"},
		{"deeplearning4j-play_2.11", "1.0.0-beta5", "1.0.0-beta7", "deeplearning4j-vertx:1.0.0-beta7"},
		{"rl4j-core", "1.0.0-beta", "1.0.0-M2.1", "rl4j-core ended with 1.0.0-M1.1"},
		{"dl4j-spark_2.11", "0.9.1_spark_2", "1.0.0-beta4", "dl4j-spark_2.11:1.0.0-beta4_spark_2"},
		{"dl4j-spark_2.11", "0.9.1_spark_2", "1.0.0-beta7", "dl4j-spark_2.11:1.0.0-beta7"},
		{"dl4j-spark_2.11", "0.9.1_spark_1", "1.0.0-beta7", "dl4j-spark_2.11 has no build for Spark 1 in 1.0.0-beta7"},
		{"dl4j-spark_2.11", "1.0.0-beta7", "1.0.0-M2.1", "dl4j-spark has no build for Scala 2.11 in 1.0.0-M2.1"},
		{"something-else", "1.0.0-beta7", "1.0.0-M2.1", "something-else is not known to exist in 1.0.0-M2.1"},
	} {
		stack := StackNamed("nd4j")
		moved, err := stack.MoveTo(project.Coordinate{Group: "org.deeplearning4j", Name: c[0], Version: c[1]}, stack.Listed(c[2]))
		got := moved.Name + ":" + moved.Version
		if err != nil {
			got = err.Error()
		}
		if got != c[3] {
			t.Errorf("%v: got %q", c, got)
		}
	}
}
