package catalog

import (
	"bufio"
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"depcheck/gpu"
	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/project"
)

// Stack is a family of GPU libraries: one file in data/stacks. Its keys here are the file's header, which ends where
// `sources` starts. The rest is decoded only for a project that has one of its groups.
type Stack struct {
	// Name is its key in reports and the name of its file.
	Name string `yaml:"-"`
	// Title is its name in sentences.
	Title string
	// Order is its place in a report. Those that name none come last.
	Order int
	// Groups publish the artifacts that can change its verdict. A framework that only wraps other stacks has none.
	Groups []string
	// OtherGroups are those that only its POMs are about.
	OtherGroups []string `yaml:"other_groups"`
	// SharedGroups are those of Groups that also publish much that has nothing to do with the GPU, and Everyday are the
	// names of its own artifacts that many builds have for other ends.
	SharedGroups []string `yaml:"shared_groups"`
	Everyday     []string
	// Names holds the words with which each group's names start, for a jar whose path does not say its group.
	Names map[string][]string
	// Former is the group that those names had in some versions.
	Former struct {
		Group    string
		Versions *regexp.Regexp
	}
	// Family is for a stack of many modules, any of which may bring its code. It holds the starts of their names.
	Family []string
	// Unnamed is true of the one stack that --cuda is about, and a --release that names none.
	Unnamed bool
	// Sides are what its two ways of computing are called, where that is not "GPU code" and "CPU code".
	Sides struct{ GPU, CPU string }
	// Loaders name the artifacts that pick and load its native code, so that the verdict rests on them too.
	Loaders []string
	// Serves are the starts of groups whose libraries use it in a way of their own. What they bring gets no verdict.
	Serves []string
	// Packages are the directories in which its jars keep classes and native code, each with the name of an artifact
	// that has files there. A local jar with nothing in them is not the stack's.
	Packages map[string]string
	// OtherPackages hold further classes of its own, whose calls are not a program's asking for the GPU.
	OtherPackages []string `yaml:"other_packages"`
	// Heeds are the settings of a machine that steer it, which a description of the machine therefore keeps.
	Heeds gpu.Settings
	// DecidingOptions are those that a verdict can turn on, where most of the heeded ones only tune it.
	DecidingOptions []string `yaml:"deciding_options"`
	// Mapped tells its code among the libraries that a running process has loaded.
	Mapped Mapped

	Facts      func() *StackFacts `yaml:"-"`
	preloading sync.Once
	// recognised and values keep answers, since every module of a big build asks about the same ones.
	recognised lazy.Map[project.Coordinate, Jar]
	values     lazy.Map[flavoured, values]
	// read holds the rows under `read`, which ends the file, by their jars' versions. Each is decoded when it is needed.
	read func() map[string][]func() ReadJar
}

var folder = sync.OnceValue(func() (all []*Stack) {
	files, _ := fs.Glob(data, "data/stacks/*.yaml")
	for _, file := range files {
		s := decode[Stack](file, headerOf(file))
		s.Name, s.Order = strings.TrimSuffix(path.Base(file), ".yaml"), cmp.Or(s.Order, len(files))
		s.Facts = sync.OnceValue(func() *StackFacts { return s.decodeBody(file) })
		s.read = sync.OnceValue(func() map[string][]func() ReadJar {
			_, rows, _ := strings.Cut(textOf(file), "\nread:")
			return indexRows(file, rows)
		})
		all = append(all, s)
	}
	slices.SortStableFunc(all, func(a, b *Stack) int { return a.Order - b.Order })
	return all
})

func headerOf(name string) string {
	file, _ := data.Open(name)
	var header strings.Builder
	for lines := bufio.NewScanner(file); lines.Scan() && !bytes.HasPrefix(lines.Bytes(), []byte("sources:")); {
		header.WriteString(lines.Text() + "\n")
	}
	return header.String()
}

