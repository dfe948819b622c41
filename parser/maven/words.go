package maven

import (
	"slices"
	"strings"

	"depcheck/project"
)

// words splits a command line at blanks outside quotes, and drops the quotes. Each word keeps its place.
func words(line project.Value) []project.Value {
	var result, pieces []project.Value
	var quote byte
	endWord := func() {
		if word := concat(pieces...); word.Text != "" {
			result = append(result, word)
		}
		pieces = nil
	}
	for _, rest := range partsOf(line) {
		for rest.Text != "" {
			stops := " \t\r\n\"'"
			if quote != 0 {
				stops = string(quote)
			}
			length := strings.IndexAny(rest.Text, stops)
			if length < 0 {
				length = len(rest.Text)
			}
			var piece project.Part
			piece, rest = cutPart(rest, max(length, 1))
			switch c := piece.Text[0]; {
			case length > 0:
				pieces = append(pieces, project.Value{Text: piece.Text, Parts: []project.Part{piece}})
			case quote != 0:
				quote = 0
			case c == '"' || c == '\'':
				quote = c
			default:
				endWord()
			}
		}
	}
	endWord()
	return result
}

// cutPart divides a part after that many bytes.
func cutPart(part project.Part, length int) (before, after project.Part) {
	before, after = part, part
	before.Text, after.Text = part.Text[:length], part.Text[length:]
	if !part.Def.IsZero() {
		before.Def.End = part.Def.Start + length
		after.Def.Start = before.Def.End
		after.Def.Line += strings.Count(before.Text, "\n")
	}
	after.Refs = slices.Clone(part.Refs)
	for i := range after.Refs {
		after.Refs[i].Offset += length
	}
	return before, after
}
