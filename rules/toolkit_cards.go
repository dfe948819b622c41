package rules

import (
	"fmt"
	"slices"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
)

// predates reports whether a toolkit is from before a card's generation, so that its libraries have no ready code for it.
func predates(toolkit gpu.Version, card gpu.GPU) bool {
	_, untried := catalog.ComputeRange(toolkit)
	return !toolkit.IsBare() && untried != "" && card.Compute != "" && !card.Compute.Less(untried)
}

// installToolkit asks for a version, or for the first that can stand in for it and knows the cards.
func (t *UsageOnJVM) installToolkit(version gpu.Version) remedy.Remedy {
	for _, card := range t.Cards {
		first := catalog.CardFor(card.Compute).First
		renames := func(need libraryNeed) bool {
			return catalog.LibraryFile(need.name, first, t.Machine.OS) != catalog.LibraryFile(need.name, version, t.Machine.OS)
		}
		if predates(version, card) && first.Major() == version.Major() && !slices.ContainsFunc(slices.Concat(t.CUDA.libraries, t.CUDA.neededByCuDNN()), renames) {
			version = gpu.Newer(version, first)
		}
	}
	return Step(remedy.InstallToolkit, "", string(version))
}

// toolkitPredatesCard covers bindings, whose only GPU code is that of the toolkit which they get.
func (t *UsageOnJVM) toolkitPredatesCard() []Finding {
	if !t.CUDA.toolkitKernels {
		return nil
	}
	for _, l := range t.lookup {
		for _, card := range t.Cards {
			if l.name == "cudart" || l.found == nil || !t.fits(card) || !predates(l.found.Version, card) {
				continue
			}
			f := Finding{
				Message: fmt.Sprintf("%s will get CUDA %s, which is older than %s", t.GPU.Label, l.found.Version.Short(), describeCard(card)),
				Notes:   []string{"Its libraries have no ready GPU code for this card, so they may start slowly or fail. `depcheck verify` tries it."},
				At:      t.GPU.At, Effect: CrashesGPU, Unsure: true,
			}
			if install := t.installToolkit(t.CUDA.Version); !predates(gpu.Version(install.Steps[0].Value), card) {
				f.Remedy, f.Notes = install, append(f.Notes, "CUDA "+install.Steps[0].Value+" knows the card, and its libraries have the same names.")
			}
			return []Finding{f}
		}
	}
	return nil
}
