package catalog

import (
	"regexp"
	"testing"

	"depcheck/project"
)

// TestPOMsAreConsistent catches a mistyped value, which would otherwise only leave an edge out.
func TestPOMsAreConsistent(t *testing.T) {
	references := regexp.MustCompile(`<([^>]*)>`)
	for _, s := range folder() {
		f := s.Facts()
		known := s.valuesOf(project.Coordinate{Version: "1.0.0-M2.1"}, "11.6", values{"os": "", "host": "", "extension": "", "platform": ""})
		for _, row := range f.POMs.Values {
			for name := range row.Set {
				known[name] = ""
			}
			if f.Sources.Get()[row.Source] == "" {
				t.Errorf("the values of %v have no source", row.Releases)
			}
		}
		for _, lib := range f.POMs.Artifacts.Get() {
			if f.Sources.Get()[lib.Source] == "" {
				t.Errorf("%v has no source", lib.Names)
			}
			if _, ok := known[lib.Needs]; lib.Needs != "" && !ok {
				t.Errorf("%v: nothing sets %s", lib.Names, lib.Needs)
			}
			for _, e := range lib.Brings {
				for _, reference := range references.FindAllStringSubmatch(e.Group+e.Name+e.Version+e.Classifier+e.Platforms, -1) {
					if _, ok := known[reference[1]]; !ok {
						t.Errorf("%v: nothing sets %s", lib.Names, reference[0])
					}
				}
			}
		}
	}
}

func TestNoFrameworkCallsItsGPUModulesHarmless(t *testing.T) {
	for _, s := range folder() {
		for _, lib := range s.Facts().POMs.Artifacts.Get() {
			for _, name := range lib.Names {
				gap := project.Gap{Kind: project.Opaque, Artifact: project.Exclusion{Group: lib.Group, Name: name}}
				if lib.Needs != "" && IsHarmless(gap) {
					t.Errorf("%s is called harmless", name)
				}
			}
		}
	}
}
