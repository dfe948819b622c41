package rules

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

const tryExact = "`depcheck --exact` asks the build tool itself, which runs the build's scripts."

// howToSettle says where a classpath that is not known can be had.
func (m *Program) howToSettle() string {
	if m.Module.Packaged {
		return "Run depcheck in the program's build, or list its jars in their order for --classpath."
	}
	return tryExact
}

func unresolvedInBuild(u *Usage) []Finding {
	var findings []Finding
	var unread []project.Gap
	for _, gap := range u.Gaps {
		f := Finding{Message: "depcheck cannot tell, because " + gap.Reason, Notes: []string{u.howToSettle()}, At: gap.At, Unsure: true}
		f.Effect = u.effectOf(gap)
		switch {
		case gap.Kind == project.Broken:
			f.Message, f.Notes = "the build tool will refuse this, because "+gap.Reason, nil
			f.Effect, f.Unsure = BreaksBuild, false
		case gap.IsTwin && f.Effect != 0:
			f.Notes = []string{"They hold files of the same names, and the JVM takes the first. To settle it, take the CPU jar out."}
		case gap.Kind == project.Damaged:
			f.Notes, f.Severity = []string{"Delete that file, and the build tool will download it again."}, Warning
		case gap.Kind == project.Unread && f.Effect != 0 && len(u.Backends()) == 0:
			unread = append(unread, gap)
			continue
		case f.Effect != 0:
		case gap.Kind != project.Opaque, catalog.IsHarmless(gap):
			continue
		case !gap.Scope.AtRuntime() && u.GPU != nil:
			f.Notes = []string{"It cannot change the verdict."}
		}
		findings = append(findings, f)
	}
	if len(unread) > 0 {
		findings = append(findings, unreadBackend(u, unread))
	}
	return append(findings, unknownReleases(u)...)
}

func unreadBackend(u *Usage, unread []project.Gap) Finding {
	if i := slices.IndexFunc(unread, func(gap project.Gap) bool { return u.Stack.ComesWith(gap.Artifact) }); i >= 0 {
		return Finding{
			Message: "depcheck does not know which " + u.Title() + " comes with this release of " + unread[i].Artifact.Name,
			Notes:   []string{"Build once, so that its POM can be read. " + tryExact}, At: unread[i].At, Effect: changesAnything, Unsure: true,
		}
	}
	return Finding{
		Message: "no " + u.Title() + " backend was found, but one may come from a dependency that was not read",
		Notes:   append(reasonsOf(unread), "If none of these brings a backend, the program crashes at start-up. "+u.howToSettle()),
		At:      unread[0].At, Effect: changesAnything, Unsure: true,
	}
}

// reasonsOf gives the first few gaps a sentence each, and counts the rest.
func reasonsOf(gaps []project.Gap) (notes []string) {
	const most = 3
	for _, gap := range gaps[:min(most, len(gaps))] {
		notes = append(notes, sentence(gap.Reason))
	}
	if len(gaps) > most {
		notes = append(notes, "The same goes for "+words.Count(len(gaps)-most, "more", "more")+".")
	}
	return notes
}

// unknownReleases finds the artifacts whose version is not known, and the backends that the catalog cannot vouch for.
func unknownReleases(u *Usage) (findings []Finding) {
	versionless := u.Find(func(a *resolver.Artifact) bool {
		return slices.Contains(u.Stack.Groups, a.Group) && !isVersion(u.versionAsked(a)) && catalog.Decides(a.Coordinate)
	})
	if versionless != nil && u.NoBackend == "" {
		why := "Nothing that was read gives it one. It may come from a BOM or a plugin that is not downloaded."
		if asked := u.versionAsked(versionless); asked != "" {
			why = "The build asks for " + asked + ", and only the repository can tell what that comes to."
		}
		return []Finding{{
			Message: "the version of " + versionless.Name + " is not known", Notes: []string{why, tryExact},
			At: u.Place(versionless), Effect: changesAnything, Unsure: true,
		}}
	}
	for _, b := range u.Backends() {
		f := Finding{Message: "depcheck does not know " + b.Label, Notes: nonEmpty(b.Unknown), At: b.At, Unsure: true}
		switch {
		case b.UntriedHere && u.Subject.Platform != "":
			f.Message, f.Effect = "depcheck does not know whether "+b.Label+" has native code for "+u.Subject.Platform, b.Crash
			if b.Unknown == "" {
				f.Notes = []string{"`depcheck inspect` shows the platforms that a jar has."}
			}
		case b.Unknown != "":
			// Only the GPU's verdict hangs on what is inside the jar.
			f.Effect = when(b == u.GPU, CrashesGPU)
		default:
			continue
		}
		findings = append(findings, f)
	}
	return findings
}

// versionAsked returns an artifact's version, or the range that it was picked for from what happens to be downloaded.
// Where the catalog lists all the releases, ranges are settled.
func (u *Usage) versionAsked(a *resolver.Artifact) string {
	d := DeclarationOf(a)
	if d == nil || len(u.Stack.Facts().Releases) > 0 || u.Subject.Exact || u.Module.Lock != nil || isVersion(d.Version.Text) || d.Version.Text == "["+a.Version+"]" {
		return a.Version
	}
	return cmp.Or(d.Version.Text, a.Version)
}

// isVersion tells one version from none, a range, and a word that stands for the newest.
func isVersion(text string) bool {
	isNewest := strings.HasPrefix(text, "latest.") || text == "LATEST" || text == "RELEASE"
	return text != "" && !strings.ContainsAny(text, "[]()$") && !strings.HasSuffix(text, "+") && !isNewest
}

// unseenLibraries reports, for a module with no stack, the declarations that could be hiding one.
func unseenLibraries(m *Program) []Finding {
	var findings []Finding
	for _, gap := range m.Gaps {
		isUnseen := gap.Kind == project.Opaque && isNameless(gap) || gap.Kind == project.Broken && gap.Artifact == project.Anything
		if gap.Kind == project.Damaged || isUnseen && gap.Scope.AtRuntime() {
			findings = append(findings, Finding{
				Rule: RuleUnresolved, Severity: Note, Module: m.Module.Dir, At: gap.At,
				Message: "depcheck cannot tell whether this brings a GPU library, because " + gap.Reason, Notes: []string{tryExact},
			})
		}
	}
	return findings
}
