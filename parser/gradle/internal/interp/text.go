package interp

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/project"
)

// Past these, a text forgets where it came from, so that a loop cannot make its history grow without bound.
const (
	maxPieces = 64
	maxRefs   = 16
)

// Text is a string that knows where each of its pieces was written. Some pieces may be unknown. It never changes.
type Text struct {
	pieces []piece
	flag   string
}

type piece struct {
	project.Part
	// hole marks one that is not known, whose Text is "*".
	hole bool
	// undefined is the name that a hole stands for, if nothing defines it.
	undefined string
}

var hole = &Text{pieces: []piece{{Part: project.Part{Text: "*"}, hole: true}}}

// Computed returns a text that is written nowhere.
func Computed(text string) *Text { return Written(text, project.Span{}) }

// Written returns a text that stands, just so, at a place.
func Written(text string, at project.Span) *Text {
	if text == "" {
		return &Text{}
	}
	return &Text{pieces: []piece{{Part: project.Part{Text: text, Def: at}}}}
}

// TextOf returns a value as it would appear in a string.
func TextOf(v Value) *Text {
	switch v := v.(type) {
	case *Text:
		return v
	case Null:
		return &Text{Computed("null").pieces, v.Flag}
	case Bool:
		return Computed(strconv.FormatBool(v.Is))
	case Number:
		if v.Text != "" {
			return Computed(v.Text)
		}
		return Computed(strconv.FormatFloat(v.Is, 'f', -1, 64))
	case Texter:
		return v.Text()
	case Unknown:
		if v.Undefined {
			return &Text{pieces: []piece{{Part: project.Part{Text: "*"}, hole: true, undefined: v.Name}}}
		}
	}
	return hole
}

// StringOf returns a value as it would appear in a string, if it is not null and all of it is known.
func StringOf(v Value) (string, bool) {
	if text := TextOf(v); !IsNull(v) && text.Known() {
		return text.String(), true
	}
	return "", false
}

// Known reports whether every piece is known.
func (t *Text) Known() bool {
	return !slices.ContainsFunc(t.pieces, func(p piece) bool { return p.hole })
}

// Undefined returns the first name in the text that nothing was seen to define, or "".
func (t *Text) Undefined() string {
	return lists.Find(t.pieces, func(p piece) bool { return p.undefined != "" }).undefined
}

// String returns the text, with "*" for each piece that is not known. A nil Text is empty.
func (t *Text) String() string {
	if t == nil {
		return ""
	}
	if len(t.pieces) == 1 {
		return t.pieces[0].Text
	}
	var text strings.Builder
	for _, p := range t.pieces {
		text.WriteString(p.Text)
	}
	return text.String()
}

// Value returns the text for the model. A nil Text is empty.
func (t *Text) Value() project.Value {
	if t == nil {
		return project.Value{}
	}
	return project.Value{Text: t.String(), Parts: lists.Map(t.pieces, func(p piece) project.Part { return p.Part })}
}

// size counts the bytes that are known.
func (t *Text) size() (size int) {
	for _, p := range t.pieces {
		if !p.hole {
			size += len(p.Text)
		}
	}
	return size
}

// Join returns the texts one after the other.
func Join(texts ...*Text) *Text {
	joined := &Text{}
	for _, text := range texts {
		for _, p := range text.pieces {
			if last := len(joined.pieces) - 1; !p.hole || last < 0 || !joined.pieces[last].hole {
				joined.pieces = append(joined.pieces, p)
			}
		}
		if text.flag != "" && len(texts) == 1 {
			joined.flag = text.flag
		}
	}
	switch {
	case len(joined.pieces) <= maxPieces:
		return joined
	case joined.Known():
		return Computed(joined.String())
	}
	return hole
}

// Slice returns the bytes from start to end of what String returns.
func (t *Text) Slice(start, end int) *Text {
	slice, offset := &Text{}, 0
	for _, p := range t.pieces {
		from, to := max(start-offset, 0), min(end-offset, len(p.Text))
		offset += len(p.Text)
		if from < to {
			p.Part = p.Slice(from, to)
			slice.pieces = append(slice.pieces, p)
		}
	}
	return slice
}

// Split cuts the text at each separator.
func (t *Text) Split(separator string) []*Text {
	var fields []*Text
	rest := t
	for field := range strings.SplitSeq(t.String(), separator) {
		fields = append(fields, rest.Slice(0, len(field)))
		rest = rest.Slice(len(field)+len(separator), math.MaxInt)
	}
	return fields
}

// Trim drops the space at both ends.
func (t *Text) Trim() *Text {
	text := t.String()
	trimmed := strings.TrimSpace(text)
	start := strings.Index(text, trimmed)
	return t.Slice(start, start+len(trimmed))
}

// Through returns the text as seen through a reference, whose Text and Offset it fills in.
func (t *Text) Through(ref project.Ref) *Text {
	seen := &Text{slices.Clone(t.pieces), t.flag}
	ref.Text = t.String()
	for i := range seen.pieces {
		p := &seen.pieces[i]
		if len(p.Refs) >= maxRefs {
			p.Def, p.Refs = project.Span{}, nil
		}
		p.Refs = append(slices.Clip(p.Refs), ref)
		ref.Offset += len(p.Text)
	}
	return seen
}

// withRefs returns the text with each of its references changed.
func (t *Text) withRefs(change func(*project.Ref)) *Text {
	changed := &Text{slices.Clone(t.pieces), t.flag}
	for i := range changed.pieces {
		refs := slices.Clone(changed.pieces[i].Refs)
		for j := range refs {
			change(&refs[j])
		}
		changed.pieces[i].Refs = refs
	}
	return changed
}

// interpolated widens the reference that is a template's whole expression to the dollar sign and the braces.
func (t *Text) interpolated(expression, whole project.Span) *Text {
	return t.withRefs(func(ref *project.Ref) {
		if ref.At == expression {
			ref.At, ref.Before, ref.After = whole, "", ""
		}
	})
}

// shared returns what two texts have in common at their ends, around a hole.
func (t *Text) shared(other *Text) *Text {
	a, b := t.String(), other.String()
	if a == b {
		return t
	}
	head, tail, shortest := 0, 0, min(len(a), len(b))
	for head < shortest && a[head] == b[head] {
		head++
	}
	for head+tail < shortest && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	if strings.Contains(a[head:len(a)-tail]+b[head:len(b)-tail], ":") {
		tail = 0 // what follows would be taken for another part of a coordinate
	}
	return Join(t.Slice(0, head), hole, t.Slice(len(a)-tail, len(a)))
}
