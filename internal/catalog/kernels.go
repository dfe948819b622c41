package catalog

import (
	"slices"

	"depcheck/gpu"
)

// Kernels is the GPU code in a native library.
type Kernels struct {
	// Cubins are the compute capabilities that it has machine code for.
	Cubins []gpu.Version
	// PTX is the oldest compute capability that it has PTX for, which the driver can compile for newer cards.
	PTX gpu.Version
	// Doubtful are the compute capabilities on which the evidence is mixed.
	Doubtful []gpu.Version
	Source   string
}

// Fit says how kernels suit a card.
type Fit int

// The ways of fitting, best first.
const (
	Fits Fit = iota
	FitsByJIT
	MayFit
	DoesNotFit
)

// Fit matches the kernels to a card as the driver does: machine code serves its own major version from its minor on,
// and PTX serves everything newer.
func (k Kernels) Fit(compute gpu.Version) Fit {
	compute = compute.Short()
	exact := CardFor(compute).Tegra
	serves := func(cubin gpu.Version) bool {
		return cubin == compute || !exact && cubin.Major() == compute.Major() && cubin.Less(compute)
	}
	switch {
	case slices.Contains(k.Doubtful, compute):
		return MayFit
	case slices.ContainsFunc(k.Cubins, serves):
		return Fits
	case k.PTX != "" && !compute.Less(k.PTX):
		return FitsByJIT
	}
	return DoesNotFit
}
