package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/files"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

// guard tells whether edits harm any of a build's ways to run.
type guard struct {
	checker *check.Checker
	before  *check.Report
	// movesToGPU is true when the user wants a program that has only CPU code to get GPU code instead.
	movesToGPU bool
	// ways are found when the first edit is tried. The one that was asked about comes first.
	ways    []*way
	tooMany bool
	// worsened says how the first plan that did so made one of the user's own verdicts worse.
	worsened string
	// unrelatedBefore keeps the unrelated values of the text from which every attempt starts.
	unrelatedBefore []project.Value
}

// harm is a way that edits make worse.
type harm struct {
	*way
	// sentence says how.
	sentence string
}

func (g *guard) prepare() {
	if g.ways != nil {
		return
	}
	g.ways, g.tooMany = findWays(g.checker, g.before)
}

// stand judges a way for the tree that a report is about.
func (g *guard) stand(w *way, checker *check.Checker, report *check.Report, users []check.Target) (_ *standing, err error) {
	targets := w.targets(users)
	var readings []*check.Reading
	if w.name == "" {
		for _, i := range w.machines {
			readings = append(readings, report.Machines[i].Reading)
		}
	} else if readings, err = checker.Readings(report.Tree, targets); err != nil {
		return nil, err
	}
	return w.stand(checker, report.Tree, targets, readings), nil
}

// firstHarm returns a way that does worse after a plan than before it, or the zero harm.
func (g *guard) firstHarm(plan *Plan) harm {
	g.prepare()
	var asked *standing
	for i, w := range g.ways {
		if w.was == nil {
			// What cannot be read before the plan cannot get worse.
			if w.was, _ = g.stand(w, w.checker, g.before, g.before.Targets()); w.was == nil {
				continue
			}
		}
		now, err := g.stand(w, w.checker.WithoutLocks(), plan.After, plan.After.Targets())
		how := "the build could no longer be read"
		if err == nil {
			asked = cmp.Or(asked, now)
			how = g.compare(w, now, asked, plan.After)
		}
		switch {
		case how == "":
		case i == 0:
			return harm{w, strings.ToUpper(how[:1]) + how[1:] + "."}
		default:
			// The next plan is likely to harm the same one.
			g.ways[1], g.ways[i] = w, g.ways[1]
			return harm{w, w.name + ", " + how + "."}
		}
	}
	return harm{}
}

// unrelatedValues returns the values that the other ways use for something else than a GPU library.
func (g *guard) unrelatedValues(tree *files.Tree) (values []project.Value) {
	if tree == g.before.Tree && g.unrelatedBefore != nil {
		return g.unrelatedBefore
	}
	g.prepare()
	for _, w := range g.ways[1:] {
		build, err := w.checker.Declared(tree, w.targets(g.before.Targets())[0])
		if err != nil {
			continue
		}
		values = append(values, build.OtherValues...)
		for _, m := range build.Modules {
			for _, d := range slices.Concat(m.Dependencies, m.Managed) {
				if !catalog.Concerns(d.Group.Text) {
					values = append(values, d.Group, d.Name, d.Version, d.Classifier)
				}
			}
		}
	}
	if tree == g.before.Tree {
		g.unrelatedBefore = values
	}
	return values
}

