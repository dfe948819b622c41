package report

import (
	"fmt"
	"io"
	"strings"

	"depcheck/rules"
)

var (
	githubLevels   = map[rules.Severity]string{rules.Error: "error", rules.Warning: "warning", rules.Note: "notice"}
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub writes the answer as workflow commands, which GitHub Actions shows as annotations. Every line is a command,
// so no text from the build's files can start one.
func GitHub(out io.Writer, a *Answer) {
	for _, note := range annotations(a) {
		place := ""
		if note.file != "" {
			place = fmt.Sprintf("file=%s,line=%d,", githubProperty.Replace(Printable(note.file)), note.line)
		}
		fmt.Fprintf(out, "::%s %stitle=depcheck %s::%s\n", githubLevels[note.severity], place, note.rule, githubMessage.Replace(note.text))
	}
	fmt.Fprintf(out, "::%s title=depcheck::%s\n", githubLevels[a.summarySeverity()], githubMessage.Replace(a.summary()))
}
