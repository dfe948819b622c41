package report

import (
	"depcheck/gpu"
	"depcheck/internal/needs"
)

type needsJSON struct {
	Format   int                `json:"format"`
	Programs []programNeedsJSON `json:"programs"`
	Remarks  []string           `json:"remarks"`
}

type programNeedsJSON struct {
	Modules       []string       `json:"modules"`
	Libraries     []string       `json:"libraries"`
	OS            string         `json:"os"`
	Arch          string         `json:"arch"`
	HasGPUCode    bool           `json:"has_gpu_code"`
	Cards         []cardNeedJSON `json:"cards"`
	Driver        gpu.Version    `json:"driver"`
	CUDA          []gpu.Version  `json:"cuda"`
	CUDALibraries []string       `json:"cuda_libraries"`
	NVCC          bool           `json:"nvcc"`
	CuDNN         gpu.Version    `json:"cudnn"`
	CuDNNOptional bool           `json:"cudnn_optional"`
	Conflict      string         `json:"conflict"`
	NotKnownFor   []string       `json:"not_known_for"`
	Glibc         gpu.Version    `json:"glibc"`
	Glibcxx       gpu.Version    `json:"glibcxx"`
	Java          int            `json:"java"`
	Image         string         `json:"image"`
	ImageDriver   gpu.Version    `json:"image_driver"`
	InstanceTypes []string       `json:"instance_types"`
	Caveats       []string       `json:"caveats"`
}

type cardNeedJSON struct {
	Compute      gpu.Version `json:"compute"`
	Architecture string      `json:"architecture"`
	Fit          string      `json:"fit"`
	Driver       gpu.Version `json:"driver"`
}

var fitNames = map[needs.Fit]string{needs.Runs: "runs", needs.RunsByJIT: "jit", needs.MayRun: "unknown"}

func (a Needs) json() any {
	doc := needsJSON{Format: jsonFormat, Programs: []programNeedsJSON{}, Remarks: notNull(a.remarks())}
	for _, n := range a.Programs {
		cards := []cardNeedJSON{}
		for _, c := range n.Cards {
			if c.Fit != needs.DoesNotRun {
				cards = append(cards, cardNeedJSON{c.Compute, c.Architecture, fitNames[c.Fit], c.Driver})
			}
		}
		doc.Programs = append(doc.Programs, programNeedsJSON{
			Modules: n.Modules, Libraries: notNull(n.Libraries), OS: "linux", Arch: n.Arch, HasGPUCode: n.HasGPUCode, Cards: cards, Driver: oldestDriver(n),
			CUDA: notNull(n.CUDA), CUDALibraries: notNull(n.Files), NVCC: n.NVCC, CuDNN: n.CuDNN, CuDNNOptional: n.CuDNNOptional,
			Conflict: n.Conflict, NotKnownFor: notNull(n.Unstated), Glibc: n.Glibc, Glibcxx: n.Glibcxx, Java: n.Java,
			Image: n.Image.Reference, ImageDriver: n.Image.Driver, Caveats: notNull(n.Caveats),
			InstanceTypes: array(n.InstanceTypes, func(t needs.InstanceType) string { return t.Name }),
		})
	}
	return doc
}
