package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/rules"
)

// aspect is one respect in which machines can differ, with why that matters.
type aspect struct {
	name, matters string
	// of describes a machine in this respect alone, and leaves out what cannot change a verdict.
	of func(*gpu.Machine) string
}

const notKnown = "not known"

var aspects = []aspect{
	{"platform", "Each platform needs its own native jars.", func(m *gpu.Machine) string { return m.OS + " " + cmp.Or(m.Java.Arch, m.Arch) }},
	{"GPUs", "A library has GPU code for some compute capabilities only.", describeCards},
	{"driver", "A driver runs programs up to a certain CUDA version.", describeDriver},
	{"CUDA", "A library needs the toolkit that it was built for, where the loader looks.", func(m *gpu.Machine) string { return describeInstalls(m.Toolkits) }},
	{"cuDNN", "Only the same major version can stand in.", func(m *gpu.Machine) string { return describeInstalls(m.CuDNN) }},
	{"NVVM", "OpenJ9's JIT offload needs it.", func(m *gpu.Machine) string { return describeInstalls(m.NVVM) }},
	{"Java", "Newer releases need a newer Java, and some options need OpenJ9.", func(m *gpu.Machine) string {
		if m.Java.Version == 0 {
			return notKnown
		}
		return strings.TrimSpace(fmt.Sprint(m.Java.Version, " ", m.Java.VM))
	}},
	{"libc", "Native code needs glibc of at least the version that it was built on.", func(m *gpu.Machine) string {
		return cmp.Or(strings.TrimSpace(m.Libc.Name+" "+string(m.Libc.Version)), notKnown)
	}},
	{"DLLs", "Native code for Windows imports them, and may need a newer msvcp140.dll.", describeDLLs},
	{"runs in", "That decides where the driver comes from.", func(m *gpu.Machine) string {
		return cmp.Or(strings.Trim(fmt.Sprint(m.Hosts), "[]"), "no container")
	}},
}

// MachineDiff writes the differences between two machines that can change what a build does on them.
func MachineDiff(out io.Writer, a, b *gpu.Machine, colour bool) {
	all := slices.Clone(aspects)
	for _, name := range sortedSet(slices.AppendSeq(slices.Collect(maps.Keys(a.Env)), maps.Keys(b.Env))) {
		// What the library path does shows under CUDA and cuDNN.
		if name == remedy.LibraryPath(a.OS) || name == remedy.LibraryPath(b.OS) {
			continue
		}
		all = append(all, aspect{name: name, of: func(m *gpu.Machine) string {
			if value, set := m.Env[name]; set {
				return `"` + value + `"`
			}
			return "unset"
		}})
	}
	p := &printer{out: out, colour: colour}
	pad := max(len(a.Name), len(b.Name)) + 1
	for _, each := range all {
		if each.of(a) == each.of(b) {
			continue
		}
		p.paragraph()
		p.line(bold, each.name, strings.TrimSuffix(": "+each.matters, ": "))
		for _, m := range []*gpu.Machine{a, b} {
			p.line(plain, fmt.Sprintf("  %-*s %s", pad, m.Name+":", each.of(m)), "")
		}
	}
	if !p.started {
		p.line(plain, a.Name+" and "+b.Name+" differ in nothing that matters to a GPU library.", "")
	}
}

// describeDLLs names those that the JVM finds. Its own copies come first.
func describeDLLs(m *gpu.Machine) string {
	if !m.DLLs.Seen {
		return notKnown
	}
	found := slices.DeleteFunc(gpu.DLLNames(), func(name string) bool { return !m.Java.DLLs.Has(name) && !m.DLLs.Has(name) })
	version := m.DLLs.VisualC
	if m.Java.DLLs.Has(gpu.MSVCP) {
		version = m.Java.DLLs.VisualC
	}
	if version != "" {
		found[slices.Index(found, gpu.MSVCP)] += " " + string(version.Short())
	}
	return cmp.Or(strings.Join(found, ", "), "none")
}

func describeCards(m *gpu.Machine) string {
	var cards []string
	for _, card := range m.GPUs {
		text := fmt.Sprintf("%s (compute %s)", card.Name, cmp.Or(string(card.Compute), notKnown))
		if card.Smoke == gpu.No {
			text += ", which failed the test kernel"
		}
		cards = append(cards, text)
	}
	return listOrNone(sortedSet(cards), m.GPUs != nil)
}

func describeDriver(m *gpu.Machine) string {
	switch driver := m.Driver; {
	case driver.Absent:
		return "none"
	case driver.Fault != "":
		return strings.TrimSpace(fmt.Sprintf("%s (broken: %s)", driver.Version, driver.Fault))
	case driver.Version == "", driver.Assumed:
		return notKnown
	}
	text := string(m.Driver.Version)
	for _, toolkit := range slices.Backward(catalog.Toolkits()) {
		if floor := rules.FloorOn(m, toolkit.Version).Tolerated; floor != "" && !m.Driver.Version.Less(floor) {
			if toolkit.Version.Major() >= 11 {
				return fmt.Sprintf("%s (up to CUDA %d.x)", text, toolkit.Version.Major())
			}
			return fmt.Sprintf("%s (up to CUDA %s)", text, toolkit.Version)
		}
	}
	return text
}

func describeInstalls(installs []gpu.Install) string {
	var texts []string
	for _, install := range installs {
		text := string(install.Version.Short())
		if !install.OnPath {
			text += " (not on the library path: " + install.Dir + ")"
		}
		if len(install.Missing) > 0 {
			text += " (without " + strings.Join(install.Missing, ", ") + ")"
		}
		texts = append(texts, text)
	}
	return listOrNone(sortedSet(texts), installs != nil)
}

func listOrNone(items []string, known bool) string {
	if !known {
		return notKnown
	}
	return cmp.Or(strings.Join(items, ", "), "none")
}
