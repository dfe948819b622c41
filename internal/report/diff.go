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
		patch.WriteString(udiff.Unified("a/"+name, "b/"+name, before, after))
	}
	return patch.String()
}
