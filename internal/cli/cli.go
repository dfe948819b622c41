// Package cli is the command line: its commands, flags and exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"depcheck/gpu/probe"
	"depcheck/internal/report"
	"depcheck/internal/spelling"
)

// The exit statuses.
const (
	exitClean = iota
	exitFindings
	exitBadInput
	exitBug
	exitInterrupted = 130
)

// version is set by the linker in a release.
var version string

// releaseName is the release, or else what Go recorded of the clone that this was built in.
func releaseName() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// errFindings ends a command that has reported something at the failing level.
var errFindings = errors.New("findings at the failing level")

// command is one of depcheck's verbs.
type command struct {
	name, arguments, summary string
	examples                 []string
	// setUp declares the flags, and returns what runs once they are parsed.
	setUp func(flags *pflag.FlagSet) runner
}

type runner func(ctx context.Context, arguments []string) error

func commands() []command {
	return []command{checkCommand, fixCommand, machineCommand, depsCommand, explainCommand, inspectCommand, verifyCommand, initCommand, completionCommand()}
}

// Main runs depcheck with the process's arguments, and returns its exit status.
func Main() (status int) {
	probe.RunChild()
	collectLate()
	defer func() {
		if problem := recover(); problem != nil {
			fmt.Fprintf(os.Stderr, "depcheck failed, through a fault of its own: %s\n%s", report.Printable(fmt.Sprint(problem)), debug.Stack())
			status = exitBug
		}
	}()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	switch err := dispatch(ctx, os.Args[1:]); {
	case ctx.Err() != nil:
		return exitInterrupted
	case errors.Is(err, errFindings):
		return exitFindings
	case err != nil:
		fmt.Fprintln(os.Stderr, "depcheck: "+report.Printable(err.Error()))
		return exitBadInput
	}
	return exitClean
}

func dispatch(ctx context.Context, arguments []string) error {
	if len(arguments) > 0 && arguments[0] == "help" {
		arguments = append(arguments[1:], "--help")
	}
	chosen, named := commandIn(arguments)
	if named {
		arguments = arguments[1:]
	}
	flags := pflag.NewFlagSet(chosen.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	run := chosen.setUp(flags)
	showVersion := flags.Bool("version", false, "print depcheck's version")
	switch err := flags.Parse(arguments); {
	case errors.Is(err, pflag.ErrHelp):
		printHelp(chosen, flags, !named)
		return nil
	case err != nil:
		return fmt.Errorf("%w; `depcheck %s --help` lists the flags", err, chosen.name)
	case *showVersion:
		fmt.Printf("depcheck %s (%s/%s)\n", releaseName(), runtime.GOOS, runtime.GOARCH)
		return nil
	}
	if !named && flags.NArg() > 0 && isNoPath(flags.Arg(0)) {
		var names []string
		for _, c := range commands() {
			names = append(names, c.name)
		}
		if nearest := spelling.Nearest(flags.Arg(0), names); nearest != flags.Arg(0) {
			return fmt.Errorf("%s: no such file or directory, and no such command; the nearest is `depcheck %s`", flags.Arg(0), nearest)
		}
		return fmt.Errorf("the command comes before its flags: `depcheck %s ...`", flags.Arg(0))
	}
	if err := spareInputs(flags, namedInputs(flags)); err != nil {
		return err
	}
	return run(ctx, flags.Args())
}

// isNoPath reports whether an argument is a bare word that names no file.
func isNoPath(argument string) bool {
	_, err := os.Lstat(argument)
	return err != nil && argument != "" && !strings.ContainsAny(argument, `./\`)
}

// commandIn returns the command that the arguments start with, or the default one.
func commandIn(arguments []string) (c command, named bool) {
	if i := slices.IndexFunc(commands(), func(c command) bool { return len(arguments) > 0 && c.name == arguments[0] }); i >= 0 {
		return commands()[i], true
	}
	return checkCommand, false
}
