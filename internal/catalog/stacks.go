package catalog

import (
	"regexp"

	"gopkg.in/yaml.v3"

	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
)

// StackFacts is the body of a file in data/stacks.
type StackFacts struct {
	// Sources describes the keys that each fact's source names.
	Sources Later[map[string]string]
	// Release is a regular expression whose first group takes the release from a version. The default is all of it.
	Release *regexp.Regexp
	// Java is a regular expression whose first group takes the oldest Java from a version that names one.
	Java *regexp.Regexp
	// OneRelease is true when all the libraries on a classpath have to be of the same release.
	OneRelease bool `yaml:"one_release"`
	// Together names them in a sentence, where the stack's title does not.
	Together string
	// Spelling holds the stack's own names for platforms, by JavaCPP's.
	Spelling map[string]string
	// Libraries are in the order in which they give a module's verdict its name.
	Libraries []*Library
	// Wraps says how a framework uses other stacks.
	Wraps []*Wrapper
	// Bypasses are the ways in which a program keeps it off the GPU.
	Bypasses []*Bypass
	// Demands are those in which it wants the GPU of the CPU code.
	Demands []*Demand
	// Harmless holds patterns of the names in a framework's groups that bring no GPU library.
	Harmless struct {
		Names []string
		// BOM is true when its BOM and its parent POMs set the version of no GPU library.
		BOM    bool
		Source string
	}
	// Engines are DJL's.
	Engines []Engine
	// POMs stand in for those that are not cached.
	POMs poms
	// Packing says what a fat jar has to keep.
	Packing Later[[]*Contents]
	// Marks tell its artifacts in a jar that has no POM for them.
	Marks Later[[]*Mark]
	// Releases are listed, oldest first, where the file knows every one.
	Releases []*Release
	// Modules are the other artifacts that those releases have.
	Modules []module
	// SparkVersions are the releases in which a module for Spark ends its version in _spark_1 or _spark_2.
	SparkVersions struct{ From, Last, Source string } `yaml:"spark_versions"`
	KnownBad      []KnownBad                          `yaml:"known_bad"`
	// Anchors only holds what other keys refer to.
	Anchors yaml.Node

	// These keep answers, since every module of a big build asks for the same ones.
	outlineByName lazy.Map[string, matchedOutline]
	releaseOf     lazy.Map[string, string]
}

// Library is a set of artifacts that share their version.
type Library struct {
	Name string
	// Group and Span narrow it to one of the stack's groups and to some releases, where others use the same names.
	Group string
	Span  `yaml:",inline"`
	// API holds classes only, and GPU and CPU hold native code. Companions are the other artifacts that share the version.
	API, GPU, CPU, Companions []Pattern
	// Backends is set where the GPU and CPU jars hold only classes, and their native code comes in jars of the same names.
	Backends *Backends
	// CPUOn holds the releases whose CPU jar is known to have native code for a platform besides linux-x86_64. It is for
	// a jar that holds all of its platforms.
	CPUOn map[string]Span `yaml:"cpu_on"`
	// Switch is how a program asks for the GPU. It is nil where the library takes the GPU by itself.
	Switch *Switch
	// OffAtZero are the methods that keep the work on the CPU when they are called with 0.
	OffAtZero []string `yaml:"off_at_zero"`
	// OwnBuild holds the settings that have it load native code from outside its jars.
	OwnBuild struct{ Properties, Variables []string } `yaml:"own_build"`
	// PureJava is true when its CPU jars need no native code.
	PureJava bool `yaml:"pure_java"`
	// Loads gives, for a name that a program may use, the toolkit's library that this loads besides the Links.
	Loads map[string]string
	// LoadedBy are names of which a program has one when it uses the library, where many builds declare it and never do.
	LoadedBy []string `yaml:"loaded_by"`
	// InParts is true when its modules load one by one, and not all of them link NVIDIA's libraries.
	InParts bool `yaml:"in_parts"`
	// Twins says what happens when a CPU jar is on the classpath beside a GPU jar.
	Twins Twins
	// TwinComputes is true when a CPU jar that hides the GPU jar does the work, where others throw.
	TwinComputes bool `yaml:"twin_computes"`
	// Links are the toolkit's libraries that the GPU code loads, with "cudnn" among them where it does. It is empty
	// for code that has all it needs inside, and nil where that is not known.
	Links []string
	// Imports say what its CPU and GPU jars need of Windows, where no jar's own row does.
	Imports []TypedImports
	// FallsBack holds the releases that go on with the CPU when CUDA is unusable. The others crash.
	FallsBack *Span `yaml:"falls_back"`
	// Bindings is true when the kernels are the program's or the toolkit's, so that any later card will do.
	Bindings bool
	// AnyDevice is true when other makers' devices will do, so that using it is no wish for an NVIDIA card.
	AnyDevice bool `yaml:"any_device"`
	// Unseen says what the verdict hangs on that neither a build nor a machine's description shows.
	Unseen string
	// Published are the versions that are known to exist, oldest first. A fix proposes no other.
	Published []string
	Moves     Moving
	Never     []Absence
	Builds    []*Build
	Source    string

	// listed are the stack's Releases.
	listed []*Release
	// buildsOf keeps the answers of BuildsOf, since the search for a fix asks about each release many times. It is
	// nil in a library that was not decoded.
	buildsOf *lazy.Map[string, []*Build]
}

// Twins is what a CPU jar does to a GPU jar.
type Twins string

// The kinds of twins.
const (
	// Coexist is for a loader that tries the GPU jar first.
	Coexist Twins = ""
	// FirstWins is for jars that hold files of the same names.
	FirstWins Twins = "first-wins"
	// Clash is for jars that their makers say must not be combined.
	Clash Twins = "clash"
)

// ReleaseOf returns the part of a version that Spans are about.
func (f *StackFacts) ReleaseOf(version string) string {
	if f.Release == nil {
		return version
	}
	return f.releaseOf.Get(version, func(version string) string {
		if groups := f.Release.FindStringSubmatch(version); groups != nil {
			return groups[1]
		}
		return version
	})
}

// PublishedIn returns the version that the library is known to have in a release, or "".
func (l *Library) PublishedIn(facts *StackFacts, release string) string {
	return lists.Find(l.Published, func(version string) bool { return facts.ReleaseOf(version) == release })
}
