package check

import (
	"cmp"
	"fmt"
	"slices"

	"depcheck/internal/base/files"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

// readForRules returns a reading that has only the artifacts that some rule looks at. It reads once for all the
// environments that the build cannot tell apart.
func (c *Checker) readForRules(tree *files.Tree, env project.Environment) (*Reading, error) {
	known := c.known.of(tree, c.variant())
	for _, reading := range known.readings {
		if reading.holdsFor(env) {
			return reading.Reading, nil
		}
	}
	whole, err := c.read(tree, env, mayConcern)
	if err != nil {
		return nil, err
	}
	reading := &Reading{Build: whole.Build}
	for _, classpath := range whole.Classpaths {
		classpath.Artifacts, classpath.Extra = ofConcern(classpath.Artifacts), ofConcern(classpath.Extra)
		addProvided(&classpath)
		classpath.SourceSets = slices.Clone(classpath.SourceSets)
		for i := range classpath.SourceSets {
			classpath.SourceSets[i].Artifacts = ofConcern(classpath.SourceSets[i].Artifacts)
		}
		reading.Classpaths = append(reading.Classpaths, classpath)
	}
	known.readings = append(known.readings, knownReading{reading, env, c.librariesFor(tree, c.withFlags(env)).asked})
	return reading, nil
}

// mayConcern is true of a library of which ofConcern may keep some artifact.
func mayConcern(c project.Coordinate) bool {
	return catalog.FilesAbout(c.Group) != nil || catalog.IsHost(c)
}

func ofConcern(artifacts []resolver.Artifact) []resolver.Artifact {
	return without(artifacts, func(a resolver.Artifact) bool {
		return !catalog.Concerns(a.Group) && !catalog.IsHost(a.Coordinate) && len(catalog.WrappersOf(a.Coordinate)) == 0
	})
}

// without leaves the list as it is, and copies it only if something goes.
func without[T any](list []T, goes func(T) bool) []T {
	if !slices.ContainsFunc(list, goes) {
		return slices.Clip(list)
	}
	return slices.DeleteFunc(slices.Clone(list), goes)
}

// variant is how a checker reads a build.
type variant struct {
	flags                     string
	unlocked, ownProfilesOnly bool
}

func (c *Checker) variant() variant {
	return variant{fmt.Sprintf("%q", c.Flags()), c.unlocked, c.ownProfilesOnly}
}

// knownReadings are those of one text of the build.
type knownReadings struct {
	tree     *files.Tree
	variant  variant
	readings []knownReading
}

// recentReadings has the latest first. The attempts at a fix mostly start with the same edits.
type recentReadings []*knownReadings

// keptArtifacts bounds the memory of the readings that are not in use.
const keptArtifacts = 20_000

func (r *recentReadings) of(tree *files.Tree, v variant) *knownReadings {
	wanted := cmp.Or(lists.Find(*r, func(k *knownReadings) bool { return k.variant == v && k.tree.Equal(tree) }), &knownReadings{tree: tree, variant: v})
	kept, size := recentReadings{wanted}, 0
	for _, other := range *r {
		if other == wanted {
			continue
		}
		if size += other.size(); size <= keptArtifacts {
			kept = append(kept, other)
		}
	}
	*r = kept
	return wanted
}

func (k *knownReadings) size() (artifacts int) {
	for _, reading := range k.readings {
		for _, classpath := range reading.Classpaths {
			artifacts += 1 + len(classpath.Module.Dependencies) + len(classpath.Artifacts)*(1+len(classpath.SourceSets))
		}
	}
	return artifacts
}

type knownReading struct {
	*Reading
	env   project.Environment
	asked *project.Asked
}

// holdsFor reports whether an environment differs from the reading's only in what no reader asked about.
func (k knownReading) holdsFor(env project.Environment) bool {
	return env.Here == k.env.Here && env.OS == k.env.OS && env.Arch == k.env.Arch &&
		slices.Equal(env.Profiles, k.env.Profiles) && k.asked.AnswersAlike(k.env, env)
}
