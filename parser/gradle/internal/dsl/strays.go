package dsl

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// strays are the coordinates whose way through the scripts was not followed to its end.
type strays struct {
	// escaped went to code that is not known, and blurred into a value that is not known.
	escaped, blurred []stray
}

type stray struct {
	sighting
	// owner is the project that was being configured; nil in the settings.
	owner *gradleProject
	scope project.Scope
	// fate completes the sentence "group:name ...".
	fate string
}

// idleWords name the calls, blocks and types that can be given a coordinate and do not put it on a classpath.
var idleWords = syntax.WordSet(`println print printf logger info warn debug lifecycle quiet error trace assert require check fail
	GradleException IllegalStateException IllegalArgumentException RuntimeException
	equals equalsIgnoreCase startsWith endsWith contains containsKey matches exclude excludes excludeModule relocate
	buildscript constraints detachedConfiguration dependencyLocking ignoredDependencies
	publishing PublishingExtension publications MavenPublication mavenPublishing pom
	dependencyUpdates dependencyAnalysis dependencyCheck licenseReport downloadLicenses licensee versionCatalogUpdate`)

// Unfollowed implements interp.Host.
func (r *reader) Unfollowed(c *call) {
	r.repositories = r.repositories || repositoryCalls[c.Name]
	found := slices.Concat(r.sightingsIn(c.Args, 0), r.sightingsInMap(c.Named, 0), sightingsInParts(c))
	if len(found) == 0 {
		return
	}
	words := append(r.wordsAround(c.At), c.Name, c.String(0))
	if slices.ContainsFunc(words, func(word string) bool { return idleWords[word] }) {
		return
	}
	for _, m := range found {
		m.at = c.At
		if m.version == "" && r.isPrivate(c.At) {
			continue // it may be a login
		}
		r.escaped = append(r.escaped, stray{m, r.current, scopeIn(words), "is handed to " + cmp.Or(c.Name, "code") + ", whose effect only Gradle can tell"})
	}
}

// Blurred implements interp.Host.
func (r *reader) Blurred(values ...value) {
	for _, m := range r.sightingsIn(values, 0) {
		if m.version != "" || !m.at.IsZero() {
			r.blurred = append(r.blurred, stray{sighting: m, owner: r.current})
		}
	}
}

func (r *reader) noteUnparsed(at project.Span) {
	for _, m := range sightingsInSource(r.source(at), at) {
		if m.version == "" && r.isPrivate(at) {
			continue
		}
		r.escaped = append(r.escaped, stray{m, r.current, scopeIn(r.wordsAround(at)), "stands in a statement that it could not parse"})
	}
}

// wordsAround returns the names and types in the calls that a place is inside of.
func (r *reader) wordsAround(at project.Span) (words []string) {
	file := r.scripts[at.File]
	if file == nil {
		return nil
	}
	r.Spend(len(file.Body.Stmts) / 8)
	for _, n := range syntax.Path(file.Body, syntax.Range{Start: at.Start, End: at.End}) {
		if around, ok := n.(*syntax.Call); ok {
			words = append(words, around.Name(), around.Type)
			for member, ok := around.Fun.(*syntax.Member); ok; member, ok = member.X.(*syntax.Member) {
				owner, _ := syntax.Literal(member.X)
				words = append(words, member.Name, owner)
			}
		}
	}
	return words
}

// scopeIn returns the scope that the names around a coordinate suggest.
func scopeIn(words []string) project.Scope {
	for _, word := range words {
		switch {
		case strings.ContainsAny(word, ":."):
		case strings.HasPrefix(word, "test"), strings.Contains(word, "Test"), strings.HasPrefix(word, "jmh"):
			return project.Test
		case strings.HasPrefix(word, "compileOnly"):
			return project.Provided
		}
	}
	return project.Runtime
}

// toolConfigurations are those of widespread plugins that hold what a tool runs with.
var toolConfigurations = strings.Fields(`annotationProcessor kapt ksp apt classpath errorprone spotbugs checkstyle pmd jacoco detekt ktlint
	dokka lint coreLibraryDesugaring antlr lombok zinc scalaCompilerPlugins kotlinCompiler archives rewrite`)

// straysOfDeclarations returns what a dependencies block hands to a name that no script made a configuration of.
func (p *gradleProject) straysOfDeclarations() (found []stray) {
	paths := p.classpaths()
	for _, d := range p.declarations {
		name := d.configuration
		_, ofSourceSet := declaringSourceSet(name)
		if _, used := paths.scope(name); used || ofSourceSet || d.constraint || p.configuration(name).named || hasPrefixIn(name, toolConfigurations) {
			continue
		}
		for _, m := range d.sightings() {
			m.at = d.at
			found = append(found, stray{m, p, scopeIn(append(p.r.wordsAround(d.at), name)), "is handed to " + name + ", whose effect only Gradle can tell"})
		}
	}
	return found
}

// addStrays leaves a gap for each coordinate that may be on a classpath for all that is known.
func (r *reader) addStrays(all []*gradleProject) {
	escaped, blurred := lists.Distinct(r.escaped), lists.Distinct(r.blurred)
	for _, p := range all {
		escaped = append(escaped, p.straysOfDeclarations()...)
		for _, gap := range p.model.Gaps {
			if gap.Kind != project.Opaque || gap.Words != "" || !strings.Contains(gap.Artifact.Group, "*") || !p.declaresAt(gap.At) {
				continue
			}
			r.Spend(len(blurred) / 8)
			for _, s := range blurred {
				isTold := func(other stray) bool {
					return other.owner == p && other.artifact == s.artifact && other.scope.AtRuntime()
				}
				if p.isUnder(s.owner) && gap.Artifact.Matches(s.artifact.Group, s.artifact.Name) && !slices.ContainsFunc(escaped, isTold) {
					s.owner, s.scope, s.at = p, gap.Scope, cmp.Or(s.at, gap.At)
					s.fate = "may be the dependency that is computed at " + gap.At.String()
					escaped = append(escaped, s)
				}
			}
		}
	}
	for _, s := range lists.Distinct(escaped) {
		concerned := []*gradleProject{s.owner}
		if s.owner == nil || s.owner.model.Kind == project.Aggregator {
			concerned = cmp.Or(s.owner, r.root).tree()
		}
		r.Spend(len(concerned))
		for _, p := range concerned {
			if !p.accountsFor(s) {
				gap := project.Gap{Kind: project.Stray, At: s.at, Reason: describe(s.artifact) + " " + s.fate, Artifact: s.artifact, Scope: s.scope}
				p.model.Gaps = append(p.model.Gaps, gap)
			}
		}
	}
}

func (p *gradleProject) declaresAt(at project.Span) bool {
	return slices.ContainsFunc(p.declarations, func(d *declaration) bool { return d.at == at && !d.constraint })
}

// isUnder reports whether a project is another or lies below it. All are under nil, which stands for the settings.
func (p *gradleProject) isUnder(other *gradleProject) bool {
	return p == other || other == nil || p.parent != nil && p.parent.isUnder(other)
}

// accountsFor reports whether the project declares that library anyway, as it does when a plugin is told about one.
func (p *gradleProject) accountsFor(s stray) bool {
	p.r.Spend(len(p.model.Dependencies) / 16)
	return slices.ContainsFunc(p.model.Dependencies, func(d project.Dependency) bool {
		sameLibrary := d.Group.Text == s.artifact.Group && d.Name.Text == s.artifact.Name
		return sameLibrary && d.Scope.AtRuntime() && (s.version == d.Version.Text || !strings.ContainsAny(s.version[:min(1, len(s.version))], "0123456789*"))
	})
}
