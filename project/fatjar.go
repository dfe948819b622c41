package project

import (
	"regexp"
	"slices"
	"strings"
)

// FatJar is a jar that packs a module together with its dependencies.
type FatJar struct {
	// Plugin is "shade", "assembly", "shadow", or "jar" for a Gradle Jar task that unzips the classpath.
	Plugin string
	At     Span
	// MergesServices is true when META-INF/services files of the same name are joined, not overwritten.
	MergesServices bool
	// Minimize is where unused classes are asked to be dropped; it is zero when they are not.
	Minimize Span
	// Kept are the artifacts that minimizing leaves whole.
	Kept []Exclusion
	// Omissions are what the plugin is told to leave out.
	Omissions []Omission
}

// Omission is a filter that leaves files out of a fat jar.
type Omission struct {
	At Span
	// From matches the artifacts that it applies to, and Spared those among them that it leaves alone.
	From   ArtifactPattern
	Spared []ArtifactPattern
	// Entries is an Ant pattern of the files that it leaves out; "**" is all of them.
	Entries string
}

// ArtifactPattern is an Exclusion that may be narrowed to some classifiers.
type ArtifactPattern struct {
	Exclusion
	// Classifier is empty for any.
	Classifier string
}

func (p ArtifactPattern) covers(artifact Coordinate) bool {
	return p.Matches(artifact.Group, artifact.Name) && (p.Classifier == "" || matches(p.Classifier, artifact.Classifier))
}

// Omits returns the place of the filter that keeps an artifact's file out of the jar, or the zero Span.
func (j *FatJar) Omits(artifact Coordinate, entry string) Span {
	covers := func(p ArtifactPattern) bool { return p.covers(artifact) }
	for _, o := range j.Omissions {
		if covers(o.From) && !slices.ContainsFunc(o.Spared, covers) && matchesAnt(o.Entries, entry) {
			return o.At
		}
	}
	return Span{}
}

var antWildcards = strings.NewReplacer(`\*\*/`, "(.*/)?", `\*\*`, ".*", `\*`, "[^/]*", `\?`, "[^/]")

func matchesAnt(pattern, entry string) bool {
	if strings.HasSuffix(pattern, "/") {
		pattern += "**"
	}
	ok, err := regexp.MatchString("^"+antWildcards.Replace(regexp.QuoteMeta(strings.TrimPrefix(pattern, "/")))+"$", entry)
	return ok && err == nil
}
