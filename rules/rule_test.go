package rules

import (
	"fmt"
	"strings"
	"testing"

	"depcheck/internal/testtools"
)

func TestEveryRuleHasAPage(t *testing.T) {
	for _, rule := range All() {
		if page := rule.Page(); !strings.Contains(page, "How to mend it:") || !strings.HasSuffix(rule.Summary(), ".") {
			t.Errorf("%s: the page is incomplete: %q", rule.Name, page)
		}
	}
	if entries, _ := pages.ReadDir("pages"); len(entries) != len(All()) {
		t.Errorf("%d pages for %d rules", len(entries), len(All()))
	}
}

func TestTheManualHasEveryPage(t *testing.T) {
	var table, body strings.Builder
	for _, rule := range All() {
		fmt.Fprintf(&table, "| [`%s`](#%[1]s) | %s |\n", rule.Name, rule.Summary())
		fmt.Fprintf(&body, "\n## %s\n\n%s", rule.Name, rule.Page())
	}
	testtools.Generated(t, "../docs/rules.md", "<!-- Generated from rules/pages by UPDATE=1 go test ./rules -->\n\n# Rules\n\n"+
		"`depcheck explain RULE` prints the same pages.\n\n| rule | fires when |\n|---|---|\n"+table.String()+body.String())
}

func TestADoubtMakesAVerdictUnknownOnlyIfItMatters(t *testing.T) {
	both, gpuOnly := &usage{gpu: &backend{}, cpu: &backend{}}, &usage{gpu: &backend{}}
	for name, c := range map[string]struct {
		usage        *usage
		sure, unsure effect
		want         Verdict
	}{
		"a doubtful fallback that is not needed":    {both, 0, crashesCPU, GPU},
		"doubtful kernels that are never reached":   {both, skipsGPU, crashesGPU, CPU},
		"doubtful kernels that are":                 {both, 0, crashesGPU, Unknown},
		"a crash whichever way the doubt goes":      {gpuOnly, crashesGPU, skipsGPU, Fails},
		"a crash that a skip would avoid":           {both, crashesGPU, skipsGPU, Unknown},
		"an unseen backend beside a working one":    {gpuOnly, 0, addsGPU, GPU},
		"an unseen backend cannot mend a bad build": {gpuOnly, breaksBuild, changesAnything, Fails},
	} {
		if got := c.usage.verdict(c.sure, c.unsure); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
