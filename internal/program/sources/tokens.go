package sources

import (
	"iter"
	"strings"
	"unicode/utf8"

	"depcheck/internal/base/lazy"
)

// token is a name, a string, a line's end, or a mark that shapes the code.
type token struct {
	text string
	line int
	// rest is all the text behind it.
	rest string
}

// tokenPattern matches those, and a comment or its start, as Java, Kotlin, Scala and Groovy write them.
var tokenPattern = lazy.Regexp(`//[^\r\n]*|/\*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\pL\w]+|&&|\|\||->|=>|::|[\n{}();?@=.*]`)

func tokensOf(text string, commentsNest bool) iter.Seq[token] {
	return func(yield func(token) bool) {
		line := 1
		for start, end := nextToken(text); start < end; start, end = nextToken(text) {
			rest := text[end:]
			t := token{text[start:end], line, rest}
			if t.text == "/*" {
				rest = afterComment(rest, commentsNest)
			} else if !strings.HasPrefix(t.text, "//") && !yield(t) {
				return
			}
			line, text = line+strings.Count(text[:len(text)-len(rest)], "\n"), rest
		}
	}
}

// nextToken finds what tokenPattern does. The commonest tokens go without it, since it took most of a search.
func nextToken(text string) (start, end int) {
	rest := strings.TrimLeft(text, " \t\r,<>[]+!")
	start = len(text) - len(rest)
	for end = start; end < len(text) && isInName(text[end]); {
		end++
	}
	switch {
	case end > start && (end == len(text) || text[end] < utf8.RuneSelf):
		return start, end
	case rest != "" && strings.IndexByte("\n{}();?@.", rest[0]) >= 0:
		return start, start + 1
	}
	if at := tokenPattern().FindStringIndex(rest); at != nil {
		return start + at[0], start + at[1]
	}
	return 0, 0
}

func isInName(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' }

func afterComment(text string, nests bool) string {
	for depth := 1; depth > 0 && text != ""; depth-- {
		var inside string
		if inside, text, _ = strings.Cut(text, "*/"); nests {
			depth += strings.Count(inside, "/*")
		}
	}
	return text
}
