package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/internal/remedy"
	"depcheck/internal/words"
	"depcheck/resolver"
	"depcheck/rules"
)

// maxOffers is how many other versions of a library are worth a real attempt, once the forecast has ordered them.
const maxOffers = 3

// outlook is what a choice would take. It comes from judging the classpaths with their versions swapped, and only orders
// the search.
type outlook struct {
	// move is nil for the versions as they are.
	move *stackMove
	// hopeless counts the findings that nothing mends, and installs the steps that put software on a machine.
	hopeless, installs, warnings int
	driver, redist, unfitCard    bool
}

// stackCandidates lists the ways to go for one of the catalog's stacks, best first.
func stackCandidates(stack *catalog.Stack, now *check.Report, options Options) (candidates []candidate, obstacles []string) {
	use := surveyStack(stack, now, options)
	var outlooks []outlook
	if !options.selects() {
		outlooks = append(outlooks, use.forecast(nil))
	}
	for _, move := range use.moves() {
		if options.selects() && options.Release != move.selector() {
			continue
		}
		o := use.forecast(move)
		// An older release is worth its cost only if it needs nothing installed, or is the one that works.
		older := gpu.Version(move.to.Release()).Less(gpu.Version(use.lead.Release()))
		if options.selects() || !older || o.installs == 0 || o.hopeless < outlooks[0].hopeless {
			outlooks = append(outlooks, o)
		}
	}
	if len(outlooks) == 0 {
		return nil, []string{"This build cannot move to " + options.Release + "."}
	}
	slices.SortStableFunc(outlooks, use.compare)
	if outlooks[0].unfitCard {
		obstacles = []string{"No release of " + stack.Title + " that depcheck could propose is sure to have GPU code for every card here."}
	}
	served := haveCards(now)
	for i, o := range outlooks {
		c := candidate{served: served, redist: o.redist}
		switch {
		case o.move == nil:
		case i >= maxOffers+options.RunnersUp || o.hopeless > outlooks[0].hopeless:
			continue
		default:
			c.move, c.summary, c.costs = o.move.changes, o.move.summary(), o.move.costs()
			c.flags = []string{"--release", o.move.selector()}
		}
		candidates = append(candidates, c)
	}
	return candidates, obstacles
}

func (use *stackUse) forecast(move *stackMove) outlook {
	o := outlook{move: move}
	for _, trouble := range use.troubles {
		findings := trouble.Findings
		if move != nil {
			findings = rules.NewSurvey(rules.Subject{
				Build: trouble.Reading.Build, Platform: trouble.Platform(),
				Classpaths: []resolver.Classpath{move.swap(trouble.classpath, trouble.Platform())},
			}).Judge(trouble.Machine).Findings
		} else if trouble.toGPU {
			o.hopeless++
		}
		for _, f := range findings {
			if f.Stack == use.stack.Name && f.Module == trouble.classpath.Module.Dir {
				o.count(f, !use.options.NoRedist)
			}
		}
	}
	return o
}

func (o *outlook) count(f rules.Finding, mayRedist bool) {
	has := func(action remedy.Action) bool {
		return slices.ContainsFunc(f.Remedy.Steps, func(s remedy.Step) bool { return s.Action == action })
	}
	switch {
	case f.Rule == "gpu-unsupported" && len(f.Remedy.Steps) == 0:
		o.hopeless, o.unfitCard = o.hopeless+1, true
	case f.Rule == "gpu-needs-jit":
		o.hopeless++
	case f.Rule == "toolkit-older":
		o.warnings++
	case f.Severity != rules.Error || f.Remedy.ChangesBuild():
	case f.Remedy.Redist != nil && mayRedist:
		o.redist = true
	case has(remedy.UpgradeDriver):
		o.driver = true
	case slices.ContainsFunc(f.Remedy.Steps, remedy.Step.Installs):
		o.installs++
	case len(f.Remedy.Steps) == 0:
		o.hopeless++
	}
}

// compare prefers what works, then what installs least, then what changes least. An old driver is no reason to change
// versions. Equals stay in their order, which is newest first.
func (use *stackUse) compare(a, b outlook) int {
	rank := func(o outlook) []int {
		sameRelease := o.move == nil || o.move.to.Release() == use.lead.Release()
		flags := []bool{o.driver && o.move != nil, !sameRelease, o.redist, o.move != nil}
		ranks := []int{o.hopeless, o.installs}
		for _, flag := range flags {
			ranks = append(ranks, map[bool]int{true: 1}[flag])
		}
		return append(ranks, o.warnings)
	}
	return slices.Compare(rank(a), rank(b))
}

func validateRelease(name, version string) error {
	stack := catalog.StackNamed(name)
	if stack == nil {
		var names []string
		for _, s := range catalog.Stacks() {
			names = append(names, s.Name)
		}
		return fmt.Errorf("--release takes %s before the @", words.Or(names))
	}
	var published []string
	for _, library := range stack.Facts().Libraries {
		published = append(published, slices.DeleteFunc(slices.Clone(library.Published), func(v string) bool { return slices.Contains(published, v) })...)
	}
	if version, _, _ = strings.Cut(version, "+"); !slices.Contains(published, version) {
		return fmt.Errorf("--release takes %s after %s@", cmp.Or(words.Or(published), "no version"), name)
	}
	return nil
}
