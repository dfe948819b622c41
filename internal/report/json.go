package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/internal/fix"
	"depcheck/rules"
)

const jsonFormat = 1

type checkJSON struct {
	Format   int           `json:"format"`
	Root     string        `json:"root,omitempty"`
	Results  []resultJSON  `json:"results"`
	Findings []findingJSON `json:"findings"`
	Ignored  []ignoredJSON `json:"ignored,omitempty"`
	Fix      fixJSON       `json:"fix"`
	Remarks  []string      `json:"remarks"`
	Process  *processJSON  `json:"process,omitempty"`
}

type resultJSON struct {
	Module  string        `json:"module"`
	Machine string        `json:"machine"`
	Stack   string        `json:"stack"`
	Verdict rules.Verdict `json:"verdict"`
	Story   string        `json:"story"`
}

type findingJSON struct {
	Rule     rules.RuleName `json:"rule"`
	Severity rules.Severity `json:"severity"`
	Message  string         `json:"message"`
	Notes    []string       `json:"notes"`
	File     string         `json:"file"`
	Line     int            `json:"line"`
	Module   string         `json:"module"`
	Stack    string         `json:"stack"`
	Machines []string       `json:"machines"`
}

type ignoredJSON struct {
	Rule     rules.RuleName `json:"rule"`
	Reason   string         `json:"reason"`
	Findings int            `json:"findings"`
}

type fixJSON struct {
	planJSON
	Diff      string     `json:"diff"`
	Obstacles []string   `json:"obstacles"`
	RunnersUp []planJSON `json:"runners_up,omitempty"`
}

type planJSON struct {
	Summary string   `json:"summary"`
	Checked bool     `json:"checked"`
	Steps   []string `json:"steps"`
	Costs   []string `json:"costs"`
	Flags   []string `json:"flags"`
}

// JSON writes the answer for a program.
func JSON(out io.Writer, a *Answer) error {
	doc := checkJSON{
		Format: jsonFormat, Root: a.Heading, Results: []resultJSON{}, Findings: []findingJSON{}, Remarks: notNull(a.remarks()),
		Fix: fixJSON{planJSON: planAsJSON(a.Report, a.Fix.Best), Obstacles: notNull(a.Fix.Obstacles)}, Process: processAsJSON(a.Process),
	}
	for _, f := range a.Findings() {
		doc.Findings = append(doc.Findings, findingJSON{f.Rule, f.Severity, f.Message, notNull(f.Notes), f.At.File, f.At.Line, f.Module, f.Stack, f.Machines})
	}
	for _, ignored := range a.Ignored() {
		doc.Ignored = append(doc.Ignored, ignoredJSON(ignored))
	}
	if a.Fix.Best != nil {
		doc.Fix.Diff = Diff(a.Fix.Best.Tree)
	}
	for _, other := range a.Fix.RunnersUp {
		doc.Fix.RunnersUp = append(doc.Fix.RunnersUp, planAsJSON(a.Report, other))
	}
	var rest bytes.Buffer
	if err := writeJSON(&rest, doc); err != nil {
		return err
	}
	const opening = `"results": [`
	_, _ = out.Write(rest.Next(bytes.Index(rest.Bytes(), []byte(opening)) + len(opening)))
	streamResults(out, a.Machines)
	_, err := rest.WriteTo(out)
	return err
}

// MarshalJSON gives the same document, to nest in another.
func (a *Answer) MarshalJSON() ([]byte, error) {
	var doc bytes.Buffer
	err := JSON(&doc, a)
	return doc.Bytes(), err
}

// streamResults writes the results machine by machine, since a fleet has too many to hold. Machines that share an answer
// share its encoding, with their names filled in.
func streamResults(out io.Writer, machines []check.Judged) {
	const key = `"machine": `
	encoded := map[*rules.Judgement]string{}
	separator, end := "", ""
	for _, judged := range machines {
		if len(judged.Results) == 0 {
			continue
		}
		if encoded[judged.Judgement] == "" {
			encoded[judged.Judgement] = strings.TrimSuffix(strings.TrimPrefix(nestedJSON(resultsAsJSON(judged.Results, "")), "["), "\n  ]")
		}
		_, _ = io.WriteString(out, separator+strings.ReplaceAll(encoded[judged.Judgement], key+`""`, key+nestedJSON(judged.Name())))
		separator, end = ",", "\n  "
	}
	_, _ = io.WriteString(out, end)
}

// nestedJSON encodes a value that stands one level down in a document.
func nestedJSON(value any) string {
	var text strings.Builder
	_ = writeJSON(&text, value)
	return strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", "\n  ")
}

func resultsAsJSON(results []rules.Result, machine string) []resultJSON {
	return array(results, func(r rules.Result) resultJSON { return resultJSON{r.Module, machine, r.Stack, r.Verdict, r.Story} })
}

func planAsJSON(before *check.Report, plan *fix.Plan) planJSON {
	if plan == nil {
		return planJSON{Steps: []string{}, Costs: []string{}, Flags: []string{}}
	}
	steps := append(stepTexts(before, plan, wholeList), relockSteps(before, plan)...)
	return planJSON{plan.Summary, plan.Unchecked == "" && len(plan.Relock) == 0, notNull(steps), notNull(slices.Concat(plan.Costs, plan.Notes)), notNull(plan.Flags)}
}

// notNull has a nil slice written as [].
func notNull[T any](items []T) []T { return append([]T{}, items...) }

// array is lists.Map for JSON.
func array[T, U any](items []T, convert func(T) U) []U { return notNull(lists.Map(items, convert)) }

func writeJSON(out io.Writer, doc any) error {
	encoder := json.NewEncoder(escaping{out})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(doc)
}

// escaping takes whole JSON values, and escapes the characters that JSON allows as they are and a terminal acts on.
type escaping struct{ out io.Writer }

func (e escaping) Write(text []byte) (int, error) {
	isActive := func(r rune) bool { return r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
	rest := text
	for i := bytes.IndexFunc(rest, isActive); i >= 0; i = bytes.IndexFunc(rest, isActive) {
		r, size := utf8.DecodeRune(rest[i:])
		if _, err := fmt.Fprintf(e.out, `%s\u%04x`, rest[:i], r); err != nil {
			return 0, err
		}
		rest = rest[i+size:]
	}
	_, err := e.out.Write(rest)
	return len(text), err
}
