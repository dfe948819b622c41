package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/needs"
)

// Needs is what a build needs of any machine.
type Needs struct{ *needs.Answer }

func (a Needs) text(p *printer) {
	if a.Programs == nil {
		p.line(bold, "No program with a GPU library was found in this build.", "")
	}
	for _, program := range a.Programs {
		p.paragraph()
		p.needs(program)
	}
	p.remarks(a.remarks())
}

func (a Needs) remarks() []string {
	remarks := lists.Map(a.Unseen, func(message string) string { return "Not known: " + message + "." })
	if a.Unread > 0 {
		remarks = append(remarks, words.Count(a.Unread, "library was", "libraries were")+" not read, and may need more. Build once, or add --exact.")
	}
	return remarks
}

func (p *printer) needs(n *needs.Program) {
	subject := "This program"
	if !slices.Equal(n.Modules, []string{"."}) {
		subject = shortList(lists.Map(n.Modules, nameInBuild))
	}
	p.line(bold, fmt.Sprintf("%s (%s), on linux %s:", subject, words.And(n.Libraries), n.Arch), "")
	if n.HasGPUCode {
		p.need("Cards", cardLines(n.Cards)...)
		p.need("Driver", driverLine(n))
		p.need("CUDA", cudaLines(n)...)
		p.need("cuDNN", cudnnLine(n))
	} else {
		p.need("Cards", "none: it has no GPU code for Linux. `depcheck --require-gpu` shows whether a change gives it some")
	}
	p.need("glibc", glibcLine(n))
	p.need("Java", javaLine(n))
	if n.HasGPUCode {
		p.need("Base image", imageLines(n)...)
		p.need("Instances", instanceLines(n)...)
	}
	if n.Caveats != nil {
		p.paragraph()
		p.line(yellow, "Even on such a machine:", "")
		p.sentences(plain, "  ", n.Caveats)
	}
}

// need writes a label, with lines that wrap beside it.
func (p *printer) need(label string, lines ...string) {
	for _, line := range lines {
		p.hanging(plain, fmt.Sprintf("  %-12s", label), line, math.MaxInt)
		label = ""
	}
}

func cardLines(cards []needs.Card) (lines []string) {
	for fit, lead := range []string{needs.Runs: "compute capability ", needs.RunsByJIT: "after a slow first start, by JIT: ", needs.MayRun: "not known to work: "} {
		fitting := lists.Filter(cards, func(c needs.Card) bool { return c.Fit == needs.Fit(fit) })
		generations := lists.Map(groupBy(fitting, func(c needs.Card) string { return c.Architecture }), func(same []needs.Card) string {
			return strings.Join(lists.Map(same, func(c needs.Card) string { return string(c.Compute) }), ", ") + " (" + same[0].Architecture + ")"
		})
		if fitting != nil {
			lines = append(lines, lead+strings.Join(generations, ", "))
		}
	}
	if lines == nil {
		return []string{"no NVIDIA card works with this build"}
	}
	return lines
}

// usable returns the cards that fare best, or all of them when none works.
func usable(cards []needs.Card) []needs.Card {
	best := needs.DoesNotRun
	for _, c := range cards {
		best = min(best, c.Fit)
	}
	return lists.Filter(cards, func(c needs.Card) bool { return c.Fit == best })
}

func oldestDriver(n *needs.Program) (oldest gpu.Version) {
	for _, c := range usable(n.Cards) {
		if oldest == "" || c.Driver != "" && c.Driver.Less(oldest) {
			oldest = c.Driver
		}
	}
	if n.Unstated != nil {
		return ""
	}
	return oldest
}

func driverLine(n *needs.Program) string {
	oldest := oldestDriver(n)
	if oldest == "" {
		return notKnown
	}
	line := string(oldest) + " or newer"
	later := lists.Filter(usable(n.Cards), func(c needs.Card) bool { return c.Fit != needs.DoesNotRun && oldest.Less(c.Driver) })
	for _, same := range groupBy(later, func(c needs.Card) string { return string(c.Driver) }) {
		line += fmt.Sprintf("; %s for %s", same[0].Driver, words.And(lists.Map(same, func(c needs.Card) gpu.Version { return c.Compute })))
	}
	return line
}

func cudaLines(n *needs.Program) (lines []string) {
	switch files := strings.Join(n.Files, ", "); {
	case len(n.CUDA) > 2:
		lines = []string{fmt.Sprintf("%s to %s, for %s", n.CUDA[0], n.CUDA[len(n.CUDA)-1], files)}
	case n.CUDA != nil:
		lines = []string{words.Or(n.CUDA) + ", for " + files}
	case n.Files != nil:
		lines = []string{files}
	case n.Unstated == nil:
		lines = []string{"none to install: it brings what it needs"}
	}
	if n.NVCC {
		lines = append(lines, "with nvcc on PATH")
	}
	if n.Conflict != "" {
		lines = append(lines, n.Conflict)
	}
	if n.Unstated != nil {
		lines = append(lines, notKnown+" for "+words.And(n.Unstated))
	}
	return lines
}

func cudnnLine(n *needs.Program) string {
	if n.CuDNN == "" {
		if n.Unstated != nil {
			return notKnown
		}
		return "none to install"
	}
	line := string(n.CuDNN)
	if !n.CuDNN.IsBare() {
		line += fmt.Sprintf(" or a later %d.x", n.CuDNN.Major())
	}
	switch {
	case len(n.CUDA) > 1:
		line += fmt.Sprint(", built for CUDA ", n.CUDA[0].Major())
	case len(n.CUDA) == 1:
		line += ", built for CUDA " + string(n.CUDA[0])
	}
	if n.CuDNNOptional {
		line += ", if it is to be fast"
	}
	for _, c := range usable(n.Cards) {
		if cut := catalog.CuDNNCutFor(n.CuDNN.Major(), c.Compute); cut != nil {
			return fmt.Sprintf("%s; before %s for a card below %s", line, cut.From, cut.MinCompute)
		}
	}
	return line
}

func glibcLine(n *needs.Program) string {
	line := "no minimum is known"
	if n.Glibc != "" {
		line = string(n.Glibc) + " or newer"
	}
	if n.Glibcxx != "" {
		line += ", and a libstdc++ with GLIBCXX_" + string(n.Glibcxx)
	}
	return line
}

func javaLine(n *needs.Program) string {
	if n.Java == 0 {
		return "no minimum is known for the GPU libraries"
	}
	return fmt.Sprintf("%d or newer, for the GPU libraries", n.Java)
}

func imageLines(n *needs.Program) []string {
	lines := []string{cmp.Or(n.Image.Reference, "none is known to fit")}
	if n.Image.Reference != "" && !n.Image.HasJava {
		lines = append(lines, fmt.Sprintf("It has no Java, and may refuse to start below driver %s.", n.Image.Driver))
	}
	return lines
}

func instanceLines(n *needs.Program) []string {
	types := n.InstanceTypes
	if types == nil {
		return []string{"none is known to fit"}
	}
	return lists.Map(groupBy(types, func(t needs.InstanceType) string { return t.Card + t.Arch }), func(same []needs.InstanceType) string {
		card := same[0].Card
		if same[0].Arch != "x86_64" {
			card += " on " + same[0].Arch
		}
		if oldestDriver(n).Major() < same[0].Driver.Major() {
			card += fmt.Sprint(", from driver ", same[0].Driver.Major())
		}
		return card + ": " + strings.Join(lists.Map(same, func(t needs.InstanceType) string { return t.Name }), ", ")
	})
}
