package rules

import (
	"cmp"
	"fmt"
	"slices"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

// packing is one fat jar of one usage. Its findings leave the verdict alone, which is for the JVM that the build starts.
type packing struct {
	*Usage
	jar *project.FatJar
	// needed are the stack's jars, in the catalog's order.
	needed []packed
}

// packed is an artifact, and some of what it holds.
type packed struct {
	*catalog.Contents
	artifact *resolver.Artifact
}

// onEachFatJar runs a check on the module's fat jars, and keeps the gravest finding for each place.
func (u *Usage) onEachFatJar(check func(*packing) []Finding) (findings []Finding) {
	if len(u.Module.FatJars) == 0 || len(u.Backends()) == 0 || u.OnAndroid() {
		return nil
	}
	var needed []packed
	for _, contents := range catalog.ContentsOf(u.Stack.Name) {
		if contents.Side != "gpu" || u.GPU != nil {
			needed = append(needed, u.holdersOf(contents)...)
		}
	}
	for i := range u.Module.FatJars {
		for _, f := range check(&packing{u, &u.Module.FatJars[i], needed}) {
			same := slices.IndexFunc(findings, func(seen Finding) bool {
				return seen.At == f.At && seen.Remedy.ChangesBuild() == f.Remedy.ChangesBuild()
			})
			if same < 0 {
				findings = append(findings, f)
			} else if f.Severity == Error && findings[same].Severity != Error {
				findings[same] = f
			}
		}
	}
	return findings
}

// holdersOf returns the artifacts that have any of these contents, in the classpath's order.
func (m *Program) holdersOf(contents ...*catalog.Contents) (holders []packed) {
	for i := range m.Artifacts {
		for _, c := range contents {
			if m.Artifacts[i].Scope != project.Provided && c.Describes(m.Artifacts[i].Coordinate) {
				holders = append(holders, packed{c, &m.Artifacts[i]})
			}
		}
	}
	return holders
}

func (p packed) label() string { return p.artifact.Name + " " + p.artifact.Version }

func servicesNotMerged(u *Usage) []Finding {
	return u.onEachFatJar(func(p *packing) []Finding { return slices.Concat(p.omitted(), p.lostServices(), p.minimized()) })
}

func fatJarBroken(u *Usage) []Finding {
	return append(lossesInJar(u), u.onEachFatJar(func(p *packing) []Finding { return slices.Concat(p.relocated(), p.hiddenByTwin(), p.ownManifest()) })...)
}

// isSpare reports whether a jar is only for the CPU, in a module that has the GPU's.
func (p *packing) isSpare(part packed) bool { return part.Side == "cpu" && p.GPU != nil }

// isWanted is false for a jar that the program is no worse without. Only a library with backends falls back to a spare one.
func (p *packing) isWanted(part packed) bool {
	return !p.isSpare(part) || p.Chooser != nil && p.CPU != nil && !p.CPU.Leaked
}

// loss gives a finding about a part its severity.
func (p *packing) loss(part packed, f Finding) Finding {
	if f.Severity = Error; p.isSpare(part) {
		f.Severity, f.losesFallback = Warning, true
	}
	return f
}

// unsettledJar reports a statement whose effect on a fat jar only running the build would settle.
func unsettledJar(at project.Span, question, what string) Finding {
	return Finding{
		Rule: RuleUnresolved, At: at, Severity: Warning,
		Message: fmt.Sprintf("depcheck cannot tell whether the fat jar %s, because %s is computed when the build runs", question, what),
		Notes:   []string{"Build the jar, and `depcheck inspect` it."},
	}
}

// relocated reports the relocations that rename classes with native methods.
func (p *packing) relocated() (findings []Finding) {
	for _, part := range lists.Filter(p.needed, p.isWanted) {
		for _, class := range part.JNI {
			switch r := p.jar.RelocationOf(class); {
			case r == nil:
			case r.Unsure:
				findings = append(findings, unsettledJar(r.At, "relocates the JNI classes of "+part.label(), "this relocation"))
			default:
				findings = append(findings, p.loss(part, Finding{
					Message: "the fat jar relocates the JNI classes of " + part.label() + ", which its native code knows by their old names",
					Notes: []string{
						"A program that is started from the jar stops with an UnsatisfiedLinkError in " + class + ".",
						"Remove this relocation, or exclude the library's packages from it.",
					},
					At: r.At,
				}))
			}
		}
	}
	return findings
}

// hiddenByTwin reports a jar that keeps every copy of a native library, with the CPU's last.
func (p *packing) hiddenByTwin() (findings []Finding) {
	platform := p.platforms()[0]
	for _, part := range lists.Filter(p.needed, func(part packed) bool { return part.Side == "gpu" }) {
		for _, entry := range part.Natives(part.artifact.Coordinate, platform) {
			treat, at := p.jar.DuplicatesOf(entry)
			copies := lists.Filter(p.holdersOf(catalog.ContentsOf(p.Stack.Name)...), func(other packed) bool {
				id := other.artifact.Coordinate
				return slices.Contains(other.Natives(id, platform), entry) && p.jar.Omits(id, entry).IsZero()
			})
			// With the CPU's first, the build's own classpath has the same fault.
			if len(copies) < 2 || copies[0] != part || copies[len(copies)-1].Side != "cpu" || treat != project.MergeOrAll {
				continue
			}
			findings = append(findings, Finding{
				Message: fmt.Sprintf("in the fat jar %s, which is for the CPU, hides %s", copies[len(copies)-1].label(), part.artifact.Name),
				Notes:   []string{"The jar keeps both copies of " + entry + ", and the JVM takes the last. Leave the CPU jar out, or set the duplicates strategy to EXCLUDE."},
				At:      cmp.Or(at, p.jar.At), Severity: Error,
			})
		}
	}
	return findings
}

// ownManifest warns of a library that reads its jar's manifest, which a fat jar replaces.
func (p *packing) ownManifest() (findings []Finding) {
	for _, part := range lists.Filter(p.needed, func(part packed) bool { return part.Manifest != "" }) {
		findings = append(findings, Finding{
			Rule: RuleUnresolved, Message: fmt.Sprintf("%s needs `%s` in the fat jar's manifest, which depcheck does not read", part.label(), part.Manifest),
			Notes: []string{part.Without}, At: p.jar.At, Severity: Warning,
		})
	}
	return findings
}
