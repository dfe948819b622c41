// Package probe describes the machine that it runs on. It reads files, and leaves every call into NVIDIA's driver to
// child processes, which are this same program: its main must call [RunChild] first.
//
//	func main() {
//		probe.RunChild()
//		fmt.Print(probe.Machine(context.Background(), probe.Options{}).YAML())
//	}
package probe

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"depcheck/gpu"
	"depcheck/gpu/probe/internal/driver"
	"depcheck/gpu/probe/internal/dynlib"
	"depcheck/gpu/probe/internal/inventory"
)

// Options say how far [Machine] goes.
type Options struct {
	// Smoke runs a small kernel on each visible GPU.
	Smoke bool
	// Settings are kept in the description, besides those of CUDA and the JVM.
	Settings gpu.Settings
	// Timeout is how long one call into the driver may take. Zero means 20 seconds.
	Timeout time.Duration
}

// defaultTimeout allows for a server with many cards that have to be woken first.
const defaultTimeout = 20 * time.Second

// Machine describes this machine in full, under the name "here". It does not fail: a broken driver has a [gpu.Fault], and
// what cannot be found out stays unknown, as the driver and the GPUs do once ctx is cancelled or under a [Limitation].
func Machine(ctx context.Context, o Options) *gpu.Machine {
	host := thisHost()
	if host.OS == "macos" { // no NVIDIA driver exists for any macOS that a Go program runs on
		m := system(host, o.Settings)
		m.Driver.Absent, m.GPUs = true, []gpu.GPU{}
		m.Toolkits, m.CuDNN, m.NVVM = []gpu.Install{}, []gpu.Install{}, []gpu.Install{}
		m.OtherJavas = host.OtherJavas(m.Java)
		return m
	}
	e := evidence{patience: cmp.Or(o.Timeout, defaultTimeout), public: host.Public}
	canAsk := Limitation() == ""
	var children sync.WaitGroup
	if canAsk {
		job := driver.LoadCUDA
		if o.Smoke {
			job = driver.SmokeCUDA
		}
		children.Go(func() { e.cuda = driver.Run(ctx, job, e.patience) })
		children.Go(func() { e.nvml = driver.Run(ctx, driver.QueryNVML, e.patience) })
	}

	m := system(host, o.Settings)
	m.Hosts = host.Hosts()
	addInstalls(m, host)
	if !canAsk {
		return m
	}
	e.module, e.unversioned, e.pciCards = host.ModuleVersion(), host.UnversionedDriver(), host.PCICards
	e.wslDriver = slices.Contains(m.Hosts, gpu.WSL2) && host.HasWSLDriver()
	children.Wait()
	if e.needsListing(m) {
		e.listing = driver.Run(ctx, driver.ListCUDA, e.patience)
	}
	if ctx.Err() == nil {
		e.conclude(m)
	}
	return m
}

// System describes only the OS, the architecture, the C library, the JVM and the variables. It never touches the driver.
func System(settings gpu.Settings) *gpu.Machine { return system(thisHost(), settings) }

func system(host *inventory.Host, settings gpu.Settings) *gpu.Machine {
	return &gpu.Machine{Name: "here", OS: host.OS, Arch: host.Arch, Distribution: host.Distribution(), Libc: host.Libc(), Java: host.Java(), Env: host.Env(settings)}
}

func addInstalls(m *gpu.Machine, host *inventory.Host) {
	m.Libstdcxx, m.NVCC, m.OtherJavas = host.Libstdcxx(), host.NVCC(), host.OtherJavas(m.Java)
	m.Toolkits, m.CuDNN, m.NVVM = host.Installs()
	m.DLLs = host.DLLs()
}

// JavaAt describes the JVM in a directory, from its files alone. The result is zero when there is none.
// The path must be absolute, or start with ~.
func JavaAt(home string) gpu.Java { return thisHost().JavaAt(home) }

// Limitation says why this program cannot ask the driver, and is empty when it can.
func Limitation() string {
	switch {
	case runtime.GOOS == "darwin":
		return ""
	case !dynlib.Supported:
		return "this build of depcheck cannot ask the NVIDIA driver, so the GPUs and the driver are not known"
	case !servesChildren.Load():
		return "this program does not call probe.RunChild, so the GPUs and the driver are not known"
	}
	return ""
}

// servesChildren keeps a program that would not recognise its child's arguments from starting itself without end.
var servesChildren atomic.Bool

// RunChild returns at once, unless this process is one of the probe's children: then it does that work and exits.
func RunChild() {
	driver.Serve()
	servesChildren.Store(true)
}

// BeforeExit is for a program that may end while [Machine] still runs. It leaves no child half started, and after it the
// driver is no longer asked. It may be called more than once.
func BeforeExit() { driver.StopStarting() }

// A machine's names for Go's systems and architectures.
var (
	systems       = map[string]string{"linux": "linux", "windows": "windows", "darwin": "macos"}
	architectures = map[string]string{"amd64": "x86_64", "arm64": "arm64", "ppc64le": "ppc64le", "386": "x86"}
)

func thisHost() *inventory.Host {
	return inventory.New(systems[runtime.GOOS], architectures[runtime.GOARCH], nil, os.Environ())
}
