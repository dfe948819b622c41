package interp

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/syntax"
)

func (in *Interp) unary(n *syntax.Unary, x Value) Value {
	switch n.Op {
	case "(", "!!", "*":
		return x
	case "!":
		is, known := in.test(x, n)
		return boolean(!is, known)
	case "-":
		return in.operate("-", Number{}, x)
	}
	return Unknown{}
}

func (in *Interp) binary(n *syntax.Binary, scope *Scope) Value {
	x := in.eval(n.X, scope)
	right := func() Value { return in.eval(n.Y, scope) }
	switch n.Op {
	case "&&", "||":
		return in.logical(n, x, right)
	case "?:":
		is, known := Truth(x)
		if scope.file.Kotlin {
			is, known = !IsNull(x), !isUnknown(x)
		}
		switch {
		case !known:
			return in.undecided(n.X, func() Value { return x }, right)
		case is:
			return x
		}
		return defaulted(right(), x)
	case "as":
		return cast(x, n.Y.(*syntax.Ident).Name, scope.file.Kotlin)
	case "is", "!is", "instanceof", "!instanceof":
		return in.operate(n.Op, x, Unknown{Name: n.Y.(*syntax.Ident).Name})
	}
	result := in.operate(n.Op, x, right())
	if compared, ok := result.(Bool); ok && compared.Is && compared.Flag != "" {
		in.host.Tested(compared.Flag, in.file.Span(n.Range)) // here the flag would make it false
		return Bool{Is: true}
	}
	return result
}

// defaulted marks the value that stands in for an absent property as one that the property's flag can set.
func defaulted(value, absent Value) Value {
	if flag := flagOf(absent); flagOf(value) == "" && !strings.Contains(flag, "=") && !IsNull(value) {
		return WithFlag(value, flag)
	}
	return value
}

func (in *Interp) logical(n *syntax.Binary, x Value, right func() Value) Value {
	decisive := n.Op == "||"
	is, known := in.test(x, n.X)
	if known && is == decisive {
		return Bool{Is: decisive}
	}
	var y Value
	if known {
		y = right()
	} else {
		in.undecided(n.X, func() Value { y = right(); return y })
	}
	second, secondKnown := in.test(y, n.Y)
	return boolean(second, secondKnown && (known || second == decisive))
}

func cast(x Value, typeName string, kotlin bool) Value {
	switch strings.ToLower(typeName) {
	case "boolean":
		if !kotlin {
			return WithFlag(boolean(Truth(x)), flagOf(x))
		}
	case "int", "integer":
		if text, ok := x.(*Text); ok {
			return number(text.String())
		}
	}
	return x
}

func (in *Interp) operate(op string, x, y Value) Value {
	switch op {
	case "==", "===":
		return equals(x, y)
	case "!=", "!==", "!in", "!is", "!instanceof":
		positive := in.operate(cmp.Or(strings.Trim(op, "!="), "=="), x, y)
		is, known := Truth(positive)
		return WithFlag(boolean(!is, known), flagOf(positive))
	case "in":
		return in.method(y, &Call{Name: "contains", Args: []Value{x}})
	case "is", "instanceof":
		return isInstance(x, y)
	case "<", ">", "<=", ">=":
		order, known := compare(x, y)
		return boolean(order < 0 && op[0] == '<' || order > 0 && op[0] == '>' || order == 0 && len(op) == 2, known)
	case "=~", "==~":
		return in.method(x, &Call{Name: op, Args: []Value{y}})
	}
	if a, ok := x.(Number); ok {
		if b, ok := y.(Number); ok {
			return in.arithmetic(op, a.Is, b.Is)
		}
	}
	if name := map[string]string{"+": "plus", "-": "minus", "<<": "leftShift"}[op]; name != "" {
		_, isTexter := y.(Texter)
		if _, isList := y.(*List); (isList || isObject(y) && !isTexter) && isUnknown(x) && op == "+" {
			x = &List{[]Value{x}}
		} else if _, isText := y.(*Text); isText && isUnknown(x) && op == "+" {
			x = hole
		}
		return in.method(x, &Call{Name: name, Args: []Value{y}})
	}
	return Unknown{}
}

func (in *Interp) arithmetic(op string, a, b float64) Value {
	switch op {
	case "+":
		return Number{Is: a + b}
	case "-":
		return Number{Is: a - b}
	case "*":
		return Number{Is: a * b}
	case "%":
		return Number{Is: math.Mod(a, b)}
	case "..", "..<":
		if a > b || b-a > maxItems {
			break
		}
		var items []Value
		for i := 0.0; i < b-a || i == b-a && op == ".."; i++ {
			items = append(items, Number{Is: a + i})
		}
		return in.listOf(items)
	}
	return Unknown{}
}

func isInstance(x, class Value) Value {
	name, _ := class.(Unknown)
	kind := map[string]string{"String": "text", "CharSequence": "text", "List": "list", "Collection": "list", "Map": "map"}[name.Name]
	switch x.(type) {
	case *Text:
		return boolean(kind == "text", kind != "")
	case *List:
		return boolean(kind == "list", kind != "")
	case *Map:
		return boolean(kind == "map", kind != "")
	}
	return boolean(false, IsNull(x))
}

func numeric(v Value) (float64, bool) {
	if object, ok := v.(Numeric); ok {
		return object.Number(), true
	}
	n, ok := v.(Number)
	return n.Is, ok
}

func compare(x, y Value) (order int, known bool) {
	if a, ok := numeric(x); ok {
		b, ok := numeric(y)
		return cmp.Compare(a, b), ok
	}
	a, aIsText := x.(*Text)
	b, bIsText := y.(*Text)
	if aIsText && bIsText && a.Known() && b.Known() {
		return strings.Compare(a.String(), b.String()), true
	}
	return 0, false
}

// equals compares two values. When they differ, the result carries the flag that would make them equal.
func equals(x, y Value) Value {
	if flagOf(x) == "" {
		x, y = y, x
	}
	is, known := same(x, y)
	flag := flagOf(x)
	switch {
	case !known:
		return Unknown{}
	case flag == "" || strings.Contains(flag, "="):
		return Bool{Is: is}
	case IsNull(y) && is:
		return Bool{Is: true, Flag: flag}
	}
	if wanted, ok := StringOf(y); ok && !is && isWritten(y) {
		return Bool{Flag: flag + "=" + wanted}
	}
	return Bool{Is: is}
}

// isWritten reports whether a value is spelt out in the build, and so is no secret from the environment.
func isWritten(v Value) bool {
	text, ok := v.(*Text)
	return !ok || text.flag == "" && !slices.ContainsFunc(text.pieces, func(p piece) bool { return p.Def.IsZero() })
}

func same(x, y Value) (is, known bool) {
	if isUnknown(x) || isUnknown(y) {
		return false, false
	}
	if IsNull(x) || IsNull(y) {
		return IsNull(x) == IsNull(y), true
	}
	if order, known := compare(x, y); known {
		return order == 0, true
	}
	switch a := x.(type) {
	case Bool:
		b, ok := y.(Bool)
		return ok && a.Is == b.Is, true
	case *Text:
		switch y.(type) {
		case Bool, Number:
			return false, true
		}
	case Object:
		if a, ok := StringOf(x); ok {
			b, ok := StringOf(y)
			return a == b, ok
		}
		_, isObject := y.(Object)
		return x == y, isObject
	}
	return false, false
}
