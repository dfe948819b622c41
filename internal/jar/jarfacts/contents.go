package jarfacts

import (
	"slices"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/jar"
	"depcheck/internal/jar/fatbin"
)

// Of puts a jar's contents as the rules want them.
func Of(path string, contents *jar.Contents) *Jar {
	found := contents.Backends
	facts := &Jar{
		Path: path, Opened: true, Java: found.Java, ClassJava: contents.Java, CUDAVersion: found.CUDA,
		// The API's own jar has that and nothing else.
		StartsBackends: found.API && (contents.Runnable || len(found.Held)+len(found.Registered) > 0),
	}
	var own []string
	for _, row := range catalog.Pluggable().Facts().Packing.Get() {
		if side := map[string]*Backend{"cpu": &facts.CPU, "gpu": &facts.CUDA}[row.Side]; row.Provider != "" {
			*side = Backend{slices.Contains(found.Held, row.Provider), slices.Contains(found.Registered, row.Provider), slices.Contains(found.Bound, row.Side)}
			own = append(own, row.Provider)
		}
	}
	for _, class := range found.Registered {
		switch {
		case !slices.Contains(own, class):
			facts.Unread = append(facts.Unread, "it does not know the backend "+class)
		case !slices.Contains(found.Held, class):
			facts.Absent = append(facts.Absent, class)
		}
	}
	for _, unread := range contents.Unread {
		facts.Unread = append(facts.Unread, unread.Path+" could not be read: "+unread.Reason)
	}
	for _, l := range contents.Libraries {
		facts.Libraries = append(facts.Libraries, SharedObject{Name: l.Name(), Platform: l.Platform(), Binary: l.Binary, Kernels: kernelsOf(l.GPU)})
	}
	return facts
}

// kernelsOf returns nil when there is no GPU code.
func kernelsOf(code fatbin.Summary) *catalog.Kernels {
	if len(code.Targets) == 0 {
		return nil
	}
	kernels, most := &catalog.Kernels{}, 1
	for _, target := range code.Targets {
		most = max(most, target.Containers)
	}
	for _, target := range code.Targets {
		compute := gpu.Version(target.Compute())
		if target.PTX && kernels.ISA.Less(gpu.Version(target.Language())) {
			kernels.ISA = gpu.Version(target.Language())
		}
		// A few kernels are often built for one card alone. They do not make the library run on it.
		switch share := 100 * target.Containers / most; {
		case share < 10:
		case share < 50:
			kernels.Partial = lists.AppendNew(kernels.Partial, compute)
		case target.Reach == fatbin.Specific || target.PTX && target.Reach == fatbin.Family:
			kernels.Narrow = append(kernels.Narrow, catalog.NarrowTarget{Compute: compute, PTX: target.PTX, Family: target.Reach == fatbin.Family})
		case !target.PTX && !slices.Contains(kernels.Cubins, compute):
			kernels.Cubins = append(kernels.Cubins, compute)
		case target.PTX && kernels.PTX == "":
			kernels.PTX = compute
		}
	}
	kernels.Partial = slices.DeleteFunc(kernels.Partial, func(compute gpu.Version) bool { return slices.Contains(kernels.Cubins, compute) })
	return kernels
}