func (s *Stack) decodeBody(name string) *StackFacts {
	text, _, _ := strings.Cut(textOf(name), "\nread:")
	end := strings.Index(text, "\nsources:") + 1
	// Blank lines in the header's place keep the line numbers of errors right.
	body := strings.Repeat("\n", strings.Count(text[:end], "\n")) + text[end:]
	file := newDataFile[StackFacts](name, body)
	putOff(file, "", "sources", func(f *StackFacts) *Later[map[string]string] { return &f.Sources })
	putOff(file, "", "packing", func(f *StackFacts) *Later[[]*Contents] { return &f.Packing })
	putOff(file, "", "marks", func(f *StackFacts) *Later[[]*Mark] { return &f.Marks })
	putOff(file, "poms:", "  artifacts", func(f *StackFacts) *Later[[]pom] { return &f.POMs.Artifacts })
	facts := file.decode()
	for _, w := range facts.Wraps {
		w.Title = cmp.Or(w.Title, s.Title)
	}
	for _, library := range facts.Libraries {
		library.listed, library.buildsOf = facts.Releases, &lazy.Map[string, []*Build]{}
	}
	return facts
}

// byGroup holds the files that name each group, among their Groups or their OtherGroups.
var byGroup = sync.OnceValue(func() map[string][]*Stack {
	naming := map[string][]*Stack{}
	for _, s := range folder() {
		for _, group := range lists.Distinct(slices.Concat(s.Groups, s.OtherGroups)) {
			naming[group] = append(naming[group], s)
		}
	}
	return naming
})

// FilesAbout returns the stacks and frameworks whose files tell of a group's artifacts.
func FilesAbout(group string) []*Stack { return byGroup()[group] }

var stacks = sync.OnceValue(func() []*Stack {
	return slices.DeleteFunc(slices.Clone(folder()), func(s *Stack) bool { return len(s.Groups) == 0 })
})

// Stacks returns those that get verdicts, in the order of a report.
func Stacks() []*Stack { return stacks() }

// StackNamed returns nil for a name that is not among Stacks.
func StackNamed(name string) *Stack {
	return lists.Find(Stacks(), func(s *Stack) bool { return s.Name == name })
}

// Settings returns all that the stacks heed.
func Settings() (all gpu.Settings) {
	for _, s := range folder() {
		all.Variables, all.Options = append(all.Variables, s.Heeds.Variables...), append(all.Options, s.Heeds.Options...)
	}
	return all
}

// UnnamedStack returns the one that a release is of where the user names none.
func UnnamedStack() *Stack {
	return lists.Find(Stacks(), func(s *Stack) bool { return s.Unnamed })
}

// GroupOf tells a GPU library's group from its name, or returns "". It also takes the group off a name that starts with
// it, as sbt's packager writes them. The longest match counts.
func GroupOf(name, version string) (group, bareName string) {
	words, longest, bareName := strings.ReplaceAll(name, "_", "-")+"-", 0, name
	for _, s := range folder() {
		for _, g := range slices.Concat(s.Groups, s.OtherGroups) {
			if bare, ok := strings.CutPrefix(name, g+"."); ok && len(g) > longest {
				group, bareName, longest = g, bare, len(g)
			}
			for _, start := range s.Names[g] {
				if strings.HasPrefix(words, start+"-") && len(start) > longest {
					if group, longest = g, len(start); s.Former.Versions != nil && s.Former.Versions.MatchString(version) {
						group = s.Former.Group
					}
				}
			}
		}
	}
	return group, bareName
}

// OwnerOf returns the name of the GPU library in whose packages the entries of a jar lie, or "". The first counts, but
// a directory that lies around another tells less than any other.
func OwnerOf(entries []string) (name string) {
	owners := map[string]string{}
	for _, s := range folder() {
		maps.Copy(owners, s.Packages)
	}
	dirs := slices.Sorted(maps.Keys(owners))
	for _, entry := range entries {
		for i, dir := range slices.Backward(dirs) {
			if strings.HasPrefix(entry, dir) {
				if name = owners[dir]; i+1 == len(dirs) || !strings.HasPrefix(dirs[i+1], dir) {
					return name
				}
			}
		}
	}
	return name
}
