package probe

import (
	"cmp"
	"io/fs"

	"depcheck/gpu"
	"depcheck/gpu/probe/internal/inventory"
)

// RootOptions say what [Root] cannot see in the files.
type RootOptions struct {
	// Arch is spelt as in a [gpu.Machine].
	Arch string
	// Environ is the variables of the program that runs there, as NAME=value.
	Environ []string
	// Settings are kept in the description, besides those of CUDA and the JVM.
	Settings gpu.Settings
	// Ldconfig is true where ldconfig runs before the program does, so that ld.so.conf counts in place of ld.so.cache.
	Ldconfig bool
	// LibraryDirs are searched for CUDA's libraries besides the usual places.
	LibraryDirs []string
	// LoadedDriver is the libcuda that a running program has loaded, if it has.
	LoadedDriver string
}

// Root describes the Linux system whose root directory is the tree, such as an image or /proc/PID/root. Links are
// followed inside the tree, whose files must be an [io.ReaderAt]. It never touches a driver: the GPUs stay unknown, and
// so does the driver, apart from a stub or a forward-compatibility library that LD_LIBRARY_PATH puts before it.
func Root(tree fs.ReadLinkFS, o RootOptions) *gpu.Machine {
	host := inventory.New("linux", o.Arch, tree, o.Environ)
	if o.Ldconfig {
		host.AfterLdconfig()
	}
	host.LibraryDirs = o.LibraryDirs
	m := system(host, o.Settings)
	addInstalls(m, host)
	m.Name = ""
	if file := cmp.Or(o.LoadedDriver, host.DriverAhead()); inventory.IsStub(file) {
		m.Driver.Fault, m.Driver.Detail = gpu.Stub, "the loader picks "+host.Public(file)
	} else if inCompatDir(file) {
		m.Driver.Compat = fileVersion(file)
	}
	return m
}

// Finds reports whether the loader finds a library for a program with those variables, whose root directory is the tree.
func Finds(tree fs.ReadLinkFS, o RootOptions, library string) bool {
	return inventory.New("linux", o.Arch, tree, o.Environ).Finds(library)
}

// Reads reports whether [Root] is likely to open the file at an absolute path. Of most files it needs only the name.
func Reads(file string) bool { return inventory.Reads(file) }

// Arch returns a machine's name for one of Go's architectures, which images use too, or "".
func Arch(goarch string) string { return architectures[goarch] }

// Variables returns those of a Linux program's, given as NAME=value, that a description keeps.
func Variables(environ []string, settings gpu.Settings) map[string]string {
	return inventory.New("linux", "", nil, environ).Env(settings)
}

// KeepsOption reports whether a description keeps one of a JVM's options.
func KeepsOption(option string, settings gpu.Settings) bool {
	return inventory.KeepsOption(option, settings)
}
