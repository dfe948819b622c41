package outline

import (
	"strings"

	"deps.dev/util/semver"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/project"
)

// catalogPart supplies a family with the facts that the rules need too, so that each is written down once.
type catalogPart struct {
	addValues func(values)
	versions  func(group, name string) []string
}

var catalogParts = map[string]catalogPart{"nd4j": {addND4JValues, nd4jVersions}}

func addND4JValues(v values) {
	release := catalog.ReleaseOf(v["release"])
	if release == nil {
		// Its platforms are likely those of its neighbour, but the versions of JavaCPP and the presets are anyone's guess.
		v["cpu"] = strings.Join(nearestRelease(v["release"]).CPUBundled, " ")
		return
	}
	v["cpu"] = strings.Join(release.CPUBundled, " ")
	v["javacpp"], v["presets"] = release.JavaCPP, release.PresetGroup
	if release.OpenBLAS != "" {
		v["openblas"] = release.OpenBLAS
	}
	if variant := release.Variant(gpu.Version(v["*"])); variant != nil && variant.Preset != "" {
		v["cuda"] = variant.Preset
	}
}

// nearestRelease returns the oldest release after a version, or else the newest of all.
func nearestRelease(version string) *catalog.Release {
	releases := catalog.Releases()
	for _, release := range releases {
		if isVersion(version) && semver.Maven.Compare(version, release.Version) < 0 {
			return release
		}
	}
	return releases[len(releases)-1]
}

func nd4jVersions(group, name string) []string {
	var versions []string
	for _, release := range catalog.Releases() {
		if catalog.NeverPublished(project.Coordinate{Group: group, Name: name, Version: release.Version}) == "" {
			versions = append(versions, release.Version)
		}
	}
	return versions
}
