package catalog

import (
	"strings"
	"sync"
)

// Later is a block of a data file that few checks need. Decoding YAML takes much of a check, so it waits its turn.
type Later[T any] struct{ get func() T }

// Get returns the zero T where the file has no such block.
func (l Later[T]) Get() (block T) {
	if l.get == nil {
		return block
	}
	return l.get()
}

// UnmarshalYAML has the older signature, under which unknown keys are still refused.
func (l *Later[T]) UnmarshalYAML(decode func(any) error) error {
	var block T
	l.get = func() T { return block }
	return decode(&block)
}

// dataFile is the text of one that decodes to F.
type dataFile[F any] struct {
	name, whole string
	// rest lacks the blocks that were put off, and joins give them back to its facts.
	rest  string
	joins []func(*F)
}

func newDataFile[F any](name, text string) *dataFile[F] {
	return &dataFile[F]{name: name, whole: text, rest: text}
}

// putOff takes the block under a key out of a file, to be decoded when its field is first asked. A nested key comes with
// its indentation, and above is then the line of the outer one.
func putOff[F, T any](file *dataFile[F], above, key string, field func(*F) *Later[T]) {
	start := strings.Index("\n"+file.rest, "\n"+key+":\n")
	if start < 0 {
		return
	}
	end := start + len(key+":\n")
	for line := range strings.Lines(file.rest[end:]) {
		if first := (strings.TrimSpace(line) + "#")[0]; indentation(line) <= indentation(key) && first != '#' && first != '-' {
			break
		}
		end += len(line)
	}
	block := above + "\n" + file.rest[start:end]
	file.rest = file.rest[:start] + file.rest[end:]
	file.joins = append(file.joins, func(facts *F) {
		field(facts).get = sync.OnceValue(func() T { return field(file.decodePart(block)).Get() })
	})
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func (file *dataFile[F]) decode() *F {
	facts := file.decodePart(file.rest)
	for _, join := range file.joins {
		join(facts)
	}
	return facts
}

// decodePart falls back on the whole file, which has all the anchors, and the right line numbers for an error.
func (file *dataFile[F]) decodePart(part string) *F {
	if facts, err := tryDecode[F](part); err == nil {
		return facts
	}
	return decode[F](file.name, file.whole)
}
