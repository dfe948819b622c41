package jar

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sort"
)

// maxSketch leaves room for a directory of some 200,000 entries.
const maxSketch = 24 << 20

// sketch is a jar with zeros in place of all that a glance does not read.
type sketch struct {
	pieces     []sketched
	size, kept int64
}

type sketched struct {
	offset int64
	bytes  []byte
}

// Sketch lets a jar that can only pass by once, as in a packed archive, be glanced at. A zip's directory comes last, so it
// goes by the signatures of the records (PKWARE's APPNOTE, 4.3), which also finds those of the jars that are stored inside.
func Sketch(jar io.Reader, size int64) (io.ReaderAt, error) {
	const window, lookahead = 128 << 10, 1 << 10
	in := bufio.NewReaderSize(jar, int(min(window, size+lookahead+1)))
	s := &sketch{}
	var keepUntil int64
	for {
		buffer, err := in.Peek(in.Size())
		end, from, isLast := len(buffer), 0, errors.Is(err, io.EOF)
		if err == nil {
			end -= lookahead
		} else if !isLast {
			return nil, err
		}
		for at := 0; at < end; at++ {
			i := bytes.Index(buffer[at:], []byte("PK"))
			if at += i; i < 0 || at >= end {
				break
			}
			if length, isRecord := worthKeeping(buffer[at:]); isRecord {
				if s.size+int64(at) > keepUntil {
					s.keep(buffer, from, keepUntil)
					from = at
				}
				keepUntil = max(s.size+int64(at)+length, 2) // the first bytes tell a damaged jar from another file
			}
		}
		if s.keep(buffer[:end], from, keepUntil); s.kept > maxSketch {
			return nil, LimitError(fmt.Sprintf("its directories take more than %d MB", maxSketch>>20))
		}
		if s.size += int64(end); isLast {
			return s, nil
		}
		_, _ = in.Discard(end) // these bytes are in the buffer
	}
}

// worthKeeping says how much to keep from a record on, unless another starts before that.
func worthKeeping(record []byte) (length int64, isRecord bool) {
	const localHeader, longestRecord = 30, 256 << 10
	switch string(record[2:min(4, len(record))]) {
	case "\x01\x02", "\x05\x06", "\x06\x06", "\x06\x07": // the directory and its ends
		return longestRecord, true
	case "\x03\x04":
		if len(record) < localHeader {
			return 0, false
		}
		name := record[localHeader:min(len(record), localHeader+int(binary.LittleEndian.Uint16(record[26:])))]
		switch {
		case isGlancedAt(string(name)):
			return longestRecord + maxText, true
		case bytes.HasSuffix(name, []byte(".jar")):
			return localHeader, true
		}
		return 0, true
	}
	return 0, false
}

// keep adds a part of the buffer, which starts at s.size in the jar.
func (s *sketch) keep(buffer []byte, from int, until int64) {
	const overhead = 32
	if to := min(until-s.size, int64(len(buffer))); to > int64(from) {
		s.pieces = append(s.pieces, sketched{s.size + int64(from), bytes.Clone(buffer[from:to])})
		s.kept += to - int64(from) + overhead
	}
}

func (s *sketch) ReadAt(buffer []byte, offset int64) (int, error) {
	if offset < 0 || offset > s.size {
		return 0, io.EOF
	}
	within := buffer[:min(int64(len(buffer)), s.size-offset)]
	clear(within)
	first := sort.Search(len(s.pieces), func(i int) bool { return s.pieces[i].offset+int64(len(s.pieces[i].bytes)) > offset })
	for _, p := range s.pieces[first:] {
		if p.offset >= offset+int64(len(within)) {
			break
		}
		copy(within[max(0, p.offset-offset):], p.bytes[max(0, offset-p.offset):])
	}
	if len(within) < len(buffer) {
		return len(within), io.EOF
	}
	return len(within), nil
}
