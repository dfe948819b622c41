package rules

import "depcheck/internal/base/lists"

// Use is how a program was taken to use a stack, so that a real run can do the same.
type Use struct {
	// Library is the catalog's name for the one that the verdict is about. It is empty where a trap describes the stack.
	Library string
	Asking  Asking
	// Loads are NVIDIA's libraries that the program needs, by their short names.
	Loads []string
}

// Asking is how a program asks a library for the GPU.
type Asking string

// The ways of asking. A program that may ask is taken to insist.
const (
	NeverAsks     Asking = "never"
	FrameworkAsks Asking = "framework"
	Tries         Asking = "tries"
	Insists       Asking = "insists"
)

func (u *Usage) use() Use {
	use := Use{Asking: Insists}
	switch {
	case u.request.wish == notAsked:
		use.Asking = NeverAsks
	case u.LeavesAskingToFramework():
		use.Asking = FrameworkAsks
	case u.request.wish == triesGPU:
		use.Asking = Tries
	}
	if u.leader != nil {
		use.Library = u.leader.Name
	}
	if u.GPU != nil && u.GPU.CUDA != nil {
		use.Loads = lists.Map(u.GPU.CUDA.libraries, func(need libraryNeed) string { return need.name })
		if u.GPU.CUDA.CuDNN != nil {
			use.Loads = append(use.Loads, "cudnn")
		}
	}
	return use
}
