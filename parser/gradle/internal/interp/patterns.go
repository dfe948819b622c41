package interp

import (
	"regexp"
	"strings"
)

// maxPatternWork bounds the size of a pattern times the size of the text that a script matches it against.
const maxPatternWork = 1 << 16

// pattern is a regular expression, which a method that takes a text too must not read as one.
type pattern struct {
	Empty
	source *Text
}

// newPattern returns an Unknown for a pattern with options.
func newPattern(source Value, options int) Value {
	if options > 0 {
		return Unknown{}
	}
	return pattern{source: TextOf(source)}
}

// patternMethods gives, for a method that is passed a pattern, the one that takes the same as a text.
var patternMethods = map[string]string{
	"replace": "replaceAll", "contains": "=~",
	"replaceAll": "replaceAll", "replaceFirst": "replaceFirst", "matches": "matches", "=~": "=~", "==~": "==~",
}

// withPattern calls a text's method whose first argument is a pattern, or returns nil.
func (in *Interp) withPattern(text *Text, p pattern, call *Call) Value {
	if !text.Known() || !p.source.Known() || len(call.Args) > 1 && !TextOf(call.Args[1]).Known() {
		return nil
	}
	return in.textMatch(text, &Call{Name: patternMethods[call.Name], Args: append([]Value{p.source}, call.Args[1:]...)})
}

// textMatch runs a script's own regular expression, where Go's dialect can read it.
func (in *Interp) textMatch(text *Text, call *Call) Value {
	s, source := text.String(), call.String(0)
	switch call.Name {
	case "matches", "==~":
		source = "^(?:" + source + ")$"
	case "=~", "replaceAll", "replaceFirst":
	default:
		return nil
	}
	work := (len(s) + 1) * (len(source) + len(call.String(1)) + 1)
	if work > maxPatternWork {
		return Unknown{}
	}
	in.Spend(100 + work/16)
	compiled, err := regexp.Compile(source)
	switch {
	case err != nil || strings.Contains(call.String(1), "$"):
		return Unknown{}
	case call.Name == "replaceAll":
		return in.sized(Computed(compiled.ReplaceAllLiteralString(s, call.String(1))))
	case call.Name == "replaceFirst":
		if found := compiled.FindStringIndex(s); found != nil {
			return in.sized(Computed(s[:found[0]] + call.String(1) + s[found[1]:]))
		}
		return text
	}
	return Bool{Is: compiled.MatchString(s)}
}
