package native

import (
	"debug/pe"
	"encoding/binary"
	"slices"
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
func readPE(f *file, library *Library) []span {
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
	library.OS, library.Arch = "windows", archName(peArchs, le.Uint16(header[4:]))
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
	var offsets []uint64
	table := f.upTo(f.offsetOf(loaded, uint64(le.Uint32(optional[imports:]))), (maxNames+1)*peImportSize)
	for entry := range slices.Chunk(table, peImportSize) {
		if len(entry) < peImportSize || le.Uint32(entry[12:]) == 0 {
			break
		}
		offsets = append(offsets, f.offsetOf(loaded, uint64(le.Uint32(entry[12:]))))
	}
	names := f.names(offsets)
	for _, offset := range offsets {
		library.Needs = append(library.Needs, names[offset])
	}
	return fatbins
}
