package interp

import (
	"cmp"

	"depcheck/parser/gradle/internal/syntax"
)

func (in *Interp) selection(n *syntax.Member, scope *Scope) Value {
	x, name := in.eval(n.X, scope), in.memberName(n, scope)
	switch {
	case name == "class", name == "java" && isUnknown(x), IsNull(x) && n.Op == "?.":
		return x
	case name == "":
		in.host.Blurred(x)
		return Unknown{}
	case n.Op == ".&" || n.Op == "::":
		if function := scope.function(name); function != nil {
			return function
		}
		return reference(x, name, n.Range, scope)
	}
	if getter := scope.extensionProperty(name); getter != nil && !isUnknown(x) && in.property(x, name) == nil {
		return in.mention(in.invokeExtension(getter, &Call{}, x), n, name)
	}
	return in.mention(outOfProvider(in.get(x, name), x, name), n, name)
}

// memberName returns the name that a member expression selects, or "" if that is not known.
func (in *Interp) memberName(n *syntax.Member, scope *Scope) string {
	if n.Computed == nil {
		return n.Name
	}
	name, _ := StringOf(in.eval(n.Computed, scope))
	return name
}

// get returns a member that is named with its receiver.
func (in *Interp) get(x Value, name string) Value {
	if value := in.property(x, name); value != nil {
		return value
	}
	switch x := x.(type) {
	case *Map:
		if !x.Open && name != "size" && name != "keys" && name != "values" && name != "entries" {
			return Null{}
		}
	case Unknown:
		in.host.Blurred(in.fields[name]...)
		if syntax.IsCapitalized(name) { // a class after its package
			return cmp.Or[Value](in.Global(name), Unknown{Name: name})
		}
		return Unknown{Name: name}
	case Object:
		if name != "orNull" && name != "asFile" {
			return Unknown{Name: name}
		}
	}
	// Groovy and Kotlin both let a getter stand without its parentheses.
	if value := in.builtinMethod(x, &Call{Name: name}); value != nil {
		return value
	}
	if list, ok := x.(*List); ok {
		return in.spread(list, func(item Value) Value { return in.get(item, name) })
	}
	return Unknown{Name: name}
}

// property returns a member that x really has, or nil.
func (in *Interp) property(x Value, name string) Value {
	switch x := x.(type) {
	case *Map:
		return x.At(name)
	case Object:
		return x.Get(name)
	}
	return nil
}

func (in *Interp) index(x, key Value) Value {
	list, isList := x.(*List)
	if position, ok := key.(Number); ok && isList && list.certain() {
		i := int(position.Is)
		if i < 0 {
			i += len(list.Items)
		}
		if i < 0 || i >= len(list.Items) {
			return Null{}
		}
		return list.Items[i]
	}
	if positions, ok := key.(*List); ok && isList {
		return in.spread(positions, func(position Value) Value { return in.index(list, position) })
	}
	name, known := StringOf(key)
	switch x.(type) {
	case *Map, Object:
		if known {
			return in.get(x, name)
		}
	}
	in.host.Blurred(x)
	return Unknown{}
}

// reference returns the closure that a method reference stands for. The owner is nil in Kotlin's ::name.
func reference(owner Value, name string, at syntax.Range, scope *Scope) *Closure {
	// These names cannot hide a script's own.
	self, rest := &syntax.Ident{Range: at, Name: "<self>"}, &syntax.Ident{Range: at, Name: "<rest>"}
	call := &syntax.Call{
		Range: at,
		Fun:   &syntax.Member{Range: at, X: self, Op: ".", Name: name},
		Args:  []syntax.Arg{{Range: at, Value: &syntax.Unary{Range: at, Op: "*", X: rest}}},
	}
	closure := &Closure{params: []syntax.Param{{Names: []string{rest.Name}, Variadic: true}}, body: call, scope: scope.child()}
	switch class, _ := owner.(Unknown); {
	case owner == nil:
		call.Fun = &syntax.Ident{Range: at, Name: name}
	case syntax.IsCapitalized(class.Name): // String::trim is called on its argument
		closure.params, call.Args = []syntax.Param{{Names: []string{self.Name}}}, nil
	default:
		closure.scope.Define(self.Name, owner)
	}
	return closure
}
