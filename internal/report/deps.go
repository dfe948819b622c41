package report

import (
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

// Deps is each module's runtime classpath.
type Deps struct {
	*check.Reading
	// Why keeps only the artifacts whose id contains it, and shows every declaration that brings each.
	Why string
}

type moduleJSON struct {
	Module    string         `json:"module"`
	Complete  bool           `json:"complete"`
	Artifacts []artifactJSON `json:"artifacts"`
	Uses      []string       `json:"uses"`
}

type artifactJSON struct {
	ID   string   `json:"id"`
	Via  []string `json:"via"`
	File string   `json:"file,omitempty"`
	Line int      `json:"line,omitempty"`
}

// matching returns the artifacts that are asked about.
func (d Deps) matching(classpath resolver.Classpath) []resolver.Artifact {
	return lists.Filter(classpath.Artifacts, func(a resolver.Artifact) bool { return strings.Contains(a.String(), d.Why) })
}

func (d Deps) json() any {
	modules := array(d.Classpaths, func(classpath resolver.Classpath) moduleJSON {
		return moduleJSON{classpath.Module.Dir, check.Complete(classpath), array(d.matching(classpath), artifactAsJSON), notNull(classpath.Uses)}
	})
	return struct {
		Format  int          `json:"format"`
		Modules []moduleJSON `json:"modules"`
	}{jsonFormat, modules}
}

func artifactAsJSON(a resolver.Artifact) artifactJSON {
	artifact := artifactJSON{ID: a.String(), Via: array(a.Via.Steps(), project.Coordinate.String)}
	if len(a.Origins) > 0 {
		artifact.File, artifact.Line = a.Origins[0].At.File, a.Origins[0].At.Line
	}
	return artifact
}

func (d Deps) text(p *printer) {
	for _, classpath := range d.Classpaths {
		artifacts := d.matching(classpath)
		if len(artifacts) == 0 && (d.Why != "" || len(classpath.Gaps) == 0) {
			continue
		}
		p.paragraph()
		p.line(bold, ModuleName(check.Judged{Reading: d.Reading}, classpath.Module.Dir)+":", "")
		for _, a := range artifacts {
			p.artifact(a, d.Why != "")
		}
		if d.Why == "" {
			p.gaps(classpath)
		}
	}
	switch {
	case p.started:
	case d.Why != "":
		p.line(plain, "Nothing called "+d.Why+" was found on a runtime classpath.", "")
	default:
		p.line(plain, "The build has no dependencies at run time.", "")
	}
}

func (p *printer) artifact(a resolver.Artifact, why bool) {
	via := lists.Map(a.Via.Steps(), func(link project.Coordinate) string { return link.Name })
	switch {
	case why:
		p.line(bold, "  "+a.String(), "")
		if len(via) > 0 {
			p.line(plain, "    "+rules.Trail(&a), "")
		}
		for _, d := range a.Origins {
			p.line(plain, "    from "+d.At.String()+"  "+strings.TrimRight(d.Coordinate().String(), ":"), "")
		}
	case len(via) > 0:
		p.line(plain, "  "+a.String(), "  via "+strings.Join(via, " > "))
	default:
		p.line(bold, "  "+a.String(), "")
	}
}

func (p *printer) gaps(classpath resolver.Classpath) {
	for _, gap := range classpath.Gaps {
		if gap.Scope.AtRuntime() && gap.Kind != project.Unread {
			p.line(yellow, "  unresolved", ": "+gap.At.String()+": "+gap.Reason)
		}
	}
	if !check.Complete(classpath) {
		p.prose(dim, "  ", "This list is not complete, because not everything could be read or is downloaded yet. --exact asks the build tool.")
	}
}
