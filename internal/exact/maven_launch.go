package exact

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"depcheck/project"
)

// mavenLaunch takes the options from depcheck's own reading of the plugin that runs the program.
func (r request) mavenLaunch(module *project.Module) Runtime {
	runtime := Runtime{Module: module.Dir, WorkingDir: filepath.Join(r.root, module.Dir), Variables: map[string]string{}}
	add := func(launch project.Launch) {
		for _, option := range launch.JVMArgs {
			runtime.Options = append(runtime.Options, option.Text)
		}
		for _, variable := range launch.Env {
			runtime.Variables[variable.Name] = variable.Value.Text
		}
	}
	main := project.Launch{Name: "exec:java"}
	if i := slices.IndexFunc(module.Launches, func(l project.Launch) bool { return !l.Test && l.Name != "mvn" }); i >= 0 {
		main = module.Launches[i]
	}
	// exec:java runs the program inside Maven's own JVM.
	if main.Name == "exec:java" {
		if i := slices.IndexFunc(module.Launches, func(l project.Launch) bool { return l.Name == "mvn" }); i >= 0 {
			add(module.Launches[i])
		}
		runtime.Options = append(runtime.Options, strings.Fields(os.Getenv("MAVEN_OPTS"))...)
		for _, property := range r.env.Properties {
			runtime.Options = append(runtime.Options, "-D"+property)
		}
	}
	add(main)
	// A property that only a running plugin defines would reach the JVM as it is written.
	runtime.Options = slices.DeleteFunc(runtime.Options, func(option string) bool { return strings.Contains(option, "${") })
	maps.DeleteFunc(runtime.Variables, func(_, value string) bool { return strings.Contains(value, "${") })
	return runtime
}
