// Package dsl plays Gradle for the interpreter: it supplies the settings, projects, configurations and tasks that
// scripts talk to, and turns what they were told into a project.Build.
package dsl

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

const (
	maxModules = 5000
	// maxDeclarations counts those of all modules.
	maxDeclarations = 250_000
	// maxApplyDepth bounds scripts that apply scripts.
	maxApplyDepth = 50
	// stepsPerModule lets the evaluation's budget grow with the build.
	stepsPerModule = 10_000
)

// Short names for what nearly every function here handles.
type (
	value = interp.Value
	call  = interp.Call
)

var (
	// done is the result of a call that was served and gives nothing. A call that was not served gives nil.
	done        value = interp.Null{}
	unknown     value = interp.Unknown{}
	unknownText       = interp.TextOf(unknown)
	// anything is the artifact of a gap that may bring any library.
	anything = project.Anything
)

// reader holds the state of one evaluation of a build.
type reader struct {
	*interp.Interp
	*composite
	// dir is the build's own, which is "." unless another includes it.
	dir        string
	build      *project.Build
	inclusions []inclusion

	scripts map[string]*syntax.File
	// private are the scripts that may hold passwords.
	private map[string]project.InitScript
	// applying are the scripts in progress, the innermost last.
	applying []string
	// settingsFile is "" in a build without one.
	settingsFile string
	root         *gradleProject
	projects     map[string]*gradleProject
	// moreProjects is true when the settings include one whose name is not known.
	moreProjects bool
	// current is the project whose script is running.
	current *gradleProject
	hooks   buildHooks

	properties
	catalogs map[string]*catalog
	logic    buildLogic
	// gaps concern every module.
	gaps []project.Gap
	// repositories is true once a script may have given every project one.
	repositories bool
	strays
	// declared counts the declarations of all modules.
	declared int
}

// Read evaluates the build at the root of files, and those that it includes.
func Read(files project.Files, env project.Environment) (*project.Build, error) {
	k := &composite{files: files, env: env}
	build, err := k.read()
	if err == nil {
		build.Misreadings = k.misreadings(build)
	}
	return build, err
}

func (k *composite) newReader(dir string) *reader {
	r := &reader{
		composite: k, dir: dir, build: &project.Build{Tool: project.Gradle}, private: map[string]project.InitScript{},
		scripts: map[string]*syntax.File{}, projects: map[string]*gradleProject{}, catalogs: map[string]*catalog{},
		hooks: buildHooks{byName: map[string][]hook{}},
		logic: buildLogic{scripts: map[string]string{}, classes: map[string]string{}, versions: map[string]*interp.Text{}},
	}
	r.Interp = interp.New(r)
	return r
}

// evaluate runs the build's scripts.
func (r *reader) evaluate() {
	r.defineGlobals()
	r.readProperties()
	r.root = r.newProject(nil, path.Base(path.Join(r.files.Root(), r.dir)))
	r.runInitScripts()
	r.readSettings()
	if r.settingsFile == "" && r.root.script() == "" {
		r.Fail(fmt.Errorf("%s holds no Gradle build: %w", r.files.Root(), fs.ErrNotExist))
	}
	r.readDefaultCatalog()
	r.readBuildLogic(path.Join(r.dir, "buildSrc"))
	r.configure(r.root.tree())
}

// makeModels makes the model of each project.
func (r *reader) makeModels() {
	all := r.root.tree()
	for _, p := range all {
		r.current = p
		p.model = p.module()
		r.build.Modules = append(r.build.Modules, p.model)
	}
	r.addStrays(all)
}

// configure runs the scripts of all projects, of which the root is the first, and then the actions that they left.
func (r *reader) configure(all []*gradleProject) {
	for _, p := range all[1:] {
		p.ext.file = path.Join(p.dir, propertiesName)
		p.ext.filed = r.readGradleProperties(p.ext.file)
	}
	r.runPending(r.hooks.loaded)
	// Gradle configures parents first.
	byDepth := slices.Clone(all)
	slices.SortStableFunc(byDepth, func(a, b *gradleProject) int { return cmp.Compare(a.depth, b.depth) })
	for _, p := range byDepth {
		p.evaluate()
	}
	r.runPending(r.hooks.evaluated)
	for _, p := range all {
		r.current = p
		p.addStandardTasks()
	}
	r.runPending(r.hooks.actions)
}

// noteOtherValue notes a value that versions something besides a module's dependencies.
func (r *reader) noteOtherValue(text *interp.Text) {
	if text != nil && !text.Value().At().IsZero() {
		r.build.OtherValues = append(r.build.OtherValues, text.Value())
	}
}
