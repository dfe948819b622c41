package fix

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/rules"
)

// maxAttempts bounds a search in which nothing works. Candidates come best first, so the rest are unlikely to do better.
const maxAttempts = 12

// briefModules bounds a brief search by attempts times modules, since each attempt reads the whole build many times.
const briefModules = 240

// Search looks for a plan. before must be the checker's own report on the build as it is.
//
// It mends one stack after another. Each attempt includes what was chosen for the stacks before, and may leave none worse
// off, so the last plan serves them all.
func Search(checker *check.Checker, before *check.Report, options Options) Outcome {
	if checker.MachineAlone() || !needsMending(before, options) {
		return Outcome{options: options}
	}
	if outcome, isAlike := searchStandIn(checker, before, options); isAlike {
		return outcome
	}
	if named, _, ok := strings.Cut(options.Release, "@"); ok && !slices.Contains(stacksOf(before), named) {
		return Outcome{options: options, Obstacles: []string{"--release names " + named + ", which this build does not use."}}
	}
	if before.Switch != "" && !options.selects() && (options.RequireGPU || !wantsGPU(before) && failsSomewhere(before)) {
		if outcome, helps := searchSwitched(checker, before, options); helps {
			return outcome
		}
	}
	s := &search{guard: &guard{checker: checker, before: before, movesToGPU: options.RequireGPU || options.selects()}, now: before, Outcome: Outcome{options: options}}
	s.mendAll()
	s = s.orWithoutMoves()
	if s.Best == nil && len(s.Obstacles) == 0 {
		if flags := withoutSecrets(checker.Flags()); s.worsened != "" && len(flags) > 0 && len(before.Machines) > 1 {
			s.worsened += " Every machine is judged with " + strings.Join(flags, " ") + "."
		}
		s.harmed = cmp.Or(s.harmed, s.worsened)
	}
	if s.harmed != "" && (s.Best == nil || needsMending(s.Best.After, Options{RequireGPU: options.RequireGPU})) {
		s.Obstacles = append(s.Obstacles, "A change would mend this, but depcheck does not propose it, because it could do harm. "+s.harmed)
	}
	if s.cutShort {
		s.Obstacles = append(s.Obstacles, "This build is large, so only the likeliest fixes were tried. `depcheck fix` tries the others.")
	}
	s.Obstacles = append(s.Obstacles, libcObstacles(s.now)...)
	s.warnOfEditsAlone(s.Best)
	return s.Outcome
}

type search struct {
	Outcome
	*guard
	// now is the report with the chosen candidates applied.
	now *check.Report
	// harmed says what the first plan that was turned down for that would have harmed.
	harmed string
	chosen combination
	// keepsVersions rules out every move.
	keepsVersions bool
	// cutShort is true once a brief search has left a move untried.
	cutShort bool
}

func (s *search) mendAll() {
	// A stack's plan may have been turned down for the sake of another that has been mended since.
	stacks := stacksOf(s.before)
	for mended := -1; mended < len(s.chosen) && (mended < 0 || len(stacks) > 1); {
		mended = len(s.chosen)
		for _, stack := range stacks {
			if s.chosen.of(stack) == nil {
				s.mend(stack, s.options.forStack(stack))
			}
		}
	}
}

// stacksOf puts those first that list their releases, since they have the fewest to choose from.
func stacksOf(report *check.Report) []string {
	var first, rest []string
	for _, judged := range report.Distinct() {
		for _, result := range judged.Results {
			if stack := catalog.StackNamed(result.Stack); stack != nil && len(stack.Facts().Releases) > 0 {
				first = lists.AppendNew(first, result.Stack)
			} else {
				rest = lists.AppendNew(rest, result.Stack)
			}
		}
	}
	return append(first, rest...)
}

func candidatesFor(stack string, now *check.Report, options Options) (_ iter.Seq[candidate], obstacles []string) {
	troubled := func(j check.Judged) bool {
		return slices.ContainsFunc(j.Results, func(r rules.Result) bool { return r.Stack == stack && isTroubled(j, r, options) })
	}
	switch known := catalog.StackNamed(stack); {
	case !options.selects() && !slices.ContainsFunc(now.Distinct(), troubled):
		return slices.Values([]candidate{}), nil
	case known != nil:
		return stackUseOf(known, now, options).candidates()
	}
	return slices.Values([]candidate{{choice: choice{served: haveCards(now)}}}), nil
}

