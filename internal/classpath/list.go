package classpath

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"depcheck/internal/catalog"
	"depcheck/internal/outline"
	"depcheck/internal/repo"
	"depcheck/project"
	"depcheck/resolver"
)

// list is one module's classpath, with each entry as a declaration at its line.
type list struct {
	name    string
	entries []project.Dependency
	// gaps are the jars that may hold anything.
	gaps    []project.Gap
	hasJars bool
}

var (
	// decoration is what sbt, Maven and people put before an entry.
	decoration = regexp.MustCompile(`^(?i:\[info\])?\s*(?:[*-]\s+)?`)
	// coordinate is Gradle's group:name:version[:classifier], or Maven's group:name:type[:classifier]:version:scope.
	coordinate = regexp.MustCompile(`^[\w.-]+(?::[\w.+-]+){2,5}$`)
	// jarPath is one entry of a class path of either system, or of a list that sbt prints.
	jarPath = regexp.MustCompile(`(?i)([^:;,"']*?[^:;,"'\s/\\(]\.jar)(?:[:;,"')\s]|$)`)
	// directory is an entry for compiled classes, which say nothing here.
	directory = regexp.MustCompile(`^(?:Attributed\()?(?:[A-Za-z]:)?[^\s:]*[/\\]`)
)

const mavenHeading = "The following files have been resolved:"

func parseList(name, text string) (File, error) {
	l := &list{name: name}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		at := project.Span{File: name, Line: i + 1}
		if problem := l.addLine(decoration.ReplaceAllString(strings.TrimSpace(line), ""), at); problem != "" {
			return nil, errorAt(name, at.Line, problem)
		}
		if len(l.entries)+len(l.gaps) > maxEntries {
			return nil, errorAt(name, at.Line, fmt.Sprintf("more than the limit of %d entries", maxEntries))
		}
	}
	if len(l.entries)+len(l.gaps) == 0 {
		return nil, errorAt(name, 1, "the file lists no coordinate and no jar")
	}
	return l, nil
}

func (l *list) addLine(line string, at project.Span) (problem string) {
	if line == "" || line[0] == '#' || line == mavenHeading {
		return ""
	}
	first := strings.Trim(strings.Fields(line)[0], `"',`)
	jars := jarPath.FindAllStringSubmatch(line, -1)
	switch {
	case strings.Contains(line, "/*") || strings.Contains(line, `\*`):
		return "a wildcard hides which jars it stands for; list the jars themselves"
	case coordinate.MatchString(first) && !jarPath.MatchString(first):
		if len(strings.Fields(line)) > 1 && coordinate.MatchString(strings.Trim(strings.Fields(line)[1], `"',`)) {
			return "put each coordinate on a line of its own"
		}
		if c, atRuntime := readCoordinate(strings.Split(first, ":")); atRuntime {
			l.add(c, at)
		}
	case len(jars) > 0:
		l.hasJars = true
		for _, jar := range jars {
			l.addJar(jar[1], at)
		}
	case !directory.MatchString(line):
		return fmt.Sprintf("%.80q is neither group:name:version[:classifier] nor the path of a jar", line)
	}
	return ""
}

func readCoordinate(parts []string) (c project.Coordinate, atRuntime bool) {
	c = project.Coordinate{Group: parts[0], Name: parts[1]}
	rest := parts[2:]
	if len(rest) == 1 || !slices.Contains([]string{"jar", "pom", "bundle", "test-jar"}, rest[0]) && len(rest) == 2 {
		c.Version, c.Classifier = rest[0], strings.Join(rest[1:], "")
		return c, true
	}
	scope := rest[len(rest)-1]
	if len(rest) > 2 && slices.Contains([]string{"compile", "runtime", "test", "provided", "system"}, scope) {
		rest = rest[:len(rest)-1]
	}
	c.Version, c.Classifier = rest[len(rest)-1], strings.Join(rest[1:len(rest)-1], "")
	return c, scope != "test" && scope != "provided" && scope != "system"
}

