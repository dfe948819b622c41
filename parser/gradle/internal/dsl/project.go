package dsl

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// gradleProject is a project, and also its descriptor while the settings are read.
type gradleProject struct {
	interp.Empty
	r                    *reader
	parent               *gradleProject
	children             []*gradleProject
	depth                int
	name, dir, buildFile string
	evaluated            bool

	ext *extras
	// assigned holds version, group and whatever else scripts have set on the project.
	assigned interp.Map
	// scopes are those of the scripts that have run against it, and own is that of its build file.
	scopes        []*interp.Scope
	own           *interp.Scope
	afterEvaluate []hook

	configurations map[string]*configuration
	// forAllConfigurations are the blocks for all of them. They have run on the main code's, and run on another classpath
	// once that turns out to matter.
	forAllConfigurations []func(value)
	locking              locking

	plugins      pluginSet
	declarations []*declaration
	gaps         []project.Gap
	tasks        taskSet
	jvmTargets   []string
	toolchain    int
	hasMainClass bool
	jibOptions   *optionBlock
	// repositories is true once a script may have given it one.
	repositories bool
	// standsIn is true once it has taken the place of a library.
	standsIn bool
	// model is what module returned.
	model *project.Module
}

// maxProjectDepth bounds the colons in a project's path.
const maxProjectDepth = 50

func (r *reader) newProject(parent *gradleProject, name string) *gradleProject {
	r.Limit(len(r.projects), maxModules, "modules")
	r.Allow(stepsPerModule)
	p := &gradleProject{
		r: r, parent: parent, name: name, dir: r.dir, ext: &extras{r: r},
		plugins:        pluginSet{applied: map[string]project.Span{}, doubted: map[string]project.Span{}, waiting: map[string][]hook{}},
		configurations: map[string]*configuration{},
		tasks:          taskSet{byName: map[string]*task{}},
	}
	if parent != nil {
		p.depth, p.dir = parent.depth+1, path.Join(parent.dir, name)
		r.Limit(p.depth, maxProjectDepth, "levels of projects")
		parent.children = append(parent.children, p)
	}
	r.projects[p.path()] = p
	return p
}

func (p *gradleProject) path() string {
	if p.parent == nil {
		return ":"
	}
	return p.parent.childPath(p.name)
}

func (p *gradleProject) childPath(name string) string {
	return strings.TrimSuffix(p.path(), ":") + ":" + name
}

// tree returns the project and all below it.
func (p *gradleProject) tree() []*gradleProject {
	all := []*gradleProject{p}
	for _, child := range p.children {
		all = append(all, child.tree()...)
	}
	return all
}

// find returns the project at an absolute or relative path, or an Unknown.
func (p *gradleProject) find(projectPath value) value {
	name, known := interp.StringOf(projectPath)
	if !strings.HasPrefix(name, ":") {
		name = p.childPath(name)
	}
	if found := p.r.projects[name]; found != nil && known {
		return found
	}
	return unknown
}

// findOrNull is find, but gives null for a path that the settings surely do not include.
func (p *gradleProject) findOrNull(projectPath value) value {
	found := p.find(projectPath)
	allIncluded := !p.r.moreProjects && !slices.ContainsFunc(p.r.gaps, hidesCode)
	if _, known := interp.StringOf(projectPath); known && found == unknown && allIncluded {
		return interp.Null{}
	}
	return found
}

// script returns the project's build file, or "".
func (p *gradleProject) script() string {
	if p.buildFile != "" {
		return p.r.firstExisting(p.dir, p.buildFile)
	}
	return p.r.scriptIn(p.dir, "build")
}

func (p *gradleProject) evaluate() {
	if p.evaluated {
		return
	}
	r, outer := p.r, p.r.current
	p.evaluated, r.current = true, p
	r.fireAll("beforeProject", p)
	if script := p.script(); script != "" {
		r.runScript(script, p, func(scope *interp.Scope) { p.own, p.scopes = scope, append(p.scopes, scope) })
	}
	p.fireDoubtfulHooks()
	for len(p.afterEvaluate) > 0 { // a hook may add hooks
		next := p.afterEvaluate[0]
		p.afterEvaluate = p.afterEvaluate[1:]
		r.fire(next, p)
	}
	r.fireAll("afterProject", p)
	r.current = outer
}

// configure runs a closure against the project, from whichever script.
func (p *gradleProject) configure(closure *interp.Closure) {
	outer := p.r.current
	p.r.current = p
	p.r.Configure(closure, p)
	p.r.current = outer
}

// property returns a property of the project or of one above it, or nil.
func (p *gradleProject) property(name string) value {
	for owner := p; owner != nil; owner = owner.parent {
		if v := cmp.Or(owner.assigned.At(name), owner.ext.Get(name)); v != nil {
			return v
		}
		if name == "version" || name == "group" {
			break
		}
	}
	return nil
}

// findProperty returns a property, or the null that its flag would replace.
func (p *gradleProject) findProperty(name string) value {
	if v := p.property(name); v != nil {
		return v
	}
	if name == "" || p.ext.values.Open {
		return unknown
	}
	return interp.Null{Flag: "-P" + name}
}

func (p *gradleProject) Provide(name string) value { return p.findProperty(name) }
