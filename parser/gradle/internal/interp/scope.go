package interp

import (
	"cmp"
	"slices"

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
	// delegate is the object that a Kotlin variable is declared "by", and that keeps what is assigned to it.
	delegate Object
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

func (s *Scope) defineFunction(name string, function *Closure) {
	if s.functions == nil {
		s.functions = map[string]*Closure{}
	}
	s.functions[name] = function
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

// extensionProperty returns the getter of Kotlin's extension property of that name, or nil.
func (s *Scope) extensionProperty(name string) *Closure {
	if !s.file.Kotlin {
		return nil
	}
	if f := s.function(name); f != nil && f.function.Getter {
		return f
	}
	return nil
}

// getter returns the function that a bare name calls, or nil: in Groovy, osName stands for getOsName().
func (s *Scope) getter(name string) *Closure {
	if s.file.Kotlin || name == "" {
		return s.extensionProperty(name)
	}
	if f := s.function("get" + syntax.Capitalize(name)); f != nil && len(f.params) == 0 {
		return f
	}
	return nil
}

// get returns nil for a variable that is not there.
func (v *variable) get() Value {
	if v == nil {
		return nil
	}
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
	return in.Global(name)
}

// Global returns a global's value, or nil.
func (in *Interp) Global(name string) Value { return in.Globals.variables[name].get() }

// Named returns the class of that name that the running script declares, or else a global's value, or nil.
func (in *Interp) Named(name string) Value {
	return cmp.Or(in.script, in.Globals).variable(name, nil).get()
}
