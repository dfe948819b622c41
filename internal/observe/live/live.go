// Package live judges a JVM that runs now. The rules predict what it would do, and what it is seen to do outweighs that.
package live

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"depcheck/gpu"
	"depcheck/gpu/probe"
	"depcheck/internal/base/files"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/internal/fix"
	"depcheck/internal/program/classpath"
	"depcheck/internal/program/packaged"
	"depcheck/internal/program/process"
)

// Host is what the driver says, which is the same for every process.
type Host struct {
	Machine *gpu.Machine
	// Users are the processes that NVML lists, and AllUsers is true when it answered for every card.
	Users    []probe.User
	AllUsers bool
	// SameNumbers is true when its numbers for them are sure to be those of the table.
	SameNumbers bool
}

// Ask asks this machine's driver. It runs no test kernel, which would take memory and time from the processes.
func Ask(ctx context.Context, table process.Table) *Host {
	h := &Host{SameNumbers: table.IsHosts()}
	var listing sync.WaitGroup
	listing.Go(func() { h.Users, h.AllUsers = probe.Users(ctx) })
	h.Machine = probe.Machine(ctx, probe.Options{Settings: catalog.Settings()})
	listing.Wait()
	return h
}

// Sight is what may be shown of a process: nothing that does not bear on the GPU.
type Sight struct {
	PID         int
	Program     string
	InContainer bool
	Context     Context
	// Jars are in the JVM's order. Replaced are those that it has open and that are no longer on disk.
	Jars     []classpath.Jar
	Replaced []string
	// Libraries are NVIDIA's and the stacks' that it has loaded.
	Libraries []process.File
	Options   []string
	Variables map[string]string
}

// Judgement is the answer for one process.
type Judgement struct {
	Sight *Sight
	*check.Report

	program *packaged.Program
	checker *check.Checker
	// predicted is nil where the process has proved it wrong.
	predicted *check.Report
}

// Judge returns a judgement that has to be closed.
func (h *Host) Judge(ctx context.Context, p *process.Process) (*Judgement, error) {
	program, err := p.ReadProgram(ctx)
	if err != nil {
		return nil, cmp.Or(p.Check(), err)
	}
	sight := &Sight{
		PID: p.PID, Program: p.Program, InContainer: p.HasOwnRoot, Context: h.contextOf(p), Jars: program.Jars(), Replaced: p.Replaced(),
		Libraries: lists.Filter(p.Mapped, func(f process.File) bool { return catalog.BearsOnGPU(f.Path) }),
		Options:   lists.Filter(p.Options, func(option string) bool { return probe.KeepsOption(option, catalog.Settings()) }),
	}
	for i, jar := range sight.Jars {
		sight.Jars[i].Path = p.Absolute(jar.Path)
	}
	machine := h.machineOf(p, sight.Libraries)
	sight.Variables = machine.Env

	root := check.Root{Dir: filepath.Join(os.DevNull, program.Name)} // a process has no build, and no file lies there
	j := &Judgement{Sight: sight, program: program, checker: check.New(root, check.Options{}).OfProgram(ctx, program)}
	j.predicted, err = j.checker.Run(files.Open(root.Dir), []check.Target{{Machine: machine, Variables: variablesOf(p)}})
	if err = cmp.Or(p.Check(), err); err != nil {
		j.Close()
		return nil, err
	}
	seen, disproved := overrule(j.predicted.Machines[0].Judgement, sight)
	j.Report = new(*j.predicted)
	j.Machines = slices.Clone(j.Machines)
	if j.Machines[0].Judgement = seen; disproved {
		j.predicted = nil
	}
	return j, nil
}

// Close closes the process's jars. After it, no fix can be looked for.
func (j *Judgement) Close() { _ = j.program.Close() } // they were only read

// Fix looks for what would bring the process to the GPU at its next start.
func (j *Judgement) Fix(options fix.Options) fix.Outcome {
	if j.predicted == nil {
		return fix.Outcome{}
	}
	return fix.Search(j.checker, j.predicted, options)
}
