package catalog

import (
	"fmt"
	"slices"
	"testing"

	"depcheck/gpu"
	"depcheck/project"
)

func TestStacksAreConsistent(t *testing.T) {
	for _, stack := range Stacks() {
		facts := stack.Facts()
		if !slices.ContainsFunc(stack.Groups, func(group string) bool { return stack.Names[group] != nil }) {
			t.Errorf("%s has no names to tell its jars by", stack.Name)
		}
		for _, engine := range facts.Engines {
			requireSource(t, facts.Sources.Get(), engine.Source, "DJL "+string(engine.From))
			if len(facts.Libraries[0].BuildsOf(engine.Torch[0])) == 0 {
				t.Errorf("DJL %s downloads PyTorch %s, which has no build", engine.From, engine.Torch[0])
			}
		}
		for _, library := range facts.Libraries {
			requireSource(t, facts.Sources.Get(), library.Source, library.Name)
			for _, absence := range library.Never {
				requireSource(t, facts.Sources.Get(), absence.Source, absence.Jar.Text)
			}
			for _, version := range library.Published {
				if len(library.BuildsOf(facts.ReleaseOf(version))) == 0 {
					t.Errorf("%s %s is published, and has no build", library.Name, version)
				}
			}
			for _, build := range library.Builds {
				checkBuild(t, facts, library, build)
			}
		}
	}
}

func checkBuild(t *testing.T, facts *StackFacts, library *Library, build *Build) {
	name := fmt.Sprint(library.Name, " ", build.From, build.Flavours)
	requireSource(t, facts.Sources.Get(), build.Source, name)
	for platform, kernels := range build.Kernels {
		if requireSource(t, facts.Sources.Get(), kernels.Source, name); !slices.Contains(build.Platforms, platform) {
			t.Errorf("%s has kernels for %s, and no jar", name, platform)
		}
	}
	if build.CUDA != "" && FloorFor(build.CUDA, "linux").Documented == "" {
		t.Errorf("%s: CUDA %s is not in the catalog", name, build.CUDA)
	}
	for _, link := range slices.Concat(library.Links, build.Links) {
		if link != "cudnn" && cuda().Libraries[0].Numbers[link] == "" {
			t.Errorf("%s links %s, whose file names are not known", name, link)
		}
	}
	for _, flavour := range append(slices.Clone(build.Flavours), "")[:max(1, len(build.Flavours))] {
		if library.BuildOf(string(build.From), flavour) != build {
			t.Errorf("%s is hidden by an earlier build", name)
		}
	}
}

func TestASpanCoversWhatStartsWithItsEnd(t *testing.T) {
	span := Span{From: "1.9", To: "1.17"}
	for release, want := range map[string]bool{
		"1.9.0": true, "1.10.0": true, "1.17.3": true, "1.17.0-rc.1": true, "1.8.9": false, "1.18.0": false, "1.2": false, "${v}": false, "": false,
	} {
		if span.Covers(release) != want {
			t.Errorf("%q: want %v", release, want)
		}
	}
}

func TestComputeRange(t *testing.T) {
	for version, want := range map[gpu.Version][2]gpu.Version{"10.2": {"3.0", "8.0"}, "11.2": {"3.5", "9.0"}, "12": {"5.0", "10.0"}, "13.1": {"7.5", ""}} {
		if oldest, later := ComputeRange(version); [2]gpu.Version{oldest, later} != want {
			t.Errorf("CUDA %s: %s and %s, want %v", version, oldest, later, want)
		}
	}
}

func TestAnUnlistedReleaseHasNoBuild(t *testing.T) {
	// One row runs from 1.0.0-M2 to 1.0.0-M2.1.
	for version, known := range map[string]bool{"1.0.0-M2": true, "1.0.0-M2.1": true, "1.0.0-M2.0.5": false, "1.0.0-m2.1": false} {
		jar, _ := StackNamed("nd4j").Recognise(project.Coordinate{Group: "org.nd4j", Name: "nd4j-cuda-11.6", Version: version})
		if got := jar.Build() != nil; got != known || known != (len(jar.Library.BuildsOf(version)) > 0) {
			t.Errorf("%s has a build: %t, want %t", version, got, known)
		}
	}
}
