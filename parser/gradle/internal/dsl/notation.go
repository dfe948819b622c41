package dsl

import (
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// notations returns the dependencies that a call's arguments name, one in each item.
func (r *reader) notations(c *call) *interp.List {
	values := c.Values()
	keys := []string{"group", "name", "version", "configuration", "classifier", "ext"}
	first, isText := c.Arg(0).(*interp.Text)
	positional := syntax.IsKotlin(c.At.File) && isText && !strings.Contains(first.String(), ":") && len(values.Items) > 1
	if c.Named == nil && !positional {
		return &interp.List{Items: slices.Clone(values.Items)}
	}
	if notation := c.Named.At("dependencyNotation"); notation != nil {
		return listOf(notation)
	}
	fields := &interp.Map{}
	for i, key := range keys {
		if v := c.Param(i, key); v != nil {
			fields.Put(key, v)
		}
	}
	if c.Named != nil {
		for _, key := range c.Named.Keys {
			fields.Put(key, c.Named.At(key))
		}
	}
	return listOf(fields)
}

// declaration makes a new declaration from any of the ways to write one.
func (r *reader) declaration(notation value) *declaration {
	r.Spend(10)
	d := &declaration{r: r}
	switch notation := notation.(type) {
	case *declaration:
		*d = *notation
		d.exclusions, d.gaps = slices.Clone(d.exclusions), slices.Clone(d.gaps)
	case catalogEntry:
		return r.declaration(notation.resolve())
	case *catalogLibrary:
		return r.declaration(notation.declaration)
	case *gradleProject:
		d.project = notation
	case namedProjects:
		d.project = notation.project
	case *interp.Map:
		d.group, d.name = textOrNil(notation.At("group")), interp.TextOf(notation.At("name"))
		d.classifier = textOrNil(notation.At("classifier"))
		d.setVersion(textOrNil(notation.At("version")))
		d.extension, _ = interp.StringOf(notation.At("ext"))
		d.intransitive = d.extension != ""
		if transitive, known := interp.Truth(notation.At("transitive")); known && notation.At("transitive") != nil {
			d.intransitive = !transitive
		}
	default:
		d.parse(interp.TextOf(notation))
	}
	return d
}

// parse reads group:name:version:classifier@extension.
func (d *declaration) parse(text *interp.Text) {
	whole := text.String()
	if at := strings.LastIndex(whole, "@"); at >= 0 {
		d.extension, d.intransitive, text = whole[at+1:], true, text.Slice(0, at)
	}
	d.r.Spend(len(whole) / 8)
	fields := text.Split(":")
	if len(fields) < 3 && !text.Known() {
		// What is not known may hold colons, so only what comes before it can be placed.
		known, _, _ := strings.Cut(whole, "*")
		fields = append(interp.Join(text.Slice(0, len(known)), unknownText).Split(":"), unknownText)
	}
	fields = append(fields, nil, nil, nil)
	d.group, d.name, d.classifier = fields[0], fields[1], fields[3]
	d.setVersion(fields[2])
}

func (d *declaration) setVersion(version *interp.Text) {
	d.version = version
	if version == nil {
		return
	}
	if strict, _, isStrict := strings.Cut(version.String(), "!!"); isStrict {
		d.version, d.strength = version.Slice(0, len(strict)), project.Strict
	}
}
