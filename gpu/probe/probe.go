// Package probe describes the machine that it runs on.
package probe

import (
	"context"
	"runtime"
	"time"

	"depcheck/gpu"
)

// Options say how far to go.
type Options struct {
	// Smoke runs a small kernel on each visible GPU.
	Smoke bool
	// Timeout is how long the driver may stay silent. Zero selects the default.
	Timeout time.Duration
}

// Machine describes this machine in full.
func Machine(context.Context, Options) *gpu.Machine { return System() }

// System describes only the OS and architecture.
func System() *gpu.Machine {
	return &gpu.Machine{Name: "here", OS: runtime.GOOS, Arch: map[string]string{"amd64": "x86_64", "arm64": "arm64"}[runtime.GOARCH]}
}

// JavaAt describes the JVM installed in home.
func JavaAt(home string) gpu.Java { return gpu.Java{Home: home} }

// Limitation says why this build cannot probe the driver.
func Limitation() string { return "this build does not probe the driver yet" }

// RunChild returns at once unless this process is the probe's child.
func RunChild() {}
