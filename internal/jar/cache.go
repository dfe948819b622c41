package jar

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"depcheck/internal/base/interrupt"
)

// ErrTooBig is returned for a jar that is not in the cache, and that the caller has no time for.
var ErrTooBig = errors.New("it is too big to read now")

// cacheFormat has to change with what Read finds. A release's version does that too.
const cacheFormat = "3"

// Cache keeps what was read from jars. Whatever is wrong with its folder or its files only means reading a jar again.
type Cache struct {
	// Dir is empty when there is none.
	Dir string
	// MaxSize, if set, is the size of the biggest jar that may be read anew.
	MaxSize int64
}

// UserCache is the one in the user's cache directory.
func UserCache() Cache {
	dir, err := os.UserCacheDir()
	if err != nil {
		return Cache{}
	}
	return Cache{Dir: filepath.Join(dir, "depcheck", "jars")}
}

// Read returns what is kept of a jar, or else has it read and keeps that.
func (c Cache) Read(name string, read func() (*Contents, error)) (*Contents, error) {
	id, size, err := identify(name)
	if err != nil {
		return nil, err
	}
	if contents := c.load(id); contents != nil {
		return contents, nil
	}
	if c.MaxSize > 0 && size > c.MaxSize {
		return nil, ErrTooBig
	}
	contents, err := read()
	if err == nil {
		c.store(id, contents)
	}
	return contents, err
}

// identify hashes a jar's directory, which has a checksum of every entry. The file's time tells a jar that was damaged
// in place.
func identify(name string) (id string, size int64, err error) {
	w, file, err := open(context.Background(), name, Options{})
	if err != nil {
		return "", 0, err
	}
	defer file.Close()
	archive, err := w.list("", file, file.info.Size())
	if err != nil {
		return "", 0, err
	}
	hash := sha256.New()
	if build, ok := debug.ReadBuildInfo(); ok {
		fmt.Fprintln(hash, build.Main.Version)
	}
	fmt.Fprintln(hash, cacheFormat, file.info.Size(), file.info.ModTime().UnixNano())
	for _, entry := range archive.File {
		fmt.Fprintf(hash, "%q %d %d\n", entry.Name, entry.CRC32, entry.UncompressedSize64)
	}
	return hex.EncodeToString(hash.Sum(nil)), file.info.Size(), nil
}

// seal is a file's first line. It ties the rest to the jar, so that a file which was cut, edited or misplaced is no answer.
func seal(id string, body []byte) []byte {
	return fmt.Appendf(nil, "%x", sha256.Sum256(append([]byte(id), body...)))
}

func (c Cache) load(id string) *Contents {
	const biggest = 4 * maxNames
	name := filepath.Join(c.Dir, id)
	if info, err := os.Stat(name); c.Dir == "" || err != nil || !info.Mode().IsRegular() || info.Size() > biggest {
		return nil
	}
	text, _ := os.ReadFile(name)
	first, body, _ := bytes.Cut(text, []byte("\n"))
	var contents Contents
	if !bytes.Equal(first, seal(id, body)) || json.Unmarshal(body, &contents) != nil {
		return nil
	}
	return &contents
}

func (c Cache) store(id string, contents *Contents) {
	body, err := json.Marshal(contents)
	if c.Dir == "" || err != nil || os.MkdirAll(c.Dir, 0o700) != nil {
		return
	}
	defer interrupt.Hold()()
	file, err := os.CreateTemp(c.Dir, "new-")
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	_, err = fmt.Fprintf(file, "%s\n%s", seal(id, body), body)
	if errors.Join(err, file.Close()) == nil {
		_ = os.Rename(file.Name(), filepath.Join(c.Dir, id)) // without it the jar is read again
	}
}
