package files

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// byteOrderMarks pairs each mark that Decode follows with the encoding that writes the text after it.
var byteOrderMarks = map[string]encoding.Encoding{
	"\xef\xbb\xbf": encoding.Nop,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// Bytes returns a file as it is on disk, and as it would be written. A file that the overlay creates has no bytes before.
func (t *Tree) Bytes(name string) (before, after []byte, err error) {
	original, err := t.original(name)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, nil, err
	}
	for mark, enc := range byteOrderMarks {
		if bytes.HasPrefix(original.raw, []byte(mark)) {
			text, err := enc.NewEncoder().String(t.overlay[name])
			return original.raw, []byte(mark + text), err
		}
	}
	return original.raw, []byte(t.overlay[name]), nil
}

// staged is a file's new contents, waiting beside it.
type staged struct {
	name, target, temporary string
	before                  []byte
}

// Write saves the overlay: every file or none. It keeps modes and symbolic links, and refuses a file that lies outside
// the tree or has changed since it was read.
func (t *Tree) Write() error {
	var all []staged
	defer func() {
		for _, s := range all {
			_ = os.Remove(s.temporary)
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(t.overlay)) {
		s, err := t.stage(name)
		all = append(all, s)
		if err != nil {
			return fmt.Errorf("%s: %w; nothing was written", name, err)
		}
	}
	return commit(all)
}

// commit moves the new contents into place, and puts the old ones back if that fails, as it does on Windows for a file
// that another program has open.
func commit(all []staged) error {
	for i, s := range all {
		err := os.Rename(s.temporary, s.target)
		if err == nil {
			continue
		}
		// The rename's own message is about the temporary file.
		err = fmt.Errorf("%s cannot be replaced, perhaps because another program has it open: %w", s.name, errors.Unwrap(err))
		var notUndone error
		for _, done := range all[:i] {
			notUndone = errors.Join(notUndone, os.WriteFile(done.target, done.before, 0o600))
		}
		if notUndone != nil {
			return fmt.Errorf("%w; an earlier edit could not be undone: %w", err, notUndone)
		}
		return fmt.Errorf("%w; nothing was written", err)
	}
	return nil
}

func (t *Tree) stage(name string) (s staged, err error) {
	s.name = name
	var after []byte
	if s.before, after, err = t.Bytes(name); err != nil {
		return s, err
	}
	if s.target, err = t.Inside(name); err != nil {
		return s, err
	}
	info, err := os.Stat(s.target)
	if err != nil {
		return s, err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return s, errors.New("the file is read-only")
	}
	if now, err := ReadBytes(s.target); err != nil || !bytes.Equal(now, s.before) {
		return s, errors.New("the file has changed since it was read")
	}
	temporary, err := os.CreateTemp(filepath.Dir(s.target), ".depcheck-*")
	if err != nil {
		return s, err
	}
	s.temporary = temporary.Name()
	_, err = temporary.Write(after)
	return s, errors.Join(err, temporary.Chmod(info.Mode().Perm()), temporary.Close())
}

// Inside returns a file's real path, and refuses one that lies outside the tree.
func (t *Tree) Inside(name string) (string, error) {
	target, err := filepath.EvalSymlinks(t.Path(name))
	if err != nil {
		return "", err
	}
	root, err := filepath.EvalSymlinks(t.root)
	if err != nil {
		return "", err
	}
	if relative, err := filepath.Rel(root, target); err != nil || !filepath.IsLocal(relative) {
		return "", errors.New("the file lies outside the build")
	}
	return target, nil
}
