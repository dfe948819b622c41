package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/jar/jarfacts"
)

// Learn takes a backend's needs from its libraries. What lies beside them is not needed from the machine. The CUDA
// version is the one that the jar's name claims, if any.
func (b *Backend) Learn(libraries, beside []jarfacts.SharedObject, cuda gpu.Version) {
	// With no machine there are several platforms, each with file names of its own.
	for _, platform := range PlatformsOf(libraries) {
		on := func(l jarfacts.SharedObject) bool { return l.Platform == platform }
		b.learnPlatform(lists.Filter(libraries, on), lists.Filter(beside, on), cuda)
	}
}

func (b *Backend) learnPlatform(libraries, beside []jarfacts.SharedObject, cuda gpu.Version) {
	needs := jarfacts.NeedsOf(libraries, beside, cuda)
	b.Glibc, b.Glibcxx = gpu.Newer(b.Glibc, needs.Glibc), gpu.Newer(b.Glibcxx, needs.Glibcxx)
	if needs.DLLs != nil {
		b.imports = needs.Imports
	}
	// A jar that has a build for musl too does without glibc.
	b.LinksLibc = b.Glibc != "" && !slices.ContainsFunc(libraries, linksMusl)
	if b.CUDA == nil {
		return
	}
	for _, l := range libraries {
		b.CUDA.OwnDirs = append(b.CUDA.OwnDirs, l.SearchPath...)
	}
	b.CUDA.Version, b.CUDA.kernels = cmp.Or(needs.CUDA, b.CUDA.Version), cmp.Or(needs.Kernels, b.CUDA.kernels)
	// Without the catalog, a name in a library cannot be told from a probe that may fail.
	needs.Loads = nil
	b.takeLibraries(needs, CuDNNNeed{By: b.Label, At: b.At}, b.Crash)
	if len(needs.Others) > 0 {
		b.Unknown = cmp.Or(b.Unknown, notLookedFor(needs.Others)+" "+howToLookFor(needs.Others[0]))
	}
}

func notLookedFor(files []string) string {
	return "It needs " + words.And(files) + ", which depcheck does not look for on the machine."
}

// readFrom returns a jar's needs by platform, from the catalog's reading of it or else from the user's own copy.
func (m *Program) readFrom(j HeldJar) map[string]catalog.Needs {
	j = m.nativesOf(j)
	if own := m.Subject.Jars[j.Coordinate]; own != nil && own.Opened && len(own.Unread) == 0 && !isForeign(j, own) {
		if read := own.Needs(j.Library); len(read) > 0 {
			return read
		}
	}
	return j.Read()
}

// isForeign reports whether a backend's native jar has none of the libraries that the catalog knows it by.
func isForeign(j HeldJar, own *jarfacts.Jar) bool {
	return j.IsNatives() && !slices.ContainsFunc(j.Stack.Facts().Packing.Get(), func(c *catalog.Contents) bool {
		return c.Describes(j.Coordinate) && slices.ContainsFunc(c.Libraries, func(name string) bool { return len(Called(own.Libraries, name)) > 0 })
	})
}

// Called returns the libraries that have a part in their names.
func Called(libraries []jarfacts.SharedObject, part string) []jarfacts.SharedObject {
	return lists.Filter(libraries, func(l jarfacts.SharedObject) bool { return strings.Contains(l.Name, part) })
}

// learnHost takes from a jar that was read the platforms that it serves, and the Java and C libraries that it needs.
func (u *Usage) learnHost(b *Backend, j HeldJar) {
	read := u.readFrom(j)
	needs, found := read[u.Subject.Platform]
	b.Glibc, b.Glibcxx, b.imports = needs.Glibc, needs.Glibcxx, j.ImportsOr(needs.Imports)
	if needs.Java > max(u.Java, 8) { // nobody still runs an older one
		u.Java, u.JavaBy = needs.Java, Label(j)
	}
	if read == nil || j.Platform != "" || j.IsBackend() {
		return
	}
	b.UntriedHere = false
	switch {
	case j.Part == catalog.CPUPart:
		b.Platforms = slices.Sorted(maps.Keys(read))
	case b.Platforms == nil || !found || needs.Kernels != nil:
		// A GPU jar may have platforms with nothing but CPU code.
		b.Platforms = lists.Filter(slices.Sorted(maps.Keys(read)), func(platform string) bool { return read[platform].CUDA != "" })
	}
}

// howToRead says what stands between depcheck and a jar's own facts.
func (m *Program) howToRead(j HeldJar) string {
	j = m.nativesOf(j)
	switch own := m.Subject.Jars[j.Coordinate]; {
	case own == nil, own.IsUntried():
		return readWhenDownloaded
	case own.Damage != "":
		return "Its jar is damaged, so it could not be looked into."
	case len(own.Unread) > 0:
		return sentence("its jar did not settle that, because " + own.Unread[0])
	case own.Deferred:
		return readOnce
	case isForeign(j, own):
		return own.Path + " does not hold the native code that depcheck knows."
	}
	return "The jar does not show it either."
}

const (
	readWhenDownloaded = "depcheck reads the jar itself, once the build has downloaded it."
	readOnce           = "A hook does not wait for a big jar to be read. Run depcheck once without --hook, for the same machine: it reads the jar and keeps the result."
)

func linksMusl(l jarfacts.SharedObject) bool {
	return slices.ContainsFunc(l.Needs, func(need string) bool { return need == "libc.so" || strings.HasPrefix(need, "libc.musl-") })
}

func jarDamaged(u *Usage) []Finding {
	var findings []Finding
	for i := range u.Artifacts {
		a := &u.Artifacts[i]
		jar := u.Subject.Jars[a.Coordinate]
		if jar == nil || jar.Damage == "" {
			continue
		}
		f := Finding{
			Message: "the downloaded jar of " + a.String() + " is damaged",
			Notes:   []string{sentence(jar.Damage), "Delete " + jar.Path + ", and the build tool will download it again."},
			At:      u.Place(a), Severity: Error,
		}
		for _, b := range u.Backends() {
			for _, n := range b.natives {
				if n.jar.Name == a.Name {
					f.Effect |= n.absent
				}
			}
		}
		if f.Effect != 0 {
			findings = append(findings, f)
		}
	}
	return findings
}
