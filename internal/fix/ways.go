package fix

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/secret"
	"depcheck/internal/check"
	"depcheck/project"
)

// way is one way to run a build: with some arguments, on some machines.
type way struct {
	// name starts a sentence, as in "With -Pcpu". It is empty for the way that the user asked about.
	name    string
	checker *check.Checker
	// machines are indices into the user's. system stands in for them on another operating system.
	machines []int
	system   *check.Target
	// was is how it stands before the fix.
	was *standing
}

// maxWays bounds the readings of a build that has very many profiles.
const maxWays = 200

// systems are those that a build may branch on.
var systems = []struct{ name, os, arch string }{
	{"Linux", "linux", "x86_64"}, {"Windows", "windows", "x86_64"}, {"macOS", "macos", "arm64"},
	{"an Intel Mac", "macos", "x86_64"}, {"Linux on Arm", "linux", "arm64"},
}

// finder collects the ways in which a build declares something else than in any found before.
type finder struct {
	before *check.Report
	// machines has one of the user's for each answer.
	machines []int
	ways     []*way
	seen     map[uint64]bool
	tried    map[string]bool
}

// findWays returns the way that the user asked about and then the others. It is true if there are too many to try.
func findWays(checker *check.Checker, before *check.Report) ([]*way, bool) {
	f := &finder{before: before, machines: before.DistinctIndices(), seen: map[uint64]bool{}, tried: map[string]bool{}}
	f.ways = []*way{{checker: checker, machines: f.machines}}
	var builds []*project.Build
	for _, reading := range before.Readings() {
		builds = append(builds, reading.Build)
	}
	if builds[0].Tool == "" {
		return f.ways, false
	}
	given := checker.Flags()
	f.seen[declarations(builds...)], f.tried[fmt.Sprint(given)] = true, true
	// The fewest arguments come first, so that a way is known by the plainest call that selects it.
	for _, fewer := range withOneLess(given) {
		other := checker.WithFlags(fewer)
		f.branchFrom(other, f.try(other), nil)
	}
	if slices.ContainsFunc(before.Machines, func(j check.Judged) bool { return j.Profiles != nil }) {
		f.ways = append(f.ways, &way{name: "Without the machines' own profiles", checker: checker.WithoutMachineProfiles(), machines: f.machines})
	}
	f.branchFrom(checker, builds, nil)
	for _, w := range slices.Clone(f.ways) {
		f.addSystems(w)
	}
	f.addBareMachine(checker)
	return f.ways, len(f.tried) > maxWays
}

// withOneLess returns the arguments without each one in turn, and none at all. Maven's -Pa,b counts as two.
func withOneLess(flags []string) (fewer [][]string) {
	var single []string
	for _, flag := range flags {
		if profiles, ok := strings.CutPrefix(flag, "-P"); ok && !strings.Contains(flag, "=") {
			for profile := range strings.SplitSeq(profiles, ",") {
				single = append(single, "-P"+profile)
			}
		} else {
			single = append(single, flag)
		}
	}
	for i := range single {
		fewer = append(fewer, slices.Delete(slices.Clone(single), i, i+1))
	}
	return append([][]string{nil}, fewer...)
}

// branchFrom tries each switch that the builds offer, and then those that only that one brings to light.
func (f *finder) branchFrom(checker *check.Checker, builds []*project.Build, offeredBefore []string) {
	var offered []string
	for _, build := range builds {
		for _, flag := range slices.Concat(build.Switches, build.Branches) {
			if !slices.Contains(offered, flag) && !slices.Contains(offeredBefore, flag) {
				offered = append(offered, flag)
			}
		}
	}
	for _, flag := range offered {
		switched := checker.WithFlag(flag)
		f.branchFrom(switched, f.try(switched), slices.Concat(offeredBefore, offered))
	}
}

// try reads the build with a checker's arguments, and notes that as a way if it declares something new.
func (f *finder) try(checker *check.Checker) (builds []*project.Build) {
	flags := checker.Flags()
	if f.tried[fmt.Sprint(flags)] || len(f.tried) > maxWays {
		return nil
	}
	f.tried[fmt.Sprint(flags)] = true
	read := map[*check.Reading]bool{}
	for _, judged := range f.before.Machines {
		if read[judged.Reading] {
			continue
		}
		read[judged.Reading] = true
		build, err := checker.Declared(f.before.Tree, judged.Target)
		if err != nil {
			return nil // what cannot be read now cannot get worse
		}
		builds = append(builds, build)
	}
	if key := declarations(builds...); !f.seen[key] {
		f.seen[key] = true
		f.ways = append(f.ways, &way{name: describeFlags(flags), checker: checker, machines: f.machines})
	}
	return builds
}

func describeFlags(flags []string) string {
	if flags = withoutSecrets(flags); len(flags) == 0 {
		return "With no -P or -D"
	}
	return "With " + strings.Join(flags, " ")
}

