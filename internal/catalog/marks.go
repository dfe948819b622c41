package catalog

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"depcheck/internal/base/lists"
	"depcheck/project"
)

// Mark tells that a jar holds an artifact which left no POM in it.
type Mark struct {
	// Jar is group:name:version[:classifier]. In it $NAME stands for a group of Entry or of Text.
	Jar string
	// Entry matches a file that only this artifact has.
	Entry *regexp.Regexp
	// Text are what has to match in the small file In.
	In     string
	Text   []*regexp.Regexp
	Source string
}

var marks = sync.OnceValue(func() (all []*Mark) {
	for _, s := range folder() {
		all = append(all, s.Facts().Marks.Get()...)
	}
	return all
})

// Marks returns those of all stacks.
func Marks() []*Mark { return marks() }

// Found returns the artifacts that a mark shows, given a jar's entries and the text of In.
func (m *Mark) Found(entries []string, text string) (found []project.Coordinate) {
	jar := m.Jar
	for _, e := range m.Text {
		groups := e.FindStringSubmatch(text)
		if groups == nil {
			return nil
		}
		jar = fill(jar, e, groups)
	}
	start, _ := m.Entry.LiteralPrefix()
	for _, entry := range entries {
		if !strings.HasPrefix(entry, start) {
			continue
		}
		if inEntry := m.Entry.FindStringSubmatch(entry); inEntry != nil && inEntry[0] == entry {
			c, _ := ParseCoordinate(fill(jar, m.Entry, inEntry))
			found = lists.AppendNew(found, c)
		}
	}
	return found
}

func fill(template string, e *regexp.Regexp, groups []string) string {
	for i, name := range e.SubexpNames() {
		if name != "" {
			template = strings.ReplaceAll(template, "$"+name, groups[i])
		}
	}
	return template
}

// AllContents returns the packing rows of every stack.
var AllContents = sync.OnceValue(func() (all []*Contents) {
	for _, s := range Stacks() {
		all = append(all, s.Facts().Packing.Get()...)
	}
	return all
})

// IsTelling reports whether an entry's text helps to tell what a jar holds: it has a mark, or registers a library.
func IsTelling(entry string) bool { return telling()[entry] }

var telling = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, m := range marks() {
		names[m.In] = true
	}
	for _, row := range AllContents() {
		names[row.ServiceFile()] = row.Service != ""
	}
	return names
})

// IsLibraryCode reports whether an entry lies in the packages of a GPU library, or of a framework that uses one.
func IsLibraryCode(entry string) bool {
	return slices.ContainsFunc(LibraryPackages(), func(dir string) bool { return strings.HasPrefix(entry, dir) })
}

// IsOtherCode reports whether an entry lies in packages that are no sign of a stack's being there.
func IsOtherCode(entry string) bool {
	return slices.ContainsFunc(folder(), func(s *Stack) bool {
		return slices.ContainsFunc(s.OtherPackages, func(dir string) bool { return strings.HasPrefix(entry, dir) })
	})
}

// LibraryPackages returns the directories for which IsLibraryCode is true.
var LibraryPackages = sync.OnceValue(func() (dirs []string) {
	for _, s := range folder() {
		for dir := range s.Packages {
			dirs = append(dirs, dir)
		}
		dirs = append(dirs, s.OtherPackages...)
	}
	return dirs
})

// Inlined is how a constant shows in a class, where the compiler has put its number: as the argument of a call.
type Inlined struct {
	Call  string
	Value int
}

// InlinedAs is zero for a name that stays in a class.
func InlinedAs(name string) Inlined {
	for _, s := range Stacks() {
		for _, library := range s.Facts().Libraries {
			if library.Switch != nil && library.Switch.Inlined[name].Call != "" {
				return library.Switch.Inlined[name]
			}
		}
	}
	return Inlined{}
}
