package interp

import "depcheck/parser/gradle/internal/syntax"

// Declare makes the classes, functions and constants of a source file global.
func (in *Interp) Declare(file *syntax.File) {
	scope := in.Script(file)
	in.declareMembers(file.Body, in.Globals, scope)
	in.unlinked = append(in.unlinked, scope)
}

// Link makes the imports of the declared files take effect, now that what they name is declared too.
func (in *Interp) Link() {
	for _, scope := range in.unlinked {
		for _, stmt := range scope.file.Body.Stmts {
			if clause, ok := stmt.(*syntax.Import); ok {
				in.bindImport(clause, scope)
			}
		}
	}
	in.unlinked = nil
}

// declareMembers declares a body's members in target, to be evaluated in scope when they are needed.
func (in *Interp) declareMembers(body *syntax.Block, target, scope *Scope) {
	in.Spend(len(body.Stmts))
	for _, stmt := range body.Stmts {
		if member, ok := stmt.(*syntax.Var); ok && len(member.Names) == 1 {
			target.define(member.Names[0], &variable{lazy: func() Value { return in.evalMember(member, scope) }})
		} else {
			in.hoist(stmt, target, scope)
		}
	}
}

func (in *Interp) evalMember(member *syntax.Var, scope *Scope) Value {
	if member.Value == nil {
		return Unknown{} // a constructor sets it
	}
	outer := in.doubt
	in.doubt = nil
	value := in.frame(scope, func() Value {
		value, _ := in.initial(member, scope)
		return value
	})
	in.doubt = outer
	return value
}

// hoist declares a function or a class, which code above it may already use.
func (in *Interp) hoist(stmt syntax.Node, target, scope *Scope) {
	switch stmt := stmt.(type) {
	case *syntax.Func:
		target.defineFunction(stmt.Name, &Closure{
			params: stmt.Params, body: stmt.Body, scope: scope, function: stmt, overload: target.functions[stmt.Name],
		})
	case *syntax.Class:
		if stmt.Name == "" {
			in.declareMembers(stmt.Body, target, scope)
			return
		}
		target.Define(stmt.Name, in.newClass(stmt, scope))
	}
}

func (in *Interp) newClass(n *syntax.Class, scope *Scope) *class {
	members := scope.child()
	in.declareMembers(n.Body, members, members)
	return &class{in: in, members: members}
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

// bindImport makes an import of a class's members take effect.
func (in *Interp) bindImport(clause *syntax.Import, scope *Scope) {
	if clause.Package {
		return
	}
	var owner, value Value = nil, Unknown{}
	for _, name := range clause.Path {
		owner, value = value, in.get(value, name)
	}
	if source, ok := value.(*class); ok && clause.Alias == "*" {
		in.Spend(len(source.members.order) + len(source.members.functions))
		for _, name := range source.members.order {
			scope.define(name, source.members.variables[name])
		}
		for name, function := range source.members.functions {
			scope.defineFunction(name, function)
		}
	} else if !isUnknown(value) {
		scope.Define(clause.Alias, value)
	} else if source, ok := owner.(*class); ok {
		scope.defineFunction(clause.Alias, source.members.functions[clause.Path[len(clause.Path)-1]])
	}
}
