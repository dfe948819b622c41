package interp

import (
	"slices"
	"unicode"

	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// Scope is the variables of one block, and the objects whose members can be named in it without a prefix.
type Scope struct {
	parent    *Scope
	file      *syntax.File
	variables map[string]*variable
	order     []string
	functions map[string]*Closure
	// receivers has the innermost last.
	receivers []Value
}

type variable struct {
	value Value
	// lazy yields the value of a class's member when it is first needed.
	lazy func() Value
	// under is the doubt in which it was declared. An assignment in the same doubt is as sure as the variable itself.
	under *project.Span
}

// Script returns a scope for a file whose code configures the receivers.
func (in *Interp) Script(file *syntax.File, receivers ...Value) *Scope {
	return &Scope{parent: in.Globals, file: file, receivers: receivers}
}

func (s *Scope) child(receivers ...Value) *Scope {
	return &Scope{parent: s, file: s.file, receivers: append(slices.Clip(s.receivers), receivers...)}
}

// Define adds a variable.
func (s *Scope) Define(name string, value Value) { s.define(name, &variable{value: value}) }

func (s *Scope) define(name string, v *variable) {
	if s.variables == nil {
		s.variables = map[string]*variable{}
	}
	if s.variables[name] == nil {
		s.order = append(s.order, name)
	}
	s.variables[name] = v
}

// Variables returns the scope's own variables.
func (s *Scope) Variables() *Map {
	all := &Map{}
	for _, name := range s.order {
		all.Put(name, s.variables[name].get())
	}
	return all
}

// Method returns a method that a Groovy script declares, or nil. Kotlin's functions are private to their script.
func (s *Scope) Method(name string) *Closure {
	if s.file.Kotlin {
		return nil
	}
	return s.functions[name]
}

func (s *Scope) variable(name string, outermost *Scope) *variable {
	for ; s != nil && s != outermost; s = s.parent {
		if v := s.variables[name]; v != nil {
			return v
		}
	}
	return nil
}

func (s *Scope) function(name string) *Closure {
	for ; s != nil; s = s.parent {
		if f := s.functions[name]; f != nil {
			return f
		}
	}
	return nil
}

func (v *variable) get() Value {
	if lazy := v.lazy; lazy != nil {
		v.value, v.lazy = Unknown{}, nil // a member that needs itself is unknown
		v.value = lazy()
	}
	return v.value
}

// lookup returns the value of a bare name, or nil.
func (in *Interp) lookup(name string, scope *Scope) Value {
	if v := scope.variable(name, in.Globals); v != nil {
		return v.get()
	}
	for _, receiver := range slices.Backward(scope.receivers) {
		if value := in.property(receiver, name); value != nil {
			return value
		}
	}
	if v := in.Globals.variables[name]; v != nil {
		return v.get()
	}
	return nil
}

// Global returns a global's value, or nil.
func (in *Interp) Global(name string) Value {
	if v := in.Globals.variables[name]; v != nil {
		return v.get()
	}
	return nil
}

// qualified returns the class that a name after a package prefix stands for, or an Unknown of that name.
func (in *Interp) qualified(name string) Value {
	if name != "" && unicode.IsUpper(rune(name[0])) {
		if class := in.Global(name); class != nil {
			return class
		}
	}
	return Unknown{Name: name}
}

// Declare makes the classes, functions and constants of a source file global.
func (in *Interp) Declare(file *syntax.File) {
	in.declareMembers(file.Body, in.Globals, in.Script(file))
}

// declareMembers declares a body's members in target, to be evaluated in scope when they are needed.
func (in *Interp) declareMembers(body *syntax.Block, target, scope *Scope) {
	for _, stmt := range body.Stmts {
		if member, ok := stmt.(*syntax.Var); ok && len(member.Names) == 1 {
			target.define(member.Names[0], &variable{lazy: func() Value { return in.member(member, scope) }})
		} else {
			in.hoist(stmt, target, scope)
		}
	}
}

func (in *Interp) member(member *syntax.Var, scope *Scope) Value {
	if member.Value == nil {
		return Unknown{} // a constructor sets it
	}
	outer := in.doubt
	in.doubt = nil
	value := in.frame(scope, func() Value { return in.initial(member, scope) })
	in.doubt = outer
	return value
}

// hoist declares a function or a class, which code above it may already use.
func (in *Interp) hoist(stmt syntax.Node, target, scope *Scope) {
	switch stmt := stmt.(type) {
	case *syntax.Func:
		if target.functions == nil {
			target.functions = map[string]*Closure{}
		}
		target.functions[stmt.Name] = &Closure{stmt.Params, stmt.Body, scope, stmt, target.functions[stmt.Name]}
	case *syntax.Class:
		if stmt.Name == "" {
			in.declareMembers(stmt.Body, target, scope)
			return
		}
		members := scope.child()
		in.declareMembers(stmt.Body, members, members)
		target.Define(stmt.Name, &class{in: in, members: members})
	}
}

// class stands for a class and for all of its instances, whose own state is unknown.
type class struct {
	Empty
	in      *Interp
	members *Scope
}

func (c *class) Get(name string) Value {
	if v := c.members.variables[name]; v != nil {
		return v.get()
	}
	return nil
}

func (c *class) Set(name string, _ Value) bool {
	v := c.members.variables[name]
	if v != nil {
		*v = variable{value: Unknown{}}
	}
	return v != nil
}

func (c *class) Call(call *Call) Value {
	if method := c.members.functions[call.Name]; method != nil {
		return c.in.Invoke(method, call)
	}
	if call.Name == "call" {
		return c
	}
	return nil
}

// bind makes an import of a class's members take effect.
func (in *Interp) bind(clause *syntax.Import, scope *Scope) {
	if clause.Package {
		return
	}
	var value Value = Unknown{}
	for _, name := range clause.Path {
		value = in.get(value, name)
	}
	switch {
	case isUnknown(value):
	case clause.Alias == "*":
		scope.receivers = append([]Value{value}, scope.receivers...)
	default:
		scope.Define(clause.Alias, value)
	}
}
