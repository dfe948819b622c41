package dsl

import (
	"cmp"
	"path"
	"strings"

	"depcheck/internal/secret"
	"depcheck/parser/gradle/internal/interp"
	"depcheck/parser/gradle/internal/syntax"
)

const propertiesName = "gradle.properties"

// properties are the named values that come from outside the scripts.
type properties struct {
	// given are the project properties of the command line and the environment, which beat those in files.
	given map[string]string
	// personal and filed are the entries of the user's gradle.properties and of the root's.
	personal, filed *interp.Map
	system          map[string]string
	// lastProperties is the file of properties that a script named last.
	lastProperties string
	// wrapper is the major version of Gradle that the wrapper names, or 0.
	wrapper int
	// asked are the absent properties that a script has looked for, and may go on to give a default.
	asked map[string]bool
}

func (r *reader) readProperties() {
	r.properties = properties{
		given: map[string]string{}, system: map[string]string{}, asked: map[string]bool{},
		personal: r.parseProperties("", r.env.GradleProperties), filed: r.propertiesFile(propertiesName),
	}
	url, _ := interp.StringOf(r.propertiesFile("gradle/wrapper/gradle-wrapper.properties").At("distributionUrl"))
	r.wrapper = majorVersion(interp.Computed(strings.TrimPrefix(path.Base(url), "gradle-")))
	for _, file := range []*interp.Map{r.filed, r.personal} {
		for _, key := range file.Keys {
			if name, ok := strings.CutPrefix(key, "systemProp."); ok {
				r.system[name] = interp.TextOf(file.At(key)).String()
			}
		}
	}
	for variable, text := range r.env.Variables {
		if name, ok := strings.CutPrefix(variable, "ORG_GRADLE_PROJECT_"); ok {
			r.given[name] = text
		}
	}
	for _, argument := range r.env.Properties {
		name, text, _ := strings.Cut(argument, "=")
		r.system[name] = text
		if name, ok := strings.CutPrefix(name, "org.gradle.project."); ok {
			r.given[name] = text
		}
	}
	for _, argument := range r.env.Profiles {
		name, text, _ := strings.Cut(argument, "=")
		r.given[name] = text
	}
	const javaHome = "org.gradle.java.home"
	if r.build.JavaHome = r.system[javaHome]; r.build.JavaHome == "" {
		r.build.JavaHome, _ = interp.StringOf(cmp.Or(r.personal.At(javaHome), r.filed.At(javaHome)))
	}
}

// gradleProperty returns a property from the command line, the user's file, own or the root's file, or nil.
func (r *reader) gradleProperty(name string, own *interp.Map) value {
	if text, ok := r.given[name]; ok {
		return outside(name, text)
	}
	for _, file := range []*interp.Map{r.personal, own, r.filed} {
		if v := file.At(name); v != nil {
			return interp.WithFlag(v, "-P"+name)
		}
	}
	return nil
}

// hidden is what a script sees of a secret: that there is one.
var hidden = interp.Join(interp.Computed(secret.Hidden), interp.TextOf(unknown))

// outside returns a named value from outside the build's files.
func outside(name, text string) *interp.Text {
	if secret.Is(name, text) {
		return hidden
	}
	return interp.Computed(text)
}

// propertiesFile reads a file of Java properties, keeping the place of each value.
func (r *reader) propertiesFile(name string) *interp.Map {
	text, _ := r.text(name)
	return r.parseProperties(name, text)
}

// parseProperties gives the values no place when the name is "".
func (r *reader) parseProperties(name, text string) *interp.Map {
	source, entries := syntax.NewSource(name, text), &interp.Map{}
	skip := func(pos int, set string) int { return len(text) - len(strings.TrimLeft(text[pos:], set)) }
	for pos := skip(0, " \t\f\r\n"); pos < len(text); pos = skip(pos, " \t\f\r\n") {
		if text[pos] == '#' || text[pos] == '!' {
			for pos < len(text) && text[pos] != '\n' && text[pos] != '\r' {
				pos++
			}
			continue
		}
		var key, entry *interp.Text
		key, pos = r.propertyText(source, pos, "=: \t\r\n")
		if pos = skip(pos, " \t"); pos < len(text) && (text[pos] == '=' || text[pos] == ':') {
			pos = skip(pos+1, " \t")
		}
		entry, pos = r.propertyText(source, pos, "\r\n")
		if name == "" || secret.Is(key.String(), entry.String()) {
			entry = outside(key.String(), entry.String())
		}
		entries.Put(key.String(), entry)
	}
	return entries
}

