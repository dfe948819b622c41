package report

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/gpu/probe"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/observe/live"
	"depcheck/internal/program/classpath"
	"depcheck/internal/program/process"
)

// process writes the verdicts for a running JVM, and what was seen of it.
func (p *printer) process(a *Answer) {
	s, judged := a.Process, a.Machines[0]
	name := fmt.Sprintf("process %d (%s)", s.PID, s.Program)
	for _, result := range judged.Results {
		p.line(verdictStyles[result.Verdict], name+": "+result.Headline, "")
		p.story("", result)
	}
	if len(judged.Results) == 0 && len(judged.Findings) > 0 {
		p.line(bold, name+": no GPU library was found in the part of it that depcheck could see", "")
	} else if len(judged.Results) == 0 {
		p.line(bold, name+": no GPU library was found among its jars", "")
	}
	p.paragraph()
	machine := describeMachine(judged.Machine)
	if s.InContainer {
		machine += "; the process is in a container"
	}
	p.fact("machine", machine)
	p.fact("context", describeContext(s.Context), s.Context.Evidence)
	label := "loaded"
	for _, same := range groupBy(s.Libraries, func(f process.File) string { return path.Dir(f.Path) }) {
		p.fact(label, "from "+path.Dir(same[0].Path))
		label = ""
		p.prose(plain, strings.Repeat(" ", 15), strings.Join(lists.Map(same, describeLibrary), ", "))
	}
	p.fact("classpath", describeClasspath(s.Jars))
	p.fact("options", s.Options...)
	p.fact("variables", lists.Map(slices.Sorted(maps.Keys(s.Variables)), func(name string) string { return name + "=" + s.Variables[name] })...)
}

func describeContext(c live.Context) string {
	if len(c.Cards) == 0 {
		return map[gpu.Known]string{gpu.Yes: "held", gpu.No: "none", gpu.Unknown: notKnown}[c.Held]
	}
	return strings.Join(lists.Map(c.Cards, func(user probe.User) string {
		if user.Bytes == 0 {
			return "on " + user.Card
		}
		return fmt.Sprintf("%d MiB on %s", user.Bytes>>20, user.Card)
	}), ", ")
}

func describeLibrary(f process.File) string {
	if f.Deleted {
		return path.Base(f.Path) + " (deleted)"
	}
	return path.Base(f.Path)
}

func describeClasspath(jars []classpath.Jar) string {
	text := words.Count(len(jars), "jar", "jars")
	if deciding := lists.Filter(jars, classpath.Jar.Matters); len(deciding) > 0 {
		text += ", with " + shortList(lists.Map(deciding, func(j classpath.Jar) string { return path.Base(j.Path) }))
	}
	return text
}

// processRemarks say what an answer about a process does not cover.
func (a *Answer) processRemarks() (remarks []string) {
	if a.Process == nil {
		return nil
	}
	if replaced := a.Process.Replaced; len(replaced) > 0 {
		remarks = append(remarks, "Deleted or replaced since the process opened them, and judged as it has them: "+shortList(replaced)+".")
	}
	if !hasResults(a.Report) {
		remarks = append(remarks, "A jar that a class loader of the program's own has closed again, or has yet to open, is not seen.")
	}
	if a.Fix.Best != nil {
		remarks = append(remarks, "A change takes effect when the process is started again.")
	}
	return remarks
}

type processJSON struct {
	PID         int    `json:"pid"`
	Program     string `json:"program"`
	InContainer bool   `json:"in_container"`
	// Context is null where it is not known.
	Context   *bool             `json:"context"`
	Evidence  string            `json:"evidence"`
	Cards     []heldJSON        `json:"cards"`
	Libraries []loadedJSON      `json:"libraries"`
	Classpath []string          `json:"classpath"`
	Options   []string          `json:"options"`
	Variables map[string]string `json:"variables"`
}

type heldJSON struct {
	Name  string `json:"name"`
	UUID  string `json:"uuid"`
	Bytes uint64 `json:"memory_bytes,omitempty"`
}

type loadedJSON struct {
	Path    string `json:"path"`
	Deleted bool   `json:"deleted"`
}

func processAsJSON(s *live.Sight) *processJSON {
	if s == nil {
		return nil
	}
	doc := &processJSON{
		PID: s.PID, Program: s.Program, InContainer: s.InContainer, Evidence: s.Context.Evidence,
		Cards:     array(s.Context.Cards, func(user probe.User) heldJSON { return heldJSON{user.Card, user.UUID, user.Bytes} }),
		Libraries: array(s.Libraries, func(f process.File) loadedJSON { return loadedJSON{f.Path, f.Deleted} }),
		Classpath: array(s.Jars, func(j classpath.Jar) string { return j.Path }),
		Options:   notNull(s.Options), Variables: s.Variables,
	}
	if s.Context.Held != gpu.Unknown {
		doc.Context = new(s.Context.Held == gpu.Yes)
	}
	return doc
}
