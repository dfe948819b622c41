package dsl

import (
	"depcheck/internal/base/lists"
	javaprops "depcheck/internal/base/properties"
	"depcheck/internal/base/secret"
	"depcheck/parser/gradle/internal/interp"
	"depcheck/parser/gradle/internal/syntax"
)

// propertiesFile reads a file of Java properties, keeping the place of each value.
func (r *reader) propertiesFile(name string) *interp.Map {
	text, _ := r.text(name)
	source, all := syntax.NewSource(name, text), &interp.Map{}
	for _, entry := range javaprops.Parse(text) {
		all.Put(entry.Key.String(), r.propertyValue(source, entry))
	}
	return all
}

func (r *reader) readGradleProperties(name string) *interp.Map {
	text, exists := r.text(name)
	if !exists {
		return &interp.Map{}
	}
	return r.parseGradleProperties(name, text, r.mark(name))
}

// propertyValue gives secrets, and the values of the user's own file, no place.
func (r *reader) propertyValue(source *syntax.Source, entry javaprops.Entry) *interp.Text {
	r.Spend(len(entry.Value))
	if key, raw := entry.Key.String(), entry.Value.String(); source.Name == personalName || secret.Is(key, raw) {
		return fromOutside(key, raw)
	}
	return interp.Join(lists.Map(entry.Value, func(piece javaprops.Piece) *interp.Text {
		if piece.Start < 0 {
			return interp.Computed(piece.Text)
		}
		return interp.Written(piece.Text, source.Span(syntax.Range{Start: piece.Start, End: piece.Start + len(piece.Text)}))
	})...)
}
