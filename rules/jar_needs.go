package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/jarfacts"
	"depcheck/internal/words"
)

var (
	// toolkitLibrary matches libcublas.so.11 and cublas64_11.dll, for the libraries whose names the catalog knows.
	toolkitLibrary = regexp.MustCompile(`^(?:lib)?(cudart|cublas|cusolver|cufft|curand|cusparse)(?:\.so\.|64_)[0-9]`)
	cudnnLibrary   = regexp.MustCompile(`^(?:lib)?cudnn(?:\.so\.|64_)([0-9]+)`)
	// otherNVIDIALibrary matches those that come with neither the driver nor one of the above, and are not looked for.
	otherNVIDIALibrary = regexp.MustCompile(`^(?:lib)?(?:nv(?:rtc|jitlink|jpeg|toolsext|infer|onnxparser|blas|graph|vm|comp|fatbin)|npp|nccl|cu(?:pti|file|tensor|sparselt|solvermg|fftw|dss|vs))`)
	toolkitDir         = regexp.MustCompile(`/cuda-([0-9]+\.[0-9]+)/`)
)

// linksCUDA reports whether a library needs the driver or the toolkit, be that in the same jar.
func linksCUDA(l jarfacts.Library) bool {
	return slices.ContainsFunc(l.Needs, func(need string) bool {
		need = strings.ToLower(need)
		return need == "libcuda.so.1" || need == "nvcuda.dll" || toolkitLibrary.MatchString(need)
	})
}

// learn takes a backend's needs from its libraries. What lies beside them is not needed from the machine. The CUDA
// version is the one that the jar's name claims, if any.
func (b *backend) learn(libraries, beside []jarfacts.Library, cuda gpu.Version) {
	var wanted []string
	for _, l := range libraries {
		b.glibc, b.glibcxx = newer(b.glibc, l.Glibc), newer(b.glibcxx, l.Glibcxx)
		for _, need := range l.Needs {
			if !slices.ContainsFunc(beside, func(other jarfacts.Library) bool { return strings.EqualFold(other.Name, need) }) {
				wanted = append(wanted, strings.ToLower(need))
			}
		}
	}
	// A jar that has a build for musl too does without glibc.
	b.linksLibc = b.glibc != "" && !slices.ContainsFunc(libraries, linksMusl)
	if b.cuda == nil || len(libraries) == 0 {
		return
	}
	for _, l := range libraries {
		b.cuda.kernels = cmp.Or(b.cuda.kernels, l.Kernels)
		b.cuda.ownDirs = append(b.cuda.ownDirs, l.SearchPath...)
		if match := toolkitDir.FindStringSubmatch(strings.Join(l.SearchPath, "/:") + "/"); match != nil {
			cuda = cmp.Or(cuda, gpu.Version(match[1]))
		}
	}
	system, _, _ := strings.Cut(libraries[0].Platform, "-")
	b.learnToolkit(wanted, system, cuda)
	if others := slices.DeleteFunc(wanted, func(file string) bool { return !otherNVIDIALibrary.MatchString(file) }); len(others) > 0 {
		slices.Sort(others)
		b.unknown = cmp.Or(b.unknown, "It needs "+words.And(slices.Compact(others))+", which depcheck does not look for on the machine.")
	}
}

func (b *backend) learnToolkit(wanted []string, system string, claimed gpu.Version) {
	var files []string
	for _, file := range slices.Compact(slices.Sorted(slices.Values(wanted))) {
		if match := cudnnLibrary.FindStringSubmatch(file); match != nil {
			b.cuda.cudnn = &cudnnNeed{gpu.Version(match[1]), b.label, b.at, b.crash}
		}
		if toolkitLibrary.MatchString(file) {
			files = append(files, file)
		}
	}
	stem := func(file string) string { return toolkitLibrary.FindStringSubmatch(file)[1] }
	hasAll := func(version gpu.Version) bool {
		return !slices.ContainsFunc(files, func(file string) bool { return catalog.LibraryFile(stem(file), version, system) != file })
	}
	versions := toolkitsFor(b.cuda.kernels)
	if claimed != "" {
		versions = append([]gpu.Version{claimed}, versions...)
	}
	i := slices.IndexFunc(versions, hasAll)
	if i < 0 {
		b.unknown = "It needs " + words.And(files) + ", and depcheck knows no one CUDA version that has them."
		return
	}
	b.cuda.version = versions[i]
	for _, file := range files {
		if !slices.ContainsFunc(b.cuda.libraries, func(need libraryNeed) bool { return need.name == stem(file) }) {
			b.cuda.libraries = append(b.cuda.libraries, libraryNeed{name: stem(file), absent: b.crash})
		}
	}
}

// toolkitsFor returns the CUDA versions that can have compiled some kernels. The oldest comes first, so that a library
// which does not say is not held to a newer driver than it needs.
func toolkitsFor(kernels *catalog.Kernels) []gpu.Version {
	var oldest gpu.Version
	if kernels != nil {
		for _, compute := range kernels.Targets() {
			oldest = newer(oldest, catalog.CardFor(compute).First)
		}
	}
	var versions []gpu.Version
	for _, toolkit := range catalog.Toolkits() {
		if !toolkit.Version.Less(oldest) {
			versions = append(versions, toolkit.Version)
		}
	}
	return versions
}

func linksMusl(l jarfacts.Library) bool {
	return slices.ContainsFunc(l.Needs, func(need string) bool { return need == "libc.so" || strings.HasPrefix(need, "libc.musl-") })
}

func newer(a, b gpu.Version) gpu.Version {
	if a.Less(b) {
		return b
	}
	return a
}
