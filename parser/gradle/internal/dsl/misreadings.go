package dsl

import (
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	javaprops "depcheck/internal/base/properties"
	"depcheck/parser/gradle/internal/interp"
	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// personalName is what reports call the user's gradle.properties.
const personalName = "~/.gradle/" + propertiesName

// misreadKey is an entry of a gradle.properties.
type misreadKey struct{ file, key string }

// misreading is an entry that Gradle does not read as it was meant.
type misreading struct {
	misreadKey
	project.Misreading
	// slight is true when it is only worth a word if it changes the dependencies.
	slight bool
}

func (r *reader) mark(name string) project.Mark {
	if script, private := r.private[name]; private {
		return script.Mark
	}
	if marked, ok := r.files.(project.MarkedFiles); ok {
		return marked.Mark(name)
	}
	return project.NoMark
}

// refuseMark leaves the gap of a script or a catalog that Gradle cannot parse for its byte order mark. Of all these,
// Gradle 5.6, 8.11 and 9.3 take only a Kotlin script in UTF-8.
func (r *reader) refuseMark(name string) {
	if mark := r.mark(name); r.Sure() && (mark == project.UTF16Mark || mark == project.UTF8Mark && !syntax.IsKotlin(name)) {
		reason := name + " starts with a byte order mark: save it as UTF-8 without one"
		r.gaps = append(r.gaps, project.Gap{Kind: project.Broken, At: project.Span{File: name, Line: 1}, Reason: reason, Artifact: anything})
	}
}

// parseGradleProperties reads a gradle.properties as java.util.Properties does, and notes the entries that this spoils.
func (r *reader) parseGradleProperties(name, text string, mark project.Mark) *interp.Map {
	source, read := syntax.NewSource(name, text), &interp.Map{}
	firstLine := len(text) - len(strings.TrimLeft(text, " \t\f"))
	for _, e := range javaprops.Parse(text) {
		key, parsed := e.Key.String(), r.propertyValue(source, e)
		m := misreading{misreadKey: misreadKey{name, key}}
		m.At = source.Span(syntax.Range{Start: e.Start, End: e.Start})
		written := parsed.String()
		isLost := mark == project.UTF16Mark || mark == project.UTF8Mark && e.Start == firstLine
		m.slight = !isLost
		switch {
		case m.misreadKey == r.forgiven:
			read.Put(key, parsed.Trim())
			continue
		case mark == project.UTF16Mark:
			m.Message = "Gradle does not see " + key + ", because this file is in UTF-16, with a byte order mark"
			m.Advice = "Save the file as UTF-8 without a byte order mark."
		case isLost:
			m.Message = "Gradle does not see " + key + ", because it takes the file's byte order mark for a part of the first key"
			m.Advice = "Save the file without a byte order mark, or start it with a comment."
		case strings.ContainsFunc(written, isWide) && !strings.Contains(text[e.Start:e.End], `\u`):
			m.Message = "Gradle reads the value of " + key + " as Latin-1, and it has a character that is not ASCII"
			m.Advice = `Remove that character, or write it as \uXXXX.`
			parsed = fromLatin1(written)
		case strings.TrimRight(written, " \t") != written:
			m.Message, m.Advice = "Gradle keeps the blanks at the end of the value of "+key, "Remove them."
		}
		if m.Message != "" {
			r.spoilt = append(r.spoilt, m)
		}
		if !isLost {
			read.Put(key, parsed)
		}
		if !isLost && key == "org.gradle.jvmargs" {
			r.daemonOptions[name] = e.Value.String() // one option that is a password does not hide the others
		}
	}
	return read
}

func isWide(c rune) bool { return c > '~' }

func fromLatin1(raw string) *interp.Text {
	return interp.Computed(string(lists.Map([]byte(raw), func(c byte) rune { return rune(c) })))
}

// noteLookup notes that a script has asked for a key that may be spoilt in one of these files.
func (r *reader) noteLookup(key string, files ...string) {
	r.Spend(len(r.spoilt) / 16)
	for _, m := range r.spoilt {
		if m.key == key && slices.Contains(files, m.file) && !slices.ContainsFunc(r.misread, m.isOfSameEntry) {
			r.misread = append(r.misread, m)
		}
	}
}

func (m misreading) isOfSameEntry(other misreading) bool { return m.misreadKey == other.misreadKey }

// misreadings returns what the builds looked up and Gradle spoils. To tell what each costs, it reads them again.
func (k *composite) misreadings(build *project.Build) (found []project.Misreading) {
	const most = 10
	var all []misreading
	for _, r := range k.builds {
		all = append(all, r.misread...)
	}
	all = lists.DistinctBy(all, func(m misreading) misreadKey { return m.misreadKey }) // each build reads the user's file
	for _, m := range all[:min(most, len(all))] {
		meant, err := (&composite{files: k.files, env: k.env, forgiven: m.misreadKey}).read()
		if err == nil {
			m.Missed = missed(build, meant)
		}
		if !m.slight || len(m.Missed) > 0 {
			found = append(found, m.Misreading)
		}
	}
	return found
}

// missed returns the runtime dependencies that a build has only as it was meant.
func missed(build, meant *project.Build) map[string][]project.Coordinate {
	had, own := map[string][]project.Dependency{}, map[string][]project.Coordinate{}
	for _, m := range build.Modules {
		had[m.Dir] = m.Dependencies
	}
	for _, m := range meant.Modules {
		for _, d := range m.Dependencies {
			same := func(other project.Dependency) bool { return other.Coordinate() == d.Coordinate() }
			if d.Scope.AtRuntime() && !slices.ContainsFunc(had[m.Dir], same) {
				own[m.Dir] = append(own[m.Dir], d.Coordinate())
			}
		}
	}
	return own
}
