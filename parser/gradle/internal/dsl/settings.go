package dsl

import (
	"strings"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// settings is the object that settings.gradle configures.
type settings struct {
	interp.Empty
	r   *reader
	ext *extras
}

func (r *reader) readSettings() {
	r.settingsFile = r.firstExisting(".", "settings.gradle", "settings.gradle.kts")
	if r.settingsFile != "" {
		r.runScript(r.settingsFile, &settings{r: r, ext: &extras{r: r}}, nil)
	}
}

func (s *settings) Get(name string) value {
	switch name {
	case "settings", "pluginManagement", "dependencyResolutionManagement":
		return s
	case "rootProject":
		return s.r.root
	case "rootDir", "settingsDir":
		return s.r.file(".")
	case "ext", "extra":
		return s.ext
	case "versionCatalogs":
		return s.r.catalogBuilders()
	}
	return s.ext.Get(name)
}

func (s *settings) Set(name string, v value) bool { return s.ext.Set(name, v) }

func (s *settings) Provide(name string) value { return interp.WithFlag(s.Get(name), "-P"+name) }

func (s *settings) Call(c *call) value {
	r := s.r
	switch c.Name {
	case "include", "includeFlat":
		r.Each(c.Values(), func(name value) { r.include(name, c) })
	case "includeBuild":
		if dir, known := r.pathOf(".", c.Arg(0)); known {
			r.readBuildLogic(dir)
		}
	case "project":
		return r.root.find(c.Arg(0))
	case "findProject":
		return r.root.findOrNull(c.Arg(0))
	case "file":
		return r.resolve(".", c.Arg(0))
	case "files":
		return r.fileCollection(".", c)
	case "hasProperty":
		return r.presence(c, s.ext.Get(c.String(0)), false)
	case "plugins":
		r.pluginRequests(c)
	case "apply":
		if from := c.Named.At("from"); from != nil {
			r.applyScript(".", from, s, c)
		}
	case "extra":
		return s.ext.Call(&call{Name: "call", Args: c.Args})
	case "buildscript", "repositories", "resolutionStrategy", "buildCache", "develocity", "gradleEnterprise":
	default:
		return accessor(s, c)
	}
	return done
}

func (r *reader) include(name value, c *call) {
	projectPath, known := interp.StringOf(name)
	if !known {
		r.moreProjects = true
		r.root.gaps = append(r.root.gaps, project.Gap{
			At: c.At, Reason: "the name of an included project is computed by code that only Gradle can run", Artifact: anything,
		})
		return
	}
	p := r.root
	for segment := range strings.FieldsFuncSeq(projectPath, func(c rune) bool { return c == ':' }) {
		child := r.projects[p.childPath(segment)]
		if child == nil {
			child = r.newProject(p, segment)
		}
		p = child
	}
	if c.Name == "includeFlat" {
		p.dir = "../" + p.name
	}
}
