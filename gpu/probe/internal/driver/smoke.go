package driver

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"runtime"
	"unsafe"
)

//go:embed smoke.ptx
var smokePTX string

const smokeThreads = 256

// smoke runs the bundled kernel, and returns what went wrong, or "".
func (d *device) smoke() string {
	// The seed is new each time, so that what an earlier run left in memory cannot pass, and small enough to be exact
	// as a float.
	seed := 1 + rand.Uint32N(1<<20)
	var results [smokeThreads]uint32
	var function uintptr
	var buffer uint64

	module := d.load(smokePTX)
	d.call("cuModuleGetFunction", uintptr(unsafe.Pointer(&function)), module, uintptr(unsafe.Pointer(cString("smoke"))))
	d.call("cuMemAlloc_v2", uintptr(unsafe.Pointer(&buffer)), unsafe.Sizeof(results))

	var pinner runtime.Pinner
	defer pinner.Unpin()
	pinner.Pin(&buffer)
	pinner.Pin(&seed)
	parameters := [...]unsafe.Pointer{unsafe.Pointer(&buffer), unsafe.Pointer(&seed)}
	d.call("cuLaunchKernel", function, 1, 1, 1, smokeThreads, 1, 1, 0, 0, uintptr(unsafe.Pointer(&parameters)), 0)
	d.call("cuMemcpyDtoH_v2", uintptr(unsafe.Pointer(&results)), uintptr(buffer), unsafe.Sizeof(results)) // waits for the kernel
	if d.failed() {
		return d.failure.Error()
	}
	wrong := 0
	for i, result := range results {
		if result != uint32(i*i)+seed {
			wrong++
		}
	}
	if wrong > 0 {
		return fmt.Sprintf("the kernel ran, and %d of its %d results were wrong", wrong, len(results))
	}
	return ""
}
