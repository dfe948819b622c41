package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/internal/jar"
	"depcheck/internal/jar/fatbin"
	"depcheck/internal/jar/jarfacts"
)

// Inspection is everything that inspect has to say about one jar.
type Inspection struct {
	Path string
	*jar.Contents
	// Machines have one result each, and no Reading.
	Machines []check.Judged
	Loads    []Load
	Remarks  []string
}

// Load is the driver's answer when it was handed a library's fatbin for one card.
type Load struct {
	Library string `json:"library"`
	Bytes   int    `json:"bytes"`
	Card    string `json:"card"`
	Loaded  bool   `json:"loaded"`
	// Code is the driver's error, and Failure says in words why it was not loaded.
	Code    int    `json:"code"`
	Failure string `json:"failure"`
}

func (i *Inspection) findings() []check.Finding {
	return (&check.Report{Machines: i.Machines}).Findings()
}

// Inspections say for each jar whether it fits, why not, and then what it holds.
type Inspections struct {
	Jars []*Inspection
	// Verbose has the text show the native code for all platforms, and not just for the machines'.
	Verbose bool
}

func (all Inspections) text(p *printer) {
	for _, i := range all.Jars {
		p.paragraph()
		p.line(bold, "== "+i.Path, "")
		for _, judged := range i.Machines {
			result, subject := judged.Results[0], "This jar"
			if judged.Machine != nil {
				subject = judged.Name() + " (" + describeMachine(judged.Machine) + ")"
			}
			p.line(verdictStyles[result.Verdict], subject+": "+result.Headline, "")
			p.prose(plain, "", result.Story)
		}
		p.loads(i.Loads)
		for _, f := range i.findings() {
			p.paragraph()
			p.line(severityStyles[f.Severity], fmt.Sprintf("%s[%s]", f.Severity, f.Rule), ": "+f.Message)
			p.sentences(plain, "  ", f.Notes)
			if len(i.Machines) > 1 {
				p.prose(dim, "  ", "On "+shortList(f.Machines)+".")
			}
		}
		p.backends(i.Backends)
		here, others := i.byPlatform()
		p.libraries(here)
		if all.Verbose {
			p.libraries(others)
		}
		p.paragraph()
		if platforms := sortedSet(lists.Map(others, func(l jar.NativeEntry) string { return l.Platform() })); !all.Verbose && len(platforms) > 0 {
			p.prose(dim, "", "--verbose shows its native code for "+words.And(platforms)+".")
		}
		p.sentences(dim, "", i.remarks())
	}
}

// byPlatform parts the libraries that a judged machine can load from the others. With no machine, there are no others.
func (i *Inspection) byPlatform() (here, others []jar.NativeEntry) {
	for _, l := range i.Libraries {
		if slices.ContainsFunc(i.Machines, func(m check.Judged) bool { return jarfacts.Serves(l.Platform(), m.Platform()) }) {
			here = append(here, l)
		} else {
			others = append(others, l)
		}
	}
	return here, others
}

func (i *Inspection) remarks() []string {
	var unchecked []string
	for _, judged := range i.Machines {
		unchecked = append(unchecked, judged.Unchecked...)
	}
	if len(unchecked) == 0 {
		return i.Remarks
	}
	return append(slices.Clip(i.Remarks), uncheckedRemark(unchecked))
}

func (p *printer) loads(loads []Load) {
	if len(loads) > 0 {
		p.paragraph()
	}
	for _, l := range loads {
		what := fmt.Sprintf(" a fatbin of %s (%s) on the %s", l.Library, byteSize(int64(l.Bytes)), l.Card)
		if l.Loaded {
			p.line(green, "The driver loaded", what+".")
		} else {
			p.line(red, "The driver did not load", what+":")
			p.prose(plain, "  ", l.Failure+".")
		}
	}
}

func (p *printer) backends(found jar.Backends) {
	if len(found.Registered)+len(found.Held) == 0 {
		return
	}
	p.paragraph()
	p.line(bold, catalog.Pluggable().Title+" backends", "")
	p.fact("registers", cmp.Or(words.And(found.Registered), "none"))
	p.fact("holds", cmp.Or(words.And(found.Held), "none"))
	if found.Java > 0 {
		p.fact("needs", fmt.Sprint("Java ", found.Java))
	}
}

// libraries gives those with GPU code in full. The others are given so too, until there are too many to read.
func (p *printer) libraries(libraries []jar.NativeEntry) {
	const mostInFull = 6
	var brief []jar.NativeEntry
	for _, l := range libraries {
		if l.GPU.Containers == 0 && len(libraries) > mostInFull {
			brief = append(brief, l)
			continue
		}
		p.paragraph()
		p.line(bold, l.Path, fmt.Sprintf(" (%s, %s)", l.Platform(), byteSize(l.Size)))
		if l.GPU.Containers > 0 {
			p.fact("fatbins", fmt.Sprint(l.GPU.Containers))
			p.fact("kernels", cmp.Or(targetList(l.GPU, false), "none"))
			p.fact("PTX", cmp.Or(targetList(l.GPU, true), "none"))
		}
		p.fact("links", strings.Join(l.Needs, " "))
		p.fact("searches", strings.Join(l.SearchPath, " "))
		p.fact("glibc", string(l.Glibc))
		p.fact("GLIBCXX", string(l.Glibcxx))
	}
	for _, same := range groupBy(brief, func(l jar.NativeEntry) string { return l.Platform() }) {
		p.paragraph()
		p.line(bold, same[0].Platform(), ": "+words.Count(len(same), "library", "libraries")+" without GPU code (--format json has the details)")
		p.prose(plain, "  ", strings.Join(lists.Map(same, func(l jar.NativeEntry) string { return l.Name() }), " "))
	}
}

func targetList(code fatbin.Summary, ptx bool) string {
	var names []string
	for _, target := range code.Targets {
		if target.PTX != ptx {
			continue
		}
		var details []string
		if ptx {
			details = append(details, "PTX "+target.Language())
		}
		if target.Containers < code.Containers {
			details = append(details, fmt.Sprintf("in %d", target.Containers))
		}
		names = append(names, strings.TrimSuffix(target.String()+" ("+strings.Join(details, ", ")+")", " ()"))
	}
	return strings.Join(names, " ")
}

func byteSize(n int64) string {
	switch {
	case n >= 1e6:
		return fmt.Sprintf("%.0f MB", float64(n)/1e6)
	case n >= 1e3:
		return fmt.Sprintf("%.0f kB", float64(n)/1e3)
	}
	return fmt.Sprintf("%d bytes", n)
}
