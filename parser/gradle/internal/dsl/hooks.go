package dsl

import (
	"cmp"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

// hook is a closure that runs later, in the doubt in which it was registered.
type hook struct {
	closure *interp.Closure
	doubt   project.Span
}

func (r *reader) hook(c *call) hook { return hook{c.Closure(), r.Doubt()} }

func (r *reader) fire(h hook, target value) {
	r.Doubting(h.doubt, func() { r.Configure(h.closure, target) })
}

// fireAll runs the hooks that calls of that name have registered.
func (r *reader) fireAll(name string, target value) {
	for _, h := range r.hooks.byName[name] {
		r.fire(h, target)
	}
}

// buildHooks are the closures that wait for a stage of the whole build.
type buildHooks struct {
	// byName has those that run before and after the settings and each project.
	byName            map[string][]hook
	loaded, evaluated []pending
	// actions are those of tasks, as far as they set up a JVM.
	actions []pending
}

// pending is a hook with its target, and the project that is current while it runs. With no target, it is for every project.
type pending struct {
	hook
	target value
	owner  *gradleProject
}

func (r *reader) pending(c *call, target value) pending {
	return pending{r.hook(c), target, cmp.Or(r.current, r.root)}
}

func (r *reader) runPending(queue []pending) {
	outer := r.current
	for _, next := range queue {
		r.current = next.owner
		if next.target != nil {
			r.fire(next.hook, next.target)
			continue
		}
		for _, p := range r.root.tree() {
			r.current = p
			r.fire(next.hook, p)
		}
	}
	r.current = outer
}

// gradleObject is the "gradle" that both settings and projects can reach.
func (r *reader) gradleObject() value {
	ext := &extras{r: r}
	gradle := &object{}
	gradle.members = map[string]value{"ext": ext, "extra": ext, "lifecycle": gradle, "taskGraph": method("whenReady", r.whenReady)}
	gradle.get = func(name string) value {
		switch {
		case name == "rootProject":
			return r.root
		case name == "gradle":
			return gradle
		case name == "gradleUserHomeDir" && r.env.Here && r.env.GradleHome != "":
			return r.resolve(".", interp.Computed(r.env.GradleHome))
		case name == "parent" && r.dir == ".":
			return interp.Null{}
		case name == "parent":
			return &object{}
		}
		return ext.values.At(name)
	}
	gradle.call = func(c *call) value {
		if c.Closure() == nil || !r.addBuildHook(c, gradle) {
			return nil
		}
		return done
	}
	return gradle
}

// addBuildHook reports whether a call is one that registers a hook.
func (r *reader) addBuildHook(c *call, gradle value) bool {
	hooks, inSettings := &r.hooks, r.current == nil
	switch name := c.Name; {
	case name == "allprojects" && !inSettings:
		r.root.Call(c)
	case name == "rootProject" && !inSettings:
		r.root.configure(c.Closure())
	case name == "allprojects":
		hooks.loaded = append(hooks.loaded, r.pending(c, nil))
	case name == "rootProject":
		hooks.loaded = append(hooks.loaded, r.pending(c, r.root))
	case name == "projectsLoaded":
		hooks.loaded = append(hooks.loaded, r.pending(c, gradle))
	case name == "projectsEvaluated":
		hooks.evaluated = append(hooks.evaluated, r.pending(c, gradle))
	case name == "beforeSettings", name == "settingsEvaluated", name == "beforeProject", name == "afterProject":
		hooks.byName[name] = append(hooks.byName[name], r.hook(c))
	default:
		return false
	}
	return true
}

// whenReady serves the task graph, of which nothing is known.
func (r *reader) whenReady(c *call) value {
	r.beforeLaunch(c, &object{})
	return done
}

// launchWords are those with which a script sets up a JVM.
var launchWords = []string{
	"environment", "setEnvironment", "jvmArgs", "setJvmArgs", "allJvmArgs", "systemProperty", "systemProperties", "setSystemProperties",
	"classpath", "setClasspath",
}

// beforeLaunch keeps an action for when the build is configured. One that sets up no JVM is of no concern.
func (r *reader) beforeLaunch(c *call, target value) {
	if c.Closure() != nil && r.UsesName(c.Closure(), launchWords...) {
		r.hooks.actions = append(r.hooks.actions, r.pending(c, target))
	}
}
