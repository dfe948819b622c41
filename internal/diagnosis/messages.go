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
	ID, Kind, Sample, Meaning, Advice, Source string
	Match, Follows                            []string
	Causes                                    []struct {
		Rule, If      string
		With, Without []string
	}
	patterns []*regexp.Regexp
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
		for _, pattern := range m.Match {
			m.patterns = append(m.patterns, regexp.MustCompile(strings.ReplaceAll(pattern, " ", "")))
		}
	}
	return &t
})