// compare says what has got worse about a way, or returns "".
func (g *guard) compare(w *way, now, askedNow *standing, after *check.Report) string {
	was, asked := w.was, g.ways[0].was
	var found []string
	add := func(u use, format string, args ...any) {
		found = append(found, u.subject()+" "+fmt.Sprintf(format, args...))
	}
	for u := range was.classes {
		if !now.classes[u] {
			add(u, "would lose the classes of %s", u.name)
		}
	}
	for u, version := range was.unrelated {
		if now.unrelated[u] != version {
			add(u, "would get another version of %s, or none", u.name)
		}
	}
	for p, l := range was.locks {
		// Gradle writes a lock for the way that it is run in, which is taken to be the user's on their first machine.
		if writer := (program{module: p.module}); !l.stale && l.file == asked.locks[writer].file && now.locked[p] != askedNow.locked[writer] {
			add(use{program: p}, "would no longer suit %s, which holds one set of libraries", l.file)
		}
	}
	for u, message := range now.faults {
		// What the plan leaves wrong in the way that was asked about is reported as such.
		isSame := func(f check.Finding) bool { return string(f.Rule) == u.name && f.Module == u.module }
		isLeft := func(f check.Finding) bool { return isSame(f) && (f.Severity == rules.Error || u.sourceSet == "") }
		had := was.faults[u] != ""
		if u.sourceSet != "" && !was.apart[program{module: u.module, sourceSet: u.sourceSet}] {
			// It fared as the main program did.
			had = was.faults[u.main()] != "" || w.name == "" && slices.ContainsFunc(g.before.Findings(), isSame)
		}
		if !had && (u.name == string(rules.RuleNotPublished) || !was.isBroken(u.program)) && !slices.ContainsFunc(after.Findings(), isLeft) {
			add(u, "would have a new error: %s", message)
		}
	}
	for u, had := range was.contents {
		has, usual := now.contents[u], asked.contents[u.main()]
		switch {
		case u.sourceSet == compiler || was.isBroken(u.program):
		case had.cpu && !had.gpu && !has.cpu && (!g.follows(w, u) || !g.movesToGPU && !g.asks(u)):
			add(u, "would lose its CPU code")
		case has.mixesTwins() && !had.mixesTwins():
			add(u, "would have a CPU jar of %s beside a GPU jar of %s", has.cpuTwin, has.gpuTwin)
		case had.cuda != "" && had.cuda != usual.cuda && has.cuda != had.cuda:
			add(u, "would no longer be built for CUDA %s", had.cuda)
		}
	}
	// A cause says more than the verdict that follows from it.
	if len(found) > 0 {
		return slices.Min(found)
	}
	for u, verdict := range was.verdicts {
		if isWorse(now.verdicts[u], verdict) && (verdict != rules.Unknown || !was.isBroken(u.program)) {
			add(u, "%s on %s", fate(now.verdicts[u]), after.Machines[w.machines[u.machine]].Name())
		}
	}
	for u, verdict := range was.withoutGPU {
		if !g.follows(w, u) && !was.isBroken(u.program) && isWorse(now.withoutGPU[u], verdict) {
			add(u, "%s where there is no GPU", fate(now.withoutGPU[u]))
		}
	}
	if len(found) == 0 {
		return ""
	}
	return slices.Min(found)
}

// follows reports whether a program has just what the one that the user asked about has, and so goes where that goes. One
// on a system that the build branches on does not.
func (g *guard) follows(w *way, u use) bool {
	return w.system == nil && w.was.contents[u].artifacts == g.ways[0].was.contents[u.main()].artifacts
}

// asks reports whether, in the run that the user asked about, a module asks for GPU code that it lacks, or serves one that does.
func (g *guard) asks(u use) bool {
	return slices.ContainsFunc(g.before.Distinct(), func(j check.Judged) bool {
		return slices.ContainsFunc(j.Results, func(r rules.Result) bool {
			return r.Stack == u.name && r.WantsGPU && lacksGPUJar(j, r) && (r.Module == u.module || slices.Contains(classpathOf(j.Reading, r.Module).Uses, u.module))
		})
	})
}

func lacksGPUJar(j check.Judged, r rules.Result) bool {
	return !slices.ContainsFunc(classpathOf(j.Reading, r.Module).Artifacts, func(a resolver.Artifact) bool {
		stack, part, _ := partOf(a.Coordinate)
		return stack == r.Stack && part.gpu
	})
}

// main returns the same use in the module's main program.
func (u use) main() use { return use{program{u.machine, u.module, ""}, u.name} }

// isBroken reports whether a program's libraries do not go together as it is, as with two profiles that are meant as
// alternatives. It still has to resolve, and to keep its classes.
func (s *standing) isBroken(p program) bool {
	return slices.ContainsFunc([]rules.RuleName{rules.RuleNotPublished, rules.RuleMixedVersions, rules.RuleMixedCUDA}, func(rule rules.RuleName) bool { return s.faults[use{p, string(rule)}] != "" })
}

func (p program) subject() string {
	module := p.module
	if module == "." {
		module = "the project"
	}
	switch p.sourceSet {
	case "":
		return cmp.Or(map[string]string{".": "the program"}[p.module], "the program in "+module)
	case compiler:
		return "the compile classpath of " + module
	}
	return "the source set " + p.sourceSet + " of " + module
}

// fate says what a verdict that is worse than before means. The empty one is that of a library which is gone.
func fate(verdict rules.Verdict) string {
	return map[rules.Verdict]string{
		"": "would lose its GPU library", rules.Fails: "would fail", rules.Unknown: "might stop working",
		rules.CPU: "would fall back to the CPU", rules.Library: "would lose its backend",
	}[verdict]
}
