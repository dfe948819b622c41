package rules

import (
	"slices"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/jar/jarfacts"
	"depcheck/project"
	"depcheck/resolver"
)

// PlatformsOf returns the platforms that some libraries are for, sorted.
func PlatformsOf(libraries []jarfacts.SharedObject) []string {
	platforms := lists.Map(libraries, func(l jarfacts.SharedObject) string { return l.Platform })
	slices.Sort(platforms)
	return slices.Compact(platforms)
}

var jarStack = &catalog.Stack{Name: "jar", Title: "The jar"}

// JudgeJar is for depcheck's own reader of jars. It says, in one result, whether a jar fits a machine whose JVM has the
// platform. The machine may be nil.
func JudgeJar(traps *Traps, jar *jarfacts.Jar, platform string, machine *gpu.Machine) *Judgement {
	m := &Program{
		Classpath: &resolver.Classpath{Module: &project.Module{Dir: "."}},
		Subject:   &Subject{Build: &project.Build{}, Platform: platform},
	}
	j := &Judgement{}
	judge := func(u *Usage, ofJar []Finding) Result {
		u.isJar, u.Found = true, slices.Concat(ofJar, lists.Map(jar.Unread, unreadPart))
		t := NewUsageOnJVM(u, m.NewView(machine, project.Launch{}))
		result, findings := t.run()
		j.Findings = lists.DistinctBy(append(j.Findings, findings...), func(f Finding) string { return f.Message })
		j.Unchecked = lists.AppendNew(j.Unchecked, t.Unchecked...)
		return result
	}
	if u := traps.InJar(m, jar); u != nil {
		j.Results = []Result{judge(u, u.Found)}
		return j
	}

	result := Result{Stack: jarStack.Name, Verdict: Library}
	if len(jar.Libraries)+len(jar.Unread) > 0 {
		worstLast := []Verdict{Library, CPU, GPU, Unknown, Fails}
		usages, ofJar := librariesInJar(m, jar)
		for _, u := range usages {
			if each := judge(u, ofJar); slices.Index(worstLast, each.Verdict) > slices.Index(worstLast, result.Verdict) {
				result = each
			}
		}
	}
	result.Headline, result.Story = tellFit(result.Verdict, machine)
	usesGPU := func(l jarfacts.SharedObject) bool { return l.Kernels != nil || l.LinksCUDA() }
	if elsewhere := lists.Filter(jar.Libraries, usesGPU); result.Verdict == CPU && len(elsewhere) > 0 {
		result.Headline += " for " + platform
		result.Story += " It has GPU code for " + words.And(PlatformsOf(elsewhere)) + "."
	}
	j.Results = []Result{result}
	return j
}

func tellFit(verdict Verdict, machine *gpu.Machine) (headline, story string) {
	switch {
	case verdict == Library:
		return "has no native code", "Nothing in it depends on the machine."
	case verdict == GPU:
		return "fits", "The machine has the card, the driver and the CUDA libraries that its native code needs."
	case verdict == CPU:
		return "has no GPU code", "Its native code for this platform runs on the CPU alone."
	case verdict == Fails:
		return "does not fit", ""
	case machine == nil:
		return "depends on the machine", "No machine was judged."
	}
	return "cannot tell", ""
}

// librariesInJar takes each library with GPU code on its own, since the driver does. A last usage covers the rest.
func librariesInJar(m *Program, jar *jarfacts.Jar) ([]*Usage, []Finding) {
	platform := m.Subject.Platform
	here := jar.LibrariesFor(platform)
	var usages []*Usage
	var findings []Finding
	if len(here) == 0 && len(jar.Libraries) > 0 {
		findings = append(findings, Finding{
			Rule: RuleNativesMissing, Message: "the jar has no native code for " + platform,
			Notes: []string{"It has native code for " + words.And(PlatformsOf(jar.Libraries)) + "."}, Effect: Crashes, Unsure: len(jar.Unread) > 0,
		})
	}
	add := func(label string, libraries ...jarfacts.SharedObject) {
		b := &Backend{Label: label, Artifact: &resolver.Artifact{}, Crash: Crashes, NoPlatform: Crashes}
		b.CUDA = &CUDANeeds{NoDevice: Crashes, NoKernels: Crashes}
		b.Learn(libraries, here, jar.CUDAVersion)
		u := &Usage{Program: m, Stack: jarStack, GPU: b}
		if b.CUDA.kernels == nil && len(b.CUDA.libraries) == 0 && b.Unknown == "" && !slices.ContainsFunc(libraries, jarfacts.SharedObject.LinksCUDA) {
			u.GPU, u.CPU, b.CUDA = nil, b, nil
		}
		usages, findings = append(usages, u), append(findings, UnknownNeeds(b)...)
	}
	var rest []jarfacts.SharedObject
	for _, l := range jarfacts.WithoutPlugins(here) {
		if l.Kernels != nil {
			add(l.Name, l)
		} else {
			rest = append(rest, l)
		}
	}
	if len(rest) == 1 {
		add(rest[0].Name, rest...)
	} else if len(rest) > 0 || len(usages) == 0 {
		add("its native code", rest...)
	}
	return usages, findings
}

func unreadPart(reason string) Finding {
	return Finding{Rule: RuleUnresolved, Message: "depcheck cannot tell, because " + reason, Effect: Crashes, Unsure: true}
}

// UnknownNeeds doubts a backend in a jar that the catalog cannot vouch for.
func UnknownNeeds(b *Backend) []Finding {
	if b.Unknown == "" {
		return nil
	}
	return []Finding{{Rule: RuleUnresolved, Message: "depcheck cannot judge all of " + b.Label, Notes: []string{b.Unknown}, Effect: b.Crash, Unsure: true}}
}
