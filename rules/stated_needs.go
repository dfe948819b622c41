package rules

import (
	"cmp"
	"slices"
	"strconv"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
)

// Needs is what one result asks of a machine. A zero version is not known, or not needed.
type Needs struct {
	// By names what needs it.
	By string
	// HasGPUCode is false where there is none for the machine's platform. Then only Glibc, Glibcxx and Java are set.
	HasGPUCode bool
	// Driver is the oldest that works with the machine's cards.
	Driver gpu.Version
	// CUDA is the release that it was built with, and OldestCUDA the first that will do for it.
	CUDA, OldestCUDA gpu.Version
	// Libraries are those of the toolkit that the system has to supply, such as "cudart".
	Libraries []string
	// Unstated is true when it may need more of CUDA than is listed here.
	Unstated bool
	NVCC     bool
	// CuDNN is the oldest of its major version that will do, where the system has to supply one. It may be optional.
	CuDNN          gpu.Version
	CuDNNOptional  bool
	Glibc, Glibcxx gpu.Version
	Java           int
}

// stateNeeds runs after the rules and the traps, which may add to them.
func (t *UsageOnJVM) stateNeeds() *Needs {
	n := &Needs{By: t.Title(), Glibc: t.ChosenGlibc, Java: t.Java}
	for _, b := range t.Backends() {
		n.Glibc, n.Glibcxx = gpu.Newer(n.Glibc, b.Glibc), gpu.Newer(n.Glibcxx, b.Glibcxx)
	}
	if t.CUDA == nil {
		return n
	}
	n.By, n.HasGPUCode, n.Driver = t.GPU.Label, true, t.oldestDriver()
	if t.Chosen != nil && t.Chosen.CUDA != nil {
		n.Driver = t.Chosen.oldestDriver()
		n.CUDA, n.OldestCUDA, n.Libraries = t.Chosen.CUDA.Version, t.Chosen.CUDA.Version, []string{"cudart"}
		return n
	}
	c := t.CUDA
	n.CUDA, n.OldestCUDA, n.NVCC = c.Version, gpu.Newer(c.Version, c.minRuntime), c.needsNVCC
	toolkit, cudnn := t.redistOnClasspath()
	libraries := c.libraries
	if c.CuDNN != nil && (cudnn == nil || !t.servesCuDNN(*cudnn)) {
		n.CuDNN, n.CuDNNOptional = cmp.Or(c.minCuDNN, gpu.Version(strconv.Itoa(c.CuDNN.Version.Major()))), c.CuDNN.Absent == 0
		libraries = slices.Concat(libraries, c.neededByCuDNN())
	}
	for _, need := range libraries {
		inJar := toolkit != nil && !slices.Contains(toolkit.Missing, need.name) &&
			catalog.LibraryFile(need.name, toolkit.Version, t.Machine.OS) == catalog.LibraryFile(need.name, c.Version, t.Machine.OS)
		if !inJar {
			n.Libraries = lists.AppendNew(n.Libraries, need.name)
		}
	}
	n.Unstated = t.GPU.Unknown != "" || len(c.libraries) == 0 && (c.Version == "" || slices.Contains(t.Unchecked, "toolkits"))
	return n
}