func (l *list) addJar(path string, at project.Span) {
	c, known := jarCoordinate(path)
	if known {
		l.add(c, at)
		return
	}
	l.gaps = append(l.gaps, project.Gap{
		Kind: project.Unread, At: at, Artifact: project.Exclusion{Group: "*", Name: c.Name}, Reason: "the name " + c.Name + ".jar does not say what is in it",
	})
}

func (l *list) add(c project.Coordinate, at project.Span) {
	value := func(text string) project.Value { return project.Value{Text: text} }
	l.entries = append(l.entries, project.Dependency{Group: value(c.Group), Name: value(c.Name), Version: value(c.Version), Classifier: value(c.Classifier), At: at})
}

// isDeclared recognises a list of what a build asks for, by the lack of something that always comes along.
func (l *list) isDeclared() bool {
	lacks := func(name string) bool {
		return !slices.ContainsFunc(l.entries, func(d project.Dependency) bool { return d.Name.Text == name })
	}
	return !l.hasJars && slices.ContainsFunc(l.entries, func(d project.Dependency) bool {
		bundled, isBundle := strings.CutSuffix(d.Name.Text, "-platform")
		return catalog.Decides(d.Coordinate()) && isBundle && lacks(bundled) || catalog.InFamily(d.Coordinate()) && lacks("nd4j-api")
	})
}

func (l *list) Modules() []string { return nil }

func (l *list) Remark() string {
	if l.isDeclared() {
		return l.name + " lacks what its libraries bring, so depcheck added that. It cannot know of exclusions: for an exact answer, list the whole classpath."
	}
	return ""
}

func (l *list) Classpaths(build *project.Build, static []resolver.Classpath, env project.Environment) []resolver.Classpath {
	classpath := l.resolve(env)
	own := mostAlike(static, classpath)
	listed := slices.Clone(classpath.Artifacts)
	for i := range classpath.Artifacts {
		classpath.Artifacts[i].Origins = nil
	}
	borrowOrigins(&classpath, own)
	for i, a := range classpath.Artifacts {
		if len(a.Origins) == 0 {
			classpath.Artifacts[i].Origins = listed[i].Origins
		}
	}
	if own.Module != nil && own.Module.File != "" {
		classpath.Module, classpath.Extra = own.Module, own.Extra
	} else {
		// The list is all there is of the build, so its entries are what a fix has to change.
		build.Modules = []*project.Module{classpath.Module}
	}
	return []resolver.Classpath{classpath}
}

func (l *list) resolve(env project.Environment) resolver.Classpath {
	module := &project.Module{Dir: ".", File: l.name, Dependencies: l.entries}
	if l.isDeclared() {
		// Like Gradle, sbt, Ivy and Bazel take the newest version that is asked for, and add no natives for the host.
		source := outline.NewSource(repo.Open(project.Gradle, env), env, project.Gradle)
		return resolver.Resolve(&project.Build{Tool: project.Gradle, Modules: []*project.Module{module}}, source)[0]
	}
	classpath := resolver.Classpath{Module: module, Gaps: l.gaps}
	seen := map[project.Coordinate]bool{}
	for i := range l.entries {
		if d := &l.entries[i]; !seen[d.Coordinate()] {
			seen[d.Coordinate()] = true
			classpath.Artifacts = append(classpath.Artifacts, resolver.Artifact{Coordinate: d.Coordinate(), Origins: []*project.Dependency{d}})
		}
	}
	return classpath
}

// mostAlike finds the module that a list is about, which the list does not say.
func mostAlike(static []resolver.Classpath, listed resolver.Classpath) (best resolver.Classpath) {
	isListed := map[project.Coordinate]bool{}
	for _, a := range listed.Artifacts {
		isListed[a.Coordinate] = true
	}
	most := -1
	for _, candidate := range static {
		shared := 0
		for _, a := range candidate.Artifacts {
			if isListed[a.Coordinate] {
				shared++
			}
		}
		if shared > most {
			best, most = candidate, shared
		}
	}
	return best
}
