package jar

import (
	"archive/zip"
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"

	"depcheck/internal/fatbin"
	"depcheck/internal/native"
)

// walker gathers the contents of one jar.
type walker struct {
	Contents
	ctx context.Context
	// sampleRoom is how many more bytes of fatbins may be kept.
	sampleRoom int64
	// allowance is how many more bytes may be read or unpacked.
	allowance         uint64
	opened, nameBytes int
}

var libraryName = regexp.MustCompile(`(?i)\.(so(\.[0-9]+)*|dll|dylib|jnilib)$`)

func isLibrary(name string) bool {
	return !strings.HasSuffix(name, ".class") && libraryName.MatchString(name)
}

func isArchive(name string) bool {
	return slices.Contains([]string{".jar", ".war", ".aar"}, path.Ext(name))
}

// list reads an archive's directory. The prefix is empty for the outermost.
func (w *walker) list(prefix string, r io.ReaderAt, size int64) (*zip.Reader, error) {
	bytes := &watched{ReaderAt: r, w: w}
	archive, err := zip.NewReader(bytes, size)
	bytes.listed = true
	subject := cmp.Or(strings.TrimSuffix(prefix, "!/"), "it")
	switch start := make([]byte, 2); {
	case err == nil, errors.Is(err, zip.ErrInsecurePath): // nothing is written, so no name can do harm
	case !isDamage(err):
		return nil, err
	case size == 0:
		return nil, DamageError(subject + " is empty")
	default:
		if n, _ := r.ReadAt(start, 0); string(start[:n]) != "PK" {
			return nil, DamageError(subject + " is not a zip file")
		}
		return nil, DamageError(fmt.Sprintf("%s ends after %d bytes without a sound directory, as a download that was cut short does", subject, size))
	}
	// This inflater is the whole cost of reading a jar. The standard library's takes more than twice as long.
	archive.RegisterDecompressor(zip.Deflate, func(packed io.Reader) io.ReadCloser {
		return flate.NewReader(bufio.NewReaderSize(packed, 64<<10))
	})
	return archive, nil
}

func isDamage(err error) bool {
	var corrupt flate.CorruptInputError
	return errors.As(err, &corrupt) || slices.ContainsFunc([]error{zip.ErrFormat, zip.ErrChecksum, zip.ErrAlgorithm, io.ErrUnexpectedEOF, io.EOF},
		func(damage error) bool { return errors.Is(err, damage) })
}

func (w *walker) archive(prefix string, r io.ReaderAt, size int64, depth int) error {
	if depth > maxDepth {
		return LimitError(fmt.Sprintf("it nests jars more than %d deep", maxDepth))
	}
	archive, err := w.list(prefix, r, size)
	if err != nil {
		return err
	}
	// Of two entries with one name, the JVM sees the last. Gradle's Jar task writes such twins.
	last := map[string]*zip.File{}
	for _, entry := range archive.File {
		if isLibrary(entry.Name) || isArchive(entry.Name) || entry.Name == backendService {
			last[entry.Name] = entry
		}
	}
	for _, entry := range archive.File {
		name := prefix + entry.Name
		switch {
		case last[entry.Name] != nil && last[entry.Name] != entry:
		case isLibrary(entry.Name), isArchive(entry.Name):
			err = w.binary(name, entry, r, depth)
		case entry.Name == "META-INF/MANIFEST.MF" && depth == 0:
			err = w.manifest(entry)
		default:
			err = w.nd4jEntry(entry)
		}
		if isDamage(err) {
			return DamageError(fmt.Sprintf("%s in it cannot be unpacked (%v)", name, err))
		} else if err != nil {
			return err
		}
	}
	return nil
}

// binary reads a library or a nested jar, from the archive whose bytes are outer.
func (w *walker) binary(name string, entry *zip.File, outer io.ReaderAt, depth int) error {
	if w.opened++; w.opened > maxOpened {
		return LimitError(fmt.Sprintf("it holds more than %d libraries and jars", maxOpened))
	}
	if entry.UncompressedSize64 > w.allowance {
		return w.spend(entry.UncompressedSize64)
	}
	size := int64(entry.UncompressedSize64)
	var r io.ReaderAt = newPager(size, func() (io.Reader, error) { return w.unpack(entry) })
	if isLibrary(entry.Name) {
		return w.library(name, r, size)
	}
	if size == 0 {
		return nil
	}
	if entry.Method == zip.Store { // as Spring Boot nests them
		offset, err := entry.DataOffset()
		if err != nil {
			return err
		}
		r = io.NewSectionReader(outer, offset, size)
	}
	return w.archive(name+"!/", r, size, depth+1)
}

// unpack starts an entry's stream, which holds nothing that needs closing.
func (w *walker) unpack(entry *zip.File) (io.Reader, error) {
	stream, err := entry.Open()
	return metered{stream, w}, err
}

func (w *walker) library(name string, r io.ReaderAt, size int64) error {
	read, err := native.Read(r, size)
	var malformed native.FormatError
	switch {
	case errors.Is(err, native.ErrNotLibrary): // such as a linker script, once its checksum has shown that it was written so
		_, err = io.Copy(io.Discard, io.NewSectionReader(r, 0, size))
		return err
	case errors.Is(err, fatbin.ErrTooMany):
		return LimitError(name + " has more fatbins than any real library")
	case errors.As(err, &malformed):
		w.Unread = append(w.Unread, Unread{name, string(malformed)})
		return w.keep(name)
	case err != nil:
		return err
	}
	library := Library{Path: name, Size: size, Library: *read}
	library.OS = systemOf(&library)
	if sample := read.GPU.Sample; sample.Size > 0 && sample.Size <= w.sampleRoom {
		w.sampleRoom -= sample.Size
		library.Sample = make([]byte, sample.Size)
		if _, err := io.ReadFull(io.NewSectionReader(r, sample.Offset, sample.Size), library.Sample); err != nil {
			return err
		}
	}
	w.Libraries = append(w.Libraries, library)
	return w.keep(slices.Concat([]string{name}, read.Needs, read.SearchPath)...)
}

func (w *walker) keep(names ...string) error {
	for _, name := range names {
		w.nameBytes += len(name)
	}
	if w.nameBytes > maxNames {
		return LimitError(fmt.Sprintf("its libraries hold more than %d MB of names", maxNames>>20))
	}
	return nil
}

var otherSystem = regexp.MustCompile(`(?:^|[/_-])(android|ios|freebsd|openbsd|netbsd|dragonflybsd|sunos|solaris)[/_-]`)

// systemOf tells Linux and macOS from the systems that share their formats, which only a library's directory names.
func systemOf(l *Library) string {
	inner := l.Path[strings.LastIndex(l.Path, "!")+1:]
	if match := otherSystem.FindStringSubmatch(strings.ToLower(path.Dir(inner)) + "/"); match != nil && l.OS != "windows" {
		return match[1]
	}
	if slices.Contains(l.Needs, "liblog.so") || slices.Contains(l.Needs, "libdl.so") {
		return "android"
	}
	return l.OS
}
