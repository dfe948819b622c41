package jar

import (
	"archive/zip"
	"context"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/project"
)

const manifestName = "META-INF/MANIFEST.MF"

// Glance is what a jar's directory tells, with nothing unpacked but its manifest and its POMs.
type Glance struct {
	Entries []string
	// ClassPath are the further jars that the manifest names, which the JVM searches right after this one.
	ClassPath []string
	// Main is the class that `java -jar` starts, and Start the one that Spring Boot's launcher then starts.
	Main, Start string
	// Holds are the artifacts whose POMs it has: its own, and those of all that was shaded into it.
	Holds []project.Coordinate
	// Texts are the service files that register a GPU library, as far as they could be read.
	Texts map[string]string
}

// GlanceAt reads the directory of the jar at a path.
func GlanceAt(name string) (Glance, error) {
	w, file, err := open(context.Background(), name, Options{})
	if err != nil {
		return Glance{}, err
	}
	defer file.Close()
	glance, _, err := w.glance(file, file.info.Size())
	return glance, err
}

// GlanceIn reads the directory of a jar or of its Sketch. It calls library with each jar that a Spring Boot jar or a war
// puts on its classpath, in their order. The glance at one that is not stored as it is, or cannot be read, is nil.
func GlanceIn(ctx context.Context, jar io.ReaderAt, size int64, library func(name string, glance *Glance)) (Glance, error) {
	w := &walker{ctx: ctx, allowance: freeBytes + uint64(size)}
	glance, entries, err := w.glance(jar, size)
	if err != nil {
		return Glance{}, err
	}
	for _, entry := range entries {
		if !IsBundledLibrary(entry.Name) {
			continue
		}
		if w.opened++; w.opened > maxOpened {
			return Glance{}, LimitError(fmt.Sprintf("it holds more than %d jars", maxOpened))
		}
		var nested *Glance
		if offset, err := entry.DataOffset(); err == nil && entry.Method == zip.Store && entry.UncompressedSize64 <= uint64(size) {
			length := int64(entry.UncompressedSize64)
			if inner, _, err := w.glance(io.NewSectionReader(jar, offset, length), length); err == nil {
				nested = &inner
			}
		}
		library(entry.Name, nested)
	}
	return glance, nil
}

// IsBundledLibrary reports whether an entry is a jar on the classpath of the Spring Boot jar or the war that holds it.
func IsBundledLibrary(entry string) bool {
	dir := path.Dir(entry)
	return path.Ext(entry) == ".jar" && (dir == "BOOT-INF/lib" || dir == "WEB-INF/lib" || dir == "WEB-INF/lib-provided")
}

// isGlancedAt reports whether a glance may read an entry.
func isGlancedAt(entry string) bool {
	return strings.EqualFold(entry, manifestName) || strings.HasPrefix(entry, "META-INF/maven/") || catalog.IsTelling(entry)
}

func (w *walker) glance(jar io.ReaderAt, size int64) (Glance, []*zip.File, error) {
	archive, err := w.list("", jar, size)
	if err != nil {
		return Glance{}, nil, err
	}
	var names []string
	texts := map[string]*zip.File{}
	for _, entry := range archive.File {
		if !strings.HasSuffix(entry.Name, "/") {
			names = append(names, entry.Name)
		}
		if strings.EqualFold(entry.Name, manifestName) {
			texts[manifestName] = entry
		} else if isGlancedAt(entry.Name) {
			texts[entry.Name] = entry
		}
	}
	manifest, err := smallText(texts[manifestName])
	if err != nil && texts[manifestName] != nil {
		return Glance{}, nil, err
	}
	glance, err := Loose(names, func(name string) (string, error) { return smallText(texts[name]) })
	glance.ClassPath = strings.Fields(Attribute(manifest, "Class-Path"))
	glance.Main, glance.Start = Attribute(manifest, "Main-Class"), Attribute(manifest, "Start-Class")
	return glance, archive.File, err
}

// Loose is the glance at a jar's files, packed or not, but for its manifest. The error is that of a record of Maven's that
// cannot be read, without which the service files and the catalog's marks still count.
func Loose(entries []string, read func(name string) (string, error)) (Glance, error) {
	recorded, err := recordsIn(entries, read)
	g := Glance{Entries: entries, Holds: recorded, Texts: map[string]string{}}
	for _, row := range catalog.AllContents() {
		if _, known := g.Texts[row.ServiceFile()]; !known && row.Service != "" {
			if text, err := read(row.ServiceFile()); err == nil {
				g.Texts[row.ServiceFile()] = text
			}
		}
	}
	for _, mark := range catalog.Marks() {
		// One of these files is native code, which stays packed where there is a POM.
		isRecorded := slices.ContainsFunc(recorded, func(c project.Coordinate) bool { return c.Version != "" && strings.HasPrefix(mark.Jar, c.Group+":") })
		if isRecorded && IsLibrary(mark.In) {
			continue
		}
		if text, err := read(mark.In); err == nil {
			g.Holds = lists.AppendNew(g.Holds, mark.Found(g.Entries, text)...)
		}
	}
	return g, err
}

// Attribute reads a manifest, in which a line that starts with a space continues the one before.
func Attribute(manifest, wanted string) string {
	for line := range strings.Lines(strings.NewReplacer("\r\n ", "", "\n ", "").Replace(manifest)) {
		if name, value, _ := strings.Cut(line, ":"); strings.EqualFold(name, wanted) {
			return strings.Clone(strings.TrimSpace(value))
		}
	}
	return ""
}

func smallText(entry *zip.File) (string, error) {
	if entry == nil {
		return "", fs.ErrNotExist
	}
	stream, err := entry.Open()
	if err != nil {
		return "", err
	}
	defer stream.Close()
	text, err := io.ReadAll(io.LimitReader(stream, maxText))
	return string(text), err
}
