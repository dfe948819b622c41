package dsl

import (
	"cmp"
	"strings"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// shadowCall serves the methods of a ShadowJar.
func (t *task) shadowCall(c *call) value {
	r := t.p.r
	switch c.Name {
	case "mergeServiceFiles":
		t.jar.MergesServices = true
	case "append":
		t.jar.MergesServices = t.jar.MergesServices || strings.HasPrefix(c.String(0), "META-INF/services/")
	case "transform":
		class := cmp.Or(c.Type, className(c.Arg(0)))
		t.jar.MergesServices = t.jar.MergesServices || class == "ServiceFileTransformer"
		r.Configure(c.Closure(), &object{set: func(name string, v value) bool {
			return name != "resource" || t.shadowCall(&call{Name: "append", Args: []value{v}}) != nil
		}})
	case "minimize":
		t.jar.Minimize = c.At
		r.Configure(c.Closure(), t.dependencyFilter(t.keep))
	default:
		return nil
	}
	return t
}

var wildcards = strings.NewReplacer(".*", "*", `\.`, ".")

// dependencyFilter serves a block of Shadow's that includes and excludes dependencies.
func (t *task) dependencyFilter(take func(c *call, artifact project.ArtifactPattern, known bool)) value {
	r := t.p.r
	return &object{call: func(c *call) value {
		switch c.Name {
		case "dependency":
			return r.declaration(append(r.notations(c).Items, unknown)[0])
		case "exclude", "include":
			var artifact project.ArtifactPattern
			d, ok := c.Arg(0).(*declaration)
			known := ok && d.name != nil && d.unknownPart() == ""
			if known {
				artifact.Group, artifact.Name = wildcards.Replace(d.pattern().Group), cmp.Or(wildcards.Replace(d.pattern().Name), "*")
			}
			take(c, artifact, known)
			return done
		}
		return nil
	}}
}

// keep serves the block of minimize.
func (t *task) keep(c *call, artifact project.ArtifactPattern, known bool) {
	if known && c.Name == "exclude" {
		t.jar.Kept = append(t.jar.Kept, artifact.Exclusion)
	}
}

// filterDependencies serves the block that says which dependencies are packed.
func (t *task) filterDependencies(block *call) {
	r := t.p.r
	rest := project.Omission{At: block.At, From: project.ArtifactPattern{Exclusion: anything}, Entries: "**"}
	r.Configure(block.Closure(), t.dependencyFilter(func(c *call, artifact project.ArtifactPattern, known bool) {
		_, isProject := c.Arg(0).(*gradleProject)
		switch {
		case c.Name == "include" && (known || isProject):
			rest.Spared = append(rest.Spared, artifact)
		case c.Name == "include":
			rest.Spared = append(rest.Spared, rest.From)
		case known && r.Sure():
			t.jar.Omissions = append(t.jar.Omissions, project.Omission{At: c.At, From: artifact, Entries: "**"})
		}
	}))
	if rest.Spared != nil && r.Sure() {
		t.jar.Omissions = append(t.jar.Omissions, rest)
	}
}

// omitEntries serves a jar's exclude.
func (t *task) omitEntries(c *call) {
	r := t.p.r
	r.Each(c.Values(), func(pattern value) {
		if entries, known := interp.StringOf(pattern); known && r.Sure() {
			t.jar.Omissions = append(t.jar.Omissions, project.Omission{At: c.At, From: project.ArtifactPattern{Exclusion: anything}, Entries: entries})
		}
	})
}
