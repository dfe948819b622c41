package syntax

import "strings"

func words(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

var (
	groovyModifiers = words("public private protected static final abstract synchronized transient volatile def var")
	kotlinModifiers = words(`public private protected internal final abstract open override const lateinit inline infix
		operator suspend tailrec data sealed enum annotation inner value companion external vararg noinline crossinline`)
	typeSymbols = words(", . ? * : [ ] ( ) ->")
	primitives  = words("void boolean byte char short int long float double")
)

// maxTypeLength bounds the look ahead that tells type arguments from a comparison.
const maxTypeLength = 100

// declaration parses a variable, function or class. It returns nil at any other statement.
func (p *parser) declaration() Node {
	start := p.peek().Start
	modified := p.modifiers()
	switch next := p.token(p.pos + 1); {
	case (p.at("class") || p.at("interface") || !p.kotlin && (p.at("enum") || p.at("trait"))) && next.kind == nameToken,
		p.kotlin && p.at("object") && !next.is(":"):
		return p.class(start)
	case p.kotlin && (p.at("val") || p.at("var")):
		return p.kotlinVariable(start)
	case p.kotlin && p.at("fun") && !next.is("("):
		return p.kotlinFunction(start)
	case p.kotlin && p.accept("typealias"):
		p.skipHeader()
		return &Block{Range: p.from(start)}
	case p.kotlin:
		return nil
	}
	if end := p.groovyType(p.pos); end > 0 && p.token(end).kind == nameToken && !p.token(end).afterNewline && precedence[p.token(end).text] == 0 {
		p.pos = end
	} else if !modified || p.at("{") || p.at("import") || p.at("package") {
		return nil
	}
	return p.groovyMember(start)
}

// modifiers passes annotations and modifiers, and reports whether there were any.
func (p *parser) modifiers() bool {
	known := groovyModifiers
	if p.kotlin {
		known = kotlinModifiers
	}
	for start := p.pos; ; {
		next := p.token(p.pos + 1)
		switch {
		case p.accept("@"):
			for p.name(); p.touches(p.pos) && (p.accept(".") || p.accept(":")); {
				p.name()
			}
			if p.at("(") && p.sameLine() {
				p.skip()
			}
		case p.peek().kind == nameToken && known[p.peek().text] && !next.afterNewline &&
			(next.kind == nameToken && !next.is("in") || !p.kotlin && (next.is("{") || p.at("def") && next.is("("))):
			p.next()
		default:
			return p.pos > start
		}
	}
}

// groovyType returns the index after the type that starts at token i, or 0. As in Groovy, a type is told from a
// method by its capital letter.
func (p *parser) groovyType(i int) int {
	for p.token(i).kind == nameToken && p.token(i+1).is(".") {
		i += 2
	}
	name := p.token(i)
	if name.kind != nameToken || !primitives[name.text] && (name.text == "" || name.text[0] < 'A' || name.text[0] > 'Z') {
		return 0
	}
	i = max(i+1, p.typeArguments(i+1))
	for p.token(i).is("[") && p.token(i+1).is("]") {
		i += 2
	}
	return i
}

// typeArguments returns the index after the <...> that starts at token i, or 0.
func (p *parser) typeArguments(i int) int {
	if !p.token(i).is("<") {
		return 0
	}
	for depth, limit := 0, i+maxTypeLength; i < limit; i++ {
		switch t := p.token(i); {
		case t.is("<"):
			depth++
		case t.is(">"):
			if depth--; depth == 0 {
				return i + 1
			}
		case t.kind != nameToken && (t.kind != symbolToken || !typeSymbols[t.text]):
			return 0
		}
	}
	return 0
}

// typeName parses a type, and returns its name without package or arguments.
func (p *parser) typeName() (name string) {
	for more := true; more; more = p.accept(".") || p.accept("?.") {
		if p.at("(") {
			if p.skip(); p.accept("->") {
				p.descend()
				p.typeName()
				p.ascend()
			}
			continue
		}
		name = p.name()
		p.pos = max(p.pos, p.typeArguments(p.pos))
	}
	for p.at("[") && p.token(p.pos+1).is("]") {
		p.skip()
	}
	if p.kotlin {
		p.accept("?")
	}
	return name
}

// skipHeader passes what stands between a declaration's name and its body.
func (p *parser) skipHeader() {
	for p.peek().kind != endToken && !p.at("{") && !p.at("}") {
		if last := p.token(p.pos - 1); p.atStatementEnd() && !last.is(",") && !last.is(":") && !p.at(":") && !p.at("extends") && !p.at("implements") {
			return
		}
		p.skip()
	}
}

func (p *parser) class(start int) Node {
	class := &Class{}
	enum := p.next().is("enum") || p.pos >= 2 && p.token(p.pos-2).is("enum")
	if p.peek().kind == nameToken {
		class.Name = p.name()
	}
	p.skipHeader()
	class.Body = &Block{Range: p.from(p.token(p.pos - 1).End)}
	switch {
	case p.at("{") && enum:
		p.skip()
	case p.at("{"):
		class.Body = p.block()
	}
	class.Range = p.from(start)
	return class
}

func (p *parser) groovyMember(start int) Node {
	if p.token(p.pos+1).is("(") && !p.at("(") {
		function := &Func{Name: p.name(), Params: p.params()}
		if p.skipHeader(); p.at("{") {
			function.Body = p.block()
		}
		function.Range = p.from(start)
		return function
	}
	variable := &Var{Names: p.paramNames()}
	if p.accept("=") {
		variable.Value = p.command(p.expression())
	}
	variable.Range = p.from(start)
	return variable
}

// qualifiedName parses the name of a Kotlin declaration, with the receiver type that may stand before it.
func (p *parser) qualifiedName() (receiver, name string) {
	p.pos = max(p.pos, p.typeArguments(p.pos))
	for {
		receiver, name = name, p.name()
		p.pos = max(p.pos, p.typeArguments(p.pos))
		if !p.accept(".") && !p.accept("?.") {
			return receiver, name
		}
	}
}

func (p *parser) kotlinVariable(start int) Node {
	p.next()
	variable := &Var{}
	if p.at("(") {
		variable.Names = p.paramNames()
	} else {
		_, name := p.qualifiedName()
		variable.Names = []string{name}
	}
	if p.accept(":") {
		p.typeName()
	}
	if variable.Delegated = p.accept("by"); variable.Delegated || p.accept("=") {
		variable.Value = p.expression()
	} else if p.at("get") && p.token(p.pos+1).is("(") {
		p.next()
		variable.Value = p.functionRest(&Func{}).Body
	}
	variable.Range = p.from(start)
	return variable
}

func (p *parser) kotlinFunction(start int) Node {
	if p.next(); p.at("interface") {
		return p.class(start)
	}
	function := &Func{}
	function.Receiver, function.Name = p.qualifiedName()
	p.functionRest(function).Range = p.from(start)
	return function
}

// functionRest parses a Kotlin function from its parameters on.
func (p *parser) functionRest(function *Func) *Func {
	function.Params = p.params()
	if p.accept(":") {
		p.typeName()
	}
	if p.at("where") {
		p.skipHeader()
	}
	if p.accept("=") {
		function.Body = p.expression()
	} else if p.at("{") {
		function.Body = p.block()
	}
	return function
}

func (p *parser) params() (params []Param) {
	p.commas("(", ")", func() { params = append(params, p.param()) })
	return params
}

func (p *parser) param() Param {
	var param Param
	param.Variadic = p.at("vararg")
	p.modifiers()
	if end := p.groovyType(p.pos); !p.kotlin && end > 0 {
		if after := p.token(end); after.is("...") || after.kind == nameToken && !after.is("in") {
			p.pos = end
		}
	}
	param.Variadic = p.accept("...") || param.Variadic
	param.Names = p.paramNames()
	if p.kotlin && p.accept(":") {
		p.typeName()
	}
	if p.accept("=") {
		param.Default = p.expression()
	}
	return param
}

// paramNames parses a name, or several in parentheses.
func (p *parser) paramNames() (names []string) {
	if !p.at("(") {
		return []string{p.name()}
	}
	for _, param := range p.params() {
		names = append(names, param.Names...)
	}
	if names == nil {
		p.fail()
	}
	return names
}
