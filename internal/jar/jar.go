// Package jar reads what a jar holds that matters to a GPU: native libraries and backends. It streams, so its
// memory does not grow with the libraries' size, and it writes nothing.
package jar

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"depcheck/internal/jar/native"
)

// Contents is what a jar holds, together with the jars inside it.
type Contents struct {
	Libraries []NativeEntry
	// Unread are the libraries that break their own format, in a jar that is otherwise sound.
	Unread []Unread
	// Runnable is true when the manifest names a main class.
	Runnable bool
	// Java is the oldest that its own classes load on, going by the first few. It is 0 for a jar without any.
	Java     int
	Backends Backends
}

// NativeEntry is a native library in a jar.
type NativeEntry struct {
	// Path has "!/" after the name of each nested jar.
	Path string
	Size int64
	native.Binary
	// Sample is the fatbin that GPU.Sample describes, where Options asked for it and it is small enough.
	Sample []byte
}

// Name is the library's file name.
func (l *NativeEntry) Name() string { return path.Base(l.Path) }

// Unread is a library that could not be understood.
type Unread struct{ Path, Reason string }

// Options say how to read.
type Options struct {
	// Samples keeps one small fatbin of each library that has any.
	Samples bool
	// Progress, if set, is told again and again how many of the file's bytes have been read.
	Progress func(done, total int64)
}

// Read reads a jar, or a native library on its own. The error is a DamageError or a LimitError when the file is to blame.
func Read(ctx context.Context, name string, options Options) (*Contents, error) {
	w, file, err := open(ctx, name, options)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if base := filepath.Base(name); IsLibrary(base) {
		err = w.library(base, &watched{ReaderAt: file, w: w, listed: true}, file.info.Size())
	} else {
		err = w.archive("", file, file.info.Size(), 0)
	}
	if err != nil {
		return nil, err
	}
	slices.Sort(w.Backends.Held)
	return &w.Contents, nil
}

// CheckDirectory reads only a jar's directory. That is instant, and enough to tell a download that was cut short.
func CheckDirectory(name string) error {
	w, file, err := open(context.Background(), name, Options{})
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = w.list("", file, file.info.Size())
	return err
}

func open(ctx context.Context, name string, options Options) (*walker, *source, error) {
	// Opening a pipe would wait for ever.
	info, err := os.Stat(name)
	if err != nil {
		return nil, nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, nil, errors.New("it is not a regular file")
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, err
	}
	w := &walker{ctx: ctx, allowance: freeBytes + maxRatio*uint64(info.Size())}
	if options.Samples {
		w.sampleRoom = maxSamples
	}
	return w, &source{File: file, info: info, progress: options.Progress}, nil
}

// source is the file on disk.
type source struct {
	*os.File
	info     fs.FileInfo
	done     int64
	progress func(done, total int64)
}

func (s *source) ReadAt(buffer []byte, offset int64) (int, error) {
	if offset < 0 {
		return 0, io.ErrUnexpectedEOF
	}
	n, err := s.File.ReadAt(buffer, offset)
	if s.done = min(s.done+int64(n), s.info.Size()); s.progress != nil {
		s.progress(s.done, s.info.Size())
	}
	return n, err
}
