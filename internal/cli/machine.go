package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"depcheck/gpu"
	"depcheck/gpu/probe"
	"depcheck/internal/base/files"
	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/internal/place/container"
	"depcheck/internal/place/host"
	"depcheck/internal/place/nodes"
	"depcheck/internal/place/pasted"
	"depcheck/internal/report"
)

func machineCommand() *cobra.Command {
	command, flags := newCommand("machine [NAME] or [--from FILE]... or [--diff A B]", "print this machine as YAML, to judge for it elsewhere",
		"depcheck machine -o server.yaml",
		"depcheck machine aws:g5.xlarge             an instance type or gpu:CARD, as a file to fill in",
		"depcheck machine --from nvidia-smi.txt     from the output of nvidia-smi, deviceQuery or nvcc --version",
		"depcheck machine --from nodes.json         a fleet, from kubectl get nodes -o json or -o yaml",
		"depcheck machine --diff laptop.yaml here   what differs that matters",
	)
	d := &describing{}
	flags.StringArrayVar(&d.from, "from", nil, "describe the machine in this `FILE` of pasted output, or in - for standard input; repeatable")
	flags.StringVar(&d.image, "image", "", "describe the machine as a program in this `CONTAINER` sees it; with no NAME, the image alone")
	flags.BoolVar(&d.diff, "diff", false, "compare two machines, each a file or \"here\"")
	flags.BoolVar(&d.noSmoke, "no-smoke", false, "do not run depcheck's test kernel on the GPU")
	d.output.declare(flags)
	command.ValidArgsFunction = completeMachine
	return running(command, d.run)
}

type describing struct {
	output        outputFlags
	from          []string
	image         string
	diff, noSmoke bool
}

func (d *describing) run(ctx context.Context, arguments []string) error {
	switch {
	case d.image != "" && (d.diff || d.from != nil):
		return errors.New("--image goes with one machine, and not with --diff or --from")
	case d.diff && d.from != nil:
		return errors.New("--diff compares machine files; make one with --from first")
	case d.diff:
		return d.compare(ctx, arguments)
	case d.from != nil: // a shell's wildcard puts several files after one --from
		return d.transcribe(ctx, append(d.from, arguments...))
	}
	name := ""
	if len(arguments) > 0 && (host.IsName(arguments[0]) || d.image != "") {
		name, arguments = arguments[0], arguments[1:]
	}
	if len(arguments) > 0 {
		return fmt.Errorf("machine takes no argument such as %s; --output names a file to write", arguments[0])
	}
	var machine *gpu.Machine
	var err error
	if name != "" || d.image == "" {
		machine, err = d.load(ctx, cmp.Or(name, "here"))
	}
	if d.image != "" && err == nil {
		machine, err = d.inContainer(ctx, machine)
	}
	if err != nil {
		return err
	}
	// A saved machine goes by its file's name.
	machine.Name = ""
	return d.output.print(machine.YAML())
}

// inContainer leaves out the libraries of an image that was seen only in part, since a file would pass them for all.
func (d *describing) inContainer(ctx context.Context, on *gpu.Machine) (*gpu.Machine, error) {
	root, err := check.FindRoot(".")
	if err != nil {
		return nil, err
	}
	c, err := container.Open(d.image, ".", root.Dir, container.Setting{Cancel: ctx, Progress: progress(), Shell: shellVariables()})
	if err != nil {
		return nil, err
	}
	target, err := check.New(root, check.Options{}).Laid(files.Open(root.Dir), check.Target{Machine: on, Container: c})
	if err != nil {
		return nil, err
	}
	m := target.Machine
	if unseen := m.Container.Unseen; unseen != nil {
		m.Toolkits, m.CuDNN, m.NVVM = nil, nil, nil
		tell("the image's CUDA libraries are left out, because " + unseen.Why)
	}
	switch m.Container.Grant.Given {
	case gpu.No:
		m.GPUs, m.Driver = []gpu.GPU{}, gpu.Driver{Absent: true}
	case gpu.Unknown:
		m.GPUs, m.Driver = nil, gpu.Driver{}
	}
	return m, nil
}

// transcribe writes the machine that pasted texts describe.
func (d *describing) transcribe(ctx context.Context, names []string) error {
	var sketch pasted.Sketch
	var fleet nodes.Fleet
	for _, name := range names {
		before := sketch.Understood() + len(fleet)
		err := readInput(ctx, name, func(r io.Reader) error {
			text, fromKubectl := nodes.Sniff(r)
			if fromKubectl {
				return fleet.Add(name, text)
			}
			return pasted.Read(text, func(line pasted.Line) { sketch.Add(name, line) })
		})
		if err != nil {
			return err
		}
		if _, _, err := sketch.Machine(); err != nil {
			return err
		}
		if sketch.Understood()+len(fleet) == before {
			return fmt.Errorf("%s: this is not the output of nvidia-smi, deviceQuery or nvcc --version, or of kubectl get nodes -o json or -o yaml", name)
		}
	}
	switch {
	case fleet != nil && sketch.Understood() > 0:
		return errors.New("a cluster's nodes and one machine's output do not go together; give each its own call")
	case fleet != nil:
		return d.output.print(fleet.YAML())
	}
	machine, caveats, err := sketch.Machine()
	if machine == nil && sketch.Failure() != "" {
		return errors.New(sketch.Failure() + "; for a machine file, add the output of nvidia-smi")
	}
	if machine == nil {
		return cmp.Or(err, errors.New("none of the texts is the output of nvidia-smi, deviceQuery or nvcc --version"))
	}
	comments := lists.Map(caveats, func(caveat string) string { return "# " + caveat + "\n" })
	return d.output.print(strings.Join(comments, "") + machine.YAML())
}

func (d *describing) load(ctx context.Context, name string) (*gpu.Machine, error) {
	if name != "here" {
		machines, err := readMachines(name)
		if err != nil {
			return nil, err
		}
		if len(machines) > 1 {
			return nil, fmt.Errorf("%s holds %d machines, and one is needed here", name, len(machines))
		}
		return machines[0], nil
	}
	if limitation := probe.Limitation(); limitation != "" {
		tell(limitation)
	}
	machine := probeHere(ctx, !d.noSmoke)
	return machine, ctx.Err()
}

func (d *describing) compare(ctx context.Context, names []string) error {
	if len(names) != 2 {
		return errors.New("--diff takes two machines, each a file or \"here\"")
	}
	a, err := d.load(ctx, names[0])
	if err != nil {
		return err
	}
	b, err := d.load(ctx, names[1])
	if err != nil {
		return err
	}
	return d.output.write(func(out io.Writer, colour bool) error {
		report.MachineDiff(out, a, b, colour)
		return nil
	})
}
