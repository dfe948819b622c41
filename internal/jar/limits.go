package jar

import (
	"bytes"
	"fmt"
	"io"
)

const (
	// A jar may unpack to freeBytes plus maxRatio times its own size. Published native jars unpack to 2 to 6 times theirs.
	freeBytes = 256 << 20
	maxRatio  = 30
	// maxDepth allows a jar in a war in an ear.
	maxDepth = 2
	// maxEntries and maxDirectory bound one archive's directory, which is held in memory.
	maxEntries   = 250_000
	maxDirectory = 48 << 20
	// maxOpened bounds the libraries and nested jars, and maxNames the bytes of the names that are kept from them.
	maxOpened = 5000
	maxNames  = 4 << 20
	// maxText bounds a manifest or a service file, and maxBackends the lines that are kept from the latter.
	maxText     = 1 << 20
	maxBackends = 64
	// maxSamples bounds all the fatbins that are kept from one jar.
	maxSamples = 8 << 20
)

// LimitError refuses a jar that would cost more to read than any real one.
type LimitError string

func (e LimitError) Error() string { return "refused, because " + string(e) }

// spend takes bytes that are about to be read from the jar's allowance.
func (w *walker) spend(n uint64) error {
	if n > w.allowance {
		return LimitError(fmt.Sprintf("it unpacks to more than %d times its size", maxRatio))
	}
	w.allowance -= n
	return nil
}

// metered is an entry's unpacked stream. It is paid for as it is read, since a stream may be started more than once.
type metered struct {
	io.Reader
	w *walker
}

func (m metered) Read(buffer []byte) (int, error) {
	if err := m.w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.Reader.Read(buffer)
	if spent := m.w.spend(uint64(n)); spent != nil {
		return 0, spent
	}
	return n, err
}

// watched is an archive's bytes. While archive/zip reads the directory, for which it has no limit, this counts its size
// and its entries.
type watched struct {
	io.ReaderAt
	w             *walker
	listed        bool
	size, entries int
}

func (a *watched) ReadAt(buffer []byte, offset int64) (int, error) {
	if err := a.w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := a.ReaderAt.ReadAt(buffer, offset)
	if spent := a.w.spend(uint64(n)); spent != nil {
		return 0, spent
	}
	if !a.listed {
		a.size, a.entries = a.size+n, a.entries+bytes.Count(buffer[:n], []byte("PK\x01\x02"))
		if a.size > maxDirectory || a.entries > maxEntries {
			return 0, LimitError(fmt.Sprintf("its directory has more than %d entries or %d MB", maxEntries, maxDirectory>>20))
		}
	}
	return n, err
}
