package rules

import (
	"fmt"
	"slices"

	"depcheck/internal/base/lists"
)

// neededByCuDNN returns the toolkit's libraries that cuDNN opens for itself from version 8 on. They are those that NVIDIA's
// wheels bring: nvidia-cudnn-cu12 8.9 requires cuBLAS and NVRTC, and 9 requires cuBLAS, which requires NVRTC.
func (n *CUDANeeds) neededByCuDNN() []libraryNeed {
	if n.CuDNN == nil || n.CuDNN.Version.Major() < 8 || n.Version == "" {
		return nil
	}
	needs := []libraryNeed{{"cublasLt", CrashesGPU}, {"cublas", CrashesGPU}}
	// Before 11.2, NVRTC has another file name in each toolkit.
	if !n.Version.Less("11.2") {
		needs = append(needs, libraryNeed{"nvrtc", CrashesGPU})
	}
	return needs
}

// lackedByCuDNN finds a library that cuDNN opens and will not get, when the JVM will find all that the backend itself needs.
func (t *UsageOnJVM) lackedByCuDNN() []Finding {
	stopsBackend := func(l libraryLookup) bool { return l.found == nil && !slices.Contains(t.CUDA.onDemand, l.name) }
	if t.CUDA.neededByCuDNN() == nil || slices.ContainsFunc(t.lookup, stopsBackend) ||
		t.CUDA.CuDNN.Absent == 0 && t.loadedCuDNN() == nil {
		return nil
	}
	ofCuDNN, needs := *t, *t.CUDA
	ofCuDNN.CUDA, needs.libraries = &needs, t.CUDA.neededByCuDNN()
	lacked := lists.Filter(ofCuDNN.lookUpLibraries(), func(l libraryLookup) bool { return l.found == nil })
	if len(lacked) == 0 {
		return nil
	}
	if t.Machine.Toolkits == nil {
		t.Skip("toolkits", CrashesGPU)
		return nil
	}
	f := Finding{
		Notes:  []string{describeToolkits(t.Machine, t.CUDA.Version, []string{lacked[0].file})},
		Remedy: t.installToolkit(t.CUDA.Version),
	}
	f.Remedy.Redist = t.redistRemedy()
	if where := lacked[0].elsewhere; where != nil {
		f = OffPathFinding(t.Machine, lacked[0].file, "CUDA "+string(where.Version), where)
		f.Rule = RuleToolkitNotOnPath
	}
	f.Message = fmt.Sprintf("%s uses cuDNN, which needs %s for some of its work, and the JVM will not find it", t.CUDA.CuDNN.By, lacked[0].file)
	f.At, f.Effect, f.Unsure = t.CUDA.CuDNN.At, CrashesGPU, true
	// Few programs get by without cuBLAS, while NVRTC serves only the engines that are compiled at run time.
	if lacked[0].name != "nvrtc" && !slices.Contains(t.CUDA.onDemand, "cudnn") {
		f.Severity = Error
	}
	return []Finding{f}
}
