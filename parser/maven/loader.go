package maven

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"depcheck/internal/base/lazy"
	"depcheck/project"
)

// maxChain limits a chain of parents, of BOMs or of modules. Real ones stay below ten.
const maxChain = 50

// loader finds POMs and joins them to their parents.
type loader struct {
	source Source
	call   *invocation
	// files and reactor are nil when only libraries are read.
	files   project.Files
	reactor map[artifactName]pom

	ownPOMs       memo[string, pom]
	publishedPOMs memo[project.Coordinate, pom]
	lineages      memo[lineageKey, *lineage]
	boms          memo[project.Coordinate, *management]
	literals      lazy.Map[*element, project.Value]
}

type artifactName struct{ group, name string }

// lineageKey includes the module's directory, in which the profiles of all its parents look for files.
type lineageKey struct {
	file pom
	dir  string
}

func (l *loader) own(name string) (pom, error) {
	return l.ownPOMs.get(name, func() (pom, error) {
		text, err := l.files.Read(name)
		if err != nil {
			return pom{}, err
		}
		root, err := parsePOM(name, text, nil)
		if err != nil {
			return pom{}, err
		}
		return pom{root, true}, validate(root)
	})
}

// pomName returns the POM that a <module> or a <relativePath> names, which may be a file or a directory.
func (l *loader) pomName(from pom, relative string) string {
	name := path.Join(from.dir(), cleanPath(relative))
	if inside := path.Join(name, "pom.xml"); path.Ext(name) != ".xml" || l.files.Exists(inside) {
		return inside
	}
	return name
}

// published returns the POM of that coordinate, from the build itself if it is one of its modules.
func (l *loader) published(c project.Coordinate) (pom, error) {
	if module, ok := l.reactor[artifactName{c.Group, c.Name}]; ok && module.is(c) {
		return module, nil
	}
	return l.publishedPOMs.get(c, func() (pom, error) {
		text, name, err := l.source.POM(c)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return pom{}, err
		case err != nil:
			return pom{}, &project.SyntaxError{At: project.Span{File: name}, Message: err.Error()}
		}
		skip := unusedInLibraries
		if l.files != nil {
			skip = nil
		}
		root, err := parsePOM(name, text, skip)
		return pom{element: root}, err
	})
}

// is reports whether the POM has that coordinate, giving computed versions and ranges the benefit of the doubt.
func (p pom) is(c project.Coordinate) bool {
	version := p.inheritable("version").Text()
	return p.name() == artifactName{c.Group, c.Name} && (version == c.Version || c.Version == "" || isRange(c.Version) || isUnresolved(version+c.Version))
}

func isRange(version string) bool { return strings.ContainsAny(version, "[(") }

// parentOf looks where Maven does: at the relative path, among the modules, and in the repository.
func (l *loader) parentOf(child pom, c project.Coordinate) (pom, error) {
	relative := ".."
	if written := child.Child("parent", "relativePath"); written != nil {
		relative = written.Text()
	}
	if child.own && relative != "" {
		parent, err := l.own(l.pomName(child, relative))
		if _, malformed := errors.AsType[*project.SyntaxError](err); malformed {
			return pom{own: true}, err
		}
		if err == nil && parent != child && parent.is(c) {
			return parent, nil
		}
	}
	return l.published(c)
}

// lineage joins a POM to its parents. dir is the module's directory, or "" for a published POM.
func (l *loader) lineage(file pom, dir string, descendants []pom) (*lineage, error) {
	if slices.Contains(descendants, file) {
		return nil, errorAt(file.Child("parent"), "this POM is among its own parents")
	}
	if len(descendants) > maxChain {
		return nil, errorAt(file.element, "the chain of parents is longer than the limit of %d", maxChain)
	}
	parent, err := l.parentLineage(file, dir, append(descendants, file))
	if err != nil {
		return nil, err
	}
	key := lineageKey{file: file}
	if parent.looksForFiles || dir != "" && looksForFiles(file) {
		key.dir = dir
	}
	return l.lineages.get(key, func() (*lineage, error) {
		joined := inherit(parent, file, l.activeProfiles(file, dir))
		joined.looksForFiles = key.dir != ""
		return joined, nil
	})
}

// parentLineage returns what a POM inherits. Without a parent that is empty, and without its POM it is only a gap.
func (l *loader) parentLineage(child pom, dir string, descendants []pom) (*lineage, error) {
	declared := child.Child("parent")
	if declared == nil {
		return &lineage{}, nil
	}
	c := writtenCoordinate(declared)
	parent, err := l.parentOf(child, c)
	if err == nil {
		return l.lineage(parent, dir, descendants)
	}
	if parent.own || l.files == nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return &lineage{unseen: []project.Gap{unreadable("the parent", c, err)}}, nil
}

// memo remembers results. It holds no lock while it computes one, since POMs refer to each other, at times in a
// circle; so two goroutines may both compute a result, and then both get the first.
type memo[K comparable, V any] struct{ results sync.Map }

type result[V any] struct {
	value V
	err   error
}

func (m *memo[K, V]) get(key K, compute func() (V, error)) (V, error) {
	known, ok := m.results.Load(key)
	if !ok {
		value, err := compute()
		known, _ = m.results.LoadOrStore(key, &result[V]{value, err})
	}
	r := known.(*result[V])
	return r.value, r.err
}
