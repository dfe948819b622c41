package jarfacts

import (
	"slices"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/fatbin"
	"depcheck/internal/jar"
)

// Of puts a jar's contents as the rules want them.
func Of(path string, contents *jar.Contents) *Jar {
	nd4j := contents.ND4J
	backend := func(class string, preset bool) Backend {
		return Backend{Held: slices.Contains(nd4j.Held, class), Registered: slices.Contains(nd4j.Registered, class), UsesPreset: preset}
	}
	facts := &Jar{
		Path: path, Opened: true, Java: nd4j.Java, CUDAVersion: nd4j.CUDA,
		CPU: backend(jar.CPUBackend, nd4j.OpenBLAS), CUDA: backend(jar.CUDABackend, nd4j.CuBLAS),
		// nd4j-api itself has the API and nothing else.
		StartsND4J: nd4j.API && (contents.Runnable || len(nd4j.Held)+len(nd4j.Registered) > 0),
	}
	for _, class := range nd4j.Registered {
		switch {
		case class != jar.CPUBackend && class != jar.CUDABackend:
			facts.Unread = append(facts.Unread, "it does not know the backend "+class)
		case !slices.Contains(nd4j.Held, class):
			facts.Absent = append(facts.Absent, class)
		}
	}
	for _, unread := range contents.Unread {
		facts.Unread = append(facts.Unread, unread.Path+" could not be read: "+unread.Reason)
	}
	for _, l := range contents.Libraries {
		facts.Libraries = append(facts.Libraries, Library{
			Name: l.Name(), Platform: l.Platform(), Needs: l.Needs, SearchPath: l.SearchPath, Glibc: l.Glibc, Glibcxx: l.Glibcxx, Kernels: kernelsOf(l.GPU),
		})
	}
	return facts
}

// kernelsOf returns nil when there is no GPU code.
func kernelsOf(code fatbin.Summary) *catalog.Kernels {
	if len(code.Targets) == 0 {
		return nil
	}
	kernels := &catalog.Kernels{}
	for _, target := range code.Targets {
		compute := gpu.Version(target.Compute())
		switch {
		case target.Reach == fatbin.Specific || target.PTX && target.Reach == fatbin.Family:
			kernels.Narrow = append(kernels.Narrow, catalog.NarrowTarget{Compute: compute, PTX: target.PTX, Family: target.Reach == fatbin.Family})
		case !target.PTX && !slices.Contains(kernels.Cubins, compute):
			kernels.Cubins = append(kernels.Cubins, compute)
		case target.PTX && kernels.PTX == "":
			kernels.PTX = compute
		}
	}
	return kernels
}
