package jar

import (
	"errors"
	"io"
)

const (
	pageSize = 128 << 10
	// endPages are kept at each end of a stream, which is where libraries and archives have their tables.
	endPages = 64
)

// pager gives random access to a stream that can only be read from its start. It remembers the stream's two ends and
// the last two pages; going back to anything else starts the stream again.
type pager struct {
	open func() (io.Reader, error)
	size int64

	stream io.Reader
	// next is the number of the page that stream will give.
	next   int64
	ends   map[int64][]byte
	recent [2][]byte
	err    error
}

func newPager(size int64, open func() (io.Reader, error)) *pager {
	return &pager{open: open, size: size, ends: map[int64][]byte{}}
}

func (p *pager) ReadAt(buffer []byte, offset int64) (n int, err error) {
	for n < len(buffer) {
		at := offset + int64(n)
		if at < 0 || at >= p.size {
			return n, io.EOF
		}
		page := p.page(at / pageSize)
		if p.err != nil {
			return n, p.err
		}
		n += copy(buffer[n:], page[at%pageSize:])
	}
	return n, nil
}

func (p *pager) page(number int64) []byte {
	if p.err == nil && p.ends[number] == nil && (p.stream == nil || number < p.next-int64(len(p.recent))) {
		p.stream, p.err = p.open()
		p.next = 0
	}
	for p.err == nil && p.next <= number && p.ends[number] == nil {
		p.advance()
	}
	if page := p.ends[number]; page != nil {
		return page
	}
	return p.recent[number%2]
}

func (p *pager) advance() {
	left := p.size - p.next*pageSize
	page := p.ends[p.next]
	switch length := min(left, pageSize); {
	case page != nil:
	case p.next < endPages || left <= endPages*pageSize:
		page = make([]byte, length)
		p.ends[p.next] = page
	default:
		if p.recent[p.next%2] == nil {
			p.recent[p.next%2] = make([]byte, pageSize)
		}
		page = p.recent[p.next%2]
	}
	p.next++
	if _, p.err = io.ReadFull(p.stream, page); errors.Is(p.err, io.EOF) {
		p.err = io.ErrUnexpectedEOF
	}
	if p.err == nil && left <= pageSize {
		// An entry's checksum is compared only once its end has been seen.
		_, p.err = io.Copy(io.Discard, p.stream)
	}
}
