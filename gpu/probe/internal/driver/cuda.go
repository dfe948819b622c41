package driver

import (
	"errors"
	"fmt"
	"unsafe"

	"depcheck/gpu/probe/internal/dynlib"
)

// The driver API's codes that depcheck tells apart.
const (
	CUDAStub              = 34
	CUDANoDevice          = 100
	CUDAInvalidDevice     = 101
	CUDANotPermitted      = 800
	CUDAMismatch          = 803
	CUDACompatUnsupported = 804
)

var meanings = map[int]string{
	2:                     "the card is out of memory; another program may be holding it",
	46:                    "the card is busy: it is in exclusive or prohibited mode, and not free for this process",
	CUDANoDevice:          "CUDA finds no card",
	CUDAInvalidDevice:     "CUDA cannot use the card; it may be busy in exclusive mode",
	200:                   "the driver does not take it for GPU code",
	209:                   "it has no code that this card can run",
	214:                   "the card has an uncorrectable memory error",
	216:                   "the card is busy: another process has it in exclusive mode",
	218:                   "the driver could not compile the kernel",
	221:                   "the driver's PTX compiler (libnvidia-ptxjitcompiler) is not installed",
	222:                   "its PTX is newer than the driver",
	223:                   "it would have to be compiled from PTX, which CUDA_DISABLE_PTX_JIT forbids",
	304:                   "the operating system refused a call, as sandboxes do",
	CUDANotPermitted:      "this process is not permitted to use the card",
	802:                   "the system is not ready; on NVSwitch machines nvidia-fabricmanager must be running",
	CUDAMismatch:          "the CUDA library does not match the running driver",
	CUDACompatUnsupported: "this card does not allow a CUDA library newer than the running driver",
	999:                   "the driver is in a bad state, as it can be after a suspend; reboot, or reload the nvidia_uvm module",
}

// Error is a failed call of the driver API.
type Error struct {
	Function string
	Code     int
}

func (e Error) Error() string {
	evidence := fmt.Sprintf("error %d from %s", e.Code, e.Function)
	if meaning, ok := meanings[e.Code]; ok {
		return meaning + " (" + evidence + ")"
	}
	return evidence
}

// api is the driver API. After a failure its calls do nothing, so that a sequence needs one check at its end.
type api struct {
	library dynlib.Library
	failure Error
}

//go:uintptrescapes
func (a *api) call(function string, args ...uintptr) {
	if !a.failed() {
		a.failure = Error{function, a.library.Call(function, args...)}
	}
}

func (a *api) failed() bool { return a.failure.Code != 0 }

// queryCUDA does the jobs that need the CUDA library.
func queryCUDA(p *progress, job Job) {
	p.begin("loading " + dynlib.CUDA)
	library, err := dynlib.Open(dynlib.CUDA)
	if p.Missing = errors.Is(err, dynlib.ErrNotFound); p.Missing {
		return
	} else if err != nil {
		p.LoadError = err.Error()
		return
	}
	p.Path = loadedPath(dynlib.CUDA)
	if job == LoadCUDA {
		var version int32
		p.begin("cuDriverGetVersion")
		// After any other answer, cuInit has to tell what is wrong.
		if p.Code = library.Call("cuDriverGetVersion", uintptr(unsafe.Pointer(&version))); p.Code == 0 || p.Code == CUDAStub {
			return
		}
	}
	p.begin("cuInit")
	cuda := api{library: library}
	var count int32
	cuda.call("cuInit", 0)
	cuda.call("cuDeviceGetCount", uintptr(unsafe.Pointer(&count)))
	if p.Code = cuda.failure.Code; cuda.failed() {
		return
	}
	p.Started = true
	for index := range int(count) {
		p.begin("cuDeviceGet")
		d := openDevice(library, index)
		p.Cards = append(p.Cards, d.describe())
		switch card := &p.Cards[index]; job {
		case tryImage:
			p.begin("cuModuleLoadData")
			d.load(string(p.image))
			card.Passed, card.Code = !d.failed(), d.failure.Code
			if d.failed() {
				card.Failure = d.failure.Error()
			}
		case SmokeCUDA:
			card.Tried = true
			p.begin("the test kernel")
			card.Failure = d.smoke()
			card.Passed = card.Failure == ""
		}
	}
}

// device is one card, with a failure of its own.
type device struct {
	api
	handle int32
}

func openDevice(library dynlib.Library, index int) *device {
	d := &device{api: api{library: library}}
	d.call("cuDeviceGet", uintptr(unsafe.Pointer(&d.handle)), uintptr(index))
	return d
}

// Numbers for cuDeviceGetAttribute.
const (
	attributeBus    = 33
	attributeDevice = 34
	attributeDomain = 50
	attributeMajor  = 75
	attributeMinor  = 76
)

// describe leaves out what the driver will not tell: old ones have no UUID call.
func (d *device) describe() (card Card) {
	attribute := func(number uintptr) (value uint32) {
		d.library.Call("cuDeviceGetAttribute", uintptr(unsafe.Pointer(&value)), number, uintptr(d.handle))
		return value
	}
	var name [96]byte
	d.library.Call("cuDeviceGetName", uintptr(unsafe.Pointer(&name)), uintptr(len(name)), uintptr(d.handle))
	card.Name = dynlib.String(name[:])
	card.Bus = busAddress(attribute(attributeDomain), attribute(attributeBus), attribute(attributeDevice))
	if major := attribute(attributeMajor); major != 0 {
		card.Compute = capability(int(major), int(attribute(attributeMinor)))
	}
	var id [16]byte
	if d.library.Call("cuDeviceGetUuid", uintptr(unsafe.Pointer(&id)), uintptr(d.handle)) == 0 {
		card.UUID = fmt.Sprintf("GPU-%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
	}
	return card
}

// load makes a context on the card and loads PTX text, a cubin or a fatbin into it. d.failure has the driver's answer.
func (d *device) load(image string) (module uintptr) {
	var context uintptr
	d.call("cuCtxCreate_v2", uintptr(unsafe.Pointer(&context)), 0, uintptr(d.handle))
	d.call("cuModuleLoadData", uintptr(unsafe.Pointer(&module)), uintptr(unsafe.Pointer(cString(image))))
	return module
}

func cString(text string) *byte { return &append([]byte(text), 0)[0] }
