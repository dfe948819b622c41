package exact

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/project"
)

func (r request) mavenRuntimes(ctx context.Context, modules []*project.Module) ([]Runtime, error) {
	answer := func(group, name string) string { return filepath.Join(r.scratch, group+"_"+name+".txt") }
	arguments := append(r.switches(), "--batch-mode", "--projects", strings.Join(dirsOf(modules), ","), "--also-make")
	if len(modules) > 1 || modules[0].Dir != "." {
		// Maven finds a module of the same build only once that has passed the compile phase, even if nothing was compiled.
		arguments = append(arguments, "compile", "-Dmaven.main.skip=true", "-Dmaven.resources.skip=true")
	}
	arguments = append(arguments, dependencyPlugin+":build-classpath", "-DincludeScope=runtime", "-DoutputEncoding=UTF-8",
		"-Dmdep.outputFile="+answer("${project.groupId}", "${project.artifactId}"))
	if err := r.run(ctx, maven, arguments); err != nil {
		return nil, err
	}
	var runtimes []Runtime
	for _, module := range modules {
		classpath, err := os.ReadFile(answer(module.ID.Group, module.ID.Name))
		if err != nil {
			return runtimes, err
		}
		runtime := r.mavenLaunch(module)
		runtime.Classpath = filepath.SplitList(string(classpath))
		runtimes = append(runtimes, runtime)
	}
	return runtimes, nil
}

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
		add(lists.Find(module.Launches, func(l project.Launch) bool { return l.Name == "mvn" }))
		runtime.Options = append(runtime.Options, strings.Fields(os.Getenv("MAVEN_OPTS"))...)
		runtime.Options = append(runtime.Options, prefixed("-D", r.env.Properties)...)
	}
	add(main)
	// A property that only a running plugin defines would reach the JVM as it is written.
	runtime.Options = slices.DeleteFunc(runtime.Options, func(option string) bool { return strings.Contains(option, "${") })
	maps.DeleteFunc(runtime.Variables, func(_, value string) bool { return strings.Contains(value, "${") })
	return runtime
}
