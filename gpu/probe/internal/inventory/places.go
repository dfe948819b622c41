package inventory

import (
	"maps"
	"path"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
)

// libraryDirs returns every directory that may hold CUDA's libraries, past its links: the loader's own first.
func (h *Host) libraryDirs() []string {
	dirs := h.searchPath("")
	for _, library := range slices.Sorted(maps.Keys(h.loader.cache)) {
		if strings.HasPrefix(library, "libcud") || strings.HasPrefix(library, "libnvvm") {
			dirs = append(dirs, h.loader.cache[library]...)
		}
	}
	// An entry with a stray space or quote is lost on the loader, and still says where the libraries are.
	for entry := range strings.SplitSeq(h.env[on(h, "LD_LIBRARY_PATH", "PATH")], on(h, ":", ";")) {
		dir := h.clean(strings.Trim(entry, " \t\r\"'"))
		dirs = append(dirs, dir)
		if site := wheelSite(dir); site != "" { // one of pip's directories leads to the others
			dirs = append(dirs, h.glob(site, on(h, "nvidia/*/lib", "nvidia/*/bin"))...)
		}
	}
	if h.windows() { // some people copy cuDNN beside java.exe
		dirs = append(dirs, h.javaDir())
	}
	layouts := h.layouts()
	for _, prefix := range h.prefixes() {
		dirs = append(dirs, h.glob(prefix, layouts...)...)
	}
	return distinct(lists.Map(distinct(append(dirs, h.LibraryDirs...)), h.resolve))
}

// wheelSite returns the directory into which pip installed, for one such as nvidia/cublas/lib below it, or else "".
func wheelSite(dir string) string {
	// A user may be called nvidia, as a Jetson's is.
	if site := join(dir, "../../.."); path.Base(join(dir, "../..")) == "nvidia" && site != "/home" {
		return site
	}
	return ""
}

// layouts are where libraries lie below a toolkit's, conda's or Python's prefix.
func (h *Host) layouts() []string {
	if h.windows() {
		layouts := []string{"bin", "bin/x64", "bin/1*", "bin/1*/x64", "nvvm/bin", "nvvm/bin/x64", "Library/bin", "Library/bin/x64", "Library/nvvm/bin"}
		// pip installs in an environment, for the user, or in its --target.
		for _, site := range []string{"Lib/site-packages/", "site-packages/", ""} {
			layouts = append(layouts, site+"nvidia/*/bin", site+"nvidia/*/bin/x86_64", site+"nvidia/*/nvvm/bin", site+"torch/lib")
		}
		return layouts
	}
	layouts := []string{
		"lib64", "lib", "nvvm/lib64", "nvidia/*/lib",
		"lib/python3*/*-packages/nvidia/*/lib", "lib/python3*/*-packages/nvidia/*/nvvm/lib64",
	}
	for _, target := range architectures[h.Arch].targets {
		layouts = append(layouts, "targets/"+target+"/lib")
	}
	return layouts
}

// prefixes returns the directories in which a toolkit, cuDNN, conda or Python may be installed.
func (h *Host) prefixes() []string {
	var prefixes []string
	for _, variable := range slices.Sorted(maps.Keys(h.env)) {
		if strings.HasPrefix(variable, "CUDA_PATH") || slices.Contains(prefixVariables, variable) {
			prefixes = append(prefixes, h.envDir(variable))
		}
	}
	prefixes = append(prefixes, join(h.resolve(h.program("nvcc")), "../.."))
	if h.windows() {
		prefixes = slices.Concat(prefixes,
			h.glob(h.envDir("PROGRAMFILES"), "NVIDIA GPU Computing Toolkit/CUDA/v*", "NVIDIA/CUDNN/v*", "Python3*"),
			h.glob(h.envDir("LOCALAPPDATA"), "Programs/Python/Python3*", "Packages/PythonSoftwareFoundation.Python.3*/LocalCache/local-packages/Python3*"),
			h.glob(h.envDir("APPDATA"), "Python/Python3*"),
			h.glob(h.clean(h.env["SYSTEMDRIVE"]+`\tools`), "cuda"))
	} else {
		prefixes = append(prefixes, h.glob("/", "usr/local/cuda*", "opt/cuda*", "usr/lib/cuda", "usr/local")...)
	}
	prefixes = slices.Concat(prefixes, h.condaEnvironments(),
		h.glob(h.home(), "cuda*", "cudnn*", ".local", ".venv", "venv", ".virtualenvs/*", ".pyenv/versions/*"))
	for _, dir := range h.dirsIn(h.env["PATH"]) {
		// WSL puts Windows' PATH on its own, and those drives are slow.
		if !strings.HasPrefix(dir, "/mnt/c/") && (hasSuffixFold(dir, "/bin") || hasSuffixFold(dir, "/Scripts")) {
			prefixes = append(prefixes, parent(dir))
		}
	}
	return distinct(prefixes)
}

var prefixVariables = []string{"CUDA_HOME", "CUDA_ROOT", "CUDNN_HOME", "CUDNN_PATH", "CONDA_PREFIX", "VIRTUAL_ENV"}

func (h *Host) condaEnvironments() []string {
	roots := []string{h.envDir("MAMBA_ROOT_PREFIX"), join(h.envDir("CONDA_EXE"), "../.."), join(h.home(), ".conda")}
	for _, dir := range []string{h.home(), on(h, "/opt", h.envDir("PROGRAMDATA")), h.envDir("LOCALAPPDATA")} {
		roots = append(roots, h.glob(dir, "conda", "anaconda*", "miniconda*", "miniforge*", "mambaforge", "micromamba")...)
	}
	var environments []string
	for _, root := range distinct(roots) {
		environments = append(environments, root)
		environments = append(environments, h.glob(root, "envs/*")...)
	}
	for line := range strings.Lines(h.read(join(h.home(), ".conda/environments.txt"))) {
		environments = append(environments, h.clean(strings.TrimSpace(line)))
	}
	return environments
}
