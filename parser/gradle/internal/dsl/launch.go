package dsl

import (
	"cmp"

	"depcheck/parser/gradle/internal/interp"
	"depcheck/project"
)

func (p *gradleProject) addTasks(m *project.Module) {
	for _, added := range [][2]string{{"application", "run"}, {springBoot, "bootRun"}, {"java", "test"}, {"java", "jar"}, {shadow, "shadowJar"}} {
		if p.hasPlugin(added[0]) {
			p.task(added[1], "")
		}
	}
	for _, t := range p.tasks.all {
		switch jar := t.jar; {
		case t.kind == "ShadowJar":
			jar.Plugin, jar.At = "shadow", cmp.Or(t.at, p.plugins.applied[shadow])
			m.FatJars = append(m.FatJars, jar)
		case t.unzips:
			m.FatJars = append(m.FatJars, project.FatJar{Plugin: "jar", At: t.at})
		case t.isA("JavaForkOptions"):
			m.Launches = append(m.Launches, t.launch())
		}
	}
}

// launch returns the options that the task is sure to give its JVM.
func (t *task) launch() project.Launch {
	r := t.p.r
	launch := project.Launch{Name: t.name, Test: t.kind == "Test"}
	addArgument := func(arg value) {
		if text := interp.TextOf(arg); text.Known() && r.Doubt().IsZero() {
			launch.JVMArgs = append(launch.JVMArgs, text.Value())
		}
	}
	r.Spend(len(t.systemProperties.Keys) + len(t.environment.Keys))
	r.Each(t.arguments(), addArgument)
	for _, name := range t.systemProperties.Keys {
		if text := textOrNil(t.systemProperties.At(name)); text == nil || text.String() == "" {
			addArgument(interp.Computed("-D" + name))
		} else {
			addArgument(interp.Join(interp.Computed("-D"+name+"="), text))
		}
	}
	for _, name := range t.environment.Keys {
		if text := interp.TextOf(t.environment.At(name)); text.Known() {
			launch.Env = append(launch.Env, project.Property{Name: name, Value: text.Value()})
		}
	}
	return launch
}
