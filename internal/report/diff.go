package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"depcheck/internal/files"
)

// Diff returns a tree's edits as a patch that git apply takes in the build's root.
func Diff(tree *files.Tree) string {
	var patch strings.Builder
	for _, name := range slices.Sorted(maps.Keys(tree.Edited())) {
		rawBefore, rawAfter, _ := tree.Bytes(name)
		before, after := string(rawBefore), string(rawAfter)
		// UTF-16 has no lines that a patch could address, so it is shown as text.
		if strings.Contains(before, "\x00") {
			before, _ = tree.Original(name)
			after = tree.Edited()[name]
		}
		context := udiff.DefaultContextLines
		if holdsSecrets(tree, name) { // git apply then needs --unidiff-zero
			context, before, after = 0, separateLines(before), separateLines(after)
		}
		hunks, _ := udiff.ToUnified("a/"+name, "b/"+name, before, udiff.Lines(before, after), context)
		patch.WriteString(hunks)
	}
	return patch.String()
}
