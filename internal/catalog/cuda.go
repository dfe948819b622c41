package catalog

import (
	"slices"
	"strings"
	"sync"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
)

type cudaFacts struct {
	Sources  Later[map[string]string]
	Toolkits []Toolkit
	Families []struct {
		Major  int
		Driver drivers
		Source string
	}
	Libraries []struct {
		From    gpu.Version
		Numbers map[string]string
		Source  string
	}
	Functions Later[[]addedFunctions]
	Cards     []Card
	JetPacks  []JetPack
	CuDNN     []CuDNNCut
	Late      []struct {
		Driver gpu.Version
		Models []string
		Source string
	}
}

// addedFunctions are those that one version brought to the runtime.
type addedFunctions struct {
	From   gpu.Version
	Names  []string
	Source string
}

var cuda = sync.OnceValue(func() *cudaFacts {
	file := newDataFile[cudaFacts]("cuda.yaml", textOf("data/cuda.yaml"))
	putOff(file, "", "sources", func(f *cudaFacts) *Later[map[string]string] { return &f.Sources })
	putOff(file, "", "functions", func(f *cudaFacts) *Later[[]addedFunctions] { return &f.Functions })
	return file.decode()
})

// drivers holds a driver version for "linux" and for "windows".
type drivers map[string]gpu.Version

// Toolkit is one CUDA version.
type Toolkit struct {
	Version   gpu.Version
	Driver    drivers
	Tolerated drivers
	// PTX is the version of that language which it writes.
	PTX    gpu.Version
	Source string
}

// Toolkits returns the CUDA versions, oldest first.
func Toolkits() []Toolkit { return cuda().Toolkits }

// ToolkitOfPTX returns the first CUDA version that wrote a version of PTX, or "".
func ToolkitOfPTX(isa gpu.Version) gpu.Version {
	return lists.Find(Toolkits(), func(t Toolkit) bool { return t.PTX == isa }).Version
}

// OldestRuntimeWith returns the first toolkit of a major version whose runtime has some functions. It is empty when
// none of them is known to have come after that major version's first release.
func OldestRuntimeWith(major int, functions []string) (oldest gpu.Version) {
	for _, added := range cuda().Functions.Get() {
		imported := func(function string) bool { return slices.Contains(added.Names, strings.TrimSuffix(function, "_ptsz")) }
		if added.From.Major() == major && slices.ContainsFunc(functions, imported) {
			oldest = added.From
		}
	}
	return oldest
}

// IsToolkitLibrary reports whether the file names of a library, such as "cublas", are known.
func IsToolkitLibrary(library string) bool { return cuda().Libraries[0].Numbers[library] != "" }

// LibraryFile returns the file name under which programs built for a CUDA version ask for one of its libraries, such
// as "cudart". Two toolkits can stand in for each other where they give the same name.
func LibraryFile(library string, version gpu.Version, os string) string {
	for _, names := range slices.Backward(cuda().Libraries) {
		// A toolkit whose minor version is not known is taken for a late one.
		if !version.Less(names.From) || version.IsBare() && version.Major() == names.From.Major() {
			return FileName(library, names.Numbers[library], os)
		}
	}
	return FileName(library, string(version.Short()), os)
}

// FileName spells a numbered NVIDIA library's file name for an operating system.
func FileName(library, number, os string) string {
	switch os {
	case "windows":
		if library == "nvrtc" { // nvrtc64_112_0.dll, nvrtc64_120_0.dll
			return "nvrtc64_" + (strings.ReplaceAll(number, ".", "") + "0")[:3] + "_0.dll"
		}
		return library + "64_" + strings.ReplaceAll(number, ".", "") + ".dll"
	case "macos":
		return "lib" + library + "." + number + ".dylib"
	}
	return "lib" + library + ".so." + number
}

// Card is one compute capability.
type Card struct {
	Compute      gpu.Version
	Architecture string
	// First and Last are the toolkits that compile for it. Last is empty while it is supported.
	First, Last gpu.Version
	// LastDriver is the last driver branch that supports it.
	LastDriver int `yaml:"last_driver"`
	Tegra      bool
	Source     string
}

// Cards returns every compute capability, lowest first.
func Cards() []Card { return cuda().Cards }

// CardFor returns what is known of a compute capability. The result's Compute is empty when nothing is.
func CardFor(compute gpu.Version) Card {
	return lists.Find(Cards(), func(c Card) bool { return c.Compute == compute.Short() })
}

// CuDNNCut is a release from which cuDNN needs a newer card.
type CuDNNCut struct {
	From       gpu.Version
	MinCompute gpu.Version `yaml:"min_compute"`
	Source     string
}

// CuDNNCutFor returns the first release of a major version of cuDNN that no longer runs on a card, or nil.
func CuDNNCutFor(major int, compute gpu.Version) *CuDNNCut {
	cuts := cuda().CuDNN
	if i := slices.IndexFunc(cuts, func(c CuDNNCut) bool { return c.From.Major() == major && compute != "" && compute.Less(c.MinCompute) }); i >= 0 {
		return &cuts[i]
	}
	return nil
}

// ComputeRange returns the oldest compute capability that a CUDA version compiles for, and the first one whose whole
// generation came after it. Either is empty when there is none.
func ComputeRange(version gpu.Version) (oldest, later gpu.Version) {
	newestMajor := 0
	for _, card := range cuda().Cards {
		switch {
		case card.Tegra:
		case card.Last != "" && card.Last.Less(version.Short()):
			oldest = ""
		case !version.Less(card.First):
			if newestMajor = card.Compute.Major(); oldest == "" {
				oldest = card.Compute
			}
		case later == "" && card.Compute.Major() > newestMajor:
			later = card.Compute
		}
	}
	return oldest, later
}
