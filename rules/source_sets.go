package rules

import (
	"slices"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// sideUsages finds the source sets that ask for the GPU with other artifacts than the main program has.
func (m *Program) sideUsages() (found []*Usage) {
	for _, set := range m.SourceSets {
		// They run from the build, and nothing depends on them.
		program := *m.Module
		program.FatJars, program.Properties = nil, nil
		side := &Program{&resolver.Classpath{Module: &program, Artifacts: set.Artifacts, Gaps: set.Gaps, Uses: m.Uses}, m.Subject}
		for _, s := range catalog.Stacks() {
			if slices.Equal(artifactsOf(s, set.Artifacts), artifactsOf(s, m.Artifacts)) {
				continue
			}
			if u := side.usageOf(s, set.Name); u != nil && u.GPU != nil && !u.GPU.Optional {
				u.checkBuild()
				found = append(found, u)
			}
		}
	}
	return found
}

func artifactsOf(s *catalog.Stack, classpath []resolver.Artifact) (own []project.Coordinate) {
	for i := range classpath {
		if slices.Contains(s.Groups, classpath[i].Group) {
			own = append(own, classpath[i].Coordinate)
		}
	}
	return own
}

// addSide judges a source set in the JVM that the build starts for it. The findings from first on are its module's.
func (j *Judgement) addSide(side *Usage, machine *gpu.Machine, first int) {
	var launch project.Launch
	for _, l := range side.Module.Launches {
		if l.Name == side.sourceSet || launch.Name == "" && l.Test && side.sourceSet == "test" {
			launch = l
		}
	}
	_, findings := NewUsageOnJVM(side, side.NewView(machine, launch)).run()
	for i := range findings {
		// A fix is for the program.
		findings[i].Remedy = remedy.Remedy{}
	}
	j.SideWantsGPU = true
	j.addWarnings(lists.Filter(findings, func(f Finding) bool { return f.Severity != Note }), "the source set "+side.sourceSet, first)
}
