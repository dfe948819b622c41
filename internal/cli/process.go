package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"depcheck/gpu/probe"
	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/internal/observe/live"
	"depcheck/internal/program/process"
	"depcheck/internal/report"
)

// Processes is where the running JVMs are looked for. It is empty on a system that has no such place.
var Processes = map[string]process.Table{"linux": "/proc"}[runtime.GOOS]

var errNoProc = errors.New("only Linux shows what a running JVM has loaded.\n" +
	"For a verdict on its classpath, run `jcmd PID VM.system_properties | depcheck --classpath -`")

// runForProcess judges the JVM that --pid names.
func (c *checking) runForProcess(ctx context.Context, paths []string) error {
	refused := lists.Find([]string{"machine", "image", "hook", "profile", "define", "exact", "classpath", "jvm-args", "staged", "changed"}, c.flags.Changed)
	switch {
	case refused != "":
		return fmt.Errorf("--pid judges a process as it runs here, so it takes no --%s", refused)
	case len(paths) > 0:
		return errors.New("--pid judges one process, so it takes no directory or file")
	case c.pid <= 0:
		return errors.New("--pid takes the number of a process; `depcheck ps` lists the JVMs")
	case Processes == "":
		return errNoProc
	}
	p, err := Processes.Read(c.pid)
	if err = cmp.Or(c.fix.Validate(), err); err != nil {
		return err
	}
	return c.judgeAll([]check.Root{{}}, func(check.Root) ([]*judgement, error) {
		judged, err := live.Ask(ctx, Processes).Judge(ctx, p)
		if err != nil {
			return nil, err
		}
		defer judged.Close()
		answer := &report.Answer{Report: judged.Report, Process: judged.Sight, Fix: judged.Fix(c.fix), Remarks: driverRemarks()}
		if c.fix.RequireGPU {
			answer.MissesGPU = missed(judged.Machines[0]) != nil
			judged.Machines[0].DropAdviceToRequireGPU()
		}
		return []*judgement{{Answer: answer}}, ctx.Err()
	})
}

func driverRemarks() []string {
	if limitation := probe.Limitation(); limitation != "" {
		return []string{limitation}
	}
	return nil
}

func psCommand() *cobra.Command {
	command, flags := newCommand("ps", "list the running JVMs, and whether each is on the GPU",
		"depcheck ps            one line for each",
		"depcheck --pid 4711    all about one of them",
	)
	output := &outputFlags{}
	output.declare(flags, "text", "json")
	return running(command, func(ctx context.Context, arguments []string) error {
		if len(arguments) > 0 {
			return errors.New("ps takes no argument; for one process, run `depcheck --pid N`")
		}
		all, err := judgeJVMs(ctx)
		if err != nil {
			return err
		}
		return output.show(all)
	})
}

func judgeJVMs(ctx context.Context) (all report.JVMs, err error) {
	if Processes == "" {
		return all, errNoProc
	}
	jvms, denied, err := Processes.JVMs()
	if all.Denied = denied; Processes.Hides() {
		all.Remarks = []string{"/proc is mounted with hidepid, so other users' processes may be missing."}
	}
	if len(jvms) == 0 {
		return all, err
	}
	host := live.Ask(ctx, Processes)
	for _, p := range jvms {
		if judged, err := host.Judge(ctx, p); err == nil {
			judged.Close()
			all.Judged = append(all.Judged, judged)
		} else if !errors.Is(err, process.ErrEnded) {
			all.Remarks = append(all.Remarks, fmt.Sprintf("Process %d could not be judged: %v.", p.PID, err))
		}
	}
	all.Remarks = append(all.Remarks, driverRemarks()...)
	return all, ctx.Err()
}
