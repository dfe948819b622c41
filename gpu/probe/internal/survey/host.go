// Package survey finds out what files and variables tell about a machine. It loads no library and runs no program.
package survey

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"depcheck/internal/files"
)

// Host is a machine to look at. Its paths are absolute and have forward slashes, also on Windows: C:/Windows.
// It is not safe for concurrent use.
type Host struct {
	// OS and Arch are spelt as in a gpu.Machine.
	OS, Arch string
	root     string
	env      map[string]string
	listings map[string][]string
	loader   *loader
}

// New returns a host with those variables, whose files are under root. The real machine's root is "".
func New(system, arch, root string, environ []string) *Host {
	h := &Host{OS: system, Arch: arch, root: root, env: map[string]string{}, listings: map[string][]string{}}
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

// clean turns a path from outside into the host's form. A relative one, whose meaning changes with the directory that a
// program starts in, gives "".
func (h *Host) clean(name string) string {
	if h.windows() {
		name = strings.ReplaceAll(name, `\`, "/")
		if strings.HasPrefix(name, "//") {
			return "/" + path.Clean(name)
		}
	}
	if on(h, path.IsAbs(name), len(name) > 2 && name[1:3] == ":/") {
		return path.Clean(name)
	}
	return ""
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

// envDir returns the directory that a variable names, or "".
func (h *Host) envDir(variable string) string { return h.clean(h.env[variable]) }

// envDirs returns the directories that a variable lists.
func (h *Host) envDirs(variable string) []string {
	var dirs []string
	for _, entry := range strings.Split(h.env[variable], on(h, ":", ";")) {
		dirs = append(dirs, h.clean(entry))
	}
	return distinct(dirs)
}

func (h *Host) home() string { return h.envDir(on(h, "HOME", "USERPROFILE")) }

func (h *Host) onDisk(name string) string {
	if h.root == "" || name == "" {
		return name
	}
	return filepath.Join(h.root, name)
}

func (h *Host) exists(name string) bool {
	_, err := os.Stat(h.onDisk(name))
	return err == nil
}

func (h *Host) isFile(name string) bool {
	info, err := os.Stat(h.onDisk(name))
	return err == nil && info.Mode().IsRegular()
}

// read returns a file's text, or "".
func (h *Host) read(name string) string {
	text, _ := files.ReadText(h.onDisk(name))
	return text
}

// resolve returns a path past its links, or "" when nothing is there.
func (h *Host) resolve(name string) string {
	if !h.exists(name) {
		return ""
	}
	resolved, err := filepath.EvalSymlinks(h.onDisk(name))
	if err != nil {
		return name
	}
	if h.root != "" {
		resolved = on(h, "/", "") + strings.TrimPrefix(resolved, h.root+string(filepath.Separator))
	}
	return filepath.ToSlash(resolved)
}

// list returns the names in a directory, in order.
func (h *Host) list(dir string) []string {
	names, listed := h.listings[dir]
	if !listed && dir != "" {
		// The last slash makes the open fail for a FIFO, which would otherwise block.
		if file, err := os.Open(h.onDisk(dir) + "/"); err == nil {
			names, _ = file.Readdirnames(0)
			file.Close()
			slices.Sort(names)
		}
		h.listings[dir] = names
	}
	return names
}

// glob returns the paths below dir that match one of the patterns. A name may have one star, and then ignores case.
func (h *Host) glob(dir string, patterns ...string) []string {
	var found []string
	for _, pattern := range patterns {
		first, rest, deeper := strings.Cut(pattern, "/")
		var matches []string
		if before, after, starred := strings.Cut(first, "*"); starred {
			for _, name := range h.list(dir) {
				if len(name) >= len(before)+len(after) && hasPrefixFold(name, before) && strings.EqualFold(name[len(name)-len(after):], after) {
					matches = append(matches, name)
				}
			}
		} else {
			matches = []string{first}
		}
		for _, name := range matches {
			if match := join(dir, name); deeper {
				found = append(found, h.glob(match, rest)...)
			} else if h.exists(match) {
				found = append(found, match)
			}
		}
	}
	return found
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// program returns the file that PATH gives for a command, or "".
func (h *Host) program(name string) string {
	for _, dir := range h.envDirs("PATH") {
		if file := join(dir, name+on(h, "", ".exe")); h.isFile(file) {
			return file
		}
	}
	return ""
}

// distinct drops repeated and empty paths.
func distinct(paths []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(paths, func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}
