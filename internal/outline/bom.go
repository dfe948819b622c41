package outline

import (
	"slices"

	"depcheck/internal/catalog"
	"depcheck/parser/maven"
	"depcheck/project"
)

// Managed returns the entries of a BOM that are about GPU libraries, or nil when the outline does not know it. It knows
// DJL's, through which most of DJL's users get their versions.
func Managed(bom project.Coordinate) []project.Dependency {
	if bom.Group != "ai.djl" || bom.Name != "bom" || !isVersion(bom.Version) {
		return nil
	}
	m, _ := find(bom.Group, bom.Name)
	entries := builder{}.draw(m, bom).Dependencies
	for _, c := range torchJars(bom.Version) {
		var d project.Dependency
		d.Group.Text, d.Name.Text, d.Version.Text, d.Classifier.Text = c.Group, c.Name, c.Version, c.Classifier
		entries = append(entries, d)
	}
	return entries
}

// partialBOM stands in for a BOM of which only some entries are known, so it still counts as unread.
func partialBOM(c project.Coordinate, managed []project.Dependency) *maven.Library {
	gap := project.Gap{
		Kind: project.Unread, Reason: "the BOM " + c.String() + " has not been downloaded",
		Artifact: project.Exclusion{Group: "*", Name: "*"},
	}
	return &maven.Library{ID: c, Packaging: "pom", Managed: managed, Gaps: []project.Gap{gap}}
}

// torchJars returns the native jars of each flavour, at the first version of PyTorch that a release of DJL has it for.
func torchJars(release string) []project.Coordinate {
	engine := catalog.EngineOf(release)
	if engine == nil {
		return nil
	}
	const group = "ai.djl.pytorch"
	facts := catalog.StackNamed("djl").Facts()
	jars := []project.Coordinate{{Group: group, Name: "pytorch-jni", Version: engine.Torch[0] + "-" + release}}
	for _, torch := range engine.Torch {
		flavours := []string{"cpu"}
		for _, build := range facts.Libraries[0].BuildsOf(torch) {
			flavours = append(flavours, build.Flavours...)
		}
		for _, flavour := range flavours {
			name := "pytorch-native-" + flavour
			if slices.ContainsFunc(jars, func(c project.Coordinate) bool { return c.Name == name }) {
				continue
			}
			for _, classifier := range []string{"linux-x86_64", "win-x86_64", "linux-aarch64", "osx-x86_64", "osx-aarch64"} {
				jars = append(jars, project.Coordinate{Group: group, Name: name, Version: torch, Classifier: classifier})
			}
		}
	}
	return jars
}
