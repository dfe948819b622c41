package interp

import (
	"slices"
	"strings"
)

// builtinFunction calls a function of the standard libraries, or returns nil.
func (in *Interp) builtinFunction(call *Call, scope *Scope) Value {
	closure := call.Closure()
	switch call.Name {
	case "listOf", "mutableListOf", "arrayListOf", "setOf", "mutableSetOf", "arrayOf", "sequenceOf", "emptyList", "Pair", "Triple":
		return in.listOf(slices.Clone(call.Args))
	case "listOfNotNull":
		return in.listOf(slices.DeleteFunc(slices.Clone(call.Args), IsNull))
	case "ArrayList", "HashSet", "LinkedHashSet":
		return in.listOf(slices.Clone(in.items(call.Arg(0))))
	case "mapOf", "mutableMapOf", "hashMapOf", "linkedMapOf", "emptyMap", "HashMap", "LinkedHashMap":
		return in.mapOf(call.Args)
	case "Regex":
		return newPattern(call.Arg(0), len(call.Args)-1)
	case "sprintf":
		return in.format(call.Args)
	case "println", "print", "printf":
		return Null{}
	case "uri", "requireNotNull", "checkNotNull", "closureOf", "delegateClosureOf", "Action":
		return call.Arg(0)
	case "error", "TODO":
		if in.doubt != nil {
			in.flow.jump = "throw"
		}
		return Unknown{}
	}
	switch {
	case closure == nil:
	case call.Name == "lazy", call.Name == "provider", call.Name == "run" && scope.file.Kotlin:
		return in.Apply(closure)
	case call.Name == "with" && len(call.Args) == 2:
		return in.Ask(closure, call.Args[0])
	case call.Name == "buildList":
		return in.Configure(closure, &List{})
	}
	return nil
}

// builtinMethod calls a method of the standard libraries, or returns nil.
func (in *Interp) builtinMethod(x Value, call *Call) (result Value) {
	switch x := x.(type) {
	case *Text:
		result = in.textMethod(x, call)
	case *List:
		result = in.listMethod(x, call)
	case *Map:
		result = in.mapMethod(x, call)
	case Lister:
		result = in.listMethod(x.List(), call)
	case Unknown:
		if x.Name == "String" && call.Name == "format" {
			return in.format(call.Args)
		}
		if call.Name == "get" || call.Name == "toString" && x.Perhaps == nil {
			return Unknown{}
		}
		return nil
	}
	if result == nil && call.Closure() != nil {
		result = in.scopeFunction(x, call)
	}
	if result == nil {
		result = commonMethod(x, call)
	}
	return result
}

// scopeFunction calls a method with which any value, or a provider of one, runs a closure.
func (in *Interp) scopeFunction(x Value, call *Call) Value {
	closure := call.Closure()
	switch call.Name {
	case "let":
		return in.Apply(closure, x)
	case "map", "flatMap":
		if IsNull(x) {
			return x
		}
		return defaulted(in.Apply(closure, x), x)
	case "also", "ifPresent":
		if call.Name == "also" || !IsNull(x) {
			in.Apply(closure, x)
		}
		return x
	case "with", "run":
		return in.Ask(closure, x)
	case "apply", "tap", "configure":
		return in.Configure(closure, x)
	case "takeIf", "takeUnless":
		is, known := Truth(in.Apply(closure, x))
		if !known {
			return perhaps(x)
		}
		if is == (call.Name == "takeIf") {
			return x
		}
		return Null{}
	}
	return nil
}

// commonMethod calls a method that any value has. Providers and optionals are not told from the values in them.
func commonMethod(x Value, call *Call) Value {
	switch call.Name {
	case "get", "getOrNull", "orNull", "asFile", "getAsFile", "asProvider", "orElseThrow", "requiredVersion", "forUseAtConfigurationTime":
		if len(call.Args) == 0 {
			return x
		}
	case "getOrElse", "orElse":
		if len(call.Args) != 1 || call.Closure() != nil {
			break
		}
		if IsNull(x) {
			return defaulted(call.Args[0], x)
		}
		return x
	case "isPresent", "present":
		return WithFlag(Bool{Is: !IsNull(x)}, flagOf(x))
	case "toString":
		return TextOf(x)
	case "equals", "is":
		return equals(x, call.Arg(0))
	case "to":
		if len(call.Args) == 1 {
			return &List{[]Value{x, call.Args[0]}}
		}
	case "not":
		is, known := Truth(x)
		return boolean(!is, known)
	case "asBoolean":
		return WithFlag(boolean(Truth(x)), flagOf(x))
	case "toBoolean", "toBooleanStrict":
		return ParseBool(x)
	case "isNullOrEmpty", "isNullOrBlank":
		return boolean(true, IsNull(x))
	case "orEmpty":
		if IsNull(x) {
			return defaulted(&Text{}, x)
		}
		return x
	}
	return nil
}

// ParseBool reads a value as Boolean.parseBoolean does.
func ParseBool(v Value) Value {
	text := TextOf(v)
	parsed := boolean(strings.EqualFold(text.String(), "true"), text.Known())
	if flag := flagOf(v); flag != "" && !strings.Contains(flag, "=") {
		return WithFlag(parsed, flag+"=true")
	}
	return parsed
}
