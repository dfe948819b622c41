package jarfacts

import (
	"cmp"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lazy"
	"depcheck/internal/catalog"
)

var (
	// numbered splits libcublas.so.11 and cublas64_11.dll into a name and a first number.
	numbered = lazy.Regexp(`^(?:lib)?([A-Za-z_]+?)(?:\.so\.|64_)([0-9]+)`)
	// otherNVIDIALibrary matches those that do not come with the driver, and that a machine's description does not tell of.
	otherNVIDIALibrary = lazy.Regexp(`(?i)^(?:lib)?(?:nv(?:jitlink|jpeg|toolsext|infer|onnxparser|blas|graph|vm|comp|fatbin|shmem)|npp|nccl|cu(?:pti|file|tensor|sparselt|solvermg|fftw|dss|vs))`)
	toolkitDir         = lazy.Regexp(`/cuda-([0-9]+\.[0-9]+)/`)
)

// nameOf returns the catalog's name for a file of the toolkit or of cuDNN, or "".
func nameOf(file string) (name, number string) {
	parts := numbered().FindStringSubmatch(file)
	if parts == nil {
		return "", ""
	}
	// Windows does not mind the case.
	if name = strings.Replace(strings.ToLower(parts[1]), "cublaslt", "cublasLt", 1); !catalog.IsToolkitLibrary(name) && !strings.HasPrefix(name, "cudnn") {
		return "", ""
	}
	return name, parts[2]
}

// LinksCUDA reports whether a library needs the driver or the toolkit, be that in the same jar.
func (l SharedObject) LinksCUDA() bool {
	return slices.ContainsFunc(l.Needs, func(need string) bool {
		name, _ := nameOf(need)
		return need == "libcuda.so.1" || strings.EqualFold(need, "nvcuda.dll") || name != ""
	})
}

// Needs returns what one of a library's jars needs, for each platform that it has native code for.
func (j *Jar) Needs(library *catalog.Library) map[string]catalog.Needs {
	all := map[string]catalog.Needs{}
	for _, l := range j.Libraries {
		platforms := []string{l.Platform}
		if l.Platform == "macosx-universal" {
			platforms = []string{"macosx-x86_64", "macosx-arm64"}
		}
		for _, platform := range platforms {
			if _, done := all[platform]; !done {
				here := j.LibrariesFor(platform)
				needs := NeedsOf(WithoutPlugins(here), here, j.CUDAVersion)
				needs.Java = j.ClassJava
				if library.Bindings {
					// They bind nearly all that NVIDIA has, and a program loads only what it uses.
					needs.Others = nil
					needs.Glibc = median(here, func(l SharedObject) gpu.Version { return l.Glibc })
					needs.Glibcxx = median(here, func(l SharedObject) gpu.Version { return l.Glibcxx })
				}
				all[platform] = needs
			}
		}
	}
	return all
}

// median is the version that at least half of the libraries need.
func median(libraries []SharedObject, of func(SharedObject) gpu.Version) gpu.Version {
	sorted := slices.SortedFunc(slices.Values(libraries), func(a, b SharedObject) int { return of(a).Compare(of(b)) })
	return of(sorted[len(sorted)/2])
}

// WithoutPlugins leaves out the bridges to further products, such as TensorRT: beside a library with GPU code, those
// that have none, that nothing in the jar links, and that link such a product.
func WithoutPlugins(libraries []SharedObject) []SharedObject {
	if !slices.ContainsFunc(libraries, func(l SharedObject) bool { return l.Kernels != nil }) {
		return libraries
	}
	return slices.DeleteFunc(slices.Clone(libraries), func(l SharedObject) bool {
		linked := slices.ContainsFunc(libraries, func(other SharedObject) bool { return slices.Contains(other.Needs, l.Name) })
		bridges := slices.ContainsFunc(l.Needs, func(need string) bool { return otherNVIDIALibrary().MatchString(need) && !holds(libraries, need) })
		return l.Kernels == nil && !linked && bridges
	})
}

// holds also counts libnvcomp.so for libnvcomp.so.4: once the JVM has loaded it, the loader knows it by its own name.
func holds(libraries []SharedObject, file string) bool {
	return slices.ContainsFunc(libraries, func(l SharedObject) bool {
		return strings.EqualFold(l.Name, file) || strings.HasPrefix(file, l.Name+".")
	})
}