// propertyText reads a key or a value up to one of the stops, and returns it with the offset after it.
func (r *reader) propertyText(source *syntax.Source, pos int, stops string) (*interp.Text, int) {
	var pieces []*interp.Text
	for text := source.Text; ; {
		r.Spend(1)
		end := len(text)
		if i := strings.IndexAny(text[pos:], stops+`\`); i >= 0 {
			end = pos + i
		}
		pieces = append(pieces, interp.Written(text[pos:end], source.Span(syntax.Range{Start: pos, End: end})))
		if end == len(text) || text[end] != '\\' {
			return interp.Join(pieces...), end
		}
		rest := text[end+1:]
		if continued := strings.TrimPrefix(strings.TrimPrefix(rest, "\r"), "\n"); continued != rest || rest == "" {
			pos = len(text) - len(strings.TrimLeft(continued, " \t"))
			continue
		}
		escaped, size := syntax.Unescape(text[end:])
		pieces, pos = append(pieces, interp.Computed(escaped)), end+size
	}
}

// extras is an object's "ext", or "extra" in Kotlin.
type extras struct {
	interp.Empty
	r      *reader
	values interp.Map
	// filed is the project's own gradle.properties, whose entries Gradle also keeps here.
	filed *interp.Map
}

func (e *extras) Get(name string) value {
	if v := e.values.At(name); v != nil {
		return v
	}
	return e.r.gradleProperty(name, e.filed)
}

func (e *extras) Set(name string, v value) bool {
	if e.r.asked[name] && !interp.IsNull(v) {
		v = interp.WithFlag(v, "-P"+name)
	}
	if name == "" {
		e.values.Open = true
		e.forgetLoaded()
	} else {
		e.values.Put(name, e.r.Assigned(e.Get(name), v))
	}
	return true
}

// forgetLoaded serves a script that copies a file of properties here: what the file also sets is no longer known.
func (e *extras) forgetLoaded() {
	if name := e.r.lastProperties; name != "" && !strings.HasPrefix(name, "../") {
		for _, key := range e.r.propertiesFile(name).Keys {
			if e.Get(key) != nil {
				e.values.Put(key, unknown)
			}
		}
	}
}

func (e *extras) Provide(name string) value { return orUnknown(e.Get(name)) }

func (e *extras) Call(c *call) value {
	switch {
	case c.Name == "set" && len(c.Args) == 2, c.Name == "setProperty":
		e.Set(c.String(0), orUnknown(c.Arg(1)))
		return done
	case c.Name == "get" && len(c.Args) == 1:
		return e.Provide(c.String(0))
	case c.Name == "has":
		return e.r.presence(c, e.Get(c.String(0)), e.values.Open)
	case c.Name == "call" && e.r.Declaring() != "" && len(c.Args) == 1: // val x by extra("value")
		name, v := e.r.Declaring(), c.Args[0]
		if c.Closure() != nil {
			v = e.r.Apply(c.Closure())
		}
		e.Set(name, v)
		return v
	}
	return nil
}

// presence answers a call that asks whether the property named by its first argument exists.
func (r *reader) presence(c *call, found value, open bool) value {
	name := c.String(0)
	if maybe, ok := found.(interp.Unknown); name == "" || ok && maybe.Perhaps != nil || found == nil && open {
		return unknown
	}
	if found != nil {
		return interp.Bool{Is: true}
	}
	r.asked[name] = true
	return interp.Bool{Flag: "-P" + name}
}

func orUnknown(v value) value {
	if v == nil {
		return unknown
	}
	return v
}
