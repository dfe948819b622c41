package interp

import "depcheck/parser/gradle/internal/syntax"

// loop runs rounds while they return true and nothing leaves the loop.
func (in *Interp) loop(round func() bool) {
	outer, escaped := in.doubt, in.flow.escaped
	in.flow.escaped = ""
	for more := true; more && in.flow.jump == ""; {
		in.Spend(1)
		more = round()
		if in.flow.jump == "continue" {
			in.flow.jump = ""
		}
		if in.flow.escaped == "continue" {
			in.doubt, in.flow.escaped = outer, ""
		}
	}
	if in.flow.jump == "break" {
		in.flow.jump = ""
	}
	if in.flow.escaped != "return" {
		in.doubt, in.flow.escaped = outer, escaped
	}
}

func (in *Interp) forLoop(n *syntax.For, scope *Scope) {
	items := in.items(in.eval(n.In, scope))
	in.loop(func() bool {
		if len(items) == 0 {
			return false
		}
		item, doubtful := unwrap(items[0])
		items = items[1:]
		body := func() Value {
			inner := scope.child()
			in.declare(n.Names, item, inner)
			return in.eval(n.Body, inner)
		}
		if doubtful {
			in.undecided(n.In, body)
		} else {
			body()
		}
		return true
	})
}

func (in *Interp) whileLoop(n *syntax.While, scope *Scope) {
	in.loop(func() bool { in.eval(n.Init, scope); return false })
	rounds := 0
	in.loop(func() bool {
		if rounds > 0 {
			in.eval(n.Step, scope)
		}
		rounds++
		in.Limit(rounds, maxItems, "rounds: is there an endless loop?")
		is, known := true, true
		if n.Cond != nil {
			is, known = Truth(in.eval(n.Cond, scope))
		}
		// Where the number of rounds is not known, one more round in doubt stands for them all.
		if !known || is && in.flow.escaped != "" {
			in.undecided(n, func() Value { in.eval(n.Step, scope); return in.eval(n.Body, scope) })
			return false
		}
		if is {
			in.eval(n.Body, scope)
		}
		return is
	})
}
