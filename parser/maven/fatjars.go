package maven

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"depcheck/internal/xmltree"
	"depcheck/project"
)

const servicesTransformer = "org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"

// shadedJars returns one jar for all of the shade plugin's executions, as bad as the worst of them.
func (m *model) shadedJars() []project.FatJar {
	p := m.plugin(shadePlugin)
	configurations := slices.DeleteFunc(p.configurations("shade"), func(c *element) bool { return m.isTrue(c.Child("skip")) })
	if p.element == nil || len(configurations) == 0 {
		return nil
	}
	jar := project.FatJar{Plugin: "shade", At: m.place(p.element), MergesServices: true}
	for _, c := range configurations {
		jar.MergesServices = jar.MergesServices && slices.ContainsFunc(c.List("transformers"), joinsServices)
		jar.Omissions = append(jar.Omissions, m.shadeOmissions(c)...)
		minimize := c.Child("minimizeJar")
		if m.isTrue(minimize) {
			jar.Minimize = m.place(minimize)
		}
		for _, filter := range c.List("filters") {
			artifact := shadePattern(m.text(filter.Child("artifact"))).Exclusion
			if m.isTrue(minimize) && m.listsAny(filter.Child("includes"), "**", "**/*", "**/**") {
				jar.Kept = append(jar.Kept, artifact)
			}
			if artifact == anyArtifact && m.listsAny(filter.Child("excludes"), "META-INF/**", "META-INF/services/**", "META-INF/services/*") {
				jar.MergesServices = false
			}
		}
	}
	return []project.FatJar{jar}
}

// joinsServices also accepts the older way, which appends the one service file that lists the backends.
func joinsServices(transformer *element) bool {
	class := transformer.Attribute("implementation")
	return class == servicesTransformer ||
		strings.HasSuffix(class, ".AppendingTransformer") && strings.HasSuffix(transformer.Text("resource"), ".Nd4jBackend")
}

// shadeOmissions returns what a configuration's artifactSet and filters leave out.
func (m *model) shadeOmissions(configuration *element) (omissions []project.Omission) {
	if included := configuration.Child("artifactSet", "includes"); included.List() != nil {
		rest := project.Omission{At: m.place(included), From: shadePattern(""), Entries: "**"}
		for _, e := range included.List() {
			rest.Spared = append(rest.Spared, shadePattern(m.text(e)))
		}
		omissions = append(omissions, rest)
	}
	for _, e := range configuration.List("artifactSet", "excludes") {
		if text := m.text(e); text != "" {
			omissions = append(omissions, project.Omission{At: m.place(e), From: shadePattern(text), Entries: "**"})
		}
	}
	for _, filter := range configuration.List("filters") {
		from := shadePattern(m.text(filter.Child("artifact")))
		for _, e := range filter.List("excludes") {
			omissions = append(omissions, project.Omission{At: m.place(e), From: from, Entries: m.text(e)})
		}
	}
	return omissions
}

// shadePattern reads group, group:name, group:name:classifier or group:name:type:classifier.
func shadePattern(text string) project.ArtifactPattern {
	fields := strings.Split(text, ":")
	pattern := project.ArtifactPattern{Exclusion: project.Exclusion{Group: cmp.Or(fields[0], "*"), Name: "*"}}
	if len(fields) > 1 {
		pattern.Name = cmp.Or(fields[1], "*")
	}
	if len(fields) > 2 {
		pattern.Classifier = fields[len(fields)-1]
	}
	return pattern
}

func (m *model) listsAny(list *element, texts ...string) bool {
	return slices.ContainsFunc(list.List(), func(item *element) bool { return slices.Contains(texts, m.text(item)) })
}

// assembledJars returns one jar for all the assemblies that unpack the dependencies into a jar.
func (m *model) assembledJars() []project.FatJar {
	p := m.plugin(assemblyPlugin)
	if p.element == nil {
		return nil
	}
	found, merges := false, true
	for _, c := range p.configurationsOrOwn("single") {
		if m.isTrue(c.Child("skipAssembly")) {
			continue
		}
		if m.listsAny(c.Child("descriptorRefs"), "jar-with-dependencies") {
			found, merges = true, false
		}
		for _, descriptor := range m.descriptors(c) {
			isJar := m.listsAny(descriptor.Child("formats"), "jar") || m.listsAny(c.Child("formats"), "jar")
			if isJar && anyHas(descriptor.List("dependencySets"), "unpack", "true") {
				found = true
				merges = merges && anyHas(descriptor.List("containerDescriptorHandlers"), "handlerName", "metaInf-services")
			}
		}
	}
	if !found {
		return nil
	}
	return []project.FatJar{{Plugin: "assembly", At: m.place(p.element), MergesServices: merges}}
}

// anyHas reports whether one of the elements has a field with that text.
func anyHas(elements []*element, field, text string) bool {
	return slices.ContainsFunc(elements, func(e *element) bool { return e.Text(field) == text })
}

// descriptors returns the assembly descriptors of a configuration, as far as they can be read.
func (m *model) descriptors(configuration *element) []*element {
	descriptors := slices.Clone(configuration.List("inlineDescriptors"))
	for _, e := range append(slices.Clone(configuration.List("descriptors")), configuration.Child("descriptor")) {
		if e == nil {
			continue
		}
		name := cleanPath(m.text(e))
		if inside, ok := strings.CutPrefix(name, m.loader.files.Root()+"/"); ok {
			name = inside
		} else {
			name = path.Join(m.file.dir(), name)
		}
		text, _ := m.loader.files.Read(name)
		if doc, err := xmltree.Parse(name, text, nil); err == nil {
			descriptors = append(descriptors, doc.Root)
		}
	}
	return descriptors
}
