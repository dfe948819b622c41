package exact

import (
	"context"
	_ "embed" // for the init script
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"depcheck/project"
)

//go:embed runtime.gradle
var runtimeScript []byte

// Runtime is how a build starts one module's program.
type Runtime struct {
	// Module is the module's directory.
	Module    string
	Classpath []string
	// Java is the launcher. It is empty under Maven, which does not tell.
	Java       string
	Options    []string
	Variables  map[string]string
	WorkingDir string
}

// Runtimes has the build tool download the runtime classpath of these modules, and returns a Runtime for each, in
// their order. The other arguments are those of Resolve.
func Runtimes(ctx context.Context, root string, tool project.Tool, modules []*project.Module, env project.Environment, progress io.Writer) ([]Runtime, error) {
	scratch, err := os.MkdirTemp("", "depcheck")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	r := request{root: root, scratch: scratch, env: env, progress: progress}
	ask := r.mavenRuntimes
	if tool == project.Gradle {
		ask = r.gradleRuntimes
	}
	answers, err := ask(ctx, modules)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	runtimes := make([]Runtime, len(modules))
	for i, module := range modules {
		found := slices.IndexFunc(answers, func(r Runtime) bool { return r.Module == module.Dir })
		if found < 0 {
			return nil, fmt.Errorf("%s ran, but gave no runtime classpath for %s", tool, module.File)
		}
		runtimes[i] = answers[found]
	}
	return runtimes, nil
}

func dirsOf(modules []*project.Module) []string {
	dirs := make([]string, len(modules))
	for i, module := range modules {
		dirs[i] = module.Dir
	}
	return dirs
}

func (r request) gradleRuntimes(ctx context.Context, modules []*project.Module) ([]Runtime, error) {
	if err := os.WriteFile(filepath.Join(r.scratch, "modules.txt"), []byte(strings.Join(dirsOf(modules), "\n")), 0o600); err != nil {
		return nil, err
	}
	return askGradle[Runtime](ctx, r, runtimeScript, "depcheckRuntime")
}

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
