package inventory

import (
	"path"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
)

// AfterLdconfig takes the loader's cache to be made anew from ld.so.conf before any program starts.
func (h *Host) AfterLdconfig() {
	h.loader = h.newLoader()
	if h.Libc().Name != "musl" {
		h.loader.outdated = true
		h.loader.last = distinct(slices.Concat(h.configuredDirs("/etc/ld.so.conf", map[string]bool{}), h.loader.last))
	}
}

// configuredDirs reads a file as parse_conf in glibc's elf/ldconfig.c does.
func (h *Host) configuredDirs(file string, seen map[string]bool) (dirs []string) {
	const maxFiles, maxDirs = 1000, 1000
	resolved := h.resolve(file)
	if seen[resolved] || len(seen) == maxFiles {
		return nil
	}
	seen[resolved] = true
	for line := range strings.Lines(h.read(file)) {
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) > 1 && words[0] == "include" {
			for _, pattern := range words[1:] {
				if !path.IsAbs(pattern) {
					pattern = join(parent(file), pattern)
				}
				for _, included := range h.glob("/", pattern[1:]) {
					if isShellMatch(path.Base(pattern), path.Base(included)) {
						dirs = append(dirs, h.configuredDirs(included, seen)...)
					}
				}
			}
		} else if dir, _, _ := strings.Cut(strings.TrimSpace(line), "="); dir != "" {
			dirs = append(dirs, h.clean(dir))
		}
		if len(dirs) >= maxDirs {
			return dirs[:maxDirs]
		}
	}
	return dirs
}

// isShellMatch is stricter than glob: case counts, and a star skips hidden files.
func isShellMatch(pattern, name string) bool {
	matches, _ := path.Match(pattern, name)
	return matches && (name[0] != '.' || pattern[0] == '.')
}

// DriverAhead returns the libcuda.so.1 that LD_LIBRARY_PATH puts before one in the system's directories, or "".
func (h *Host) DriverAhead() string {
	const library = "libcuda.so.1"
	h.searchPath(library)
	system := lists.Map(h.systemDirs(), h.resolve)
	for _, dir := range distinct(lists.Map(h.loader.first, h.resolve)) {
		if dir == system[0] {
			break
		}
		if file := h.resolve(join(dir, library)); file != "" {
			return file
		}
	}
	return ""
}

// readNames are the patterns of the files whose bytes are asked for, past the links that distributions make.
var readNames = []string{
	"os-release*", "ld.so.cache", "ld.so.conf", "release", "version.json", "version.txt", "environments.txt",
	"cuda_runtime_api.h", "cudnn_version*.h", "cudnn.h", "cudnn_v?.h", "libc.so.6", "libc-2.*.so", "libstdc++.so.6*",
}

// Reads reports whether the bytes of a file at that path are likely to be asked for.
func Reads(file string) bool {
	dir, name := path.Split(file)
	return strings.HasSuffix(dir, "/ld.so.conf.d/") || slices.ContainsFunc(readNames, func(pattern string) bool {
		if name == "" || name[0] != pattern[0] {
			return false
		}
		matches, _ := path.Match(pattern, name)
		return matches
	})
}
