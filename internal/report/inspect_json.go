package report

import (
	"depcheck/gpu"
	"depcheck/internal/check"
	"depcheck/internal/jar"
	"depcheck/rules"
)

type inspectJSON struct {
	Format int       `json:"format"`
	Jars   []jarJSON `json:"jars"`
}

type jarJSON struct {
	Path      string           `json:"path"`
	Results   []fitJSON        `json:"results"`
	Findings  []jarFindingJSON `json:"findings"`
	Loads     []Load           `json:"loads"`
	Backends  backendsJSON     `json:"backends"`
	Libraries []libraryJSON    `json:"libraries"`
	Remarks   []string         `json:"remarks"`
}

type fitJSON struct {
	Machine  string        `json:"machine"`
	Verdict  rules.Verdict `json:"verdict"`
	Headline string        `json:"headline"`
}

type jarFindingJSON struct {
	Rule     rules.RuleName `json:"rule"`
	Severity rules.Severity `json:"severity"`
	Message  string         `json:"message"`
	Notes    []string       `json:"notes"`
	Machines []string       `json:"machines"`
}

type backendsJSON struct {
	Registered []string `json:"registered"`
	Held       []string `json:"held"`
	Java       int      `json:"java,omitempty"`
}

type libraryJSON struct {
	Path       string       `json:"path"`
	Platform   string       `json:"platform"`
	Bytes      int64        `json:"bytes"`
	Needs      []string     `json:"needs"`
	SearchPath []string     `json:"search_path"`
	Glibc      gpu.Version  `json:"glibc,omitempty"`
	Glibcxx    gpu.Version  `json:"glibcxx,omitempty"`
	Fatbins    int          `json:"fatbins"`
	Targets    []targetJSON `json:"targets"`
}

type targetJSON struct {
	Name    string `json:"name"`
	Compute string `json:"compute"`
	PTX     string `json:"ptx,omitempty"`
	Fatbins int    `json:"fatbins"`
}

func (all Inspections) json() any { return inspectJSON{jsonFormat, array(all.Jars, jarAsJSON)} }

func jarAsJSON(i *Inspection) jarJSON {
	fit := func(j check.Judged) fitJSON { return fitJSON{j.Name(), j.Results[0].Verdict, j.Results[0].Headline} }
	finding := func(f check.Finding) jarFindingJSON {
		return jarFindingJSON{f.Rule, f.Severity, f.Message, notNull(f.Notes), f.Machines}
	}
	return jarJSON{
		Path: i.Path, Results: array(i.Machines, fit), Findings: array(i.findings(), finding), Loads: notNull(i.Loads),
		Backends:  backendsJSON{notNull(i.Backends.Registered), notNull(i.Backends.Held), i.Backends.Java},
		Libraries: array(i.Libraries, libraryAsJSON), Remarks: notNull(i.remarks()),
	}
}

func libraryAsJSON(l jar.NativeEntry) libraryJSON {
	targets := []targetJSON{}
	for _, t := range l.GPU.Targets {
		targets = append(targets, targetJSON{t.String(), t.Compute(), t.Language(), t.Containers})
	}
	return libraryJSON{l.Path, l.Platform(), l.Size, notNull(l.Needs), notNull(l.SearchPath), l.Glibc, l.Glibcxx, l.GPU.Containers, targets}
}
