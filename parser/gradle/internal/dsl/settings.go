package dsl

import (
	"path"
	"strings"

	"depcheck/parser/gradle/internal/interp"
)

// settings is the object that settings.gradle configures.
type settings struct {
	interp.Empty
	r   *reader
	ext *extras
	// forPlugins is true inside pluginManagement, whose repositories and included builds supply no libraries.
	forPlugins bool
}

func (r *reader) readSettings() {
	r.settingsFile = r.scriptIn(r.dir, "settings")
	s := &settings{r: r, ext: &extras{r: r}}
	r.fireAll("beforeSettings", s)
	if r.settingsFile != "" {
		r.runScript(r.settingsFile, s, nil)
	}
	r.fireAll("settingsEvaluated", s)
}

func (s *settings) Get(name string) value {
	switch name {
	case "settings", "dependencyResolutionManagement":
		return s
	case "pluginManagement", "buildscript":
		return &settings{r: s.r, ext: s.ext, forPlugins: true}
	case "repositories":
		s.r.repositories = s.r.repositories || !s.forPlugins
		return repositoryHandler
	case "rootProject":
		return s.r.root
	case "rootDir", "settingsDir":
		return s.r.file(s.r.dir)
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
		s.includeBuild(c)
	case "project":
		return r.root.find(c.Arg(0))
	case "findProject":
		return r.root.findOrNull(c.Arg(0))
	case "file":
		return r.resolve(r.dir, c.Arg(0))
	case "files":
		return r.fileCollection(r.dir, c)
	case "hasProperty":
		return r.presence(c, s.ext.Get(c.String(0)), false)
	case "plugins":
		for _, request := range r.pluginRequests(c) {
			if !s.forPlugins {
				r.runBuildPlugin(request.id, s, request.at)
			}
		}
	case "apply":
		r.applyToBuild(r.dir, s, c)
	case "extra":
		return s.ext.Call(&call{Name: "call", Args: c.Args})
	case "repositories":
		r.repositories = r.repositories || !s.forPlugins && fillsRepositories(c)
	case "buildscript":
		r.noteScriptClasspath(c)
	case "resolutionStrategy", "buildCache", "develocity", "gradleEnterprise":
	default:
		return accessor(s, c)
	}
	return done
}

func (r *reader) include(name value, c *call) {
	projectPath, known := interp.StringOf(name)
	if !known {
		r.moreProjects = true
		r.root.gaps = append(r.root.gaps, mayBringAnything(c.At, "the name of an included project is computed by code that only Gradle can run"))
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
		p.dir = path.Join(r.dir, "..", p.name)
	}
}
