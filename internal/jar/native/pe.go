package native

import (
	"cmp"
	"debug/pe"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
)

var peArchs = map[uint16]string{
	pe.IMAGE_FILE_MACHINE_I386: "x86", pe.IMAGE_FILE_MACHINE_AMD64: "x86_64", pe.IMAGE_FILE_MACHINE_ARM64: "arm64",
}

const (
	peHeaderSize  = 24 // with its signature
	peSectionSize = 40
	peImportSize  = 20
	pe32Magic     = 0x10b
)

// readPE leaves out the libraries that are loaded on first use: a DLL loads without them.
func readPE(f *file, library *Binary) []span {
	le := binary.LittleEndian
	stub := f.bytes(0, 64)
	if stub == nil {
		return nil
	}
	start := uint64(le.Uint32(stub[60:]))
	header := f.bytes(start, peHeaderSize)
	if header == nil || string(header[:4]) != "PE\x00\x00" {
		f.fail("it has no PE header")
		return nil
	}
	library.OS, library.Arch = "windows", cmp.Or(peArchs[le.Uint16(header[4:])], otherArch)
	optional := f.bytes(start+peHeaderSize, uint64(le.Uint16(header[20:])))
	sections := f.bytes(start+peHeaderSize+uint64(len(optional)), uint64(le.Uint16(header[6:]))*peSectionSize)

	var loaded []mapping
	fatbins := []span{}
	for section := range slices.Chunk(sections, peSectionSize) {
		address, size, offset := uint64(le.Uint32(section[12:])), uint64(le.Uint32(section[16:])), uint64(le.Uint32(section[20:]))
		loaded = append(loaded, mapping{span{address, size}, offset})
		if string(section[:8]) == ".nv_fatb" {
			fatbins = append(fatbins, span{offset, size})
		}
	}

	imports := 120 // where the optional header has the import table's address
	if len(optional) >= 2 && le.Uint16(optional) == pe32Magic {
		imports = 104
	}
	if len(optional) < imports+4 || le.Uint32(optional[imports:]) == 0 {
		return fatbins
	}
	var offsets, lookups []uint64
	table := f.upTo(f.offsetOf(loaded, uint64(le.Uint32(optional[imports:]))), (maxNames+1)*peImportSize)
	for entry := range slices.Chunk(table, peImportSize) {
		if len(entry) < peImportSize || le.Uint32(entry[12:]) == 0 {
			break
		}
		offsets = append(offsets, f.offsetOf(loaded, uint64(le.Uint32(entry[12:]))))
		lookups = append(lookups, uint64(le.Uint32(entry)))
	}
	names := f.names(offsets)
	for i, offset := range offsets {
		library.Needs = append(library.Needs, names[offset])
		if isRuntime(names[offset]) && lookups[i] != 0 && library.Arch != "x86" {
			library.Imports = f.runtimeFunctions(importedNames(f, loaded, lookups[i]))
		}
		if strings.EqualFold(names[offset], gpu.MSVCP) && lookups[i] != 0 && library.Arch == "x86_64" && locksOwnMutexes(f, importedNames(f, loaded, lookups[i])) {
			library.MutexLinker = gpu.Version(fmt.Sprintf("%d.%d", optional[2], optional[3]))
		}
	}
	return fatbins
}

// locksOwnMutexes takes where the names lie that a DLL imports from msvcp140.dll.
func locksOwnMutexes(f *file, offsets []uint64) bool {
	const lock, setUp = "_Mtx_lock\x00", "_Mtx_init_in_situ\x00"
	locks := false
	for _, offset := range slices.Sorted(slices.Values(offsets)) {
		name := string(f.upTo(offset, uint64(len(setUp))))
		if name == setUp {
			return false
		}
		locks = locks || strings.HasPrefix(name, lock)
	}
	return locks
}

// importedNames returns where the names in a 64-bit import lookup table lie.
func importedNames(f *file, loaded []mapping, address uint64) (offsets []uint64) {
	const size, byOrdinal, hintSize = 8, 1 << 63, 2
	for entry := range slices.Chunk(f.upTo(f.offsetOf(loaded, address), 2*maxNames*size), size) {
		if len(entry) < size || binary.LittleEndian.Uint64(entry) == 0 {
			break
		}
		if name := binary.LittleEndian.Uint64(entry); name&byOrdinal == 0 {
			offsets = append(offsets, f.offsetOf(loaded, name)+hintSize)
		}
	}
	return offsets
}
