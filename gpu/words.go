package gpu

import (
	"regexp"
	"slices"
	"strings"

	"depcheck/internal/document"
)

// choice is the values that a key allows, each with the words that people type for it, the proper one first.
type choice[T comparable] []struct {
	value T
	words string
}

var (
	systems       = choice[string]{{"linux", "linux gnu/linux"}, {"windows", "windows win win32 win64"}, {"macos", "macos mac macosx osx darwin"}}
	architectures = choice[string]{
		{"x86_64", "x86_64 x86-64 amd64 x64"}, {"arm64", "arm64 aarch64"}, {"ppc64le", "ppc64le ppc64el"}, {"x86", "x86 i386 i586 i686 386"},
	}
	virtualMachines = choice[string]{{"hotspot", "hotspot"}, {"openj9", "openj9 j9"}}
	hosts           = choice[Host]{{WSL2, "wsl2 wsl"}, {Container, "container docker"}, {Jetson, "jetson"}}
	answers         = choice[Known]{{Yes, "true yes y on 1"}, {No, "false no n off 0"}}
	outcomes        = choice[Known]{{Yes, "passed true"}, {No, "failed false"}}
	faults          = choice[Fault]{
		{Stub, "stub"}, {Mismatch, "mismatch"}, {NotLoaded, "not-loaded"}, {NoCUDALibrary, "no-cuda-library"},
		{CompatUnsupported, "compat-unsupported"}, {NoPermission, "no-permission"}, {Hangs, "hangs"}, {Crashes, "crashes"},
		{InitFails, "init-fails"},
	}
)

func (c choice[T]) read(v document.Value) (value T) {
	typed := strings.ReplaceAll(v.Word(), " ", "")
	var proper []string
	for _, option := range c {
		words := strings.Fields(option.words)
		if slices.Contains(words, typed) {
			return option.value
		}
		proper = append(proper, words[0])
	}
	v.Fail("%s must be one of %s, not %q", v.Key, strings.Join(proper, ", "), v.Raw())
	return value
}

// word returns the proper word for a value, or "" for one that is not known.
func (c choice[T]) word(value T) string {
	for _, option := range c {
		if option.value == value {
			return strings.Fields(option.words)[0]
		}
	}
	return ""
}

var (
	typedVersion = regexp.MustCompile(`^(?:v|r|cuda[ -]?|glibcxx_)?(\d{1,9}(?:[.,]\d{1,9}){0,4})$`)
	typedCompute = regexp.MustCompile(`^(?:sm|compute|cc)?[_ -]?([1-9]\d?)[.,]?(\d)[af]?$`)
	typedJava    = regexp.MustCompile(`^(?:(?:java|jdk|openjdk)[ -]?)?(?:1[.,])?([1-9]\d{0,2})(?:[.,_+u-].*)?$`)
	typedLibc    = regexp.MustCompile(`^(glibc|musl)(?:[ -]*(\d{1,9}(?:[.,]\d{1,9}){0,4}))?$`)
)

func dotted(number string) Version { return Version(strings.ReplaceAll(number, ",", ".")) }

// match returns the pattern's groups, which are empty after an error.
func match(v document.Value, pattern *regexp.Regexp, wanted string) []string {
	groups := pattern.FindStringSubmatch(v.Word())
	if groups == nil {
		v.Fail("%s must be %s, not %q", v.Key, wanted, v.Raw())
		return make([]string, 1+pattern.NumSubexp())
	}
	return groups
}

func readVersion(v document.Value) Version {
	return dotted(match(v, typedVersion, "a version number: digits and dots")[1])
}

func readCompute(v document.Value) Version {
	switch word := v.Word(); {
	case len(word) == 1 && "1" <= word && word <= "9":
		return Version(word + ".0")
	case word == "10" || word == "11" || word == "12":
		v.Fail("compute %s could be %[1]s.0 or 1.%s; write it with its dot", word, word[1:])
	}
	groups := match(v, typedCompute, "a compute capability such as 8.6")
	return Version(groups[1] + "." + groups[2])
}

func readJavaVersion(v document.Value) int {
	return Version(match(v, typedJava, "a Java version such as 8 or 17")[1]).Major()
}

func readLibc(v document.Value) Libc {
	groups := match(v, typedLibc, `"glibc" and its version, such as glibc 2.35, or musl`)
	return Libc{Name: groups[1], Version: dotted(groups[2])}
}
