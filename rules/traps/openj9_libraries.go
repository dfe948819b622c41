package traps

import (
	"fmt"
	"slices"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/rules"
)

// j9Runtime returns the newest toolkit whose runtime OpenJ9 knows by name, either on the loader's path or off it.
func j9Runtime(m *gpu.Machine, onPath bool) *gpu.Install {
	var best *gpu.Install
	for i, toolkit := range m.Toolkits {
		// It has no numbered name for CUDA 13, which it reaches only through Linux's plain libcudart.so.
		known := toolkit.Version.Major() < 13 || m.OS == "linux" && toolkit.Unversioned != gpu.No
		if known && toolkit.OnPath == onPath && (best == nil || best.Version.Less(toolkit.Version)) {
			best = &m.Toolkits[i]
		}
	}
	return best
}

// usesJ9Libraries reports whether OpenJ9 gets as far as loading CUDA's libraries.
func (t j9OnJVM) usesJ9Libraries() bool { return t.CUDA != nil && t.Machine.Java.VM != "hotspot" }

// jitFault is a finding that stops JIT offload. It decides the verdict only when nothing else uses the GPU.
func (t j9OnJVM) jitFault(f rules.Finding) rules.Finding {
	f.At = t.jit.At()
	if t.sorts || !t.imports.IsZero() {
		f.Notes = append(f.Notes, "This concerns JIT offload only.")
	} else {
		f.Effect = rules.SkipsGPU
	}
	return f
}

func (t j9OnJVM) librariesMissing() []rules.Finding {
	m := t.Machine
	if t.CUDA != nil && m.Toolkits == nil {
		t.Skip("toolkits", rules.SkipsGPU)
	}
	if !t.usesJ9Libraries() || m.Toolkits == nil {
		return nil
	}
	var findings []rules.Finding
	if m.OS == "linux" && m.Driver.Unversioned == gpu.No {
		findings = append(findings, rules.Finding{
			Message: "OpenJ9 asks for the driver as libcuda.so, and only libcuda.so.1 is there",
			Notes:   []string{"Install the driver's development package, or link libcuda.so to libcuda.so.1 in a directory on LD_LIBRARY_PATH."},
			Effect:  rules.SkipsGPU,
		})
	}
	runtime := j9Runtime(m, true)
	if runtime == nil && j9Runtime(m, false) == nil {
		return append(findings, rules.Finding{
			Message: "OpenJ9 needs the runtime of a CUDA toolkit from 7.5 to 12, and none is installed",
			Notes:   []string{"Without it, the work stays on the CPU and nothing is logged."}, Effect: rules.SkipsGPU,
		})
	}
	if !t.offloads || runtime == nil {
		return findings
	}
	last := gpu.Version("11.8")
	if m.OS == "windows" {
		last = "7.5"
	}
	switch {
	case last.Less(runtime.Version.Short()):
		findings = append(findings, t.jitFault(rules.Finding{
			Message: fmt.Sprintf("JIT offload works with CUDA up to %s on this system, and OpenJ9 will get %s", last, runtime.Version.Short()),
		}))
	case m.OS == "linux" && runtime.Unversioned == gpu.No:
		findings = append(findings, t.jitFault(rules.Finding{
			Message: "JIT offload asks for the plain name libcudart.so, which " + runtime.Dir + " lacks",
			Notes:   []string{"The toolkit's development package has it."},
		}))
	case m.NVVM == nil:
		t.Skip("nvvm", t.jitFault(rules.Finding{}).Effect)
	case len(m.NVVM) == 0:
		findings = append(findings, t.jitFault(rules.Finding{
			Message: "JIT offload needs NVVM, the toolkit's compiler library, and it is not installed",
			Notes:   []string{"A full CUDA toolkit has it, under nvvm. NVML, which it also loads, comes with the driver."},
		}))
	}
	return findings
}

func (t j9OnJVM) librariesOffPath() []rules.Finding {
	m := t.Machine
	if !t.usesJ9Libraries() {
		return nil
	}
	var findings []rules.Finding
	if where := j9Runtime(m, false); where != nil && j9Runtime(m, true) == nil {
		f := rules.OffPathFinding(m, catalog.LibraryFile("cudart", where.Version, m.OS), "CUDA "+string(where.Version), where)
		f.Effect = rules.SkipsGPU
		findings = append(findings, f)
	}
	if t.offloads && len(m.NVVM) > 0 && !slices.ContainsFunc(m.NVVM, rules.IsOnPath) {
		f := rules.OffPathFinding(m, "NVVM, which JIT offload compiles with", "NVVM", &m.NVVM[0])
		f.Notes = append(f.Notes, "NVML, which it also loads through "+remedy.LibraryPath(m.OS)+", comes with the driver.")
		findings = append(findings, t.jitFault(f))
	}
	return findings
}

func (t j9OnJVM) unresolved() []rules.Finding {
	if !t.usesJ9Libraries() {
		return nil
	}
	var findings []rules.Finding
	if t.Machine.Java.VM == "" {
		findings = append(findings, rules.Finding{
			Message: "depcheck cannot tell whether the build runs on OpenJ9",
			Notes:   []string{"`java -version` says. A machine file takes it as java: {vm: openj9}."}, Effect: rules.Crashes, Unsure: true,
		})
	}
	if t.offloads {
		f := t.jitFault(rules.Finding{
			Message: "JIT offload may be missing from this OpenJ9: current builds seem to leave it out",
			Notes:   []string{"-Xjit:enableGPU={enforce|verbose} shows whether a parallel IntStream.forEach goes to the GPU."},
		})
		f.Unsure = true
		findings = append(findings, f)
	}
	return findings
}
