package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
)

// Fit says how the backend's GPU code suits a card. What is not known fits: other rules report that.
func (n *CUDANeeds) Fit(card gpu.GPU) catalog.Fit {
	switch {
	case card.Compute == "":
		return catalog.Fits
	case n.kernels != nil:
		return n.kernels.Fit(card.Compute)
	case card.Compute.Less(n.MinCompute):
		return catalog.DoesNotFit
	case n.untried != "" && !card.Compute.Less(n.untried):
		return catalog.MayFit
	}
	return catalog.Fits
}

// fitOf also knows that the driver can be told not to compile PTX.
func (t *UsageOnJVM) fitOf(card gpu.GPU) catalog.Fit {
	fit := t.CUDA.Fit(card)
	if off := t.Variable("CUDA_DISABLE_PTX_JIT"); fit == catalog.FitsByJIT && off == "1" {
		return catalog.DoesNotFit
	}
	return fit
}

func (t *UsageOnJVM) fits(card gpu.GPU) bool { return t.fitOf(card) == catalog.Fits }

func describeCard(card gpu.GPU) string {
	return fmt.Sprintf("the %s (compute capability %s)", card.Name, card.Compute)
}

func gpuUnsupported(t *UsageOnJVM) []Finding {
	bad := lists.Filter(t.Cards, func(card gpu.GPU) bool { return t.fitOf(card) >= catalog.MayFit })
	var findings []Finding
	for _, card := range lists.DistinctBy(bad, describeCard) {
		f := t.unfitCard(card)
		if !f.Unsure && slices.ContainsFunc(t.Cards, func(other gpu.GPU) bool { return t.fitOf(other) != catalog.DoesNotFit }) {
			// The backend may or may not be handed the bad card.
			f.Unsure = true
			if !t.cardsUnsure {
				f.Severity = Error
			}
			t.showOnly(&f, lists.Filter(t.Cards, t.fits))
		}
		findings = append(findings, f)
	}
	return slices.Concat(findings, t.toolkitPredatesCard(), t.builtForServers(), cudnnDropsCard(t))
}

func (t *UsageOnJVM) unfitCard(card gpu.GPU) Finding {
	f := Finding{Message: t.GPU.Label + " has no GPU code for " + describeCard(card), At: t.GPU.At, Effect: t.CUDA.NoKernels}
	if t.fitOf(card) == catalog.MayFit {
		f.Message, f.Unsure = t.GPU.Label+" may not work on "+describeCard(card), true
		f.Notes = []string{"The evidence for this card is mixed. `depcheck verify` tries it."}
		if t.CUDA.kernels == nil {
			f.Notes[0] = fmt.Sprintf("CUDA %s is older than this card, so it works only if the jar has PTX. `depcheck inspect` shows that.", t.CUDA.Version)
		} else if !slices.Contains(t.CUDA.kernels.Doubtful, card.Compute.Short()) {
			f.Notes[0] = "Only a part of its GPU code was compiled for this card. `depcheck verify` tries it."
		}
		return f
	}
	if t.CUDA.kernels == nil {
		f.Message = fmt.Sprintf("%s needs compute capability %s or more, so it cannot use %s", t.GPU.Label, t.CUDA.MinCompute, describeCard(card))
	} else {
		f.Notes = []string{fmt.Sprintf("Its %s build was compiled for compute capability %s.", t.Subject.Platform, words.And(t.CUDA.kernels.Names()))}
	}
	f.Notes = append(f.Notes, nonEmpty(lastToolkitNote(card, t.CUDA.Version))...)
	if t.CUDA.cardAdvice != nil {
		f.Notes = append(f.Notes, t.CUDA.cardAdvice(card.Compute))
	}
	if card.Smoke == gpu.Yes {
		f.Notes = append(f.Notes, "depcheck's own test kernel ran on this card, so the card and its driver are fine.")
	}
	return f
}

// lastToolkitNote says so when a CUDA version has dropped a card.
func lastToolkitNote(g gpu.GPU, cuda gpu.Version) string {
	card := catalog.CardFor(g.Compute)
	if card.Last == "" || !card.Last.Less(cuda.Short()) {
		return ""
	}
	return fmt.Sprintf("CUDA %s was the last toolkit for %s cards like this one.", card.Last, card.Architecture)
}

