package dsl

import (
	"cmp"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/parser/internal/gaps"
	"depcheck/project"
)

func (p *gradleProject) addStandardTasks() {
	for _, added := range [][2]string{{"application", "run"}, {springBoot, "bootRun"}, {"java", "test"}, {"java", "jar"}, {shadow, "shadowJar"}} {
		if p.hasPlugin(added[0]) {
			p.task(added[1], "")
		}
	}
}

func (p *gradleProject) addTasks(m *project.Module) {
	for _, t := range p.tasks.all {
		switch jar := t.jar; {
		case t.kind == "ShadowJar":
			jar.Plugin, jar.At = "shadow", cmp.Or(t.at, p.plugins.applied[shadow])
			m.FatJars = append(m.FatJars, jar)
		case t.unzips:
			m.FatJars = append(m.FatJars, project.FatJar{Plugin: "jar", At: t.at, Omissions: jar.Omissions})
		case t.isA("JavaForkOptions"):
			m.Launches = append(m.Launches, t.launch(m))
		}
	}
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

// whenReady serves the task graph, of which nothing is known.
func (r *reader) whenReady(c *call) value {
	if c.Name != "whenReady" {
		return nil
	}
	r.beforeLaunch(c, &object{})
	return done
}

// launch returns the options that the task is sure to give its JVM, and notes the others.
func (t *task) launch(m *project.Module) project.Launch {
	r := t.p.r
	launch := project.Launch{Name: t.name, Test: t.kind == "Test"}
	unsettled := func(name, key string, text *interp.Text) {
		at := cmp.Or(t.changed[key], text.Value().At(), t.at, project.Span{File: m.File})
		m.Gaps = append(m.Gaps, gaps.OfSetting(&launch, name, r.env.OS, at)...)
	}
	addArgument := func(key string, text *interp.Text) {
		if text.Known() && r.Doubt().IsZero() {
			launch.JVMArgs = append(launch.JVMArgs, text.Value())
		} else {
			unsettled(text.String(), key, text)
		}
	}
	r.Spend(len(t.systemProperties.Keys) + len(t.environment.Keys))
	r.Each(t.arguments(), func(arg value) { addArgument("", interp.TextOf(arg)) })
	for _, name := range t.systemProperties.Keys {
		if text := textOrNil(t.systemProperties.At(name)); text == nil || text.String() == "" {
			addArgument(name, interp.Computed("-D"+name))
		} else {
			addArgument(name, interp.Join(interp.Computed("-D"+name+"="), text))
		}
	}
	for _, name := range t.environment.Keys {
		if text := interp.TextOf(t.environment.At(name)); text.Known() {
			launch.Env = append(launch.Env, project.Property{Name: name, Value: text.Value()})
		} else {
			unsettled(name, name, text)
		}
	}
	if t.environment.Open {
		unsettled(gaps.AnyVariable, "*", nil)
	}
	return launch
}
