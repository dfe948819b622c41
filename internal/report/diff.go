package report

import (
	"fmt"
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

// block is a run of lines to paste over those from first to last. It is an insertion when last is before first.
type block struct {
	first, last int
	lines       []string
}

// blockGap is how many unchanged lines may lie between two changes that are shown as one block.
const blockGap = 12

// blocks returns a file's edits as runs of whole lines, the last first, so that pasting one does not move the next.
func blocks(tree *files.Tree, name string) []block {
	before, _ := tree.Original(name)
	var all []block
	end := 0
	for _, edit := range udiff.Lines(before, tree.Edited()[name]) {
		first := 1 + strings.Count(before[:edit.Start], "\n")
		last := first - 1 + len(slices.Collect(strings.Lines(before[edit.Start:edit.End])))
		if n := len(all) - 1; n >= 0 && first-all[n].last <= blockGap {
			all[n].lines = slices.AppendSeq(all[n].lines, strings.Lines(before[end:edit.Start]+edit.New))
			all[n].last = last
		} else {
			all = append(all, block{first, last, slices.Collect(strings.Lines(edit.New))})
		}
		end = edit.End
	}
	slices.Reverse(all)
	return all
}

func (b block) instruction() string {
	lines := fmt.Sprintf("lines %d to %d", b.first, b.last)
	switch {
	case b.last < b.first:
		return fmt.Sprintf("add after line %d:", b.last)
	case b.first == b.last:
		lines = fmt.Sprintf("line %d", b.first)
	}
	if len(b.lines) == 0 {
		return "delete " + lines
	}
	return "replace " + lines + " with:"
}
