package jar

import (
	"archive/zip"
	"encoding/binary"
	"path"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
)

// The classes of ND4J's two backends.
const (
	CPUBackend  = "org.nd4j.linalg.cpu.nativecpu.CpuBackend"
	CUDABackend = "org.nd4j.linalg.jcublas.JCublasBackend"
)

const backendService = "META-INF/services/org.nd4j.linalg.factory.Nd4jBackend"

// ND4J is what a jar has of ND4J, besides native libraries.
type ND4J struct {
	// API is true when it has the classes that look for a backend.
	API bool
	// Registered are the backends that its service files name, and Held those of ND4J's own whose classes it has.
	Registered, Held []string
	// OpenBLAS and CuBLAS are true when it has JavaCPP's classes for them, which need native code of their own.
	OpenBLAS, CuBLAS bool
	// Java is the oldest Java that loads those classes.
	Java int
	// CUDA is the version in the CUDA backend's name, where the jar kept Maven's record of it.
	CUDA gpu.Version
}

// nd4jEntry takes note of an entry that tells of ND4J, and passes over any other.
func (w *walker) nd4jEntry(entry *zip.File) error {
	n := &w.ND4J
	name := strings.TrimPrefix(strings.TrimPrefix(entry.Name, "BOOT-INF/classes/"), "WEB-INF/classes/")
	switch {
	case name == backendService:
		return w.service(entry)
	case strings.HasPrefix(name, "META-INF/maven/org.nd4j/"):
		if artifact := catalog.ParseName(path.Base(path.Dir(name))); artifact.Role == catalog.CUDABackend {
			n.CUDA = artifact.CUDA
		}
		return nil
	case strings.HasPrefix(name, "org/bytedeco/"):
		n.OpenBLAS = n.OpenBLAS || strings.HasSuffix(name, "/openblas.class")
		n.CuBLAS = n.CuBLAS || strings.HasSuffix(name, "/cublas.class")
		return nil
	case name == "org/nd4j/linalg/factory/Nd4jBackend.class":
		n.API = true
	case strings.HasSuffix(name, "Backend.class"):
		class := strings.ReplaceAll(strings.TrimSuffix(name, ".class"), "/", ".")
		if class != CPUBackend && class != CUDABackend || slices.Contains(n.Held, class) {
			return nil
		}
		n.Held = append(n.Held, class)
	default:
		return nil
	}
	class, err := w.text(entry)
	if len(class) >= 8 {
		const java1 = 44 // a class file's major version is the Java version plus this
		n.Java = max(n.Java, int(binary.BigEndian.Uint16(class[6:]))-java1)
	}
	return err
}

// service reads a list of classes as java.util.ServiceLoader does.
func (w *walker) service(entry *zip.File) error {
	text, err := w.text(entry)
	for line := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		class, _, _ := strings.Cut(line, "#")
		if class = strings.TrimSpace(class); class != "" && !slices.Contains(w.ND4J.Registered, class) {
			w.ND4J.Registered = append(w.ND4J.Registered, class)
		}
		if len(w.ND4J.Registered) > maxBackends {
			return LimitError("it registers more ND4J backends than there are")
		}
	}
	return err
}
