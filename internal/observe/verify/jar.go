package verify

import (
	"archive/zip"
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const mainClass = "depcheck.Verify"

// classes are the sources beside them, compiled for Java 8.
//
//go:embed program/depcheck/*.class
var classes embed.FS

// writeJar writes a jar that holds the program and names the classpath in its manifest. On a command line, a classpath
// can exceed Windows' 32,767 characters, and Java 8 reads no argument files.
func writeJar(path string, classpath []string) error {
	var jar bytes.Buffer
	archive := zip.NewWriter(&jar)
	file, err := archive.Create("META-INF/MANIFEST.MF")
	if err != nil {
		return err
	}
	_, err = file.Write(manifest(classpath))
	program, _ := fs.Sub(classes, "program") // it fails only for a name that is not valid
	if err := errors.Join(err, archive.AddFS(program), archive.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, jar.Bytes(), 0o600)
}

func manifest(classpath []string) []byte {
	// A manifest's line has at most 72 bytes, and goes on in a line that starts with a space.
	const width = 70
	header := []byte("Class-Path: ")
	for _, entry := range classpath {
		header = append(header, fileURL(entry)+" "...)
	}
	lines := slices.Collect(slices.Chunk(header, width))
	return slices.Concat([]byte("Manifest-Version: 1.0\r\n"), bytes.Join(lines, []byte("\r\n ")), []byte("\r\n\r\n"))
}

func fileURL(path string) string {
	// Java takes what does not end in a slash for a jar.
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path += "/"
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
