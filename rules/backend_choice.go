package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

func noBackend(u *Usage) []Finding {
	h := u.Chooser
	if h == nil || len(u.Backends()) > 0 || u.NoBackend != "" {
		return nil
	}
	unsure := slices.ContainsFunc(u.Gaps, func(gap project.Gap) bool { return u.effectOf(gap) != 0 })
	if natives := lists.Filter(h.All, HeldJar.IsNatives); len(natives) > 0 {
		return []Finding{u.nativesWithoutClasses(natives[0], unsure)}
	}
	first := slices.Concat(h.APIs, h.All)[0]
	if unsure {
		return nil
	}
	cpu, gpu := h.Backends.Backend(catalog.CPUPart, first.Version, ""), h.Backends.Backend(catalog.GPUPart, "", "X.Y")
	cpu.Group, cpu.Name = first.Group, cpu.Name+h.Backends.Bundle
	f := Finding{
		Message: u.Title() + " has no backend to compute with",
		Notes:   []string{"A program has to choose one: " + cpu.Name + " for the CPU, or " + gpu.Name + h.Backends.Bundle + " for the GPU."},
		Effect:  Crashes,
	}
	if bundles := lists.Filter(h.All, HeldJar.IsBundle); len(bundles) > 0 {
		b := bundles[0]
		f.Notes = nonEmpty(b.Name+" holds no classes of its own, and what it brings is kept out.",
			u.whyExcluded(b.Artifact, project.Coordinate{Group: b.Group, Name: strings.TrimSuffix(b.Name, h.Backends.Bundle)}))
		return []Finding{f}
	}
	if u.hasBackend(u.Extra) {
		f.Notes = append(f.Notes, "The backend that the build names is only for compiling or testing, and the program does not get it.")
	}
	// Of another release, it is not known that the backend was published.
	if len(h.APIs) > 0 && first.Stack.Listed(first.Version) != nil {
		f.Remedy = AddBeside(first.Artifact, cpu)
	}
	return []Finding{f}
}

// nativesWithoutClasses covers a backend that is declared with a classifier only.
func (u *Usage) nativesWithoutClasses(j HeldJar, unsure bool) Finding {
	classes := j.Coordinate
	classes.Classifier = ""
	return Finding{
		Message: fmt.Sprintf("the build has %s's native code for %s, and not the backend's classes", j.Name, j.Classifier),
		Notes:   []string{"A dependency that names a platform (its classifier) gets only that platform's jar. " + classes.String() + " has to be there too."},
		At:      u.Place(j.Artifact), Effect: Crashes, Unsure: unsure, Remedy: AddBeside(j.Artifact, classes),
	}
}

func classesMissing(u *Usage) (findings []Finding) {
	if findings = jarsNotThere(u); u.Chooser == nil {
		return findings
	}
	for _, b := range u.Backends() {
		j, _ := u.Stack.Recognise(b.Artifact.Coordinate)
		f := Finding{At: b.At, Effect: b.Crash}
		var names []string
		for _, needed := range j.ClassesNeeded() {
			present := u.Find(func(a *resolver.Artifact) bool { return a.Name == needed.Name && a.Classifier == "" }) != nil
			why := u.whyExcluded(b.Artifact, needed.Coordinate)
			if u.Module.Packaged {
				why = "The program was packaged without that. Look for an exclusion or a filter in the build."
			}
			if !present && why != "" && j.Stack.Listed(j.Version) != nil {
				names, f.Notes = append(names, needed.Name), []string{why}
				f.Effect, f.Unsure = cmp.Or(when(needed.Early, Crashes), f.Effect), f.Unsure || u.mayBeChanged(needed.Group)
			}
		}
		if f.Message = b.Label + " cannot start without " + words.And(names); len(names) > 0 {
			findings = append(findings, f)
		}
	}
	return findings
}

// whyExcluded names what in the build keeps an artifact from bringing a jar. It returns "" when nothing does.
func (m *Program) whyExcluded(bringer *resolver.Artifact, jar project.Coordinate) string {
	covers := func(e project.Exclusion) bool { return e.Matches(jar.Group, jar.Name) }
	if slices.ContainsFunc(m.Module.Exclusions, covers) {
		return "An exclusion in " + m.Module.File + " keeps " + jar.Name + " out: remove it."
	}
	for _, d := range bringer.Origins {
		switch {
		case d.Intransitive:
			return "The declaration at " + d.At.String() + " is not transitive, so it brings nothing but its own jar."
		case slices.ContainsFunc(d.Exclusions, covers):
			return "An exclusion at " + d.At.String() + " keeps " + jar.Name + " out: remove it."
		}
	}
	return ""
}

// backendNamed returns the backend that a name stands for, bundled or not. It is zero for any other name.
func (h *LibraryJars) backendNamed(name string) catalog.Jar {
	if j, _ := h.All[0].Stack.Recognise(project.Coordinate{Group: h.Backends.Group, Name: strings.TrimSuffix(name, h.Backends.Bundle)}); j.IsBackend() {
		return j
	}
	return catalog.Jar{}
}

func backendPropertyUnused(u *Usage) (findings []Finding) {
	if u.Chooser == nil || u.NoBackend != "" {
		return nil
	}
	for _, property := range u.Module.Properties {
		if !strings.Contains(strings.ToLower(property.Name), "backend") {
			continue
		}
		named := u.Chooser.backendNamed(property.Value.Text).Name
		if named == "" || u.Find(func(a *resolver.Artifact) bool { return a.Name == named }) != nil || u.namesBackendByProperty(property) {
			continue
		}
		findings = append(findings, Finding{
			Message:  fmt.Sprintf("%s names %s, and no dependency uses it", property.Name, property.Value.Text),
			Notes:    []string{"Only a dependency chooses the backend. Use the property as the backend dependency's name, or delete it."},
			At:       property.Value.At(),
			Severity: Warning,
		})
	}
	return findings
}

// namesBackendByProperty reports whether the build draws on the property, or picks its backend among several.
func (u *Usage) namesBackendByProperty(property project.Property) bool {
	for _, m := range u.Subject.Build.Modules {
		for _, d := range m.Dependencies {
			for _, part := range d.Name.Parts {
				if slices.ContainsFunc(part.Refs, func(ref project.Ref) bool {
					return ref.Name == property.Name || u.Chooser.backendNamed(ref.Text).Name != ""
				}) {
					return true
				}
			}
		}
	}
	return false
}
