package sources

import (
	"testing"

	"pgregory.net/rapid"

	_ "depcheck/internal/e2e/testtools/seeded"
)

func TestTheShortCutsFindWhatThePatternDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aZ_9é€ \t\r\n,<>[]+!{}();?@.=*/-:&|\"'\\`$"))).Draw(t, "text")
		for from := range text {
			want := append(tokenPattern().FindStringIndex(text[from:]), 0, 0)
			if start, end := nextToken(text[from:]); start != want[0] || end != want[1] {
				t.Fatalf("in %q, the first token lies from %d to %d, and not from %d to %d", text[from:], want[0], want[1], start, end)
			}
		}
	})
}
