package syntax

func (p *parser) class(start int) Node {
	class := &Class{}
	enum := p.next().is("enum") || p.pos >= 2 && p.token(p.pos-2).is("enum")
	if p.peek().kind == nameToken {
		class.Name = p.name()
	}
	if p.kotlin {
		class.Params = p.primaryConstructor()
		if p.at(":") && p.token(p.pos+1).kind == nameToken && p.token(p.pos+2).is("(") {
			p.next()
			class.Super = p.name()
			class.SuperArgs = p.arguments()
		}
	} else if p.skipTypeArguments(); p.accept("extends") {
		class.Super = p.typeName()
	}
	p.skipHeader()
	class.Body = &Block{Range: p.from(p.previous().End)}
	outer := p.className
	p.className = class.Name
	defer func() { p.className = outer }()
	switch {
	case p.at("{") && enum:
		open := p.peek().Start
		p.enclosed("{", "}", func() { class.Entries, class.Body.Stmts = p.enumEntries(), p.statements("}") })
		class.Body.Range = p.from(open)
	case p.at("{"):
		class.Body = p.block()
	}
	class.Range = p.from(start)
	return class
}

func (p *parser) primaryConstructor() []Param {
	p.skipTypeArguments()
	header := p.pos
	if p.modifiers(); !p.accept("constructor") {
		p.pos = header
	}
	if !p.at("(") || p.pos == header && !p.sameLine() {
		return nil
	}
	return p.params()
}

// atConstructor reports whether Groovy or Java declares a constructor here.
func (p *parser) atConstructor() bool {
	return p.className != "" && p.at(p.className) && p.token(p.pos+1).is("(")
}

func (p *parser) enumEntries() (entries []Entry) {
	for more := true; more; more = p.accept(",") {
		for p.accept("@") {
			p.annotation()
		}
		if next := p.token(p.pos + 1); p.peek().kind != nameToken || next.kind == nameToken && !next.afterNewline {
			break
		}
		entry := Entry{Name: p.name()}
		if p.at("(") {
			entry.Args = p.arguments()
		}
		if entry.Special = p.at("{"); entry.Special {
			p.skip()
		}
		entries = append(entries, entry)
	}
	return entries
}
