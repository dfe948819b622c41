package rules

import (
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// Program is one module's classpath, in its build.
type Program struct {
	*resolver.Classpath
	Subject *Subject
}

// Find returns the first artifact on the runtime classpath that passes the test.
func (m *Program) Find(test func(*resolver.Artifact) bool) *resolver.Artifact {
	return findIn(m.Artifacts, test)
}

func findIn(artifacts []resolver.Artifact, test func(*resolver.Artifact) bool) *resolver.Artifact {
	for i := range artifacts {
		if test(&artifacts[i]) {
			return &artifacts[i]
		}
	}
	return nil
}

// OnAndroid reports whether the module runs on a phone: it is an Android one, or only such modules use it.
func (m *Program) OnAndroid() bool {
	if kind := m.Module.Kind; kind == project.Android || kind == project.Application || m.Subject.Build.Tool != project.Gradle {
		return kind == project.Android
	}
	isAndroid := func(c *resolver.Classpath) bool { return c.Module.Kind == project.Android }
	for i := range m.Subject.Classpaths {
		// Most builds have no such module, and are spared finding the users.
		if isAndroid(&m.Subject.Classpaths[i]) {
			users := lists.Filter(m.Users(), isAndroid)
			return len(users) > 0 && len(users) == len(m.Users())
		}
	}
	return false
}

// Users returns the classpaths that have this module on them.
func (m *Program) Users() []*resolver.Classpath {
	if m.Subject.users == nil {
		return nil
	}
	return m.Subject.users()[m.Module.Dir]
}

func usersByDir(classpaths []resolver.Classpath) map[string][]*resolver.Classpath {
	users := map[string][]*resolver.Classpath{}
	for i := range classpaths {
		for _, dir := range classpaths[i].Uses {
			users[dir] = append(users[dir], &classpaths[i])
		}
	}
	return users
}

// whyLibrary says why a module needs no backend of its own, or returns "".
func (u *Usage) whyLibrary() string {
	for _, other := range u.Users() {
		if u.hasBackend(other.Artifacts) || u.hasBackend(other.Extra) {
			return "It has no backend, and " + other.Module.Dir + ", which uses it, supplies one."
		}
		mayBringOne := func(gap project.Gap) bool {
			return gap.Kind == project.Unread && gap.Scope.AtRuntime() && !catalog.IsHarmless(gap) && !slices.Contains(u.Gaps, gap)
		}
		if slices.ContainsFunc(other.Gaps, mayBringOne) {
			return "It has no backend, and leaves that to " + other.Module.Dir + ", which uses it."
		}
	}
	provided := lists.Filter(u.Extra, func(a resolver.Artifact) bool { return a.Scope == project.Provided })
	switch {
	case u.Module.Kind == project.Application && u.Subject.Build.Tool == project.Gradle:
		// The application plugin runs it with the runtime classpath and nothing more.
	case u.hasBackend(provided):
		return "Its backend is only there to compile with, so whatever runs it has to supply one."
	case u.hasBackend(u.Extra):
		return "Only its tests have a backend, so a program that uses it chooses its own."
	case u.Module.Kind == project.Library:
		return "It has no backend, so a program that uses it chooses its own."
	}
	return ""
}

// Origin returns the first declaration that brings an artifact, or nil when that is not known.
func Origin(a *resolver.Artifact) *project.Dependency {
	if len(a.Origins) == 0 {
		return nil
	}
	return a.Origins[0]
}

// Place returns where a finding about an artifact belongs.
func (m *Program) Place(a *resolver.Artifact) project.Span {
	if a.Jar != nil && !a.Jar.IsZero() {
		return *a.Jar
	}
	if declaration := Origin(a); declaration != nil && !declaration.At.IsZero() {
		return declaration.At
	}
	return project.Span{File: m.Module.File}
}

// DeclarationOf returns the declaration of the artifact itself, or nil when only other libraries bring it.
func DeclarationOf(a *resolver.Artifact) *project.Dependency {
	return lists.Find(a.Origins, func(d *project.Dependency) bool {
		return d.Group.Text == a.Group && d.Name.Text == a.Name && d.Classifier.Text == a.Classifier
	})
}

// Trail spells out the path to an artifact, as in "declared > between > artifact".
func Trail(a *resolver.Artifact) string {
	names := lists.Map(a.Via.Steps(), func(link project.Coordinate) string { return link.Name })
	return strings.Join(append(names, a.Name), " > ")
}

// VersionOf returns an artifact's version for comparing.
func VersionOf(a *resolver.Artifact) gpu.Version { return gpu.Version(a.Version) }

// Placed puts an artifact beside a declaration, or in its place.
func Placed(declaration *project.Dependency, artifact project.Coordinate) remedy.Placed {
	return remedy.Placed{Declaration: declaration, Artifact: artifact}
}

// AddBeside puts jars beside the declaration that brings an artifact. It asks for nothing where that is not known.
func AddBeside(a *resolver.Artifact, jars ...project.Coordinate) remedy.Remedy {
	if Origin(a) == nil {
		return remedy.Remedy{}
	}
	return remedy.Remedy{Add: lists.Map(jars, func(jar project.Coordinate) remedy.Placed { return Placed(Origin(a), jar) })}
}

// supplant puts a jar in the place of an artifact's declaration, or else beside the one that brings it.
func supplant(a *resolver.Artifact, jar project.Coordinate) remedy.Remedy {
	if declared := DeclarationOf(a); declared != nil {
		return remedy.Remedy{Replace: []remedy.Placed{Placed(declared, jar)}}
	}
	return AddBeside(a, jar)
}

// platforms returns the one that is judged, or else those that a program is likely meant for.
func (m *Program) platforms() []string {
	if m.Subject.Platform != "" {
		return []string{m.Subject.Platform}
	}
	return []string{"linux-x86_64", "windows-x86_64"}
}
