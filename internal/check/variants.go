package check

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"depcheck/internal/base/files"
	"depcheck/project"
	"depcheck/resolver"
)

// Flags returns the -P and -D arguments that the build is read with, and any variables that WithFlags added.
func (c *Checker) Flags() []string {
	var flags []string
	for _, profile := range c.options.Profiles {
		flags = append(flags, "-P"+profile)
	}
	for _, property := range c.options.Properties {
		flags = append(flags, "-D"+property)
	}
	return append(flags, c.variables...)
}

// WithFlag returns a checker that reads the build with one more -P or -D argument, in place of any for the same name.
func (c *Checker) WithFlag(flag string) *Checker {
	name, _, _ := strings.Cut(flag, "=")
	return c.WithFlags(append(slices.DeleteFunc(c.Flags(), func(old string) bool { return strings.HasPrefix(old, name+"=") }), flag))
}

// WithFlags returns a checker that reads the build with these -P and -D arguments alone. Any other is a variable,
// as NAME=value.
func (c *Checker) WithFlags(flags []string) *Checker {
	other := *c
	other.options.Profiles, other.options.Properties, other.variables = nil, nil, nil
	for _, flag := range flags {
		if profile, ok := strings.CutPrefix(flag, "-P"); ok {
			other.options.Profiles = append(other.options.Profiles, profile)
		} else if property, ok := strings.CutPrefix(flag, "-D"); ok {
			other.options.Properties = append(other.options.Properties, property)
		} else {
			other.variables = append(other.variables, flag)
		}
	}
	return &other
}

// WithoutMachineProfiles returns a checker that leaves out the profiles that only some machines have.
func (c *Checker) WithoutMachineProfiles() *Checker {
	other := *c
	other.ownProfilesOnly = true
	return &other
}

// WithoutLocks returns a checker that reads the build as Gradle does under --write-locks.
func (c *Checker) WithoutLocks() *Checker {
	other := *c
	other.unlocked = true
	return &other
}

// Asking returns a checker that takes every program to ask for the GPU.
func (c *Checker) Asking() *Checker {
	other := *c
	other.options.AsksForGPU = true
	return &other
}

// Declared reads a build for a target, and resolves nothing.
func (c *Checker) Declared(tree *files.Tree, target Target) (*project.Build, error) {
	return c.readBuild(tree, c.withFlags(target.environments()[0]))
}

// Readings returns the build as it is for each target, with only the artifacts that some rule looks at.
func (c *Checker) Readings(tree *files.Tree, targets []Target) (readings []*Reading, err error) {
	readings = make([]*Reading, len(targets))
	for i, target := range targets {
		if readings[i], err = c.readForRules(tree, target.environments()[0]); err != nil {
			return nil, err
		}
	}
	return readings, nil
}

// CompileClasspaths returns what gives, by its index, the artifacts that a module of a target's reading is compiled against,
// as far as some rule may look at them, and in any order.
func (c *Checker) CompileClasspaths(tree *files.Tree, target Target, reading *Reading) func(module int) []resolver.Artifact {
	if reading.Build.Tool == project.Maven && c.graph == nil && c.program == nil { // Maven has one graph, and the scopes tell
		return func(module int) []resolver.Artifact {
			classpath := &reading.Classpaths[module]
			isUnseen := func(a resolver.Artifact) bool { return a.Scope != project.Compile && a.Scope != project.Provided }
			if len(classpath.Extra) == 0 && !slices.ContainsFunc(classpath.Artifacts, isUnseen) {
				return classpath.Artifacts
			}
			return slices.DeleteFunc(slices.Concat(classpath.Artifacts, classpath.Extra), isUnseen)
		}
	}
	libraries := c.librariesFor(tree, c.withFlags(target.environments()[0]))
	compiled := resolver.CompileClasspaths(reading.Build, sourceFor(reading.Build, libraries.source), mayConcern)
	return func(module int) []resolver.Artifact { return compiled[module].Artifacts }
}

func (c *Checker) withFlags(env project.Environment) project.Environment {
	if c.ownProfilesOnly {
		env.Profiles = nil
	}
	env.Profiles, env.Properties = slices.Concat(env.Profiles, c.options.Profiles), c.options.Properties
	if len(c.variables) > 0 {
		all := map[string]string{}
		maps.Copy(all, env.Variables)
		for _, variable := range c.variables {
			name, value, _ := strings.Cut(variable, "=")
			all[name] = cmp.Or(value, "true")
		}
		env.Variables = all
	}
	return env
}
