package catalog

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"depcheck/internal/base/lists"
	"depcheck/project"
)

// Clue is something to look for in a program's sources.
type Clue struct {
	Word string
	// InText is true for a word in a string, and false for a name in the code.
	InText bool `yaml:"in_text"`
	// IsCall leaves out a name's declaration, and has the clue judged by the calls that lead to it.
	IsCall bool `yaml:"is_call"`
	// WithZero is true for a call whose only argument is 0.
	WithZero bool
	// IsSetter counts only where it may be given true or a number from 0, and IsMade only before a constructor's arguments.
	IsSetter, IsMade bool
	// InAnyText is true for any part of a string, unless that only reads a setting, as "${name}" does.
	InAnyText bool
	// Before and After match the text on either side of a name, where they are set.
	Before, After *regexp.Regexp
	// Compiled takes their place in a class. It matches a call as classfile.Use spells it.
	Compiled *regexp.Regexp
}

// MainFunction is the clue that some sources are a program of their own.
var MainFunction = sync.OnceValue(func() Clue { return Clue{Word: "main", Before: regexp.MustCompile(`\b(void|fun|def)\s+$`)} })

// Clues returns the strings with which a program may set the key itself. The setting may be nil.
func (s *Setting) Clues() []Clue {
	if s == nil {
		return nil
	}
	return cluesLike(Clue{InAnyText: true}, s.Spellings...)
}

// Made is the clue that the program makes what UnlessMade names.
func (w *Wrapper) Made() Clue { return Clue{Word: w.UnlessMade, IsCall: true, IsMade: true} }

// CallClues returns the calls that ask for the GPU. The switch may be nil.
func (s *Switch) CallClues() []Clue {
	if s == nil {
		return nil
	}
	return slices.Concat(
		cluesLike(Clue{IsCall: true}, s.Calls...),
		cluesLike(Clue{IsCall: true, IsMade: true}, s.Methods...),
		cluesLike(Clue{IsCall: true, IsSetter: true}, s.Setters...),
	)
}

// HintClues returns the names that ask for the GPU in vain of a CPU jar. The switch may be nil.
func (s *Switch) HintClues() []Clue {
	if s == nil {
		return nil
	}
	return cluesLike(Clue{}, s.Hints...)
}

// OffClues returns the calls that keep the work on the CPU.
func (l *Library) OffClues() []Clue {
	return cluesLike(Clue{WithZero: true}, l.OffAtZero...)
}

// OwnBuildClues returns the strings with which a program names its own build of the native code.
func (l *Library) OwnBuildClues() (clues []Clue) {
	for _, name := range l.OwnBuild.Properties {
		// The JVM's own properties are mostly read, and not set.
		if !strings.HasPrefix(name, "java.") {
			clues = append(clues, Clue{Word: name, InText: true})
		}
	}
	return clues
}

// Clues returns all that shows that a program asks for the GPU. The switch may be nil.
func (s *Switch) Clues() []Clue {
	if s == nil {
		return nil
	}
	return slices.Concat(s.CallClues(), s.HintClues(), cluesLike(Clue{}, s.Names...), cluesLike(Clue{InText: true}, s.Texts...))
}

// CluesFor returns what the rules want to know of the sources of a program that has an artifact.
func CluesFor(c project.Coordinate) (clues []Clue) {
	for _, b := range BypassesOf(c) {
		clues = append(append(clues, b.Has), b.Unless...)
	}
	for _, d := range DemandsOf(c) {
		clues = append(clues, d.Has)
	}
	for _, w := range WrappersOf(c) {
		clues = append(clues, w.Switch.Clues()...)
		clues = append(clues, cluesLike(Clue{}, slices.Concat(w.Helpers, w.PickedBy)...)...)
		if w.Switch != nil {
			clues = append(clues, w.Switch.Setting.Clues()...)
			clues = append(clues, cluesLike(Clue{}, w.Switch.Unsure...)...)
		}
		if w.OwnUse.Word != "" {
			clues = append(clues, w.OwnUse)
		}
		if w.UnlessMade != "" {
			clues = append(clues, w.Made())
		}
	}
	for _, stack := range FilesAbout(c.Group) {
		jar, ok := stack.Recognise(c)
		if !ok || jar.Part != GPUPart && jar.Part != CPUPart {
			continue
		}
		how := jar.Library.Switch
		clues = slices.Concat(clues, jar.Library.OffClues(), jar.Library.OwnBuildClues())
		if jar.Part == CPUPart {
			clues = slices.Concat(clues, how.CallClues(), how.HintClues())
			continue
		}
		if clues = append(clues, how.Clues()...); how != nil && how.Package != "" {
			clues = append(clues, Clue{Word: how.Package}, MainFunction())
		}
		clues = append(clues, cluesLike(Clue{}, slices.Concat(slices.Collect(maps.Keys(jar.Library.Loads)), jar.Library.LoadedBy)...)...)
	}
	return clues
}

// cluesLike returns a clue of one kind for each of some words.
func cluesLike(kind Clue, words ...string) []Clue {
	return lists.Map(words, func(word string) Clue {
		kind.Word = word
		return kind
	})
}
