package report

import "fmt"

// assumedPlatforms says where a verdict rests on a platform that the machine's description leaves out.
func (a *Answer) assumedPlatforms() []string {
	byPlatform := map[string][]string{}
	var platforms, remarks []string
	for _, judged := range a.Machines {
		if m := judged.Machine; m != nil && (m.AssumedOS || m.AssumedArch && len(judged.Results) > 0) {
			platform := m.OS + " " + m.Arch
			platforms, byPlatform[platform] = append(platforms, platform), append(byPlatform[platform], m.Name)
		}
	}
	for _, platform := range distinct(platforms) {
		remarks = append(remarks, fmt.Sprintf("Taken to be %s, for want of `os` or `arch` in its description: %s.", platform, shortList(byPlatform[platform])))
	}
	return remarks
}
