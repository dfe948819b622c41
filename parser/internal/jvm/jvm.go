// Package jvm has what the Maven and Gradle readers both know of the options and variables that a build gives a JVM.
package jvm

import (
	"slices"
	"strings"

	"depcheck/project"
)

// These stand for the variables and the options whose names are not known.
const (
	AnyVariable = "the environment"
	AnyOption   = "each JVM option"
)

var optionsWithValue = []string{
	"-cp", "-classpath", "--class-path", "-p", "--module-path", "--add-modules", "--add-opens", "--add-exports", "--add-reads",
	"--patch-module", "--upgrade-module-path",
}

// TakesValue reports whether the argument after a JVM option belongs to it.
func TakesValue(option string) bool { return slices.Contains(optionsWithValue, option) }

// MayBeAnyOption reports whether too little is known of a JVM's argument, which has "*" for the rest, to tell that it has
// no bearing on the GPU.
func MayBeAnyOption(argument, previous string) bool {
	known, _, _ := strings.Cut(argument, "*")
	return !TakesValue(previous) && slices.ContainsFunc([]string{"-Djava.library.path", "-Dcom.ibm.gpu", "-Xjit"}, func(option string) bool {
		return len(known) < len(option) && strings.HasPrefix(option, known)
	})
}

// cudaSettings bear on every library that uses the GPU.
var cudaSettings = []string{
	AnyVariable, AnyOption, "CUDA_VISIBLE_DEVICES", "CUDA_DISABLE_PTX_JIT", "-Djava.library.path",
	"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS",
}

// GapOf returns the gap of a JVM's variable or option that only running the build would settle.
// The setting is the variable's name, or as much of the option as is known.
func GapOf(launch *project.Launch, setting, os string, at project.Span) project.Gap {
	name, _, _ := strings.Cut(setting, "=")
	gap := project.Gap{At: at, Reason: "only running the build tells how " + name + " is set for " + launch.Name, Scope: project.Runtime}
	if name == AnyOption {
		gap.Reason = "only running the build tells which JVM options " + launch.Name + " gets"
	}
	switch {
	case strings.HasPrefix(name, "-Dcom.ibm.gpu"), strings.HasPrefix(name, "-Xjit"):
		gap.Artifact = project.Anything
	case slices.Contains(cudaSettings, name), os == "windows" && strings.EqualFold(name, "PATH"), os != "windows" && name == "LD_LIBRARY_PATH":
		gap.Kind = project.Setting
	default:
		gap.Kind, gap.Setting = project.Setting, name+"="
	}
	if launch.Test {
		gap.Scope = project.Test
	}
	return gap
}