// haveCards says, for each machine, whether it has or may have a GPU.
func haveCards(report *check.Report) []bool {
	return lists.Map(report.Machines, func(j check.Judged) bool { return hasCard(j.Machine) })
}

func hasCard(m *gpu.Machine) bool {
	return m != nil && (len(m.GPUs) > 0 || m.GPUs == nil && !m.Driver.Absent)
}

// mend adds the stack's best candidate to those chosen, if any helps.
func (s *search) mend(stack string, options Options) {
	candidates, obstacles := candidatesFor(stack, s.now, options)
	s.Obstacles = lists.AppendNew(s.Obstacles, obstacles...)
	var found Outcome
	var best combination
	var bestScore score
	var listed []cost
	attempts, overruled := 0, false
	for one := range candidates {
		if s.keepsVersions && one.move != nil {
			continue
		}
		// The fix is the same whether or not runners-up are wanted. After the next best, they have to be real alternatives.
		if found.Best == nil || !bestScore.solved() {
			if attempts >= maxAttempts && one.move != nil {
				continue
			}
		} else if attempts >= maxAttempts+options.RunnersUp || len(found.RunnersUp) >= 2 && !one.cost.savesOnAll(listed) {
			continue
		}
		if options.Brief && one.move != nil && attempts*len(s.before.Machines[0].Reading.Classpaths) > briefModules {
			s.cutShort = true
			continue
		}
		attempts++
		one.stack = stack
		c := append(slices.Clip(s.chosen), one)
		own := combination{one}
		wanted := func(plan *Plan) bool {
			// A change of versions, a large download, or an installation for a card that is unfit anyway, has to improve some verdict.
			costly := one.move != nil || one.unfitCard && !plan.Edits() || plan.addsRedist
			after := scoreOf(plan.After, own, options)
			switch {
			case leansOnJIT(plan.After, c) && !leansOnJIT(s.now, c):
				return false
			case plan.Edits() && !options.selects() && loadsNowhere(plan.After, stack):
				return false
			case costly && !options.selects() && len(plan.Manual) == 0 && stillFails(plan.After, own) && !worsens(plan.After, s.now):
				return false
			case one.move != nil && !options.selects() && len(plan.Manual) > 0 && lacksOnlyACard(s.now, stack):
				return false
			case options.selects() && isUndone(one.move, plan):
				overruled = true
				return false
			case found.Best == nil:
				return options.selects() || len(plan.Manual) > 0 || after.better(scoreOf(s.now, own, options)) || after.solved()
			case bestScore.solved():
				return after.solved() && !plan.isEmpty() && !found.has(plan) && !isUndone(one.move, plan) && (best[len(best)-1].move != nil || !plan.onlyAddsTo(found.Best))
			}
			// A change that has to be made by hand scores as if it were not made, so only a whole solution beats it.
			return after.better(bestScore) && (len(found.Best.Manual) == 0 || after.solved())
		}
		plan, harmed := s.try(c, s.now, wanted)
		s.harmed = cmp.Or(s.harmed, harmed)
		switch {
		case plan == nil || leansOnJIT(plan.After, c) && !leansOnJIT(s.now, c):
			continue
		case !wanted(plan):
		case found.Best != nil && bestScore.solved():
			found.RunnersUp, listed = append(found.RunnersUp, plan), append(listed, one.cost)
		default:
			found.Best, best, bestScore, listed = plan, c, scoreOf(plan.After, own, options), []cost{one.cost}
		}
		solved := found.Best != nil && bestScore.solved()
		if solved && len(found.RunnersUp) >= options.RunnersUp || !solved && !hangsOnVersions(plan.After, stack) {
			break
		}
	}
	if found.Best == nil && overruled {
		s.Obstacles = lists.AppendNew(s.Obstacles, "The release that --release names does not work here, though another would.")
	}
	if found.Best != nil && !found.Best.isEmpty() {
		// Its steps stay, whatever a later stack's jars make of the findings that asked for them.
		best[len(best)-1].steps = found.Best.Steps
		s.Best, s.RunnersUp, s.chosen, s.now = found.Best, found.RunnersUp, best, found.Best.After
	}
}

func (o *Outcome) has(plan *Plan) bool {
	return slices.ContainsFunc(append([]*Plan{o.Best}, o.RunnersUp...), func(p *Plan) bool { return p.Summary == plan.Summary || p.doesTheSame(plan) })
}
