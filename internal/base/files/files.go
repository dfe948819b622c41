// Package files reads a build's files from disk, and lays edits over them without touching the disk.
package files

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"depcheck/project"
)

// Tree is a build's directory. It implements project.Files.
type Tree struct {
	root    string
	overlay map[string]string
	// seen holds each file as it was first read, so that every reading and the final write agree on its contents.
	seen *sync.Map
}

type snapshot struct {
	raw  []byte
	text string
}

// Open returns the tree at root, which should be absolute.
func Open(root string) *Tree { return &Tree{root: root, seen: &sync.Map{}} }

// With returns a tree in which the named files have these texts.
func (t *Tree) With(texts map[string]string) *Tree {
	overlay := make(map[string]string, len(t.overlay)+len(texts))
	maps.Copy(overlay, t.overlay)
	maps.Copy(overlay, texts)
	return &Tree{root: t.root, overlay: overlay, seen: t.seen}
}

// Assuming has the tree, and those made from it, take a file to be on disk with a text. They must not be written.
func (t *Tree) Assuming(name, text string) *Tree {
	t.seen.Store(t.Path(name), snapshot{[]byte(text), text})
	return t
}

// Edited returns the overlaid texts by file name.
func (t *Tree) Edited() map[string]string { return t.overlay }

// Equal reports whether two trees lay the same edits over the same files.
func (t *Tree) Equal(other *Tree) bool {
	return t == other || t.seen == other.seen && maps.Equal(t.overlay, other.overlay)
}

// Root returns the tree's absolute path, with forward slashes.
func (t *Tree) Root() string { return filepath.ToSlash(t.root) }

// Path returns where a named file is on disk.
func (t *Tree) Path(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	if filepath.VolumeName(t.root) != "" && !filepath.IsLocal(name) {
		return filepath.FromSlash(project.PathOf(t.Root(), filepath.ToSlash(name)))
	}
	return filepath.Join(t.root, filepath.FromSlash(name))
}

// SameName reports whether two paths are one, as the usual disks of this system compare letters.
func SameName(a, b string) bool {
	return a == b || (runtime.GOOS == "windows" || runtime.GOOS == "darwin") && strings.EqualFold(a, b)
}

// Read returns a file's text.
func (t *Tree) Read(name string) (string, error) {
	if text, ok := t.overlay[path.Clean(name)]; ok {
		return text, nil
	}
	return t.Original(name)
}

// Original returns a file's text as it is on disk, whatever the overlay says.
func (t *Tree) Original(name string) (string, error) {
	original, err := t.original(name)
	return original.text, err
}

func (t *Tree) original(name string) (snapshot, error) {
	if project.IsPrivate(name) {
		return snapshot{}, privateError{}
	}
	file := t.Path(name)
	if known, ok := t.seen.Load(file); ok {
		return known.(snapshot), nil
	}
	raw, err := ReadBytes(file)
	if err != nil {
		return snapshot{}, err
	}
	text, err := Decode(raw)
	known, _ := t.seen.LoadOrStore(file, snapshot{raw, text})
	return known.(snapshot), err
}

// privateError is what reading one of the user's own files by its name in a report gives.
type privateError struct{}

func (privateError) Error() string { return "it is not one of the build's files" }
func (privateError) Unwrap() error { return fs.ErrNotExist }

// Mentions reports whether a word occurs in any file that has been read.
func (t *Tree) Mentions(word string) bool {
	for _, file := range t.seen.Range {
		if strings.Contains(file.(snapshot).text, word) {
			return true
		}
	}
	return false
}

// Seen returns the paths of the files that have been read.
func (t *Tree) Seen() (paths []string) {
	for path := range t.seen.Range {
		paths = append(paths, path.(string))
	}
	return paths
}

// List returns a directory's entries, with the files that the overlay creates.
func (t *Tree) List(dir string) ([]fs.DirEntry, error) {
	entries, err := ReadDir(t.Path(dir))
	for name := range t.overlay {
		i, listed := slices.BinarySearchFunc(entries, path.Base(name), func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
		if path.Dir(name) == path.Clean(dir) && !listed {
			entries, err = slices.Insert(slices.Clone(entries), i, fs.DirEntry(newFile(path.Base(name)))), nil
		}
	}
	return entries, err
}

// newFile is the entry of one that is not on disk yet.
type newFile string

func (f newFile) Name() string             { return string(f) }
func (newFile) IsDir() bool                { return false }
func (newFile) Type() fs.FileMode          { return 0 }
func (newFile) Info() (fs.FileInfo, error) { return nil, fs.ErrNotExist }

// Exists reports whether there is a file or directory of that name.
func (t *Tree) Exists(name string) bool {
	if _, overlaid := t.overlay[path.Clean(name)]; overlaid {
		return true
	}
	_, wasRead := t.seen.Load(t.Path(name))
	_, err := Stat(t.Path(name))
	return wasRead || err == nil
}
