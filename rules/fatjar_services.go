package rules

import (
	"cmp"
	"fmt"
	"slices"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// lostServices reports the backends and engines that a fat jar holds and does not register.
func (p *packing) lostServices() (findings []Finding) {
	for _, part := range p.needed {
		// A jar that is left out whole has its finding already.
		if part.Provider == "" || !p.jar.Omits(part.artifact.Coordinate, part.Portable()[0]).IsZero() {
			continue
		}
		filter := p.jar.OmissionOf(part.artifact.Coordinate, part.ServiceFile())
		switch {
		case filter == nil, !p.isWanted(part):
		case filter.Unsure:
			findings = append(findings, unsettledJar(filter.At, "leaves out the service file of "+part.label(), "this filter"))
		default:
			findings = append(findings, p.loss(part, Finding{
				Message: "the fat jar leaves out the service file that registers " + part.label(), At: filter.At,
				Notes: []string{"Without " + part.ServiceFile() + ", a program that is started from the jar does not find it. Narrow or remove this filter."},
			}))
		}
		if filter == nil || filter.Unsure {
			findings = slices.Concat(findings, p.overwritten(part), p.staleNames(part))
		}
	}
	return findings
}

// providersOf returns the jars of every stack that list a class in a service file.
func (m *Program) providersOf(service string) []packed {
	var providers []*catalog.Contents
	for _, s := range catalog.Stacks() {
		if m.Find(func(a *resolver.Artifact) bool { return slices.Contains(s.Groups, a.Group) }) != nil {
			providers = append(providers, lists.Filter(s.Facts().Packing.Get(), func(c *catalog.Contents) bool { return c.Service == service })...)
		}
	}
	return m.holdersOf(providers...)
}

// overwritten reports a service file that another artifact's file of the same name replaces.
func (p *packing) overwritten(part packed) []Finding {
	file := part.ServiceFile()
	copies := lists.Filter(p.providersOf(part.Service), func(other packed) bool {
		return p.jar.Omits(other.artifact.Coordinate, file).IsZero()
	})
	if len(copies) < 2 {
		return nil
	}
	treat, ruleAt := p.jar.DuplicatesOf(file)
	appended, passed := slices.Contains(p.jar.Appended, file), p.jar.PassesOver(file)
	told := appended || p.jar.MergesServices && (passed == nil || passed.Unsure)
	winner, which := copies[0], "first"
	if treat == project.MergeOrAll {
		winner, which = copies[len(copies)-1], "last"
	}
	f := Finding{At: p.jar.At, Remedy: remedy.Remedy{MergeServices: p.jar}}
	why := fmt.Sprintf("Each jar announces itself in a META-INF/services file of the same name, and the JVM will see only the %s.", which)
	switch {
	case treat == project.Refused:
		f.Message, f.Severity = "the fat jar will not build, because several jars have "+file, Error
		f.Notes = []string{"The duplicates strategy is FAIL.", p.cure(treat)}
		return []Finding{f}
	case treat == project.Unsettled && told:
		f.Message, f.Severity = "the fat jar is not known to merge its service files, and may not register "+part.label(), Warning
		f.Notes = []string{"Shadow 9 drops the later copies of a file before it merges them, unless the duplicates strategy is INCLUDE. " +
			"depcheck could not tell this build's strategy, or its version of Shadow.", p.cure(treat)}
		if winner.Provider == part.Provider {
			return nil
		}
		return []Finding{f}
	case treat == project.FirstOnly && told:
		why = "Shadow 9 drops the later copies of a service file before it merges them, since the duplicates strategy is EXCLUDE."
		if ruleAt.IsZero() {
			why = "Shadow 9 drops the later copies of a service file before it merges them, unless it is told to include duplicates."
		}
	case told && passed != nil && !appended && winner.Provider != part.Provider:
		return []Finding{unsettledJar(passed.At, "merges its service files", "this")}
	case told:
		return nil
	}
	if winner.Provider == part.Provider {
		return nil
	}
	f.Message, f.Notes = p.onlyRegistered(winner, part), []string{why, p.cure(treat)}
	if passed != nil && !passed.Unsure {
		f.At, f.Notes[1], f.Remedy = passed.At, "This keeps "+file+" from being merged: remove it.", remedy.Remedy{}
	}
	return []Finding{p.loss(part, f)}
}

func (p *packing) onlyRegistered(winner, lost packed) string {
	switch {
	case p.Chooser == nil:
		return fmt.Sprintf("the fat jar will register only %s, and %s will not find %s", winner.artifact.Name, p.Title(), lost.artifact.Name)
	case lost.Side == "gpu":
		return "the fat jar will register only the CPU backend, and never try the GPU"
	}
	return "the fat jar will register only the CUDA backend, and crash wherever CUDA cannot start"
}

// staleNames reports a service file that goes on naming classes that were relocated.
func (p *packing) staleNames(part packed) []Finding {
	r := cmp.Or(p.jar.RelocationOf(part.Provider), p.jar.RelocationOf(part.Service))
	passed := p.jar.PassesOver(part.ServiceFile())
	switch {
	case r == nil, !p.isWanted(part), p.jar.MergesServices && (passed == nil || passed.Unsure):
		return nil
	case r.Unsure:
		return []Finding{unsettledJar(r.At, "relocates the classes in the service file of "+part.label(), "this relocation")}
	}
	return []Finding{p.loss(part, Finding{
		Message: "the fat jar relocates the classes that register " + part.label() + ", and its service file keeps their old names",
		Notes:   []string{"The plugin renames them only in the service files that it merges.", p.cure(project.MergeOrFirst)},
		At:      r.At, Remedy: remedy.Remedy{MergeServices: p.jar},
	})}
}

func (p *packing) cure(treat project.Duplicates) string {
	if p.jar.Plugin == "shadow" && treat != project.MergeOrFirst && treat != project.MergeOrAll {
		return `In shadowJar, use mergeServiceFiles() together with filesMatching("META-INF/services/**") { duplicatesStrategy = DuplicatesStrategy.INCLUDE }.`
	}
	return map[string]string{
		"shade":    "Add the ServicesResourceTransformer to the shade plugin.",
		"assembly": "The assembly plugin needs a descriptor with the metaInf-services handler; the shade plugin has the ServicesResourceTransformer.",
		"shadow":   "Call mergeServiceFiles() in shadowJar.",
		"jar":      "A Jar task cannot join them; the Shadow plugin can, with mergeServiceFiles().",
	}[p.jar.Plugin]
}
