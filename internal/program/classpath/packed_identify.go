package classpath

import (
	"path"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/jar"
	"depcheck/project"
)

// Jar is one of a packaged program's.
type Jar struct {
	// Path has "!/" after the name of the jar that holds it.
	Path string
	// IDs has its coordinate, or those of all that was shaded into it. It is empty for a jar that nothing identifies, and
	// a group is empty where only the name tells.
	IDs []project.Coordinate
	// Group is the same, and not 0, for jars whose order among each other is not known.
	Group int
	// gap is zero unless the jar may hold more that bears on a GPU than IDs say.
	gap    project.Gap
	losses []project.Loss
	// At is where findings about it belong. If it is zero, they get the program's name.
	At       project.Span
	isAbsent bool
}

// IsKnownByName reports whether a jar's name is that of a GPU library or a framework, so that its directory adds nothing.
func IsKnownByName(file string) bool {
	if path.Ext(file) != ".jar" || len(path.Base(file)) == len(".jar") {
		return false
	}
	c, named := jarCoordinate(path.Base(file))
	return named && !fatJar().MatchString(c.Version) && (catalog.Decides(c) || catalog.Concerns(c.Group) && c.Classifier != "" || len(catalog.WrappersOf(c)) > 0)
}

// Absent stands for a jar that the classpath names at a place, and that is not there.
func Absent(file string, at project.Span) Jar {
	j := Jar{Path: file, At: at, isAbsent: true}
	if j.gap.Artifact = (project.Exclusion{Group: "*", Name: path.Base(file)}); IsKnownByName(file) {
		j.IDs = (*Packed)(nil).identify(file).IDs
	}
	return j
}

// Unshipped is the gap of a class that uses a GPU library's or a framework's, where the program has no jar of any.
func Unshipped(at project.Span, used string) project.Gap {
	gap := project.Gap{
		Kind: project.Unread, At: at, Artifact: project.Anything,
		Reason: at.File + " uses " + strings.ReplaceAll(used, "/", ".") + ", whose jar is not here",
	}
	suspect(&gap, catalog.OwnerOf([]string{used}))
	return gap
}

// Loose tells which libraries were unpacked into a folder.
func Loose(dir string, entries []string, read func(name string) ([]byte, error)) Jar {
	entries = lists.Filter(entries, func(entry string) bool { return path.Ext(entry) != ".jar" })
	// A record that cannot be read leaves its files unexplained.
	glance, _ := jar.Loose(entries, func(name string) (string, error) {
		text, err := read(name)
		return string(text), err
	})
	p := PackedOf(glance)
	j := Jar{Path: dir, At: project.Span{File: dir}}
	// A program's own classes may lie in a library's packages, as those of its examples do.
	if p.hasCode || slices.ContainsFunc(p.ids, catalog.Decides) {
		p.addRemains(&j, path.Base(dir))
	}
	return j
}

// Jars returns what the jar at a path is, and then its bundled libraries. One that was not looked into is nil, and goes by its path.
func (p *Packed) Jars(file string) []Jar {
	if documentation().MatchString(file) {
		return []Jar{{Path: file}}
	}
	jars := []Jar{p.identify(file)}
	if p != nil {
		for _, b := range p.bundled {
			jars = append(jars, b.packed.Jars(file+"!/"+b.name)...)
		}
	}
	return jars
}

func (p *Packed) identify(file string) Jar {
	j := Jar{Path: file}
	// The name may end otherwise, as a war's does, and must not be empty.
	id, named := jarCoordinate(path.Join(path.Dir(file), strings.TrimSuffix(path.Base(file), path.Ext(file))+".jar"))
	doubt := func(why, library string) { j.doubt(id.Name, why, library) }
	if p == nil {
		if named {
			j.IDs = []project.Coordinate{id}
		} else {
			doubt("has a name that does not say what is in it", libraryNamed(id.Name+".jar"))
		}
		return j
	}
	if p.failure != nil {
		doubt("cannot be read ("+p.failure.Error()+")", libraryNamed(id.Name+".jar"))
		return j
	}
	named = named && !fatJar().MatchString(id.Version)
	own := lists.Find(p.holds, func(c project.Coordinate) bool { return c.Name == id.Name && c.Group != "" })
	switch {
	case own.Group != "":
		id.Group = own.Group
	case !catalog.Describes(id) && slices.ContainsFunc(p.holds, catalog.Decides):
		id.Group = "" // a program that is named after the library that was shaded into it
	case p.hasClasses && p.owner == "" && len(catalog.WrappersOf(id)) == 0:
		id.Group = "" // other projects' jars have such names too
	}
	if p.gpuCode != "" && !catalog.Describes(id) {
		doubt("holds "+path.Base(p.gpuCode)+", which is of no library that depcheck knows", "")
	}
	holdsOthers := slices.ContainsFunc(p.holds, func(c project.Coordinate) bool { return c.Name != id.Name && catalog.Decides(c) })
	isUnshaded := !p.isMixed && (len(p.holds) == 0 || len(p.holds) == 1 && own.Group != "")
	if named && (catalog.Concerns(id.Group) && (!holdsOthers || catalog.Decides(id)) || isUnshaded && (p.owner == "" || p.hasClasses || id.Group != "")) {
		j.IDs = []project.Coordinate{id}
		return j
	}
	if p.addRemains(&j, id.Name); len(j.IDs) == 0 && named && p.owner == "" {
		j.IDs = []project.Coordinate{id}
	} else if p.hasCode && len(j.IDs) == 0 && j.gap.Reason == "" {
		doubt("holds native libraries or jars, and does not say whose they are", "")
	}
	return j
}

func (j *Jar) doubt(name, why, library string) {
	j.gap = project.Gap{Kind: project.Unread, Artifact: project.Exclusion{Group: "*", Name: name}, Reason: j.Path + " " + why}
	suspect(&j.gap, library)
}

func (p *Packed) addRemains(j *Jar, name string) {
	if j.IDs, j.losses = p.ids, p.losses; p.unsure != "" {
		j.doubt(name, "holds "+p.unsure+", and does not say all that was packed with it", p.unsure)
	}
}

// Matters reports whether a jar may decide a verdict.
func (j Jar) Matters() bool {
	return j.gap.Kind == project.Opaque && j.gap.Reason != "" || slices.ContainsFunc(j.IDs, catalog.Decides)
}
