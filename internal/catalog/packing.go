package catalog

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"depcheck/project"
)

// Contents is what a fat jar has to keep of some jars. The classes and files stand for the many that lie beside them.
type Contents struct {
	// Jar matches group:name, or group:name:classifier, as a whole. In it <platform> stands for a platform.
	Jar coordinateExpression
	// Versions and OtherThan narrow it to the versions that start, or do not start, with a match.
	Versions  *regexp.Regexp
	OtherThan *regexp.Regexp `yaml:"other_than"`
	// Side is "gpu" or "cpu" for what only that way of computing needs.
	Side string
	// JNI are classes with native methods, which the native code knows by name. Classes are others.
	JNI, Classes []string
	Files        []string
	// Provider is the class that the jar lists in its service file, which is named after Service.
	Service, Provider string
	// Libraries are the native ones in Dir, without their system's prefix and suffix. Both may have <platform>,
	// <classifier>, <version>, and the group <flavour> of Jar.
	Dir       string
	Libraries []string
	// Spelling holds the library's own names for platforms, by JavaCPP's.
	Spelling map[string]string
	// Manifest is an attribute that the jar's code reads from its own manifest, and Without says what its lack does.
	Manifest, Without string
	Source            string
}

type coordinateExpression struct{ *regexp.Regexp }

// UnmarshalText reads the expression from a data file.
func (e *coordinateExpression) UnmarshalText(text []byte) (err error) {
	e.Regexp, err = regexp.Compile("^(?:" + strings.ReplaceAll(string(text), "<platform>", `(?P<platform>[a-z]+-\w+)`) + ")$")
	return err
}

// ContentsOf returns what a stack needs of its jars.
func ContentsOf(stack string) []*Contents {
	if s := StackNamed(stack); s != nil {
		return s.Facts().Packing.Get()
	}
	return nil
}

// Pluggable returns the stack that finds its CPU and GPU backends as services. The packing rows name them.
func Pluggable() *Stack {
	return Stacks()[slices.IndexFunc(Stacks(), func(s *Stack) bool { return s.Facts().Libraries[0].Backends != nil })]
}

func (c *Contents) match(id project.Coordinate) []string {
	starts := func(e *regexp.Regexp) bool {
		at := e.FindStringIndex(id.Version)
		return at != nil && at[0] == 0
	}
	if c.Versions != nil && !starts(c.Versions) || c.OtherThan != nil && starts(c.OtherThan) {
		return nil
	}
	return c.Jar.FindStringSubmatch(id.Group + ":" + id.Classified())
}

// Describes reports whether these are an artifact's contents.
func (c *Contents) Describes(id project.Coordinate) bool { return c.match(id) != nil }

// ServiceFile is the entry that lists the Provider.
func (c *Contents) ServiceFile() string { return "META-INF/services/" + c.Service }

// EntryOf returns where a class lies in a jar.
func EntryOf(class string) string { return strings.ReplaceAll(class, ".", "/") + ".class" }

// Portable returns the entries that every platform needs, apart from the service file.
func (c *Contents) Portable() []string {
	var entries []string
	for _, class := range slices.Concat([]string{c.Provider}, c.JNI, c.Classes) {
		if class != "" {
			entries = append(entries, EntryOf(class))
		}
	}
	return append(entries, c.Files...)
}

// Natives returns the entries of an artifact's native libraries for a platform. It is nil for another platform's jar.
func (c *Contents) Natives(id project.Coordinate, platform string) (entries []string) {
	groups := c.match(id)
	group := func(name string) string {
		if i := c.Jar.SubexpIndex(name); i >= 0 && groups != nil {
			return groups[i]
		}
		return ""
	}
	spelt := cmp.Or(c.Spelling[platform], platform)
	if own := group("platform"); groups == nil || own != "" && own != spelt {
		return nil
	}
	system, _, _ := strings.Cut(platform, "-")
	file := cmp.Or(map[string]string{"windows": "*.dll", "macosx": "lib*.dylib"}[system], "lib*.so")
	blanks := strings.NewReplacer("<platform>", spelt, "<classifier>", id.Classifier, "<version>", id.Version, "<flavour>", group("flavour"))
	for _, library := range c.Libraries {
		entries = append(entries, blanks.Replace(c.Dir+"/"+strings.Replace(file, "*", library, 1)))
	}
	return entries
}