// showOnly advises hiding all but the good cards: by UUID, or else by index in nvidia-smi's order, which is not CUDA's own.
func (t *UsageOnJVM) showOnly(f *Finding, good []gpu.GPU) {
	if len(good) == 0 {
		return
	}
	byIndex := slices.ContainsFunc(good, func(card gpu.GPU) bool { return card.UUID == "" })
	var names []string
	for i, card := range t.Machine.GPUs {
		switch {
		case !slices.Contains(good, card):
		case byIndex:
			names = append(names, strconv.Itoa(i))
		default:
			names = append(names, card.UUID)
		}
	}
	advice := "CUDA_VISIBLE_DEVICES=" + strings.Join(names, ",")
	f.Remedy = Step(remedy.SetVariable, "CUDA_VISIBLE_DEVICES", strings.Join(names, ","))
	if byIndex {
		advice += ", with CUDA_DEVICE_ORDER=PCI_BUS_ID,"
		f.Remedy.Steps = append(f.Remedy.Steps, remedy.Step{Action: remedy.SetVariable, Variable: "CUDA_DEVICE_ORDER", Value: "PCI_BUS_ID"})
	}
	f.Notes = append(f.Notes, advice+" hides this card and keeps the rest.")
}

func gpuNeedsJIT(t *UsageOnJVM) []Finding {
	for _, card := range t.Cards {
		if t.fitOf(card) != catalog.FitsByJIT {
			continue
		}
		if f, old := t.driverLacksPTX(card); old {
			return []Finding{f}
		}
		f := Finding{
			Message: t.GPU.Label + " has no ready GPU code for " + describeCard(card) + ", only PTX for the driver to compile",
			Notes: []string{
				"The first start can take many minutes. CUDA_CACHE_MAXSIZE=4294967296 lets the driver keep the result.",
				fmt.Sprintf("CUDA %s is older than this card, so its libraries may still fail.", t.CUDA.Version),
			},
			At: t.GPU.At, Effect: CrashesGPU, Unsure: true,
		}
		if first := catalog.CardFor(card.Compute).First; first != "" && !t.CUDA.Version.Less(first) {
			// The toolkit's libraries know the card, so all hangs on the driver knowing the toolkit's PTX.
			driver, shipped := t.Machine.Driver, catalog.ShippedDriver(t.CUDA.Version, driverSystem(t.Machine))
			f.Notes[1] = fmt.Sprintf("A driver older than %s cannot compile the PTX of CUDA %s.", cmp.Or(shipped, "its toolkit"), t.CUDA.Version)
			if !driver.CUDA.Less(t.CUDA.Version) || !isJetson(t.Machine) && !gpu.Newer(driver.Version, driver.Compat).Less(shipped) {
				f.Notes, f.Effect, f.Unsure = f.Notes[:1], 0, false
			}
		}
		return []Finding{f}
	}
	return nil
}

// driverLacksPTX finds a driver from before the version of PTX that is a card's only code. Minor version compatibility
// covers machine code alone, so the driver answers with error 222.
func (t *UsageOnJVM) driverLacksPTX(card gpu.GPU) (Finding, bool) {
	driver := gpu.Newer(t.Machine.Driver.Version, t.Machine.Driver.Compat)
	if t.CUDA.kernels == nil || driver == "" {
		return Finding{}, false
	}
	isa := t.CUDA.kernels.ISA
	shipped := catalog.ShippedDriver(catalog.ToolkitOfPTX(isa), driverSystem(t.Machine))
	return Finding{
		Rule: RuleDriverTooOld,
		Message: fmt.Sprintf("%s has only PTX %s for %s, which needs driver %s or newer, and this machine has %s",
			t.GPU.Label, isa, describeCard(card), shipped, driver),
		Notes: append([]string{`It stops with "the provided PTX was compiled with an unsupported toolchain".`}, nonEmpty(hostAdvice(t.Machine))...),
		At:    t.GPU.At, Effect: CrashesGPU, Unsure: len(t.Cards) > 1 && slices.ContainsFunc(t.Cards, t.fits),
		Remedy: Step(remedy.UpgradeDriver, "", string(shipped)),
	}, driver.Major() < shipped.Major()
}
