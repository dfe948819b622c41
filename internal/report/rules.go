package report

import (
	"fmt"

	"depcheck/rules"
)

// Rules is a list of rules, or the page of a single one.
type Rules []rules.Rule

func (all Rules) text(p *printer) {
	if len(all) == 1 {
		fmt.Fprint(p.out, "# "+string(all[0].Name)+"\n\n"+all[0].Page())
		return
	}
	for _, rule := range all {
		fmt.Fprintf(p.out, "%-24s %s\n", rule.Name, rule.Summary())
	}
}

func (all Rules) json() any {
	type ruleJSON struct {
		Name    rules.RuleName `json:"name"`
		Summary string         `json:"summary"`
		Page    string         `json:"page"`
	}
	return struct {
		Format int        `json:"format"`
		Rules  []ruleJSON `json:"rules"`
	}{jsonFormat, array(all, func(rule rules.Rule) ruleJSON { return ruleJSON{rule.Name, rule.Summary(), rule.Page()} })}
}
