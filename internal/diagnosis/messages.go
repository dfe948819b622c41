// Package diagnosis finds known messages in a log, and traces them back to the rules that lead to them.
package diagnosis

import (
	"bytes"
	"embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

//go:embed messages/*.yaml
var data embed.FS

// table is the files in messages/, the first of which says what the fields mean.
type table struct {
	Sources  map[string]string
	Messages []*message
}

type message struct {
	ID, Kind, Sample, Meaning, Advice, Source, Except, Codes string
	Match, Follows                                           []string
	Causes                                                   []struct {
		Rule, If      string
		With, Without []string
	}
	patterns []pattern
}

// pattern is one way to find a message.
type pattern struct {
	*regexp.Regexp
	// after, if set, has to match the text before a match, and except must not match from its first group on.
	after, except *regexp.Regexp
}

// lookAround is how much text after and except see.
const lookAround = 200

// cudaCall is what stands before an error code that is CUDA's. Other programs print "Error code: [100]" too.
var cudaCall = sync.OnceValue(func() *regexp.Regexp {
	return compile(`(?:(?:(?i:cuda|cublas|cusolver|cudnn)|\[(?:DEVICE|HOST)\])[\w():!.<>,]*|RuntimeException: [^;]{0,120} failed!?);$`)
})

func compile(expression string) *regexp.Regexp {
	return regexp.MustCompile(strings.ReplaceAll(expression, " ", ""))
}

// find returns the first match and its groups, or nil.
func (p pattern) find(text []byte) []int {
	if p.after == nil && p.except == nil {
		return p.FindSubmatchIndex(text)
	}
	for _, match := range p.FindAllSubmatchIndex(text, -1) {
		start, group := match[0], match[len(match)-2]
		if (p.after == nil || p.after.Match(text[max(0, start-lookAround):start])) &&
			(p.except == nil || !p.except.Match(text[group:min(len(text), group+lookAround)])) {
			return match
		}
	}
	return nil
}

var known = sync.OnceValue(func() *table {
	var t table
	files, _ := data.ReadDir("messages") // they are embedded
	for _, file := range files {
		text, _ := data.ReadFile("messages/" + file.Name())
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		earlier := t.Messages
		if err := decoder.Decode(&t); err != nil {
			panic(err)
		}
		t.Messages = slices.Concat(earlier, t.Messages)
	}
	for _, m := range t.Messages {
		var except *regexp.Regexp
		if m.Except != "" {
			except = compile("^(?:" + m.Except + ")")
		}
		for _, expression := range m.Match {
			m.patterns = append(m.patterns, pattern{Regexp: compile(expression), except: except})
		}
		if m.Codes != "" {
			m.patterns = append(m.patterns, pattern{Regexp: compile(`Error code: \[(?:` + m.Codes + `)\]`), after: cudaCall()})
		}
	}
	return &t
})
