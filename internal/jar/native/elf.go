package native

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"slices"
	"strings"

	"depcheck/gpu"
)

var elfArchs = map[elf.Machine]string{
	elf.EM_386: "x86", elf.EM_X86_64: "x86_64", elf.EM_ARM: "armhf", elf.EM_AARCH64: "arm64", elf.EM_PPC64: "ppc64le",
	elf.EM_S390: "s390x", elf.EM_RISCV: "riscv64",
}

// elfFile reads both classes of ELF, which differ in the size of a word.
type elfFile struct {
	*file
	order binary.ByteOrder
	word  int
}

func (e elfFile) wordAt(record []byte, offset int) uint64 {
	if e.word == 4 {
		return uint64(e.order.Uint32(record[offset:]))
	}
	return e.order.Uint64(record[offset:])
}

// table reads count records of a size.
func (e elfFile) table(offset, count uint64, size int) [][]byte {
	return slices.Collect(slices.Chunk(e.bytes(offset, count*uint64(size)), size))
}

func readELF(f *file, library *Binary) []span {
	header := f.bytes(0, 64)
	if header == nil {
		return nil
	}
	e := elfFile{f, binary.LittleEndian, 8}
	if elf.Class(header[elf.EI_CLASS]) == elf.ELFCLASS32 {
		e.word = 4
	}
	if elf.Data(header[elf.EI_DATA]) == elf.ELFDATA2MSB {
		e.order = binary.BigEndian
	}
	library.OS, library.Arch = "linux", cmp.Or(elfArchs[elf.Machine(e.order.Uint16(header[18:]))], otherArch)
	if e.order == binary.BigEndian {
		library.Arch = strings.TrimSuffix(library.Arch, "le")
	}
	// After 24 bytes come three words (e_entry, e_phoff, e_shoff), and then fields of a fixed size.
	half := func(offset int) uint64 { return uint64(e.order.Uint16(header[24+3*e.word+offset:])) }
	segments, sections := e.wordAt(header, 24+e.word), e.wordAt(header, 24+2*e.word)
	segmentCount, sectionCount, namesIndex := half(8), half(12), half(14)
	segmentSize, sectionSize := 6*e.word+8, 6*e.word+16

	e.readDynamic(library, e.table(segments, segmentCount, segmentSize))
	return e.fatbinSections(e.table(sections, sectionCount, sectionSize), namesIndex)
}

// dynamicTags follows the segments, as the loader does: a library needs no sections to load.
func (e elfFile) dynamicTags(segments [][]byte) (tags map[elf.DynTag][]uint64, loaded []mapping) {
	var dynamic span
	for _, segment := range segments {
		offset, address, size := e.wordAt(segment, e.word), e.wordAt(segment, 2*e.word), e.wordAt(segment, 4*e.word)
		switch elf.ProgType(e.order.Uint32(segment)) {
		case elf.PT_LOAD:
			loaded = append(loaded, mapping{span{address, size}, offset})
		case elf.PT_DYNAMIC:
			dynamic = span{offset, size}
		}
	}
	tags = map[elf.DynTag][]uint64{}
	for _, entry := range e.table(dynamic.offset, dynamic.size/uint64(2*e.word), 2*e.word) {
		tag := elf.DynTag(e.wordAt(entry, 0))
		if tag == elf.DT_NULL {
			break
		}
		tags[tag] = append(tags[tag], e.wordAt(entry, e.word))
	}
	return tags, loaded
}

// readDynamic fills in what the library asks of the loader.
func (e elfFile) readDynamic(library *Binary, segments [][]byte) {
	tags, loaded := e.dynamicTags(segments)
	if tags[elf.DT_STRTAB] == nil {
		return
	}
	needs, paths := tags[elf.DT_NEEDED], tags[elf.DT_RUNPATH]
	if paths == nil {
		paths = tags[elf.DT_RPATH]
	}
	var versions []uint64
	if address := tags[elf.DT_VERNEED]; address != nil {
		versions = e.neededVersions(e.upTo(e.offsetOf(loaded, address[0]), 16*maxNames))
	}
	base, offsets := e.offsetOf(loaded, tags[elf.DT_STRTAB][0]), slices.Concat(needs, paths, versions)
	for i := range offsets {
		offsets[i] += base
	}
	names := e.names(offsets)
	for _, name := range needs {
		library.Needs = append(library.Needs, names[base+name])
	}
	if paths != nil {
		library.SearchPath = strings.FieldsFunc(names[base+paths[0]], func(r rune) bool { return r == ':' })
	}
	for _, name := range versions {
		library.needVersion(names[base+name])
	}
	if bindsAtLoad(tags) && slices.ContainsFunc(library.Needs, isRuntime) {
		library.Imports = e.runtimeFunctions(e.undefinedSymbols(tags, loaded, base))
	}
}

