package check

import (
	"strings"

	"depcheck/internal/files"
)

// BuildsBelow returns the directories right under a tree's root that have a build file.
func BuildsBelow(tree *files.Tree) []string {
	const mostEntries = 500
	entries, _ := tree.List(".")
	var dirs []string
	for _, entry := range entries[:min(mostEntries, len(entries))] {
		if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && toolIn(tree.Path(entry.Name()), "") != "" {
			dirs = append(dirs, entry.Name())
		}
	}
	return dirs
}
