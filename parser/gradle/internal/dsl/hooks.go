package dsl

import (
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

// gradleObject is the "gradle" that both settings and projects can reach.
func (r *reader) gradleObject() value {
	ext := &extras{r: r}
	return &object{
		members: map[string]value{"ext": ext, "extra": ext},
		get: func(name string) value {
			if name == "taskGraph" {
				return &object{call: r.whenReady}
			}
			return ext.values.At(name)
		},
		call: func(c *call) value {
			switch {
			case c.Closure() == nil:
				return nil
			case c.Name == "allprojects" && r.current != nil:
				return r.root.Call(c)
			case c.Name == "allprojects" || c.Name == "beforeProject":
				r.beforeProject = append(r.beforeProject, r.hook(c))
			case c.Name == "afterProject":
				r.afterProject = append(r.afterProject, r.hook(c))
			}
			return done
		},
	}
}

// whenReady serves the task graph, of which nothing is known.
func (r *reader) whenReady(c *call) value {
	if c.Name != "whenReady" {
		return nil
	}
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
	if action, owner := r.hook(c), r.current; action.closure != nil && r.Mentions(action.closure, launchWords...) {
		r.actions = append(r.actions, func() {
			r.current = owner
			r.fire(action, target)
		})
	}
}
