package interp

import (
	"slices"

	"depcheck/parser/gradle/internal/syntax"
)

// flow is the state of control within one call.
type flow struct {
	// jump is the keyword of a jump that is under way, and result what a return carries.
	jump   string
	result Value
	// escaped is the keyword of a jump that a branch in doubt made. All that it may have skipped is in doubt too.
	escaped string
	// earlyResult is what the call gives if it returned in such a branch.
	earlyResult Value
}

// frame runs the body of a script, function or closure, and returns its result.
func (in *Interp) frame(scope *Scope, body func() Value) Value {
	file, statement, doubt, outer, declaring := in.file, in.statement, in.doubt, in.flow, in.declaring
	in.file, in.flow, in.declaring = scope.file, flow{}, ""
	if file != scope.file {
		in.statement = syntax.Range{}
	}
	result := body()
	if in.flow.jump == "return" {
		result = in.flow.result
	}
	if in.flow.earlyResult != nil {
		result = either(in.flow.earlyResult, result)
	}
	in.doubt, in.flow, in.declaring = doubt, outer, declaring
	if file != nil { // between scripts, a limit is blamed on the last one
		in.file, in.statement = file, statement
	}
	return result
}

func (in *Interp) statements(block *syntax.Block, scope *Scope) Value {
	in.Spend(len(block.Stmts) / 8)
	for _, stmt := range block.Stmts {
		in.hoist(stmt, scope, scope)
	}
	var last Value = Null{}
	outer := in.statement
	for _, stmt := range block.Stmts {
		in.statement = stmt.Pos()
		if last = in.eval(stmt, scope); in.flow.jump != "" {
			break
		}
	}
	in.statement = outer
	return last
}

// undecided runs each of the branches that an unknown condition chooses between.
func (in *Interp) undecided(cond syntax.Node, branches ...func() Value) Value {
	var result Value
	outer, escaped := in.doubt, false
	at := in.file.Span(cond.Pos())
	for _, branch := range branches {
		doubt, before := at, in.flow.escaped
		in.doubt, in.flow.escaped = &doubt, ""
		value := branch()
		switch in.flow.jump {
		case "":
			result = eitherOrFirst(result, value)
		case "return":
			in.flow.earlyResult = eitherOrFirst(in.flow.earlyResult, in.flow.result)
		}
		escaped = escaped || in.flow.escaped != "" || in.flow.jump != "" && in.flow.jump != "throw"
		in.flow.escaped, in.flow.jump = furthest(before, in.flow.escaped, in.flow.jump), ""
	}
	if in.doubt = outer; escaped {
		in.doubt = &at
	}
	if result == nil {
		return Unknown{}
	}
	return result
}

func eitherOrFirst(soFar, value Value) Value {
	if soFar == nil {
		return value
	}
	return either(soFar, value)
}

// furthest returns the jump that skips the most.
func furthest(jumps ...string) string {
	for _, jump := range []string{"return", "break", "continue"} {
		if slices.Contains(jumps, jump) {
			return jump
		}
	}
	return ""
}

// test returns the truth of a condition, and tells the host of a flag that could have made it true.
func (in *Interp) test(cond Value, at syntax.Node) (is, known bool) {
	is, known = Truth(cond)
	if flag := flagOf(cond); flag != "" && known && !is {
		if _, present := cond.(Bool); !present {
			flag += "=true"
		}
		in.host.Tested(flag, in.file.Span(at.Pos()))
	}
	return is, known
}

func (in *Interp) ifElse(n *syntax.If, scope *Scope) Value {
	cond := in.eval(n.Cond, scope)
	then := func() Value { return in.eval(n.Then, scope) }
	otherwise := func() Value { return in.eval(n.Else, scope) }
	switch is, known := in.test(cond, n.Cond); {
	case !known:
		return in.undecided(n.Cond, then, otherwise)
	case is:
		return then()
	}
	return defaulted(otherwise(), cond)
}

// choose runs a switch from its arm with that index on.
func (in *Interp) choose(n *syntax.Switch, from int, subject Value, scope *Scope) Value {
	for i := from; i < len(n.Cases); i++ {
		for _, test := range n.Cases[i].Tests {
			switch is, known := in.test(in.matches(subject, test, scope), test); {
			case !known:
				in.descend()
				result := in.undecided(test,
					func() Value { return in.arm(n, i, scope) },
					func() Value { return in.choose(n, i+1, subject, scope) })
				in.depth--
				return result
			case is:
				in.offerOtherArms(n.Cases[i+1:], subject, scope)
				return in.arm(n, i, scope)
			}
		}
	}
	if i := slices.IndexFunc(n.Cases, func(arm syntax.Case) bool { return arm.Tests == nil }); i >= 0 {
		return in.arm(n, i, scope)
	}
	return Null{}
}

// offerOtherArms tells the host of the values that a flag could give the subject to reach the later arms.
func (in *Interp) offerOtherArms(arms []syntax.Case, subject Value, scope *Scope) {
	for _, arm := range arms {
		for _, test := range arm.Tests {
			if _, literal := test.(*syntax.String); literal && flagOf(subject) != "" {
				in.test(in.matches(subject, test, scope), test)
			}
		}
	}
}

func (in *Interp) matches(subject Value, test syntax.Node, scope *Scope) Value {
	if operator, ok := test.(*syntax.Binary); ok && operator.X == nil {
		return in.operate(operator.Op, subject, in.eval(operator.Y, scope))
	}
	value := in.eval(test, scope)
	switch value.(type) {
	case *List:
		return in.operate("in", subject, value)
	case *Closure:
		return Unknown{}
	}
	if subject == nil {
		return value
	}
	return equals(subject, value)
}

func (in *Interp) arm(n *syntax.Switch, index int, scope *Scope) (result Value) {
	if !n.FallsThrough {
		return in.eval(n.Cases[index].Body, scope)
	}
	result, scope = Null{}, scope.child()
	for _, arm := range n.Cases[index:] {
		for _, stmt := range arm.Body.(*syntax.Block).Stmts {
			in.statement = stmt.Pos()
			value := in.eval(stmt, scope)
			if in.flow.jump == "break" {
				in.flow.jump = ""
				return result
			}
			if result = value; in.flow.jump != "" {
				return result
			}
		}
	}
	return result
}

// probes are the calls with which a script finds out, by their failing, that a machine lacks something.
var probes = []string{"execute", "exec", "ProcessBuilder", "commandLine", "loadLibrary", "forName"}

// try takes the body to run to its end, unless it probes the machine, and the handlers to be in doubt.
func (in *Interp) try(n *syntax.Try, scope *Scope) (result Value) {
	body := func() Value { return in.eval(n.Body, scope) }
	if n.Catches != nil && in.Mentions(&Closure{body: n.Body}, probes...) {
		result = in.undecided(n.Body, body, func() Value { return Unknown{} })
	} else {
		result = body()
	}
	for _, catch := range n.Catches {
		if in.flow.jump == "" {
			result = in.undecided(catch, func() Value { return result }, func() Value { return in.eval(catch, scope) })
		}
	}
	jump := in.flow.jump
	in.flow.jump = ""
	in.eval(n.Finally, scope)
	in.flow.jump = jump
	return result
}

// jump starts a jump. A sure throw is passed over: the build would fail, and we may have misread why.
func (in *Interp) jump(n *syntax.Jump, scope *Scope) Value {
	value := in.eval(n.Value, scope)
	if n.Keyword == "throw" && in.doubt == nil {
		return Unknown{}
	}
	in.flow.jump, in.flow.result = n.Keyword, value
	return value
}
