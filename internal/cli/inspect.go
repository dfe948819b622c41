package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"depcheck/internal/check"
	"depcheck/internal/jar"
	"depcheck/internal/jar/jarfacts"
	"depcheck/internal/place/container"
	"depcheck/internal/report"
	"depcheck/rules"
	"depcheck/rules/traps"
)

func inspectCommand() *cobra.Command {
	command, flags := newCommand("inspect JAR...", "look inside jars: their GPU code, what it needs, and whether it fits the machine",
		"depcheck inspect target/app.jar                  why a fat jar behaves unlike the IDE",
		"depcheck inspect --machine server.yaml app.jar   for a machine saved with `depcheck machine`",
		"depcheck inspect --load app.jar                  have the driver try the jar's own GPU code",
	)
	i := &inspecting{}
	flags.StringArrayVarP(&i.machines, "machine", "m", []string{"here"},
		"judge for this machine `FILE`, a directory of them, aws:TYPE, gcp:TYPE, azure:TYPE, gpu:CARD, \"here\" or \"none\"; repeatable")
	flags.BoolVar(&i.load, "load", false, "hand a small piece of each library's GPU code to this machine's driver")
	flags.BoolVar(&i.verbose, "verbose", false, "also show the native code for other platforms than the machine's")
	i.output.declare(flags, "text", "json")
	return running(command, i.run)
}

// inspectMemory has garbage collected early enough that the largest jars are read in under 100 MB.
const inspectMemory = 70 << 20

type inspecting struct {
	machines []string
	load     bool
	verbose  bool
	output   outputFlags
}

// run reports on the jars that it can read before it complains of the others.
func (i *inspecting) run(ctx context.Context, paths []string) error {
	if len(paths) == 0 {
		return errors.New("inspect takes one or more jars")
	}
	targets, err := loadTargets(hosts(i.machines...), ".", container.Setting{})
	if err != nil {
		return err
	}
	var remarks []string
	if live := slices.IndexFunc(targets, isLive); live >= 0 {
		targets[live].Machine, remarks = probeHere(ctx, false), driverRemarks()
	} else if i.load {
		return errors.New("--load asks this machine's driver, so it needs --machine here")
	}

	debug.SetMemoryLimit(inspectMemory)
	var inspections []*report.Inspection
	var unreadable error
	for _, path := range paths {
		contents, err := readJar(ctx, path, i.load)
		if err != nil {
			unreadable = errors.Join(unreadable, describeJarError(path, err))
			continue
		}
		inspection := &report.Inspection{Path: path, Contents: contents, Remarks: slices.Clip(remarks)}
		facts := jarfacts.Of(path, contents)
		for _, target := range targets {
			judged := check.Judged{Target: target, Judgement: rules.JudgeJar(traps.All, facts, target.Platform(), target.Machine)}
			if i.load && isLive(target) {
				loadSamples(ctx, inspection, &judged)
			}
			inspection.Machines = append(inspection.Machines, judged)
		}
		inspections = append(inspections, inspection)
	}
	if ctx.Err() != nil || len(inspections) == 0 {
		return unreadable
	}
	if err := errors.Join(unreadable, i.output.show(report.Inspections{Jars: inspections, Verbose: i.verbose})); err != nil {
		return err
	}
	if slices.ContainsFunc(inspections, inspectionFails) {
		return errFindings
	}
	return nil
}

func inspectionFails(i *report.Inspection) bool {
	return slices.ContainsFunc(i.Loads, func(l report.Load) bool { return !l.Loaded }) ||
		slices.ContainsFunc(i.Machines, func(j check.Judged) bool {
			return slices.ContainsFunc(j.Findings, func(f rules.Finding) bool { return f.Severity == rules.Error })
		})
}

func describeJarError(path string, err error) error {
	var damage jar.DamageError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: no such file", path)
	case errors.As(err, &damage):
		return fmt.Errorf("%s is damaged: %w. Delete it, and download or build it again", path, err)
	}
	return fmt.Errorf("%s: %w", path, err)
}

// jarReader reads each jar once in its life. A hook takes what is kept, and reads only a jar that takes a moment.
func (b *buildFlags) jarReader(ctx context.Context) check.JarReader {
	cache := jar.UserCache()
	if b.hook && !b.exact {
		cache.MaxSize = 16 << 20
	}
	return func(path string) (*jar.Contents, error) {
		return cache.Read(path, func() (*jar.Contents, error) { return readJar(ctx, path, false) })
	}
}

// readJar shows its progress on a terminal, once it has taken long enough for that to be seen.
func readJar(ctx context.Context, path string, samples bool) (*jar.Contents, error) {
	const interval, longestName = 200 * time.Millisecond, 60
	options := jar.Options{Samples: samples}
	if terminal := progress(); terminal != nil {
		name, line, shown := strings.ReplaceAll(report.Printable(filepath.Base(path)), "\n", " "), "", time.Now()
		options.Progress = func(done, total int64) {
			if time.Since(shown) >= interval {
				line, shown = fmt.Sprintf("Reading %.*s: %d%%", longestName, name, 100*done/max(total, 1)), time.Now()
				fmt.Fprint(terminal, "\r"+line)
			}
		}
		defer func() { fmt.Fprint(terminal, "\r"+strings.Repeat(" ", len(line))+"\r") }()
	}
	return jar.Read(ctx, path, options)
}
