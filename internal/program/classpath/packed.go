package classpath

import (
	"cmp"
	"context"
	"io"
	"path"
	"slices"
	"strings"
	"sync"

	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/jar"
	"depcheck/project"
)

// Packed is the little that has to be remembered of a jar's directory to tell what the jar is.
type Packed struct {
	// ClassPath are the further jars that its manifest names.
	ClassPath []string
	// failure is why it cannot be read.
	failure error
	contents
	holds []project.Coordinate
	// remains is zero for a jar with nothing of a GPU library.
	remains
	// isMixed is true where it has other classes beside those of GPU libraries.
	isMixed bool
	// gpuCode is a native library whose name speaks of a GPU.
	gpuCode string
	bundled []bundled
}

type bundled struct {
	name   string
	packed *Packed
}

// Unpack looks at the directory of a jar, or of its jar.Sketch.
func Unpack(ctx context.Context, bytes io.ReaderAt, size int64) *Packed {
	var all []bundled
	glance, err := jar.GlanceIn(ctx, bytes, size, func(name string, nested *jar.Glance) {
		if all = append(all, bundled{name: name}); nested != nil {
			all[len(all)-1].packed = PackedOf(*nested)
		}
	})
	if err != nil {
		return Unreadable(err)
	}
	p := PackedOf(glance)
	p.ClassPath, p.bundled = glance.ClassPath, all
	return p
}

// Unreadable stands for a jar whose directory cannot be had.
func Unreadable(why error) *Packed { return &Packed{failure: why} }

// Size is about the number of bytes that it takes in memory.
func (p *Packed) Size() int {
	if p == nil {
		return 0
	}
	size := 300
	for _, name := range p.ClassPath {
		size += len(name) + 16
	}
	size += 200 * len(p.losses)
	for _, c := range slices.Concat(p.holds, p.ids) {
		size += len(c.Group) + len(c.Name) + len(c.Version) + 64
	}
	for _, b := range p.bundled {
		size += len(b.name) + b.packed.Size()
	}
	return size
}

// PackedOf tells what a jar is, without the libraries that it bundles.
func PackedOf(glance jar.Glance) *Packed {
	glance.Entries = lists.Filter(glance.Entries, func(entry string) bool { return !jar.IsBundledLibrary(entry) && !catalog.IsOtherCode(entry) })
	glance.ClassPath, glance.Holds = nil, lists.Map(glance.Holds, func(c project.Coordinate) project.Coordinate {
		// These are parts of a whole file's text.
		return project.Coordinate{Group: strings.Clone(c.Group), Name: strings.Clone(c.Name), Version: strings.Clone(c.Version), Classifier: strings.Clone(c.Classifier)}
	})
	p := &Packed{contents: summarise(glance), holds: glance.Holds}
	p.owner = cmp.Or(p.owner, hiddenOwner(glance.Entries))
	if p.owner == "" && !slices.ContainsFunc(p.holds, catalog.Decides) {
		p.gpuCode = strings.Clone(lists.Find(glance.Entries, func(entry string) bool { return jar.IsLibrary(entry) && gpuWord().MatchString(entry) }))
		p.ids = lists.Filter(p.holds, func(c project.Coordinate) bool { return c.Group != "" && c.Name != "" && c.Version != "" })
		return p
	}
	var owners []string
	classes := lists.Filter(glance.Entries, func(entry string) bool {
		return path.Ext(entry) == ".class" && path.Base(entry) != "module-info.class" && !strings.HasPrefix(entry, "META-INF/")
	})
	for _, class := range lists.DistinctBy(classes, path.Dir) {
		if owner := catalog.OwnerOf([]string{class}); owner != "" {
			owners = lists.AppendNew(owners, owner)
		} else {
			p.isMixed = true
		}
	}
	if p.owner != "" {
		owners = lists.AppendNew(owners, p.owner)
	}
	p.remains = remainsOf(glance, owners)
	return p
}

var gpuWord = lazy.Regexp(`(?i)cuda|cudnn|cublas|gpu`)

// hiddenOwner returns a GPU library that is in a jar outside its packages: relocated, or as a jar that a launcher of the
// program's own has to load.
func hiddenOwner(entries []string) string {
	for _, entry := range entries {
		if IsKnownByName(entry) {
			return libraryNamed(entry)
		} else if owner := telltales()[path.Base(entry)]; owner != "" {
			return owner
		}
	}
	return ""
}

// telltales holds a GPU library for each class that is named after it, as PtEngineProvider is and Pointer is not.
var telltales = sync.OnceValue(func() map[string]string {
	const shortestOwn = len("OrtEnvironment.class")
	owners := map[string]string{}
	for _, row := range catalog.AllContents() {
		for _, entry := range row.Portable()[:min(1, len(row.Portable()))] {
			if len(path.Base(entry)) >= shortestOwn {
				owners[path.Base(entry)] = catalog.OwnerOf([]string{entry})
			}
		}
	}
	return owners
})
