package rules

import (
	"slices"

	"depcheck/internal/base/lists"
	"depcheck/internal/remedy"
	"depcheck/project"
)

// omitted reports the filters that leave out classes, or the native code for the platform.
func (p *packing) omitted() (findings []Finding) {
	for _, part := range lists.Filter(p.needed, p.isWanted) {
		lost, filter := part.label(), p.filterOn(part, part.Portable())
		if filter == nil || filter.Unsure {
			if natives := p.filterOnNatives(part); natives != nil && (filter == nil || !natives.Unsure) {
				lost, filter = "the native code of "+lost, natives
			}
		}
		switch {
		case filter == nil:
		case filter.Unsure:
			findings = append(findings, unsettledJar(filter.At, "leaves out "+lost, "this filter"))
		default:
			f := p.loss(part, Finding{
				Message: "the fat jar leaves out " + lost, At: filter.At,
				Notes: []string{"The build's own classpath has it, and a program that is started from the jar does not. Narrow or remove this filter."},
			})
			if p.leavesStackToUsers(filter) {
				f.Severity, f.losesFallback, f.Notes = Warning, false, []string{"Whatever runs the jar has to supply it."}
			}
			findings = append(findings, f)
		}
	}
	return findings
}

// leavesStackToUsers recognises a library that packs a few chosen dependencies or files, and no class of this stack's.
func (p *packing) leavesStackToUsers(filter *project.Omission) bool {
	isList := filter.Spared != nil || filter.Except != nil
	return p.Module.Kind != project.Application && isList && !slices.ContainsFunc(p.needed, func(part packed) bool {
		return slices.ContainsFunc(part.Portable(), func(entry string) bool { return p.jar.Omits(part.artifact.Coordinate, entry).IsZero() })
	})
}

// filterOn returns a filter that leaves out one of a part's entries, or else one that may, or else nil.
func (p *packing) filterOn(part packed, entries []string) (found *project.Omission) {
	for _, entry := range entries {
		if o := p.jar.OmissionOf(part.artifact.Coordinate, entry); o != nil && (found == nil || found.Unsure && !o.Unsure) {
			found = o
		}
	}
	return found
}

// filterOnNatives returns nil if the native code of a part's kind stays whole in one variant, for one of the platforms:
// with no machine, leaving out the others may be just what was meant.
func (p *packing) filterOnNatives(part packed) (found *project.Omission) {
	for _, variant := range lists.Filter(p.needed, func(other packed) bool { return other.Contents == part.Contents }) {
		for _, platform := range p.platforms() {
			entries := variant.Natives(variant.artifact.Coordinate, platform)
			if entries == nil {
				continue
			}
			filter := p.filterOn(variant, entries)
			if filter == nil {
				return nil
			}
			if found == nil || filter.Unsure {
				found = filter
			}
		}
	}
	return found
}

func (p *packing) minimized() (findings []Finding) {
	for _, part := range p.needed {
		kept := slices.ContainsFunc(p.jar.Kept, func(e project.Exclusion) bool { return e.Matches(part.artifact.Group, part.artifact.Name) })
		if p.jar.Minimize.IsZero() || part.Provider == "" || kept {
			continue
		}
		f := Finding{
			Message: "minimizing the fat jar drops the classes of " + p.Title() + "'s backend",
			Notes:   []string{p.Title() + " loads them by name, so the plugin takes them for unused. The program works from the build and crashes from the jar."},
			At:      p.jar.Minimize, Severity: Error, Remedy: remedy.Remedy{StopMinimizing: p.jar},
		}
		if p.Chooser == nil {
			f.Message, f.Severity = "minimizing the fat jar may drop the classes of "+part.label(), Warning
			f.Notes = []string{"Only a service file names them, and not every release of the plugin looks there."}
		}
		findings = append(findings, f)
	}
	return findings
}
