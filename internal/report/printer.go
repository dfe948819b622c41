// Package report writes depcheck's answers, for people and for programs.
package report

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"depcheck/internal/base/lazy"
)

// Document is an answer that has one form for people and one for programs.
type Document interface {
	text(*printer)
	json() any
}

// Write writes a document as JSON if that is the format, and otherwise as text.
func Write(out io.Writer, doc Document, format string, colour bool) error {
	if format == "json" {
		return writeJSON(out, doc.json())
	}
	doc.text(&printer{out: out, colour: colour})
	return nil
}

// Printable replaces what a terminal would act on, so that text from users' files stays text. It keeps tabs and line feeds.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// oneLine also keeps text from starting a line of its own, where it could pass for depcheck's.
func oneLine(text string) string { return strings.ReplaceAll(Printable(text), "\n", " ") }

// style is an ANSI attribute list.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	cyan   style = "1;36"
)

// width is where prose wraps. Commands and code never do.
const width = 110

// printer writes lines, and puts one blank line between paragraphs.
type printer struct {
	out     io.Writer
	colour  bool
	started bool
	layout
	// shortened is true once the layout has left something out.
	shortened bool
}

func (p *printer) paragraph() {
	if p.started {
		fmt.Fprintln(p.out)
	}
	p.started = false
}

func (p *printer) styled(s style, text string) string {
	if text = oneLine(text); !p.colour || s == plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// line writes one line, whose start has a style.
func (p *printer) line(s style, start, rest string) {
	fmt.Fprintln(p.out, p.styled(s, start)+oneLine(rest))
	p.started = true
}

// prose writes text wrapped at the width.
func (p *printer) prose(s style, indent, text string) {
	for _, line := range wrap(text, width-len(indent)) {
		p.line(s, indent+line, "")
	}
}

// sentences gives each a line of its own while there is room.
func (p *printer) sentences(s style, indent string, all []string) {
	if p.brevity >= dense {
		all = []string{strings.Join(all, " ")}
	}
	for _, sentence := range all {
		p.prose(s, indent, sentence)
	}
}

// remarks writes a paragraph of them, if there are any.
func (p *printer) remarks(remarks []string) {
	if len(remarks) > 0 {
		p.paragraph()
	}
	p.sentences(dim, "", remarks)
}

// labelled writes "names: headline". Only the names wrap, so that a search finds the headline.
func (p *printer) labelled(s style, indent, names, headline string) {
	lines := wrap(names+":", width-len(indent))
	lines[len(lines)-1] += " " + headline
	for _, line := range lines {
		p.line(s, indent+line, "")
	}
}

// fact writes a label, and beside it a line for each value that is not empty.
func (p *printer) fact(label string, values ...string) {
	for _, value := range values {
		if value != "" {
			p.line(dim, fmt.Sprintf("  %-11s", label), value)
			label = ""
		}
	}
}

// hanging wraps text beside a label. The last of the lines takes what is left.
func (p *printer) hanging(s style, label, text string, lines int) {
	for _, line := range strings.SplitN(strings.Join(wrap(text, width-len(label)), "\n"), "\n", lines) {
		p.line(s, label, line)
		label = strings.Repeat(" ", len(label))
	}
}

// unbroken is a word, or a short command in backquotes.
var unbroken = lazy.Regexp("\\S*`[^`\\s][^`]{0,60}`\\S*|\\S+")

func wrap(text string, room int) (lines []string) {
	words := strings.Fields(text)
	if len(text) > room && strings.Contains(text, "`") {
		words = unbroken().FindAllString(strings.Join(words, " "), -1)
	}
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
