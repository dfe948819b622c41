package report

import (
	"path/filepath"
	"strings"

	"depcheck/internal/files"
	"depcheck/internal/secret"
)

// holdsSecrets reports whether a file, under whatever link, is one whose lines must not be quoted.
func holdsSecrets(tree *files.Tree, name string) bool {
	target, _ := filepath.EvalSymlinks(tree.Path(name))
	if filepath.Ext(name) == ".properties" || filepath.Ext(target) == ".properties" {
		text, _ := tree.Original(name)
		return secret.InProperties(text)
	}
	return filepath.Base(target) == "settings.xml"
}

// separateLines keeps a file whose lines end in CR alone from passing for one line, which a change would show whole.
var separateLines = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace
