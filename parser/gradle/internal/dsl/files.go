package dsl

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// file is a java.io.File. Scripts may ask where it is and whether it exists. What it holds is never told.
type file struct {
	interp.Empty
	r *reader
	// name is relative to the build's root.
	name string
}

func (r *reader) file(name string) value {
	if path.Ext(name) == ".properties" {
		r.lastProperties = name
	}
	return file{r: r, name: name}
}

// pathOf returns the file that a value names, from a directory.
func (r *reader) pathOf(dir string, v value) (name string, known bool) {
	if f, ok := v.(file); ok {
		return f.name, true
	}
	name, known = interp.StringOf(v)
	name = strings.ReplaceAll(name, `\`, "/")
	if !path.IsAbs(name) && !strings.HasPrefix(name[min(1, len(name)):], ":/") {
		return path.Join(dir, name), known
	}
	relative, err := filepath.Rel(r.files.Root(), name)
	return filepath.ToSlash(relative), known && err == nil
}

func (r *reader) resolve(dir string, v value) value {
	if name, known := r.pathOf(dir, v); known {
		return r.file(name)
	}
	return unknown
}

// newFile is File's constructor.
func (r *reader) newFile(c *call) value {
	base := r.resolve(".", c.Arg(0))
	if parent, ok := base.(file); ok && len(c.Args) == 2 {
		if child, known := interp.StringOf(c.Args[1]); known {
			return r.file(path.Join(parent.name, child))
		}
		return unknown
	}
	return base
}

func (f file) Text() *interp.Text { return interp.Computed(path.Join(f.r.files.Root(), f.name)) }

// isOutside reports whether the file is a fact about the machine being judged, which need not be this one.
func (f file) isOutside() bool { return strings.HasPrefix(f.name, "../") }

func (f file) Get(name string) value {
	switch name {
	case "name":
		return interp.Computed(path.Base(f.Text().String()))
	case "parent":
		return interp.Computed(path.Dir(f.Text().String()))
	case "path", "absolutePath", "canonicalPath":
		return f.Text()
	case "parentFile":
		return f.r.file(path.Join(f.name, ".."))
	case "absoluteFile", "canonicalFile":
		return f
	case "directory", "isDirectory", "file", "isFile":
		if f.isOutside() {
			return unknown
		}
		_, err := f.r.files.List(f.name)
		isDirectory := err == nil
		return interp.Bool{Is: f.r.files.Exists(f.name) && isDirectory == strings.HasSuffix(name, "irectory")}
	}
	return nil
}

func (f file) Call(c *call) value {
	r := f.r
	r.Spend(20)
	switch c.Name {
	case "exists":
		if f.isOutside() {
			return unknown
		}
		return interp.Bool{Is: r.files.Exists(f.name)}
	case "resolve", "file", "dir":
		if len(c.Args) == 1 {
			return r.resolve(f.name, c.Args[0])
		}
	case "toPath", "toFile":
		return f
	case "listFiles", "eachDir", "eachFile":
		if f.isOutside() {
			return nil
		}
		children := &interp.List{}
		for _, entry := range r.list(f.name) {
			if entry.IsDir() || c.Name != "eachDir" {
				children.Items = append(children.Items, r.file(path.Join(f.name, entry.Name())))
			}
		}
		if c.Name == "listFiles" && len(c.Args) == 0 {
			return children
		}
		if c.Name != "listFiles" && c.Closure() != nil {
			r.Each(children, func(child value) { r.Apply(c.Closure(), child) })
			return done
		}
	}
	return accessor(f, c)
}

// list returns a directory's entries, and none for what is no directory.
func (r *reader) list(dir string) []fs.DirEntry {
	entries, _ := r.files.List(dir)
	r.Spend(20 + 5*len(entries))
	return entries
}

// filesUnder returns the files below a directory. It follows no links to directories.
func (r *reader) filesUnder(dir string) (names []string) {
	for _, entry := range r.list(dir) {
		if name := path.Join(dir, entry.Name()); !entry.IsDir() {
			names = append(names, name)
		} else if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, r.filesUnder(name)...)
		}
	}
	return names
}

// fileSet is the result of files() or fileTree(). It is listed only if it is put on a classpath.
type fileSet struct {
	interp.Empty
	r                  *reader
	files, trees       []string
	includes, excludes []string
	// unlisted are the patterns of the names that are not known in full.
	unlisted []string
}

func (r *reader) fileCollection(dir string, c *call) value {
	set := &fileSet{r: r}
	paths, list := value(c.Values()), &set.files
	if c.Name == "fileTree" {
		paths, list = c.Param(0, "dir"), &set.trees
		for _, key := range []string{"include", "includes", "exclude", "excludes"} {
			set.Call(&call{Name: key[:len("include")], Args: []value{c.Param(len(c.Args), key)}})
		}
		r.Configure(c.Closure(), set)
	}
	var resolved []value
	r.Each(paths, func(v value) {
		if isResolved(v) {
			resolved = append(resolved, v)
		} else if name, known := r.pathOf(dir, v); known {
			*list = append(*list, name)
		} else if text := interp.TextOf(v).String(); strings.HasSuffix(text, ".jar") {
			set.unlisted = append(set.unlisted, strings.TrimSuffix(path.Base(text), ".jar"))
		}
	})
	if resolved != nil {
		return r.classpathOf(append(resolved, set)...)
	}
	return set
}

func (s *fileSet) Call(c *call) value {
	list := map[string]*[]string{"include": &s.includes, "exclude": &s.excludes}[c.Name]
	switch {
	case c.Name == "plus":
		return &interp.List{Items: append([]value{s}, c.Args...)}
	case s.r == nil:
	case list != nil:
		s.r.Each(c.Values(), func(pattern value) { *list = append(*list, path.Base(interp.TextOf(pattern).String())) })
	case c.Name == "matching":
		s.r.Configure(c.Closure(), s)
	case c.Name != "builtBy" && c.Name != "filter":
		return nil
	}
	return s
}

// gaps returns a gap for each jar in the set.
func (s *fileSet) gaps(at project.Span) (gaps []project.Gap) {
	add := func(jar, base string) {
		kind := project.Unread
		if strings.HasPrefix(base, "nd4j-cuda") {
			kind = project.Opaque // this one is known to matter beside any other backend
		}
		gaps = append(gaps, project.Gap{
			Kind: kind, At: at, Reason: jar + " is a local jar, which says nothing of its contents",
			Artifact: project.Exclusion{Group: "*", Name: base},
		})
	}
	names := slices.DeleteFunc(slices.Clone(s.files), func(name string) bool { return !s.r.files.Exists(name) })
	for _, tree := range s.trees {
		for _, name := range s.r.filesUnder(tree) {
			matches := func(pattern string) bool { ok, _ := path.Match(pattern, path.Base(name)); return ok }
			if (s.includes == nil || slices.ContainsFunc(s.includes, matches)) && !slices.ContainsFunc(s.excludes, matches) {
				names = append(names, name)
			}
		}
	}
	for _, name := range names {
		if base, isJar := strings.CutSuffix(path.Base(name), ".jar"); isJar {
			add(name, base)
		}
	}
	for _, pattern := range s.unlisted {
		add(pattern+".jar", pattern)
	}
	return gaps
}
