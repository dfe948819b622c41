// Package inventory finds out what files and variables tell about a machine. It loads no library and runs no program.
package inventory

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
)

// Host is a machine to look at. Its paths are absolute and have forward slashes, also on Windows: C:/Windows.
// It is not safe for concurrent use.
type Host struct {
	// OS and Arch are spelt as in a gpu.Machine.
	OS, Arch string
	// LibraryDirs may hold CUDA's libraries, besides the usual places.
	LibraryDirs []string
	storage     storage
	env         map[string]string
	listings    map[string][]string
	loader      *loader
}

// New returns a host with those variables, whose root directory is the tree. The real machine's is nil.
func New(system, arch string, root fs.ReadLinkFS, environ []string) *Host {
	h := &Host{OS: system, Arch: arch, storage: ownDisk{}, env: map[string]string{}, listings: map[string][]string{}}
	if root != nil {
		h.storage = otherRoot{root}
	}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		if h.windows() {
			name = strings.ToUpper(name)
		}
		h.env[name] = value
	}
	return h
}

func (h *Host) windows() bool { return h.OS == "windows" }

// on returns what applies to this host's OS.
func on[T any](h *Host, unix, windows T) T {
	if h.windows() {
		return windows
	}
	return unix
}

// envDir returns the directory that a variable names, or "".
func (h *Host) envDir(variable string) string { return h.clean(h.unquoted(h.env[variable])) }

// dirsIn returns the directories in a list such as PATH.
func (h *Host) dirsIn(list string) []string {
	return distinct(lists.Map(strings.Split(list, on(h, ":", ";")), h.clean))
}

func (h *Host) home() string { return h.envDir(on(h, "HOME", "USERPROFILE")) }

// unquoted drops the quotes that cmd.exe's set leaves in a value. The shell and the build tools' scripts ignore them, and
// the loader does not.
func (h *Host) unquoted(value string) string {
	return on(h, value, strings.ReplaceAll(value, `"`, ""))
}

// program returns the file that PATH gives for a command, or "".
func (h *Host) program(name string) string {
	files := lists.Map(h.dirsIn(h.unquoted(h.env["PATH"])), func(dir string) string { return join(dir, name+on(h, "", ".exe")) })
	return lists.Find(files, h.isFile)
}

// clean turns a path from outside into the host's form. A relative one, whose meaning changes with the directory that a
// program starts in, gives "".
func (h *Host) clean(name string) string {
	absolute := path.IsAbs(name)
	if h.windows() {
		name = strings.ReplaceAll(name, `\`, "/")
		if strings.HasPrefix(name, "//") {
			return "/" + path.Clean(name)
		}
		absolute = len(name) > 2 && name[1:3] == ":/"
	}
	if !absolute {
		return ""
	}
	return path.Clean(name)
}

// join is path.Join, except that it keeps a network path's two slashes, and that nothing lies below "".
func join(dir string, below ...string) string {
	if dir == "" {
		return ""
	}
	joined := path.Join(append([]string{dir}, below...)...)
	switch {
	case strings.HasPrefix(dir, "//"):
		return "/" + joined
	case joined[0] == '.': // above a drive
		return ""
	}
	return joined
}

func parent(name string) string { return join(name, "..") }

// distinct drops repeated and empty paths.
func distinct(paths []string) []string {
	return slices.DeleteFunc(lists.Distinct(paths), func(name string) bool { return name == "" })
}
