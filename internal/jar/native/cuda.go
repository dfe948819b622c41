package native

import (
	"bytes"
	"slices"
	"strings"

	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
)

// maxFunction is longer than the name of any function of the CUDA runtime, and than any of NVIDIA's file names.
const maxFunction = 96

func isRuntime(file string) bool {
	return strings.HasPrefix(file, "libcudart.so") || strings.HasPrefix(strings.ToLower(file), "cudart64_")
}

// runtimeFunctions reads the names at some offsets, and keeps those that are the CUDA runtime's.
func (f *file) runtimeFunctions(offsets []uint64) (functions []string) {
	for _, offset := range slices.Sorted(slices.Values(offsets)) {
		name, _, ended := bytes.Cut(f.upTo(offset, maxFunction), []byte{0})
		if ended && bytes.HasPrefix(bytes.TrimLeft(name, "_"), []byte("cuda")) && len(functions) < maxNames {
			functions = append(functions, string(name))
		}
	}
	slices.Sort(functions)
	return slices.Compact(functions)
}

var numberedFile = lazy.Regexp(`^(?:lib(?:cu|nv)[A-Za-z_]+\.so(?:\.[0-9]+)+|(?:cu|nv)[A-Za-z_]+64_[0-9_]+\.dll)$`)

// mentions collects the numbered file names of NVIDIA's libraries among the strings that are written to it.
type mentions struct {
	// window ends with the last bytes written, since a name may lie across two writes.
	window []byte
	files  []string
}

func (m *mentions) Write(data []byte) (int, error) {
	m.window = append(append(m.window[:0], m.window[max(0, len(m.window)-maxFunction):]...), data...)
	for _, mark := range []string{".so.", "64_"} {
		for at := 0; len(m.files) < maxNames; at++ {
			i := bytes.Index(m.window[at:], []byte(mark))
			if i < 0 {
				break
			}
			at += i
			m.note(m.window[max(0, at-maxFunction/2):at], m.window[at:min(len(m.window), at+maxFunction/2)])
		}
	}
	return len(data), nil
}

// note takes the string that runs from the end of before into after.
func (m *mentions) note(before, after []byte) {
	start, end := bytes.LastIndexByte(before, 0), bytes.IndexByte(after, 0)
	if start < 0 || end < 0 {
		return
	}
	if file := string(before[start+1:]) + string(after[:end]); numberedFile().MatchString(file) && !slices.Contains(m.files, file) {
		m.files = append(m.files, file)
	}
}

func (m *mentions) besides(linked []string) []string {
	return lists.Filter(slices.Sorted(slices.Values(m.files)), func(file string) bool {
		return !slices.ContainsFunc(linked, func(other string) bool { return strings.EqualFold(file, other) })
	})
}
