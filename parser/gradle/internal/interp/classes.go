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
		} else if bad, ok := stmt.(*syntax.Bad); ok {
			in.unparsed = append(in.unparsed, unparsedMember{bad, scope.file})
		} else {
			in.hoist(stmt, target, scope)
		}
	}
}

func (in *Interp) evalMember(member *syntax.Var, scope *Scope) Value {
	if member.Value == nil {
		return Unknown{} // a constructor sets it
	}
	defer in.surely()()
	return in.frame(scope, func() Value {
		value, _ := in.initial(member, scope)
		return value
	})
}

// hoist declares a function or a class, which code above it may already use.
func (in *Interp) hoist(stmt syntax.Node, target, scope *Scope) {
	switch stmt := stmt.(type) {
	case *syntax.Func:
		function := newFunction(stmt, scope)
		function.overload = target.functions[stmt.Name]
		target.defineFunction(stmt.Name, function)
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
	c := &class{in: in, node: n, members: members}
	for _, param := range n.Params {
		members.Define(param.Names[0], Unknown{})
	}
	for _, stmt := range n.Body.Stmts {
		if field, ok := stmt.(*syntax.Var); ok {
			in.noteField(field, scope.file)
		}
		if method, ok := stmt.(*syntax.Func); ok && method.Name != n.Name {
			in.methods[method.Name] = append(in.methods[method.Name], newFunction(method, members))
		}
	}
	for _, entry := range n.Entries {
		members.define(entry.Name, &variable{lazy: func() Value { return c.constant(entry) }})
	}
	return c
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
