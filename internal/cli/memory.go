package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// collectLate puts off the first garbage collection until the heap reaches about 48 MB. A usual check ends before then,
// and would otherwise spend a third of its time collecting. Later ones come a little early, to keep a fleet's check small.
func collectLate() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const first, later = 1200, 75
	debug.SetGCPercent(first)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, later)
}
