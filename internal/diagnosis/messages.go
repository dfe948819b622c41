// Package diagnosis finds known messages in a log, and traces them back to the rules that lead to them.
package diagnosis

import (
	"bytes"
	_ "embed" // for the messages
	"regexp"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

//go:embed messages.yaml
var messagesYAML []byte

// table is messages.yaml, whose first lines say what the fields mean.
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
	decoder := yaml.NewDecoder(bytes.NewReader(messagesYAML))
	decoder.KnownFields(true)
	var t table
	if err := decoder.Decode(&t); err != nil {
		panic(err)
	}
	for _, m := range t.Messages {
		for _, pattern := range m.Match {
			m.patterns = append(m.patterns, regexp.MustCompile(strings.ReplaceAll(pattern, " ", "")))
		}
	}
	return &t
})
