package maven

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/internal/base/xmltree"
	"depcheck/project"
)

// The limits on expanding the properties of one POM.
const (
	maxPropertyNesting = 100
	// maxExpansion counts bytes of text, and recordSize for each part and each reference to it.
	maxExpansion = 16 << 20
	recordSize   = 256
)

// expansion is a property with the properties in it expanded.
type expansion struct {
	definition definition
	value      project.Value
	done       bool
}

func (m *model) text(e *element) string {
	if text := e.Text(); !isUnresolved(text) {
		return text
	}
	return m.value(e).Text
}

// value returns an element's text with its properties expanded. One that nothing defines stays as written.
func (m *model) value(e *element) project.Value { return m.expand(e.Text(), e) }

// literalOf returns the text of an element of a parent in the build that mentions no property. Its children share that.
func (l *loader) literalOf(e *element) project.Value {
	return l.literals.Get(e, func(e *element) project.Value {
		return project.Value{Text: e.Text(), Parts: slices.Clip(e.Locator().Parts(0, len(e.Text())))}
	})
}

// expand expands text, which is the element's, or comes from outside any POM when that is nil.
func (m *model) expand(text string, e *element) project.Value {
	var locator *xmltree.Locator
	if text != "" && e != nil && m.file.own && m.owns(e) {
		if e.Doc != m.file.Doc && !isUnresolved(text) {
			return m.loader.literalOf(e)
		}
		locator = e.Locator()
	} else if !isUnresolved(text) {
		return project.Value{Text: text}
	}
	literal := func(from, to int) project.Value {
		if locator == nil {
			return project.Value{Text: text[from:to]}
		}
		return project.Value{Text: text[from:to], Parts: locator.Parts(from, to)}
	}

	var pieces []project.Value
	for from := 0; from < len(text) && m.err == nil; {
		name, start, end := nextMention(text, from)
		pieces = append(pieces, literal(from, start))
		if start < end {
			piece := literal(start, end)
			if value, defined := m.lookUp(name, e); defined {
				piece = seenThrough(value, name, piece.Parts)
				m.charge(piece, e)
			}
			pieces = append(pieces, piece)
		}
		from = end
	}
	return concat(pieces...)
}

// lookUp returns a property's expanded value. A fault is blamed on user, which may be nil.
func (m *model) lookUp(name string, user *element) (value project.Value, defined bool) {
	x := m.expansions[name]
	switch {
	case x == nil && m.depth >= maxPropertyNesting:
		m.fail(user, "properties are nested deeper than the limit of %d", maxPropertyNesting)
		return project.Value{}, false
	case x == nil:
		x = &expansion{definition: m.definitionOf(name)}
		m.expansions[name] = x
		m.depth++
		x.value, x.done = m.expand(x.definition.text, x.definition.element), true
		m.depth--
	case !x.done:
		m.fail(user, "the property %q is defined in terms of itself", name)
	}
	return x.value, x.definition.found
}

// charge counts a value against maxExpansion.
func (m *model) charge(value project.Value, user *element) {
	m.spent += len(value.Text)
	for _, part := range value.Parts {
		m.spent += recordSize * (1 + len(part.Refs))
	}
	if m.spent > maxExpansion {
		m.fail(user, "properties expand to more than the limit of %d MB", maxExpansion>>20)
	}
}

func (m *model) fail(at *element, format string, args ...any) {
	if m.err == nil {
		m.err = errorAt(cmp.Or(at, m.file.element), format, args...)
	}
}

// seenThrough returns a property's value as seen through one mention of it.
func seenThrough(value project.Value, name string, use []project.Part) project.Value {
	if len(use) != 1 || use[0].Def.IsZero() {
		return value
	}
	parts := slices.Clone(partsOf(value))
	ref := project.Ref{At: use[0].Def, Name: name, Text: value.Text}
	for i := range parts {
		parts[i].Refs = append(slices.Clip(parts[i].Refs), ref)
		ref.Offset += len(parts[i].Text)
	}
	return project.Value{Text: value.Text, Parts: parts}
}

func partsOf(value project.Value) []project.Part {
	if value.Parts == nil && value.Text != "" {
		return []project.Part{{Text: value.Text}}
	}
	return value.Parts
}

// concat joins values. The result has parts only if one of them has.
func concat(values ...project.Value) project.Value {
	values = slices.DeleteFunc(values, func(v project.Value) bool { return v.Text == "" })
	if len(values) == 1 {
		return values[0]
	}
	located := slices.ContainsFunc(values, func(v project.Value) bool { return v.Parts != nil })
	var text strings.Builder
	var parts []project.Part
	for _, value := range values {
		text.WriteString(value.Text)
		if located {
			parts = append(parts, partsOf(value)...)
		}
	}
	return project.Value{Text: text.String(), Parts: parts}
}
