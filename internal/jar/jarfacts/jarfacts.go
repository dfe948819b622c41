// Package jarfacts is what the rules get to know of a jar, and says which jars are worth looking into.
package jarfacts

import (
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/jar/native"
)

// Jar is what was seen inside a jar.
type Jar struct {
	// Path is where it lies.
	Path string
	// Opened is false when only its directory was read, so that nothing is known of its contents.
	Opened bool
	// Deferred is true when there was no time to read it.
	Deferred bool
	// Damage says why it cannot be unpacked, and Unread why depcheck could not understand all or part of it.
	Damage string
	Unread []string

	Libraries []SharedObject
	// ClassJava is the oldest Java that its own classes load on.
	ClassJava int
	// StartsBackends is true for a fat jar: one that has to hold all that the stack with backends needs.
	StartsBackends bool
	CPU, CUDA      Backend
	// Absent are the classes that it registers as backends and does not hold.
	Absent []string
	// Java is the oldest Java that its backends' classes load on, and CUDAVersion the one in its CUDA backend's name.
	Java        int
	CUDAVersion gpu.Version
}

// IsUntried reports whether the jar was only found to be sound.
func (j *Jar) IsUntried() bool { return !j.Opened && !j.Deferred && j.Damage == "" && j.Unread == nil }

// Backend is what a jar has of one backend.
type Backend struct {
	// Held is true when it has the backend's class, and Registered when a service file names that.
	Held, Registered bool
	// UsesPreset is true when it has the classes of the binding that the backend computes through.
	UsesPreset bool
}

// SharedObject is a shared library in a jar.
type SharedObject struct {
	Name, Platform string
	native.Binary
	// Kernels is nil for a library without GPU code.
	Kernels *catalog.Kernels
}

// LibrariesFor returns the libraries that run on a platform, or all of them when that is empty.
func (j *Jar) LibrariesFor(platform string) []SharedObject {
	return lists.Filter(j.Libraries, func(l SharedObject) bool { return Serves(l.Platform, platform) })
}

// Serves reports whether a library that is built for one platform loads on another. An empty one stands for any.
func Serves(built, platform string) bool {
	system, _, _ := strings.Cut(platform, "-")
	return platform == "" || built == platform || built == system+"-universal"
}
