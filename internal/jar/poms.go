package jar

import (
	"cmp"
	"path"
	"strings"

	"github.com/vifraa/gopom"

	"depcheck/internal/base/properties"
	"depcheck/project"
)

// maxPOMs bounds those that are read from one jar. A big fat jar has a few hundred.
const maxPOMs = 2000

// recordsIn returns what Maven's records in a jar say that it holds. Maven leaves a pom.properties beside each
// pom.xml, and other tools leave the POM alone.
func recordsIn(entries []string, textOf func(name string) (string, error)) (held []project.Coordinate, err error) {
	records := map[string]string{}
	var dirs []string
	for _, entry := range entries {
		dir, name := path.Split(entry)
		if !strings.HasPrefix(dir, "META-INF/maven/") || name != "pom.properties" && name != "pom.xml" {
			continue
		}
		if records[dir] == "" {
			dirs = append(dirs, dir)
		}
		if records[dir] == "" || name == "pom.properties" {
			records[dir] = entry
		}
	}
	for _, dir := range dirs[:min(len(dirs), maxPOMs)] {
		text, err := textOf(records[dir])
		if err != nil {
			return nil, err
		}
		read := fromPOM
		if path.Base(records[dir]) == "pom.properties" {
			read = fromProperties
		}
		held = append(held, read(text))
	}
	return held, nil
}

func fromProperties(text string) project.Coordinate {
	values := map[string]string{}
	for _, e := range properties.Parse(text) {
		values[e.Key.String()] = strings.TrimSpace(e.Value.String())
	}
	return project.Coordinate{Group: values["groupId"], Name: values["artifactId"], Version: values["version"]}
}

// fromPOM leaves out what the POM does not spell out, and everything of one that cannot be parsed.
func fromPOM(text string) project.Coordinate {
	pom, err := gopom.ParseFromReader(strings.NewReader(text))
	if err != nil {
		return project.Coordinate{}
	}
	parent := cmp.Or(pom.Parent, &gopom.Parent{})
	literal := func(own, inherited *string) string {
		if value := cmp.Or(own, inherited); value != nil && !strings.Contains(*value, "${") {
			return strings.TrimSpace(*value)
		}
		return ""
	}
	return project.Coordinate{Group: literal(pom.GroupID, parent.GroupID), Name: literal(pom.ArtifactID, nil), Version: literal(pom.Version, parent.Version)}
}
