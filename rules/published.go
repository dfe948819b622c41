package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"depcheck/internal/base/spelling"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// notPublished finds the stack's artifacts that no repository has.
func notPublished(u *Usage) (findings []Finding) {
	known := u.Stack
	for i := range u.Artifacts {
		a := &u.Artifacts[i]
		if !slices.Contains(known.Groups, a.Group) || servesAnother(a, known.Serves...) {
			continue
		}
		misspelt, meant := misspelling(known, a)
		why, at := cmp.Or(known.WhyAbsent(a.Coordinate), misspelt), u.Place(a)
		// One declaration gets one finding, however much it would bring.
		if why == "" || u.isSelfBuilt(a.Coordinate) || slices.ContainsFunc(findings, func(f Finding) bool { return f.At == at }) {
			continue
		}
		if j, ok := known.Recognise(a.Coordinate); ok && j.NamesPlatform() && j.Library.Backends == nil {
			if respelt, ok := (HeldJar{Jar: j}).NativesFor(j.Part, j.Platform); ok {
				meant = respelt
			}
		}
		f := Finding{Message: strings.TrimSpace(a.Name+" "+a.Version+" "+a.Classifier) + " does not exist", Notes: []string{why}, At: at, Effect: BreaksBuild}
		if declared := DeclarationOf(a); declared != nil && meant != a.Coordinate {
			f.Remedy.Replace = []remedy.Placed{Placed(declared, meant)}
		}
		findings = append(findings, f)
	}
	return findings
}

// isSelfBuilt reports whether a backend, or the one that an artifact goes with, was never published and is at hand anyway.
func (u *Usage) isSelfBuilt(c project.Coordinate) bool {
	if u.Chooser == nil {
		return false
	}
	c.Name, c.Classifier = strings.TrimSuffix(c.Name, u.Chooser.Backends.Bundle), ""
	return u.Subject.Jars[c] != nil && u.Stack.WhyAbsent(c) != ""
}

// misspelling explains a declaration that no repository can have, whatever was published, and returns the one that was
// meant where that is plain. why is "" for any other declaration.
func misspelling(known *catalog.Stack, a *resolver.Artifact) (why string, meant project.Coordinate) {
	meant = a.Coordinate
	switch _, recognised := known.Recognise(a.Coordinate); {
	case strings.ContainsAny(a.Version, `"' `):
		return "Its version has quotes or spaces in it. In a properties file, quotes are part of the value.", meant
	case DeclarationOf(a) == nil:
	case strings.HasPrefix(a.Version, "$") && !strings.HasSuffix(DeclarationOf(a).At.File, ".xml"):
		return "Its version is the text " + a.Version + ". Gradle fills in a variable only between double quotes.", meant
	case known.Listed(a.Version) == nil:
	case !recognised:
		if name := spelling.Meant(a.Name, backendNames(known, a.Coordinate)); name != "" {
			meant.Name = name
			return "The nearest name is " + name + ".", meant
		}
	case !isClassifier(a.Classifier):
		if platform := meantPlatform(a.Classifier); platform != "" {
			meant.Classifier = platform
		}
		return "No platform is called " + a.Classifier + ". The names are like linux-x86_64, windows-x86_64 and macosx-arm64.", meant
	}
	return "", meant
}

// backendNames returns those that an artifact's group has in its release.
func backendNames(known *catalog.Stack, c project.Coordinate) (names []string) {
	for _, library := range known.Facts().Libraries {
		if b := library.Backends; b != nil && b.Group == c.Group {
			names = append(names, b.CPU, b.CPU+b.Bundle)
			for _, build := range library.BuildsOf(known.Facts().ReleaseOf(c.Version)) {
				name := b.Backend(catalog.GPUPart, "", build.Flavours[0]).Name
				names = append(names, name, name+b.Bundle)
			}
		}
	}
	return names
}

// javacppPlatforms are the names that a backend's classifier can start with.
var javacppPlatforms = []string{
	"linux-x86_64", "linux-x86", "linux-ppc64le", "linux-armhf", "linux-arm64", "windows-x86_64", "windows-x86", "macosx-x86_64",
	"macosx-arm64", "android-arm", "android-arm64", "android-x86", "android-x86_64", "ios-arm64", "ios-x86_64",
}

// isClassifier allows any word after a platform, such as avx2 or cudnn, but not the "64" of linux-x86-64.
func isClassifier(classifier string) bool {
	return slices.Contains([]string{"", "sources", "javadoc", "tests"}, classifier) || slices.ContainsFunc(javacppPlatforms, func(platform string) bool {
		extension, extended := strings.CutPrefix(classifier, platform+"-")
		return classifier == platform || extended && strings.IndexFunc(extension, unicode.IsLetter) == 0
	})
}

var platformSpellings = strings.NewReplacer(
	"win-", "windows-", "macos-", "macosx-", "mac-", "macosx-", "osx-", "macosx-", "macosx-", "macosx-", "amd64", "x86_64", "x64", "x86_64", "aarch64", "arm64",
)

func meantPlatform(classifier string) string {
	respelt := platformSpellings.Replace(classifier)
	if slices.Contains(javacppPlatforms, respelt) {
		return respelt
	}
	return spelling.Meant(respelt, javacppPlatforms)
}
