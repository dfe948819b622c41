package report

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/observe/diagnosis"
	"depcheck/internal/observe/verify"
	"depcheck/rules"
)

var outcomes = map[rules.Verdict]string{rules.GPU: "runs on the GPU", rules.CPU: "runs on the CPU", rules.Fails: "fails", rules.Unknown: "cannot tell"}

// Verification says what became of each module, whether the check foresaw it, and why it went wrong.
type Verification struct {
	*verify.Verification
	Check *Answer
}

func (v Verification) text(p *printer) {
	for _, run := range v.Runs {
		p.paragraph()
		name := nameInBuild(run.Predicted.Module)
		if run.Predicted.Module == "." && !slices.ContainsFunc(v.Runs, func(r verify.Run) bool { return r.Predicted.Module != "." }) {
			name = "This build"
		}
		if v.Check.Root.Packaged != "" {
			name = "This program"
		}
		if slices.ContainsFunc(v.Runs, func(r verify.Run) bool { return r.Predicted.Stack != run.Predicted.Stack }) {
			name += ", " + run.Title()
		}
		p.line(verdictStyles[run.Verdict], name+": "+outcomes[run.Verdict], "")
		p.prose(plain, "", run.Story)
		if run.Java != "" {
			p.line(dim, "It ran in Java "+run.Java+", "+run.Launcher+".", "")
		}
		p.prediction(run)
		explained := len(run.Diagnosis.With(diagnosis.Root)) > 0
		worked := run.Verdict == rules.GPU || run.Verdict == rules.CPU
		if explained || run.Verdict == rules.CPU && run.Predicted.WantsGPU && len(run.Diagnosis) > 0 {
			p.paragraph()
			p.diagnosis(run.Diagnosis)
		}
		if !worked && (!explained || run.Java == "") {
			p.log(run.Log)
		}
	}
	if len(v.NotRun) > 0 {
		p.paragraph()
	}
	for _, result := range v.NotRun {
		name := strings.TrimSuffix(result.Stack+" in "+result.Module, " in .")
		p.prose(yellow, "", "verify has no test program for "+name+", so that was not run. The check says: "+result.Headline+".")
	}
	// A fix rests on the prediction.
	if !slices.ContainsFunc(v.Runs, func(r verify.Run) bool { return r.Verdict != r.Predicted.Verdict }) {
		newAdvice(v.Check, nil).write(p)
	}
}

func (p *printer) prediction(run verify.Run) {
	switch predicted := run.Predicted; {
	case predicted.Verdict == rules.Unknown:
		p.line(plain, "The check had no prediction.", "")
	case !run.Tested():
		p.line(plain, "The check's prediction was not tested: "+predicted.Headline+".", "")
	case predicted.Verdict == run.Verdict:
		p.line(plain, "The check's prediction was right.", "")
	default:
		p.line(yellow, "The check's prediction was wrong: ", fmt.Sprintf("it says %q. Trust this run.", predicted.Headline))
	}
}

// log shows the end of a log, without its stack frames.
func (p *printer) log(log string) {
	const most = 30
	lines := slices.DeleteFunc(strings.Split(strings.ReplaceAll(log, "\r", ""), "\n"), func(line string) bool {
		return strings.HasPrefix(line, "\tat ") || strings.HasPrefix(line, "\t... ") || strings.TrimSpace(line) == ""
	})
	if len(lines) > 0 {
		p.paragraph()
		p.line(plain, "The output ends with this; --format json has all of it:", "")
	}
	for _, line := range lines[max(len(lines)-most, 0):] {
		p.line(dim, "  "+line, "")
	}
}

type runJSON struct {
	Module     string        `json:"module"`
	Stack      string        `json:"stack"`
	Verdict    rules.Verdict `json:"verdict"`
	Story      string        `json:"story"`
	Backend    string        `json:"backend"`
	Java       string        `json:"java"`
	Launcher   string        `json:"launcher"`
	Predicted  rules.Verdict `json:"predicted"`
	Prediction string        `json:"prediction"`
	Messages   []clueJSON    `json:"messages"`
	Log        string        `json:"log"`
}

type notRunJSON struct {
	Module    string        `json:"module"`
	Stack     string        `json:"stack"`
	Predicted rules.Verdict `json:"predicted"`
}

func (v Verification) json() any {
	notRun := array(v.NotRun, func(r rules.Result) notRunJSON { return notRunJSON{r.Module, r.Stack, r.Verdict} })
	return struct {
		Format  int          `json:"format"`
		Results []runJSON    `json:"results"`
		NotRun  []notRunJSON `json:"not_run"`
		Check   *Answer      `json:"check"`
	}{jsonFormat, array(v.Runs, runAsJSON), notRun, v.Check}
}

func runAsJSON(r verify.Run) runJSON {
	prediction := "untested"
	if r.Tested() {
		prediction = map[bool]string{true: "right", false: "wrong"}[r.Verdict == r.Predicted.Verdict]
	}
	return runJSON{
		r.Predicted.Module, r.Predicted.Stack, r.Verdict, r.Story, r.Backend, r.Java, r.Launcher,
		r.Predicted.Verdict, prediction, array(r.Diagnosis, clueAsJSON), r.Log,
	}
}
