package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// roomyHeap is never collected below. A usual check ends before then, and would else spend a third of its time collecting.
	roomyHeap = 64 << 20
	// leastGrowth is in percent. It is below Go's own, to keep a fleet's check small.
	leastGrowth = 50
	// smallestHeap is what Go takes a smaller one for.
	smallestHeap = 4 << 20
)

// collectLate leaves the pace of garbage collection to a user who has set one.
func collectLate() {
	if os.Getenv("GOGC") == "" {
		paceFor(0)
	}
}

// paceFor sets when the next collection comes, and has that set the one after it.
func paceFor(live uint64) {
	debug.SetGCPercent(max(int(100*roomyHeap/max(live, smallestHeap))-100, leastGrowth))
	runtime.AddCleanup(new([64]byte), func(heap []metrics.Sample) {
		metrics.Read(heap)
		paceFor(heap[0].Value.Uint64())
	}, []metrics.Sample{{Name: "/gc/heap/live:bytes"}})
}
