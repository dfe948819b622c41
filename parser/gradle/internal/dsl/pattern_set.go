package dsl

import (
	"slices"

	"depcheck/internal/base/lists"
	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// patternSet is the include and exclude patterns of a copy spec, a transformer or a relocation.
type patternSet struct {
	includes, excludes []pattern
}

type pattern struct {
	// text is "**" for one that is not known.
	text   string
	at     project.Span
	unsure bool
}

// patterns reads those that a call or an assignment gives. A closure or a Spec in their place may match anything.
func (r *reader) patterns(v value, at project.Span) (found []pattern) {
	r.Each(v, func(item value) {
		text, known := interp.StringOf(item)
		if known = known && project.IsReadablePattern(text); !known {
			text = "**"
		}
		found = append(found, pattern{text, at, !known || !r.Sure()})
	})
	return found
}

// call serves include and exclude, and reports whether the call was one of them.
func (s *patternSet) call(r *reader, c *call) bool {
	list := s.list(c.Name + "s")
	if list != nil {
		*list = append(*list, r.patterns(listOf(c.Args...), c.At)...)
	}
	return list != nil
}

func (s *patternSet) list(name string) *[]pattern {
	return map[string]*[]pattern{"includes": &s.includes, "excludes": &s.excludes}[name]
}

// get serves includes and excludes as collections that a script adds to. It returns nil for other names.
func (s *patternSet) get(r *reader, name string) value {
	list := s.list(name)
	if list == nil {
		return nil
	}
	return &object{call: func(c *call) value {
		switch c.Name {
		case "add", "addAll", "leftShift", "plus", "plusAssign":
			*list = append(*list, r.patterns(listOf(c.Args...), c.At)...)
		case "remove", "removeAll", "clear":
			gone := patternTexts(r.patterns(c.Values(), c.At))
			*list = slices.DeleteFunc(*list, func(p pattern) bool { return r.Sure() && (c.Name == "clear" || slices.Contains(gone, p.text)) })
		}
		return done
	}}
}

func (s *patternSet) set(r *reader, name string, v value) bool {
	list := s.list(name)
	if list != nil {
		if _, computed := v.(interp.Unknown); r.Sure() && !computed {
			*list = nil
		}
		*list = append(*list, r.patterns(v, r.At())...)
	}
	return list != nil
}

// block returns the receiver of a block that sets patterns. It hands other assignments to set.
func (s *patternSet) block(r *reader, set func(name string, v value) bool) value {
	block := &object{
		get: func(name string) value { return s.get(r, name) },
		set: func(name string, v value) bool { return s.set(r, name, v) || set(name, v) },
	}
	block.call = func(c *call) value {
		if s.call(r, c) {
			return block
		}
		return nil
	}
	return block
}

func patternTexts(patterns []pattern) []string {
	return lists.Map(patterns, func(p pattern) string { return p.text })
}

func surePatterns(patterns []pattern) []pattern {
	return lists.Filter(patterns, func(p pattern) bool { return !p.unsure })
}

// omissions returns what the patterns leave out.
func (s *patternSet) omissions() (found []project.Omission) {
	for _, p := range s.excludes {
		found = append(found, project.Omission{At: p.at, From: project.EveryArtifact, Entries: p.text, Unsure: p.unsure})
	}
	if len(s.includes) == 0 {
		return found
	}
	rest := project.Omission{At: s.includes[0].at, From: project.EveryArtifact, Entries: "**", Except: patternTexts(surePatterns(s.includes))}
	rest.Unsure = len(rest.Except) < len(s.includes)
	return append(found, rest)
}
