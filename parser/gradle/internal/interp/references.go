package interp

import (
	"unicode"

	"depcheck/parser/gradle/internal/syntax"
)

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
	case class.Name != "" && unicode.IsUpper(rune(class.Name[0])): // String::trim is called on its argument
		closure.params, call.Args = []syntax.Param{{Names: []string{self.Name}}}, nil
	default:
		closure.scope.Define(self.Name, owner)
	}
	return closure
}
