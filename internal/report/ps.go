package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"depcheck/internal/base/lists"
	"depcheck/internal/observe/live"
	"depcheck/rules"
)

// JVMs are those that run on a machine.
type JVMs struct {
	Judged []*live.Judgement
	// Denied are the numbers of those that may not be read.
	Denied  []int
	Remarks []string
}

// text has one line for each.
func (all JVMs) text(p *printer) {
	table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		fmt.Fprintln(table, strings.Join(lists.Map(cells, func(cell string) string { return strings.ReplaceAll(oneLine(cell), "\t", " ") }), "\t"))
	}
	if len(all.Judged)+len(all.Denied) == 0 {
		row("No JVM was found.")
	} else {
		row("PID", "PROGRAM", "VERDICT", "CONTEXT", "WHY")
	}
	for _, j := range all.Judged {
		verdicts := lists.Map(j.Machines[0].Results, func(r rules.Result) string { return strings.TrimPrefix(r.Stack+": ", ": ") + string(r.Verdict) })
		row(fmt.Sprint(j.Sight.PID), j.Sight.Program, cmp.Or(strings.Join(verdicts, ", "), "-"), describeContext(j.Sight.Context), why(j))
	}
	for _, pid := range all.Denied {
		row(fmt.Sprint(pid), "java", string(rules.Unknown), notKnown, "this user may not read it")
	}
	_ = table.Flush()
	for _, remark := range all.Remarks {
		p.line(plain, remark, "")
	}
}

// why gives the rules that fired, or else the verdict in words.
func why(j *live.Judgement) string {
	results := j.Machines[0].Results
	switch fired := rulesOf(j); {
	case len(fired) > 0:
		return strings.Join(fired, ", ")
	case len(results) == 0:
		return "no GPU library was found"
	}
	return results[max(0, slices.IndexFunc(results, func(r rules.Result) bool { return r.Verdict != rules.GPU }))].Headline
}

func rulesOf(j *live.Judgement) (names []string) {
	for _, f := range j.Findings() {
		names = lists.AppendNew(names, string(f.Rule))
	}
	return names
}

func (all JVMs) json() any {
	type jvmJSON struct {
		*processJSON
		Results []resultJSON `json:"results"`
		Rules   []string     `json:"rules"`
	}
	jvms := array(all.Judged, func(j *live.Judgement) jvmJSON {
		return jvmJSON{processAsJSON(j.Sight), resultsAsJSON(j.Machines[0].Results, j.Machines[0].Name()), notNull(rulesOf(j))}
	})
	return struct {
		Format    int       `json:"format"`
		Processes []jvmJSON `json:"processes"`
		Denied    []int     `json:"denied"`
		Remarks   []string  `json:"remarks"`
	}{jsonFormat, jvms, notNull(all.Denied), notNull(all.Remarks)}
}