func bindsAtLoad(tags map[elf.DynTag][]uint64) bool {
	has := func(tag elf.DynTag, flag uint64) bool { return tags[tag] != nil && tags[tag][0]&flag != 0 }
	return tags[elf.DT_BIND_NOW] != nil || has(elf.DT_FLAGS, uint64(elf.DF_BIND_NOW)) || has(elf.DT_FLAGS_1, uint64(elf.DF_1_NOW))
}

// undefinedSymbols returns where their names lie. Linkers put them first, and the table of names right after all symbols.
func (e elfFile) undefinedSymbols(tags map[elf.DynTag][]uint64, loaded []mapping, names uint64) (offsets []uint64) {
	const size, info, section = 24, 4, 6
	if tags[elf.DT_SYMTAB] == nil || e.word != 8 {
		return nil
	}
	start := e.offsetOf(loaded, tags[elf.DT_SYMTAB][0])
	end := start + maxTable
	for _, tag := range []elf.DynTag{elf.DT_STRTAB, elf.DT_VERSYM, elf.DT_VERNEED, elf.DT_HASH, elf.DT_GNU_HASH} {
		if tags[tag] != nil {
			if next := e.offsetOf(loaded, tags[tag][0]); next > start {
				end = min(end, next)
			}
		}
	}
	for symbol := range slices.Chunk(e.upTo(start, end-start), size) {
		if len(symbol) == size && e.order.Uint16(symbol[section:]) == uint16(elf.SHN_UNDEF) && elf.ST_BIND(symbol[info]) == elf.STB_GLOBAL {
			offsets = append(offsets, names+uint64(e.order.Uint32(symbol)))
		}
	}
	return offsets
}

// needVersion takes note of a symbol version, such as GLIBC_2.27.
func (l *Binary) needVersion(name string) {
	if name == "GLIBC_ABI_DT_RELR" { // the linker's mark for packed relocations, which an older loader refuses
		name = "GLIBC_2.36"
	}
	family, number, _ := strings.Cut(name, "_")
	switch version := gpu.Version(number); {
	case family == "GLIBC" && l.Glibc.Less(version):
		l.Glibc = version
	case family == "GLIBCXX" && l.Glibcxx.Less(version):
		l.Glibcxx = version
	}
}

// neededVersions returns the names in a list of libraries, each with a list of the symbol versions wanted from it.
func (e elfFile) neededVersions(table []byte) (names []uint64) {
	const recordSize, firstVersion, name, next = 16, 8, 8, 12
	field := func(record uint64, offset int) uint64 { return uint64(e.order.Uint32(table[record:][offset:])) }
	// Both lists are chained by a distance to the next record, which is zero in the last.
	walk := func(record uint64, visit func(record uint64)) {
		for ; len(names) <= maxNames; record += field(record, next) {
			if record+recordSize > uint64(len(table)) {
				e.fail("its list of symbol versions has no end")
				return
			}
			if visit(record); field(record, next) == 0 {
				return
			}
		}
	}
	walk(0, func(library uint64) {
		walk(library+field(library, firstVersion), func(version uint64) { names = append(names, field(version, name)) })
	})
	return names
}

// fatbinSections returns nil for a library that was stripped of its section headers.
func (e elfFile) fatbinSections(sections [][]byte, namesIndex uint64) []span {
	if namesIndex >= uint64(len(sections)) {
		return nil
	}
	place := func(section []byte) span { return span{e.wordAt(section, 8+2*e.word), e.wordAt(section, 8+3*e.word)} }
	table := place(sections[namesIndex])
	names := e.bytes(table.offset, table.size)
	found := []span{}
	for _, section := range sections {
		if name := uint64(e.order.Uint32(section)); name < uint64(len(names)) && bytes.HasPrefix(names[name:], []byte(".nv_fatbin\x00")) {
			found = append(found, place(section))
		}
	}
	return found
}
