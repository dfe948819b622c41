package document

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"depcheck/internal/spelling"
)

// Value is a value in a Document, with the key that it stands under.
type Value struct {
	Key  string
	doc  *Document
	node *yaml.Node
}

func (d *Document) value(key string, node *yaml.Node) Value {
	if node.Alias != nil {
		node = node.Alias
	}
	return Value{Key: key, doc: d, node: node}
}

// Fail records an error at the value's line.
func (v Value) Fail(format string, args ...any) {
	v.doc.fail(v.node.Line, fmt.Sprintf(format, args...))
}

// IsScalar reports whether the value is neither a list nor a mapping.
func (v Value) IsScalar() bool { return v.node.Kind == yaml.ScalarNode }

func (v Value) isNull() bool { return v.node.Tag == "!!null" }

// Raw returns a scalar exactly as typed.
func (v Value) Raw() string {
	if !v.IsScalar() {
		v.Fail("%s takes a single value", v.Key)
		return ""
	}
	return v.node.Value
}

// Text returns a scalar that is safe to print.
func (v Value) Text() string {
	text := v.Raw()
	switch {
	case strings.ContainsFunc(text, unicode.IsControl):
		v.Fail("%s %q holds a control character; %s", v.Key, text, backslashAdvice)
	case strings.ContainsRune(text, utf8.RuneError):
		v.Fail("%s %q is not UTF-8; save the file as UTF-8", v.Key, text)
	}
	return text
}

// Word returns a scalar in lower case and without padding.
func (v Value) Word() string { return strings.ToLower(strings.TrimSpace(v.Raw())) }

// List reads each entry. "none" is the empty list, and a lone entry needs no brackets.
func List[T any](v Value, read func(Value) T) []T {
	nodes := v.node.Content
	switch {
	case v.IsScalar() && v.Word() == "none":
	case v.node.Kind != yaml.SequenceNode:
		nodes = []*yaml.Node{v.node}
	case len(nodes) > maxEntries:
		v.Fail("%s has more than the limit of %d entries", v.Key, maxEntries)
		return nil
	}
	list := make([]T, 0, len(nodes))
	for _, node := range nodes {
		entry := v.doc.value(v.Key, node)
		if entry.isNull() {
			entry.Fail("%s has an empty entry", v.Key)
		}
		if v.doc.err != nil {
			break
		}
		list = append(list, read(entry))
	}
	return list
}

// pastComma matches what can follow a comma within a value: the 6 of 8,6, or a device in CUDA_VISIBLE_DEVICES.
var pastComma = regexp.MustCompile(`^(-?\d|GPU-|MIG-)`)

type pair struct{ key, value Value }

func (v Value) pairs() []pair {
	if v.node.Kind != yaml.MappingNode {
		v.Fail(`%s takes "key: value" pairs, with a space after each colon`, v.Key)
		return nil
	}
	if len(v.node.Content) > 2*maxEntries {
		v.Fail("%s has more than the limit of %d keys", v.Key, maxEntries)
		return nil
	}
	var pairs []pair
	for nodes := range slices.Chunk(v.node.Content, 2) {
		key := v.doc.value("a key", nodes[0])
		value := v.doc.value(key.Text(), nodes[1])
		if v.doc.err != nil {
			return nil
		}
		// Between braces YAML ends a value at a comma, and takes the rest for a key.
		if len(pairs) > 0 && v.node.Style == yaml.FlowStyle && value.isNull() && pastComma.MatchString(value.Key) {
			last := &pairs[len(pairs)-1].value
			last.node = &yaml.Node{Kind: yaml.ScalarNode, Line: last.node.Line, Value: last.Raw() + "," + value.Key}
			continue
		}
		pairs = append(pairs, pair{key, value})
	}
	return pairs
}

// Strings returns a mapping whose keys are free.
func (v Value) Strings() map[string]string {
	texts := map[string]string{}
	if v.IsScalar() && v.Word() == "none" {
		return texts
	}
	for _, p := range v.pairs() {
		if _, twice := texts[p.value.Key]; twice {
			p.key.Fail("%s is given twice", p.value.Key)
		} else if strings.ContainsAny(p.value.Key, "=: ") {
			p.key.Fail(`write %q as "NAME: value"`, p.value.Key)
		}
		texts[p.value.Key] = p.value.Raw()
	}
	return texts
}

// Fields says how to read each key of a mapping.
type Fields map[string]func(Value)

// Read hands each key's value to its function. A key with no value is skipped, and an unknown one is an error.
func (v Value) Read(fields Fields) {
	seen := map[string]bool{}
	for _, p := range v.pairs() {
		key := strings.ReplaceAll(p.key.Word(), "_", "-")
		if fields[key] == nil {
			key = strings.ReplaceAll(key, "-", "_")
		}
		read, known := fields[key]
		switch {
		case !known && strings.Contains(key, ":"):
			p.key.Fail("%q needs a space after the colon", p.value.Key)
		case !known:
			p.key.Fail("unknown key %q; did you mean %q?", p.value.Key, spelling.Nearest(p.key.Word(), slices.Sorted(maps.Keys(fields))))
		case seen[key]:
			p.key.Fail("%s is given twice", key)
		case !p.value.isNull():
			read(p.value)
		}
		seen[key] = true
	}
}

// Each hands over every key of a mapping with its value, which IsEmpty where there is none.
func (v Value) Each(read func(key, value Value)) {
	for _, p := range v.pairs() {
		read(p.key, p.value)
	}
}

// IsEmpty reports whether a key was given no value.
func (v Value) IsEmpty() bool { return v.isNull() || v.IsScalar() && v.Word() == "" }

// IsMapping reports whether the value holds "key: value" pairs.
func (v Value) IsMapping() bool { return v.node.Kind == yaml.MappingNode }

// CheckFormat refuses a format number above the newest that the caller reads.
func (v Value) CheckFormat(newest int) {
	switch format, err := strconv.Atoi(strings.TrimSuffix(v.Word(), ".0")); {
	case err != nil || format < 1:
		v.Fail("format must be %d, not %q", newest, v.Raw())
	case format > newest:
		v.Fail("this file has format %d, and this depcheck reads only format %d; upgrade depcheck", format, newest)
	}
}

// Peek reads one key of a mapping, whatever the others are.
func (v Value) Peek(key string, read func(Value)) {
	for _, p := range v.pairs() {
		if p.key.Word() == key {
			read(p.value)
		}
	}
}
