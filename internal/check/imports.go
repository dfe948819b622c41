package check

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"depcheck/internal/files"
	"depcheck/project"
)

const (
	// importBytes is how much of a source file is read: room for a licence and the imports.
	importBytes = 8 << 10
	// maxSourceEntries bounds the search in one module, which may be someone's home directory.
	maxSourceEntries = 20_000
	// looseDepth is how deep sources are looked for where there is no build to say that they are in src.
	looseDepth = 2
)

var sourceExtensions = []string{".java", ".kt", ".scala", ".groovy"}

// j9Imports finds each module's first import of OpenJ9's GPU classes.
func (c *Checker) j9Imports(tree *files.Tree, build *project.Build) map[string]project.Span {
	if c.imports != nil {
		return c.imports
	}
	c.imports = map[string]project.Span{}
	for _, module := range build.Modules {
		search := importSearch{tree: tree, head: make([]byte, importBytes)}
		at := search.in(path.Join(module.Dir, "src"), maxSourceEntries)
		if at.IsZero() && c.root.Tool == "" {
			at = search.in(module.Dir, looseDepth)
		}
		if !at.IsZero() {
			c.imports[module.Dir] = at
		}
	}
	return c.imports
}

type importSearch struct {
	tree    *files.Tree
	head    []byte
	entries int
}

func (s *importSearch) in(dir string, depth int) project.Span {
	entries, _ := s.tree.List(dir)
	for _, entry := range entries {
		if s.entries++; s.entries > maxSourceEntries {
			break
		}
		var at project.Span
		switch name := path.Join(dir, entry.Name()); {
		case entry.IsDir() && depth > 1 && mayHoldSources(entry):
			at = s.in(name, depth-1)
		case entry.Type().IsRegular() && slices.Contains(sourceExtensions, path.Ext(name)):
			at = s.inFile(name)
		}
		if !at.IsZero() {
			return at
		}
	}
	return project.Span{}
}

func mayHoldSources(dir fs.DirEntry) bool {
	return !strings.HasPrefix(dir.Name(), ".") && !slices.Contains([]string{"test", "resources", "node_modules"}, dir.Name())
}

func (s *importSearch) inFile(name string) project.Span {
	file, err := os.Open(s.tree.Path(name))
	if err != nil {
		return project.Span{}
	}
	defer file.Close()
	n, _ := io.ReadFull(file, s.head)
	if !bytes.Contains(s.head[:n], []byte("com.ibm.")) {
		return project.Span{}
	}
	text, _ := files.Decode(s.head[:n])
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		if len(words) > 1 && words[0] == "import" && slices.ContainsFunc(words[1:min(3, len(words))], isJ9Package) {
			return project.Span{File: name, Line: i + 1}
		}
	}
	return project.Span{}
}

func isJ9Package(name string) bool {
	return strings.HasPrefix(name, "com.ibm.cuda.") || strings.HasPrefix(name, "com.ibm.gpu.")
}
