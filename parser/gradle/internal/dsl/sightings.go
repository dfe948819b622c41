package dsl

import (
	"slices"
	"strings"

	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// sighting is something that looks like a library's coordinate, wherever it stands.
type sighting struct {
	artifact project.Exclusion
	version  string
	// at is where it is written, if anywhere.
	at project.Span
}

var (
	groupPattern = lazy.Regexp(`^(\*|[a-z][\w-]*(\.[\w*-]+)+)$`)
	namePattern  = lazy.Regexp(`^[A-Za-z*][\w.*-]*$`)
)

func sightingsOf(group, name, version string, at project.Span) []sighting {
	if !groupPattern().MatchString(group) || !namePattern().MatchString(name) || group == "*" && name[0] == '*' {
		return nil
	}
	return []sighting{{project.Exclusion{Group: group, Name: name}, version, at}}
}

func sightingsInText(text string, at project.Span) []sighting {
	const longest = 300
	if len(text) > longest || !strings.Contains(text, ":") || strings.ContainsAny(strings.TrimSpace(text), " \n/") {
		return nil
	}
	text, _, _ = strings.Cut(strings.TrimSpace(text), "@")
	fields := append(strings.Split(text, ":"), "")
	return sightingsOf(fields[0], fields[1], fields[2], at)
}

// sightingsIn returns the coordinates that some values are or hold.
func (r *reader) sightingsIn(values []value, depth int) (found []sighting) {
	const deepest = 4 // a list can hold itself
	if depth > deepest {
		return nil
	}
	r.Spend(len(values) / 4)
	for _, v := range values {
		switch v := v.(type) {
		case *interp.Text:
			if text := v.String(); strings.Contains(text, ":") {
				found = append(found, sightingsInText(text, v.Value().At())...)
			}
		case interp.Unknown:
			if v.Perhaps != nil {
				found = append(found, r.sightingsIn([]value{v.Perhaps}, depth+1)...)
			}
		case *interp.List:
			found = append(found, r.sightingsIn(v.Items, depth+1)...)
		case *interp.Map:
			found = append(found, r.sightingsInMap(v, depth)...)
		case catalogEntry:
			found = append(found, r.sightingsIn([]value{v.resolve()}, depth+1)...)
		case *catalogLibrary:
			found = append(found, v.sightings()...)
		case *declaration:
			if v.configuration == "" {
				found = append(found, v.sightings()...)
			}
		default:
			members := interp.Members(v)
			found = slices.Concat(found, r.sightingsIn(members, depth+1), sightingsInParts(&call{Args: members}))
		}
	}
	return found
}

func (r *reader) sightingsInMap(m *interp.Map, depth int) []sighting {
	if m == nil {
		return nil
	}
	if m.At("group") != nil && m.At("name") != nil {
		return r.declaration(m).sightings()
	}
	return r.sightingsIn(lists.Map(m.Keys, m.At), depth+1)
}

// sightingsInParts finds a group and a name that are arguments of their own.
func sightingsInParts(c *call) (found []sighting) {
	for i := 1; i < len(c.Args); i++ {
		group, name := plainText(c.Arg(i-1)), plainText(c.Arg(i))
		if strings.Contains(group, ".") && (strings.ContainsAny(name, "-_") || i+1 < len(c.Args)) {
			found = append(found, sightingsOf(group, name, plainText(c.Arg(i+1)), c.At)...)
		}
	}
	return found
}

// plainText returns "" for anything but a text, so that no toString runs.
func plainText(v value) string {
	if text, ok := v.(*interp.Text); ok {
		return text.String()
	}
	return ""
}

func (d *declaration) sightings() []sighting {
	artifact := d.pattern()
	return sightingsOf(artifact.Group, artifact.Name, d.version.String(), d.name.Value().At())
}

var interpolation = lazy.Regexp(`\$\{[^}]*\}|\$[\w.]+`)

// sightingsInSource returns the coordinates that stand between quotes in code that was not parsed.
func sightingsInSource(source string, at project.Span) (found []sighting) {
	for line := range strings.Lines(interpolation().ReplaceAllString(source, "*")) {
		code, _, _ := strings.Cut(line, "//")
		for text := range strings.FieldsFuncSeq(code, func(c rune) bool { return c == '"' || c == '\'' }) {
			found = append(found, sightingsInText(text, at)...)
		}
	}
	return found
}
