package jar

import (
	"archive/zip"
	"path"
	"slices"
	"strings"
	"sync"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/project"
)

// Backends is what a jar has of the stack that finds its backends as services, besides native libraries.
type Backends struct {
	// API is true when it has the service's own class, which looks for a backend.
	API bool
	// Registered are the backends that its service files name, and Held those of the stack's own whose classes it has.
	Registered, Held []string
	// Bound are the sides for which it has the classes of another library's binding, which need native code of their own.
	Bound []string
	// Java is the oldest Java that loads the API and the backends.
	Java int
	// CUDA is the version in the GPU backend's name, where the jar kept Maven's record of it.
	CUDA gpu.Version
}

// telltales are the entries that the catalog's packing rows name.
type telltales struct {
	stack        *catalog.Stack
	service, api string
	// providers holds each backend's class by its entry.
	providers map[string]string
	// bindings are by their file names, since a binding has moved between its maker's packages.
	bindings map[string]binding
}

type binding struct{ maker, side string }

var sought = sync.OnceValue(func() telltales {
	t := telltales{stack: catalog.Pluggable(), providers: map[string]string{}, bindings: map[string]binding{}}
	for _, row := range t.stack.Facts().Packing.Get() {
		if row.Provider != "" {
			t.service, t.api, t.providers[catalog.EntryOf(row.Provider)] = row.ServiceFile(), catalog.EntryOf(row.Service), row.Provider
		}
		for _, class := range row.JNI {
			entry := catalog.EntryOf(class)
			if maker := strings.SplitAfterN(entry, "/", 3); row.Side != "" && t.stack.Packages[maker[0]+maker[1]] == "" {
				t.bindings[path.Base(entry)] = binding{maker[0] + maker[1], row.Side}
			}
		}
	}
	return t
})

// backendEntry takes note of an entry that tells of the backends, and passes over any other.
func (w *walker) backendEntry(entry *zip.File) error {
	b, t := &w.Backends, sought()
	name := strings.TrimPrefix(strings.TrimPrefix(entry.Name, "BOOT-INF/classes/"), "WEB-INF/classes/")
	if bound, ok := t.bindings[path.Base(name)]; ok && strings.HasPrefix(name, bound.maker) {
		b.Bound = lists.AppendNew(b.Bound, bound.side)
	}
	if record, ok := strings.CutPrefix(name, "META-INF/maven/"); ok {
		group, artifact, _ := strings.Cut(path.Dir(record), "/")
		if known, _ := t.stack.Recognise(project.Coordinate{Group: group, Name: artifact}); known.IsBackend() && known.Flavour != "" {
			b.CUDA = gpu.Version(known.Flavour)
		}
	}
	switch class := t.providers[name]; {
	case name == t.service:
		return w.service(entry)
	case name == t.api:
		b.API = true
	case class != "" && !slices.Contains(b.Held, class):
		b.Held = append(b.Held, class)
	default:
		return nil
	}
	if err := w.spend(pageSize); err != nil { // starting a stream has a cost of its own
		return err
	}
	java, err := w.javaOf(entry)
	b.Java = max(b.Java, java)
	return err
}

// Providers reads a service file as java.util.ServiceLoader does. It stops at more than any stack has.
func Providers(text string) (classes []string) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		class, _, _ := strings.Cut(line, "#")
		if class = strings.TrimSpace(class); class != "" && len(classes) <= maxBackends {
			classes = lists.AppendNew(classes, class)
		}
	}
	return classes
}

func (w *walker) service(entry *zip.File) error {
	text, err := w.text(entry)
	if w.Backends.Registered = lists.AppendNew(w.Backends.Registered, Providers(string(text))...); len(w.Backends.Registered) > maxBackends {
		return LimitError("it registers more " + sought().stack.Title + " backends than there are")
	}
	return err
}