// NeedsOf returns what some libraries of one platform need between them. What lies beside them is not needed from the
// machine. The CUDA version is the one that the jar's name claims, if any.
func NeedsOf(libraries, beside []SharedObject, claimed gpu.Version) catalog.Needs {
	needs := catalog.Needs{Links: []string{}, Imports: importsOf(libraries, beside)}
	var linked, loaded, imports []string
	fatbins := -1
	for _, l := range libraries {
		needs.Glibc, needs.Glibcxx = gpu.Newer(needs.Glibc, l.Glibc), gpu.Newer(needs.Glibcxx, l.Glibcxx)
		linked, loaded, imports = append(linked, l.Needs...), append(loaded, l.Loads...), append(imports, l.Imports...)
		// The library with the most GPU code does the work.
		if l.Kernels != nil && l.GPU.Containers > fatbins {
			needs.Kernels, fatbins = l.Kernels, l.GPU.Containers
		}
		if match := toolkitDir().FindStringSubmatch(strings.Join(l.SearchPath, "/:") + "/"); match != nil {
			claimed = cmp.Or(claimed, gpu.Version(match[1]))
		}
	}
	files := sortFiles(&needs, linked, loaded, beside)
	if len(files) == 0 && needs.Kernels == nil && (claimed == "" || !slices.ContainsFunc(libraries, SharedObject.LinksCUDA)) {
		return needs
	}
	system, _, _ := strings.Cut(libraries[0].Platform, "-")
	if needs.CUDA = toolkitWith(files, system, needs.Kernels, claimed); needs.CUDA == "" {
		needs.Others = append(needs.Others, files...)
		needs.Links = slices.DeleteFunc(needs.Links, catalog.IsToolkitLibrary)
	}
	if slices.Contains(needs.Links, "cudart") {
		needs.MinCUDA = catalog.OldestRuntimeWith(needs.CUDA.Major(), imports)
		needs.CUDA = gpu.Newer(needs.CUDA, needs.MinCUDA)
	}
	return needs
}

// importsOf returns what some libraries need of Windows. It is zero for those of another system.
func importsOf(libraries, beside []SharedObject) (imports catalog.Imports) {
	if len(libraries) == 0 || libraries[0].Platform != "windows-x86_64" {
		return imports
	}
	imports.DLLs = slices.DeleteFunc(gpu.DLLNames(), func(name string) bool {
		return holds(beside, name) || !slices.ContainsFunc(libraries, func(l SharedObject) bool {
			return slices.ContainsFunc(l.Needs, func(need string) bool { return strings.EqualFold(need, name) })
		})
	})
	mutex := catalog.Windows().ConstantMutex
	if slices.Contains(imports.DLLs, gpu.MSVCP) && slices.ContainsFunc(libraries, func(l SharedObject) bool { return !l.MutexLinker.Less(mutex.Linker) }) {
		imports.VisualC = mutex.Runtime
	}
	return imports
}

// sortFiles fills in the lists of libraries, the runtime first, and returns the toolkit's files that are linked.
func sortFiles(needs *catalog.Needs, linked, loaded []string, beside []SharedObject) (files []string) {
	for _, file := range slices.Compact(slices.Sorted(slices.Values(linked))) {
		switch name, number := nameOf(file); {
		case holds(beside, file), slices.Contains(needs.Links, name):
		case strings.HasPrefix(name, "cudnn"):
			needs.Links, needs.CuDNN = append(needs.Links, name), gpu.Version(number)
		case name == "cudart":
			needs.Links, files = slices.Insert(needs.Links, 0, name), append(files, file)
		case name != "":
			needs.Links, files = append(needs.Links, name), append(files, file)
		case otherNVIDIALibrary().MatchString(file):
			needs.Others = append(needs.Others, file)
		}
	}
	for _, file := range loaded {
		name, number := nameOf(file)
		if name == "" || holds(beside, file) || slices.Contains(needs.Links, name) || slices.Contains(needs.Loads, name) {
			continue
		}
		if needs.Loads = append(needs.Loads, name); name == "cudnn" {
			needs.CuDNN = gpu.Version(number)
		}
	}
	return files
}

// toolkitWith returns the CUDA version that has some files and can have compiled some kernels, or "". PTX tells which it
// was. Otherwise the oldest counts, so that a library which does not say is not held to a newer driver than it needs.
func toolkitWith(files []string, system string, kernels *catalog.Kernels, claimed gpu.Version) gpu.Version {
	var oldest gpu.Version
	if kernels != nil {
		oldest = catalog.ToolkitOfPTX(kernels.ISA)
		for _, compute := range kernels.Targets() {
			oldest = gpu.Newer(oldest, catalog.CardFor(compute).First)
		}
	}
	var versions []gpu.Version
	if claimed != "" {
		versions = append(versions, claimed)
	}
	for _, toolkit := range catalog.Toolkits() {
		if !toolkit.Version.Less(oldest) {
			versions = append(versions, toolkit.Version)
		}
	}
	for _, version := range versions {
		differs := func(file string) bool {
			name, _ := nameOf(file)
			return !strings.EqualFold(catalog.LibraryFile(name, version, system), file)
		}
		if !slices.ContainsFunc(files, differs) {
			return version
		}
	}
	return ""
}
