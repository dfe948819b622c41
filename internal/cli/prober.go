package cli

import (
	"context"
	"path/filepath"
	"slices"

	"depcheck/gpu"
	"depcheck/gpu/probe"
	"depcheck/internal/base/parallel"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/rules"
)

func probeHere(ctx context.Context, smoke bool) *gpu.Machine {
	return probe.Machine(ctx, probe.Options{Settings: catalog.Settings(), Smoke: smoke})
}

// prober asks this machine's driver at most once for each depth, however many builds are checked.
type prober struct {
	// machine waits for the probe, and is nil until one has started.
	machine func() *gpu.Machine
	smoked  bool
}

// start has the probe run beside the caller. Without the test kernel that takes nothing of a card, so it need not wait
// until the build is known to have a GPU library.
func (p *prober) start(ctx context.Context, smoke bool) {
	if p.machine == nil || smoke && !p.smoked {
		p.smoked = smoke
		p.machine = parallel.Start(func() *gpu.Machine { return probeHere(ctx, smoke) })
	}
}

// complete replaces the live target with a whole description, if the first report shows that anything needs one. It
// reports whether it did.
func (p *prober) complete(ctx context.Context, targets []check.Target, first *check.Report, machineAlone, noSmoke bool) bool {
	i := slices.IndexFunc(targets, isLive)
	if i < 0 {
		return false
	}
	results := first.Machines[i].Results
	if !machineAlone && !first.Machines[i].SideWantsGPU && !slices.ContainsFunc(results, func(r rules.Result) bool { return r.Verdict != rules.Library }) {
		return false
	}
	smoke := !noSmoke && (machineAlone || first.Machines[i].SideWantsGPU || slices.ContainsFunc(results, func(r rules.Result) bool { return r.WantsGPU }))
	p.start(ctx, smoke)
	machine := *p.machine()
	if home := first.Machines[i].Reading.Build.JavaHome; filepath.IsAbs(home) {
		java := probe.JavaAt(home)
		java.Home = home
		machine.OtherJavas = append(slices.Clip(machine.OtherJavas), java)
	}
	targets[i].Machine = &machine
	return true
}
