package dsl

import (
	"path"
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// fileSet is the result of files() or fileTree(). It is listed only if it is put on a classpath.
type fileSet struct {
	interp.Empty
	// r is nil in a set that holds no library, such as a source set's output.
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
		for _, filter := range []string{"include", "exclude"} {
			set.Call(&call{Name: filter, Args: []value{c.Option(filter), c.Option(filter + "s")}})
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
