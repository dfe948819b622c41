package dsl

import (
	"slices"
	"strconv"
	"strings"

	"depcheck/parser/gradle/internal/interp"
)

// platformWords gives the systems that each of Gradle's and Ant's words for one covers.
var platformWords = map[string][]string{
	"windows": {"windows"}, "linux": {"linux"}, "mac": {"macos"}, "macosx": {"macos"}, "mac_os": {"macos"}, "unix": {"linux", "macos"},
}

// operatingSystem serves Gradle's two classes of that name, and Ant's Os.
func (r *reader) operatingSystem() value {
	is := func(word string) value {
		systems := platformWords[strings.TrimPrefix(strings.ToLower(word), "is")]
		if systems == nil || r.env.OS == "" {
			return nil
		}
		return interp.Bool{Is: slices.Contains(systems, r.env.OS)}
	}
	platform := &object{}
	platform.get = func(name string) value {
		family, isFamily := strings.CutPrefix(name, "FAMILY_")
		switch {
		case isFamily:
			return interp.Computed(family)
		case name == "currentOperatingSystem":
			return platform
		case name == "name":
			return r.systemProperty("os.name")
		case name == "familyName":
			return knownText(strings.Replace(r.env.OS, "macos", "os x", 1))
		case capitalized(name): // OperatingSystem.WINDOWS is the very object that current() gives, or another
			if current, ok := is(name).(interp.Bool); ok {
				return map[bool]value{true: platform, false: &object{}}[current.Is]
			}
		}
		return is(name)
	}
	platform.call = func(c *call) value {
		switch c.Name {
		case "current":
			return platform
		case "isFamily":
			return is(c.String(0))
		}
		return is(c.Name)
	}
	return platform
}

// osDetector serves the extension of Google's osdetector plugin.
func (r *reader) osDetector() value {
	os := knownText(strings.Replace(r.env.OS, "macos", "osx", 1))
	arch := knownText(map[string]string{"x86_64": "x86_64", "arm64": "aarch_64", "ppc64le": "ppcle_64", "x86": "x86_32"}[r.env.Arch])
	classifier := interp.Join(interp.TextOf(os), interp.Computed("-"), interp.TextOf(arch))
	return &object{members: map[string]value{"os": os, "arch": arch, "classifier": classifier}}
}

// javaVersion is a JavaVersion or a JavaLanguageVersion.
type javaVersion struct {
	interp.Empty
	major int
}

// majorVersion reads 17, "17", "1.8" or a javaVersion. It returns 0 for anything else.
func majorVersion(v value) int {
	text, _ := interp.StringOf(v)
	first, _, _ := strings.Cut(strings.TrimPrefix(text, "1."), ".")
	major, _ := strconv.Atoi(first)
	return max(major, 0)
}

func javaVersionOf(v value) value {
	if major := majorVersion(v); major > 0 {
		return javaVersion{major: major}
	}
	return unknown
}

func (r *reader) currentJava(view func(javaVersion) value) value {
	if r.env.Java == 0 {
		return unknown
	}
	return view(javaVersion{major: r.env.Java})
}

func (r *reader) javaVersionClass() value {
	return &object{
		get: func(name string) value {
			return javaVersionOf(interp.Computed(strings.ReplaceAll(strings.TrimPrefix(name, "VERSION_"), "_", ".")))
		},
		call: func(c *call) value {
			if c.Name == "current" {
				return r.currentJava(func(v javaVersion) value { return v })
			}
			return javaVersionOf(c.Arg(0))
		},
	}
}

func (v javaVersion) Number() float64 { return float64(v.major) }

func (v javaVersion) Text() *interp.Text {
	if v.major < 9 {
		return interp.Computed("1." + strconv.Itoa(v.major))
	}
	return interp.Computed(strconv.Itoa(v.major))
}

func (v javaVersion) Get(name string) value {
	if name == "majorVersion" {
		return interp.Computed(strconv.Itoa(v.major))
	}
	number, compatible := strings.CutSuffix(strings.TrimPrefix(strings.TrimPrefix(name, "isJava"), "java"), "Compatible")
	if major, err := strconv.Atoi(number); err == nil {
		return interp.Bool{Is: v.major == major || compatible && v.major > major}
	}
	return nil
}

func (v javaVersion) Call(c *call) value {
	if floor := majorVersion(c.Arg(0)); floor > 0 && (c.Name == "isCompatibleWith" || c.Name == "canCompileOrRun") {
		return interp.Bool{Is: v.major >= floor}
	}
	if c.Name == "asInt" {
		return interp.Number{Is: v.Number()}
	}
	return accessor(v, c)
}
