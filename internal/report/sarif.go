package report

import (
	"io"
	"net/url"
	"strings"

	"depcheck/rules"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver struct {
			Name    string      `json:"name"`
			Version string      `json:"version"`
			Rules   []sarifRule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations"`
	Results     []sarifResult     `json:"results"`
}

type sarifText struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown,omitempty"`
}

var doubledBraces = strings.NewReplacer("{", "{{", "}", "}}")

// sarifMessage doubles the braces, since a single one would open a placeholder (SARIF 2.1.0, section 3.11.5).
func sarifMessage(text string) sarifText { return sarifText{Text: doubledBraces.Replace(text)} }

type sarifRule struct {
	ID               rules.RuleName `json:"id"`
	ShortDescription sarifText      `json:"shortDescription"`
	FullDescription  sarifText      `json:"fullDescription"`
	Help             sarifText      `json:"help"`
}

type sarifInvocation struct {
	Successful    bool                `json:"executionSuccessful"`
	Notifications []sarifNotification `json:"toolExecutionNotifications"`
}

type sarifNotification struct {
	Level   rules.Severity `json:"level"`
	Message sarifText      `json:"message"`
}

type sarifResult struct {
	RuleID    rules.RuleName  `json:"ruleId"`
	RuleIndex int             `json:"ruleIndex"`
	Level     rules.Severity  `json:"level"`
	Message   sarifText       `json:"message"`
	Locations []sarifLocation `json:"locations,omitempty"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine int `json:"startLine"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

// SARIF writes the answers as one SARIF 2.1.0 run, since code scanning takes only one from a tool at a time.
func SARIF(out io.Writer, answers []*Answer, version string) error {
	run := sarifRun{Results: []sarifResult{}}
	driver := &run.Tool.Driver
	driver.Name, driver.Version = "depcheck", version
	index := map[rules.RuleName]int{}
	for i, rule := range rules.All() {
		index[rule.Name] = i
		summary, page := sarifMessage(rule.Summary()), sarifMessage(rule.Page()).Text
		driver.Rules = append(driver.Rules, sarifRule{rule.Name, summary, summary, sarifText{page, page}})
	}
	invocation := sarifInvocation{Successful: true}
	for _, a := range answers {
		for _, note := range annotations(a) {
			run.Results = append(run.Results, sarifResult{note.rule, index[note.rule], note.severity, sarifMessage(note.text), note.locations()})
		}
		invocation.Notifications = append(invocation.Notifications, sarifNotification{a.summarySeverity(), sarifMessage(a.summary())})
	}
	run.Invocations = []sarifInvocation{invocation}
	return writeJSON(out, sarifLog{sarifSchema, "2.1.0", []sarifRun{run}})
}

func (note annotation) locations() []sarifLocation {
	if note.file == "" {
		return nil
	}
	var location sarifLocation
	location.Physical.Artifact.URI = (&url.URL{Path: note.file}).String()
	location.Physical.Region.StartLine = note.line
	return []sarifLocation{location}
}
