package traps

import (
	"slices"

	"depcheck/gpu"
	"depcheck/resolver"
	"depcheck/rules"
)

// detectONNXRuntime adds what DJL's engine needs. By Engine.defaultDevice, it takes the GPU only when it can count the cards itself.
func detectONNXRuntime(u *rules.Usage, held []*rules.LibraryJars) *rules.Usage {
	isEngine := func(a *resolver.Artifact) bool { return a.Group == "ai.djl.onnxruntime" }
	if u = u.Describe(held); u != nil && u.GPU != nil && u.LeavesAskingToFramework() && u.Find(isEngine) != nil {
		u.Traps = append(u.Traps, checkCardsAreCounted, checkProbeWithoutCard)
	}
	return u
}

func checkCardsAreCounted(in *rules.UsageOnJVM) []rules.Finding {
	if in.CUDA == nil || rules.LacksGPU(in.Machine) {
		return nil
	}
	// Without such a toolkit, ONNX Runtime's own needs are not met, and other rules say so.
	i := slices.IndexFunc(in.Machine.Toolkits, func(toolkit gpu.Install) bool {
		return toolkit.OnPath && toolkit.Version.Major() == in.CUDA.Version.Major()
	})
	runtime, sure := systemRuntime(in.JVMView)
	if i < 0 || runtime != nil && sure {
		return nil
	}
	if runtime != nil {
		return []rules.Finding{mayMissRuntime(runtime, in.GPU.At)}
	}
	f := leadToRuntime(in.JVMView, &in.Machine.Toolkits[i], nil)
	f.Rule, f.At, f.Effect = rules.RuleToolkitNotOnPath, in.GPU.At, rules.SkipsGPU
	f.Notes = append(f.Notes, "DJL looks for GPUs through that runtime. Without it, its ONNX Runtime engine takes the CPU, unless the program names a device.")
	return []rules.Finding{f}
}

// checkProbeWithoutCard follows deepjavalibrary/djl issue 3366, in which two JVMs died while ONNX Runtime 1.18 loaded its CUDA provider.
func checkProbeWithoutCard(in *rules.UsageOnJVM) []rules.Finding {
	hasCUDA := slices.ContainsFunc(in.Machine.Toolkits, func(toolkit gpu.Install) bool { return toolkit.OnPath && toolkit.Version.Major() == 12 })
	if !hasCUDA || !rules.LacksGPU(in.Machine) || rules.VersionOf(in.GPU.Artifact).Short() != "1.18" {
		return nil
	}
	return []rules.Finding{{
		Rule: rules.RuleUnresolved, Message: in.GPU.Label + " may kill the JVM, on a machine that has CUDA and no GPU",
		Notes: []string{"DJL's users report a SIGSEGV as this release loads its CUDA provider there. Give this machine the CPU jar."},
		At:    in.GPU.At, Effect: rules.Crashes, Unsure: true,
	}}
}
