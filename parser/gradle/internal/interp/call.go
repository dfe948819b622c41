package interp

import (
	"slices"

	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// Call is a call with its arguments evaluated.
type Call struct {
	// Name is "" when it is computed from something unknown, and "call" when a value itself is called.
	Name string
	// Type is the first type argument.
	Type string
	Args []Value
	// Named is nil when there are no named arguments.
	Named *Map
	At    project.Span
}

// Arg returns a positional argument, or nil.
func (c *Call) Arg(i int) Value {
	if i < len(c.Args) {
		return c.Args[i]
	}
	return nil
}

// Param returns an argument that is given by name or by position, or nil.
func (c *Call) Param(i int, name string) Value {
	if value := c.Named.At(name); value != nil {
		return value
	}
	if m, ok := c.Arg(0).(*Map); ok {
		return m.At(name)
	}
	if _, isClosure := c.Arg(i).(*Closure); isClosure {
		return nil
	}
	return c.Arg(i)
}

// String returns a positional argument's text, or "" if that is not known.
func (c *Call) String(i int) string {
	text, _ := StringOf(c.Arg(i))
	return text
}

// Closure returns the last argument if it is a closure, or nil.
func (c *Call) Closure() *Closure {
	closure, _ := c.Arg(max(len(c.Args)-1, 0)).(*Closure)
	return closure
}

// Values returns the positional arguments without a closure at their end.
func (c *Call) Values() *List {
	if c.Closure() != nil {
		return &List{c.Args[:len(c.Args)-1]}
	}
	return &List{c.Args}
}

// lookups are the calls that read a named value, and so count as references to it.
var lookups = []string{"get", "getOrNull", "property", "findProperty", "getProperty", "getValue", "gradleProperty"}

func (in *Interp) arguments(args []syntax.Arg, scope *Scope) (positional []Value, named *Map) {
	for _, arg := range args {
		value := in.eval(arg.Value, scope)
		if arg.Key == nil {
			if spread, ok := arg.Value.(*syntax.Unary); ok && spread.Op == "*" {
				positional = append(positional, in.items(value)...)
			} else {
				positional = append(positional, value)
			}
			continue
		}
		named = orEmpty(named)
		key, known := syntax.Literal(arg.Key)
		if !known {
			key, known = StringOf(in.eval(arg.Key, scope))
		}
		switch {
		case key == "*":
			in.merge(named, value)
		case known:
			named.Put(key, value)
		default:
			named.Open = true
		}
	}
	return positional, named
}

func (in *Interp) call(n *syntax.Call, scope *Scope) Value {
	call := &Call{Type: n.Type, At: scope.file.Span(n.Range)}
	member, isMethod := n.Fun.(*syntax.Member)
	var target Value
	switch fun := n.Fun.(type) {
	case *syntax.Member:
		target, call.Name = in.eval(fun.X, scope), in.memberName(fun, scope)
		if IsNull(target) && fun.Op == "?." {
			return target
		}
	case *syntax.Ident:
		call.Name = fun.Name
	case *syntax.String:
		call.Name, _ = StringOf(in.eval(fun, scope))
	default:
		target, call.Name = in.eval(fun, scope), "call"
	}
	call.Args, call.Named = in.arguments(n.Args, scope)

	var result Value
	switch {
	case target == nil:
		result = in.function(call, scope)
	case !isMethod:
		result = in.method(target, call)
	case member.Op == "*.":
		result = in.spread(target, func(item Value) Value { return in.method(item, call) })
	case call.Name == "set" && len(call.Args) == 1 && !isObject(target):
		in.assign(member.X, call.Args[0], scope) // a Gradle property stands for its value
		result = Null{}
	default:
		result = in.extended(target, call, scope)
	}
	if slices.Contains(lookups, call.Name) {
		return in.mention(result, n, lookedUp(call, member))
	}
	return result
}

func lookedUp(call *Call, member *syntax.Member) string {
	if len(call.Args) == 0 && member != nil {
		if property, ok := member.X.(*syntax.Member); ok {
			return property.Name
		}
	}
	return call.String(0)
}

func isObject(v Value) bool {
	_, ok := v.(Object)
	return ok
}

// function makes a call that names no receiver.
func (in *Interp) function(call *Call, scope *Scope) Value {
	declared := scope.function(call.Name)
	if declared != nil && declared.function.Receiver == "" {
		return in.Invoke(declared, call)
	}
	if v := scope.variable(call.Name, in.Globals); v != nil {
		if result := in.callValue(v.get(), call); result != nil {
			return result
		}
	}
	for _, receiver := range slices.Backward(scope.receivers) {
		if result := in.ownMethod(receiver, call); result != nil {
			return result
		}
	}
	if declared != nil {
		return in.Invoke(declared, call, scope.receivers...)
	}
	if result := in.callValue(in.Global(call.Name), call); result != nil {
		return result
	}
	if result := in.builtinFunction(call, scope); result != nil {
		return result
	}
	for _, receiver := range slices.Backward(scope.receivers) {
		if result := in.lastResort(receiver, call); result != nil {
			return result
		}
	}
	return in.unknownCall(call)
}

// callValue calls a closure, a constructor or an object that configures itself. It returns nil for anything else.
func (in *Interp) callValue(callee Value, call *Call) Value {
	switch callee := callee.(type) {
	case *Closure:
		return in.Invoke(callee, call)
	case Object:
		renamed := *call
		renamed.Name = "call"
		if result := callee.Call(&renamed); result != nil {
			return result
		}
		if len(call.Args) == 1 && call.Closure() != nil {
			return in.Configure(call.Closure(), callee)
		}
	}
	return nil
}

// ownMethod calls a method that the receiver really has, or a member that can be called. It may return nil.
func (in *Interp) ownMethod(receiver Value, call *Call) Value {
	if object, ok := receiver.(Object); ok {
		if result := object.Call(call); result != nil {
			return result
		}
	}
	if call.Name == "call" {
		return in.callValue(receiver, call)
	}
	member := in.property(receiver, call.Name)
	if _, isClosure := member.(*Closure); isClosure || len(call.Args) == 1 && call.Closure() != nil {
		return in.callValue(member, call)
	}
	return nil
}

func (in *Interp) lastResort(receiver Value, call *Call) Value {
	if fallback, ok := receiver.(Fallback); ok {
		return fallback.Fallback(call)
	}
	if isObject(receiver) {
		return nil
	}
	return in.builtinMethod(receiver, call)
}

// extended calls a method that may be a Kotlin extension function.
func (in *Interp) extended(target Value, call *Call, scope *Scope) Value {
	extension := scope.function(call.Name)
	if extension == nil || extension.function.Receiver == "" {
		return in.method(target, call)
	}
	if result := in.ownMethod(target, call); result != nil {
		return result
	}
	return in.Invoke(extension, call, target)
}

func (in *Interp) method(target Value, call *Call) Value {
	if result := in.ownMethod(target, call); result != nil {
		return result
	}
	if result := in.builtinMethod(target, call); result != nil {
		return result
	}
	if fallback, ok := target.(Fallback); ok {
		if result := fallback.Fallback(call); result != nil {
			return result
		}
	}
	return in.unknownCall(call)
}

// RunsLater reports whether the closure of a call runs, if at all, after the build has been configured.
func RunsLater(name string) bool {
	return slices.Contains([]string{"doLast", "doFirst", "leftShift", "onlyIf", "withXml", "whenReady", "buildFinished", "upToDateWhen"}, name)
}

// unknownCall runs the closure of a call that nobody knows once, in doubt, to see what it might do.
func (in *Interp) unknownCall(call *Call) Value {
	if closure := call.Closure(); closure != nil && !RunsLater(call.Name) {
		in.Doubting(call.At, func() { in.run(closure, &Call{Args: []Value{Unknown{}}}, Unknown{}, stranger{}) })
	}
	return Unknown{}
}

// stranger is the receiver of a block that nobody knows. The names that many objects have are taken to be its own.
type stranger struct{ Empty }

func (stranger) Set(name string, _ Value) bool {
	return name == "version" || name == "group" || name == "name"
}
