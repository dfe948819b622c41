// Package native reads what a shared library needs from a machine, and the GPU code in it.
//
// It does without debug/elf and debug/pe, which load whole sections and read in any order. Here a library may be a
// gigabyte inside a compressed stream, and from a stranger: so reads are small, few and mostly forward.
package native

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"depcheck/gpu"
	"depcheck/internal/jar/fatbin"
)

// ErrNotLibrary is returned for a file that is not ELF, PE or Mach-O.
var ErrNotLibrary = errors.New("not a native library")

// FormatError says how a library breaks its format.
type FormatError string

func (e FormatError) Error() string { return string(e) }

// Binary is one shared library.
type Binary struct {
	// OS and Arch are spelt as in a platform's name. Arch is "universal" for a macOS library that has several.
	OS, Arch string
	// Needs are the libraries that it links against, and SearchPath the directories that it names for them.
	Needs, SearchPath []string
	// Loads are NVIDIA's libraries that it names without linking them, and so loads when it first needs them.
	Loads []string
	// Imports are the functions of the CUDA runtime without which it does not load. Those bound on first call are left out.
	Imports []string
	// Glibc and Glibcxx are the newest symbol versions that it asks for.
	Glibc, Glibcxx gpu.Version
	// MutexLinker is the version of the Visual C++ toolset, for a DLL that locks mutexes through msvcp140.dll and has it set up none.
	MutexLinker gpu.Version
	GPU         fatbin.Summary
}

// Platform names where the library runs, as in linux-x86_64.
func (l *Binary) Platform() string { return l.OS + "-" + l.Arch }

// Read goes through a library once from start to end, and then looks up its headers.
func Read(r io.ReaderAt, size int64) (*Binary, error) {
	f := &file{r: r, size: uint64(size)}
	var readHeaders func(*file, *Binary) (fatbins []span)
	switch magic := string(f.bytes(0, min(4, f.size))); {
	case f.err != nil:
		return nil, f.err
	case magic == "\x7fELF":
		readHeaders = readELF
	case len(magic) == 4 && magic[:2] == "MZ":
		readHeaders = readPE
	case magic == "\xcf\xfa\xed\xfe", magic == "\xce\xfa\xed\xfe", magic == "\xca\xfe\xba\xbe":
		readHeaders = readMachO
	default:
		return nil, ErrNotLibrary
	}
	named := &mentions{}
	containers, err := fatbin.Scan(io.TeeReader(io.NewSectionReader(r, 0, size), named))
	if err != nil {
		return nil, err
	}
	library := &Binary{}
	sections := readHeaders(f, library)
	library.Loads = named.besides(library.Needs)
	// What lies elsewhere is the device linker's input, which the driver never sees.
	containers = slices.DeleteFunc(containers, func(c fatbin.Container) bool {
		if sections == nil {
			return c.Broken
		}
		return !slices.ContainsFunc(sections, func(s span) bool { return s.holds(uint64(c.Offset)) })
	})
	if i := slices.IndexFunc(containers, func(c fatbin.Container) bool { return c.Broken }); i >= 0 {
		f.fail("the fatbin at byte %d is malformed", containers[i].Offset)
	}
	if len(sections) > 0 && sections[0].size > 0 && len(containers) == 0 {
		f.fail("its GPU code is in a form that depcheck does not know")
	}
	if f.err != nil {
		return nil, f.err
	}
	library.GPU, err = fatbin.Summarize(containers)
	return library, err
}

const otherArch = "other"

var machOArchs = map[uint32]string{7: "x86", 0x1000007: "x86_64", 0x100000c: "arm64"}

// readMachO tells only the platform: macOS has had no CUDA since 2019.
func readMachO(f *file, library *Binary) []span {
	header := f.bytes(0, 8)
	library.OS, library.Arch = "macosx", "universal"
	if header != nil && header[0] != 0xca {
		library.Arch = cmp.Or(machOArchs[binary.LittleEndian.Uint32(header[4:])], otherArch)
	}
	return nil
}