func withoutSecrets(flags []string) []string {
	return slices.DeleteFunc(flags, func(flag string) bool {
		name, value, _ := strings.Cut(flag, "=")
		return secret.Is(name, value)
	})
}

// addSystems adds the operating systems on which a way declares something else than on the user's machines.
func (f *finder) addSystems(w *way) {
	if !slices.ContainsFunc(systemWords, f.before.Tree.Mentions) {
		return
	}
	seen := map[uint64]bool{}
	isNew := func(target check.Target) bool {
		build, err := w.checker.Declared(f.before.Tree, target)
		if err != nil {
			return false
		}
		key := declarations(build)
		repeated := seen[key]
		seen[key] = true
		return !repeated
	}
	var platforms []string
	for _, i := range f.machines {
		if target := f.before.Machines[i].Target; !slices.Contains(platforms, target.Platform()) {
			platforms = append(platforms, target.Platform())
			isNew(target)
		}
	}
	for _, system := range systems {
		target := withoutGPU(f.before.Machines[0].Target)
		target.Machine.OS, target.Machine.Arch, target.Machine.Java.Arch = system.os, system.arch, ""
		if !slices.Contains(platforms, target.Platform()) && isNew(target) {
			name := "On " + system.name
			if w.name != "" {
				name = w.name + " on " + system.name
			}
			f.ways = append(f.ways, &way{name: name, checker: w.checker, system: &target})
		}
	}
}

// systemWords are those with which a build asks where it runs.
var systemWords = []string{"<os", "os.", "OperatingSystem", "Os.", "NativePlatform", "osdetector", "SystemUtils", "HostManager"}

// addBareMachine adds the build as it is where the variables that it reads are not set.
func (f *finder) addBareMachine(checker *check.Checker) {
	first := f.before.Machines[0]
	if first.Machine == nil || len(first.Variables)+len(first.Machine.Env) == 0 || !slices.ContainsFunc([]string{"env", "Env"}, f.before.Tree.Mentions) {
		return
	}
	target := withoutGPU(first.Target)
	target.Variables, target.Machine.Env = nil, nil
	if build, err := checker.Declared(f.before.Tree, target); err == nil && declarations(build) != declarations(first.Reading.Build) {
		f.ways = append(f.ways, &way{name: "Without this machine's variables", checker: checker, system: &target})
	}
}

// withoutGPU returns a machine like a target's that has nothing of NVIDIA's, and leaves nothing in doubt.
func withoutGPU(like check.Target) check.Target {
	m := &gpu.Machine{OS: "linux", Arch: "x86_64"}
	if like.Machine != nil {
		m.OS, m.Arch, m.Java, m.OtherJavas, m.Env = like.Machine.OS, like.Machine.Arch, like.Machine.Java, like.Machine.OtherJavas, like.Machine.Env
	}
	m.Name, m.Libc, m.Java.Version = "a machine without a GPU", gpu.Libc{Name: "glibc", Version: "2.39"}, cmp.Or(m.Java.Version, 17)
	m.Driver, m.GPUs, m.Toolkits, m.CuDNN = gpu.Driver{Absent: true}, []gpu.GPU{}, []gpu.Install{}, []gpu.Install{}
	return check.Target{Machine: m, Variables: like.Variables, Profiles: like.Profiles}
}

// declarations returns a digest of what some builds declare, and of where the text of that is written.
func declarations(builds ...*project.Build) uint64 {
	var digest maphash.Hash
	digest.SetSeed(seed)
	for _, build := range builds {
		var managed []project.Dependency
		var ofManaged uint64
		for _, m := range build.Modules {
			if !lists.Same(m.Managed, managed) { // a parent's thousand entries are mostly shared
				managed, ofManaged = m.Managed, digestOf(m.Managed)
			}
			fmt.Fprint(&digest, m.Dir, m.Exclusions, m.JavaCPPPlatforms, len(m.Gaps), digestOf(m.Dependencies), ofManaged)
		}
	}
	return digest.Sum64()
}

func digestOf(declarations []project.Dependency) (digest uint64) {
	type written struct {
		project.Coordinate
		scope                 project.Scope
		configuration         string
		at, nameAt, versionAt project.Span
		before                uint64
	}
	for i := range declarations {
		d := &declarations[i]
		digest = maphash.Comparable(seed, written{d.Coordinate(), d.Scope, d.Configuration, d.At, d.Name.At(), d.Version.At(), digest})
		for _, excluded := range d.Exclusions {
			digest += maphash.Comparable(seed, excluded)
		}
	}
	return digest
}

// targets returns the way's machines, given the user's.
func (w *way) targets(users []check.Target) (targets []check.Target) {
	if w.system != nil {
		// It keeps up with the Java that a plan has the user install.
		machine := *w.system.Machine
		machine.Java.Version = withoutGPU(users[0]).Machine.Java.Version
		return []check.Target{{Machine: &machine, Variables: w.system.Variables}}
	}
	for _, i := range w.machines {
		targets = append(targets, users[i])
	}
	return targets
}
