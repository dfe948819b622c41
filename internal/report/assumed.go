package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/check"
	"depcheck/rules"
)

// assumedPlatforms says where a verdict rests on a platform that the machine's description leaves out.
func (a *Answer) assumedPlatforms() []string {
	byPlatform := map[string][]string{}
	var remarks []string
	for _, judged := range a.Machines {
		if m := judged.Machine; m != nil && (m.AssumedOS || m.AssumedArch && len(judged.Results) > 0) {
			platform := m.OS + " " + m.Arch
			byPlatform[platform] = append(byPlatform[platform], m.Name)
		}
	}
	for _, platform := range slices.Sorted(maps.Keys(byPlatform)) {
		remarks = append(remarks, fmt.Sprintf("Taken to be %s, because the description has no `os` or `arch`: %s.", platform, shortList(byPlatform[platform])))
	}
	return remarks
}

// assumedDrivers names the oldest driver that works, on the machines whose driver nobody saw.
func (a *Answer) assumedDrivers() []string {
	var floors []string
	for _, same := range groupBy(a.Machines, driverFloor) {
		if floor := driverFloor(same[0]); floor != "" {
			floors = append(floors, "On "+groupNames(same)+", the oldest that works is "+floor+".")
		}
	}
	if floors == nil {
		return nil
	}
	return []string{"The driver is not known, so the newest for the card was assumed. " + strings.Join(floors, " ")}
}

func driverFloor(judged check.Judged) string {
	if judged.Machine == nil || !judged.Machine.Driver.Assumed {
		return ""
	}
	var oldest gpu.Version
	for _, result := range judged.Results {
		if mayUseGPU := result.Verdict == rules.GPU || result.Verdict == rules.Unknown; mayUseGPU && result.Needs != nil && oldest.Less(result.Needs.Driver) {
			oldest = result.Needs.Driver
		}
	}
	if cuda, stricter := rules.DriverForImage(judged.Machine); oldest != "" && oldest.Major() < stricter.Major() {
		return fmt.Sprintf("%s, but the image's NVIDIA_REQUIRE_CUDA asks for CUDA %s, so the container may refuse to start below %s", oldest, cuda, stricter)
	}
	return string(oldest)
}
