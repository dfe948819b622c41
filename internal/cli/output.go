package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"depcheck/internal/base/interrupt"
	"depcheck/internal/base/words"
	"depcheck/internal/check"
	"depcheck/internal/config"
	"depcheck/internal/report"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "WORD" }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("it takes %s", words.Or(c.allowed))
	}
	c.value = value
	return nil
}

// choiceFlag declares such a flag. The first word is its default.
func choiceFlag(flags *pflag.FlagSet, name, usage string, allowed ...string) *choice {
	c := &choice{allowed[0], allowed}
	flags.Var(c, name, usage+": "+words.Or(allowed))
	return c
}

// outputFlags say in what form the answer goes where.
type outputFlags struct {
	format *choice
	file   string
}

func (o *outputFlags) declare(flags *pflag.FlagSet, formats ...string) {
	if len(formats) > 0 {
		o.format = choiceFlag(flags, "format", "the report's form", formats...)
	}
	flags.StringVarP(&o.file, "output", "o", "", "write to this `FILE`, not to standard output")
}

// write runs a report against the chosen destination.
func (o *outputFlags) write(report func(out io.Writer, colour bool) error) (err error) {
	file := os.Stdout
	if o.file != "" {
		if info, err := os.Stat(o.file); err != nil || info.Mode().IsRegular() {
			return writeWhole(o.file, report)
		}
		if file, err = os.Create(o.file); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, file.Close()) }()
	}
	buffered := bufio.NewWriter(file)
	return errors.Join(report(buffered, wantsColour(file)), buffered.Flush())
}

// show writes a document in the chosen form.
func (o *outputFlags) show(doc report.Document) error {
	return o.write(func(out io.Writer, colour bool) error { return report.Write(out, doc, o.format.value, colour) })
}

// print writes a text that has no other form.
func (o *outputFlags) print(text string) error {
	return o.write(func(out io.Writer, _ bool) error {
		_, err := io.WriteString(out, text)
		return err
	})
}

// writeWhole leaves a file, at Ctrl-C, either as it was or with all of the report.
func writeWhole(name string, report func(out io.Writer, colour bool) error) error {
	var text bytes.Buffer
	if err := report(&text, false); err != nil {
		return err
	}
	defer interrupt.Hold()()
	return os.WriteFile(name, text.Bytes(), 0o666)
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func wantsColour(file *os.File) bool {
	return isTerminal(file) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// progress is where a slow step says what it is doing: the terminal, or nowhere.
func progress() io.Writer {
	if isTerminal(os.Stderr) {
		return os.Stderr
	}
	return nil
}

var errOverwrite = errors.New("--output would overwrite an input")

// spareInputs refuses an --output that is one of the inputs, under any name. "-" is standard input.
func spareInputs(flags *pflag.FlagSet, inputs []string) error {
	name, _ := flags.GetString("output")
	output, err := os.Stat(name)
	isOutput := func(path string) bool {
		input, err := os.Stat(path)
		if path == "-" {
			input, err = os.Stdin.Stat()
		}
		return err == nil && os.SameFile(input, output)
	}
	if err == nil && output.Mode().IsRegular() && slices.ContainsFunc(inputs, isOutput) {
		return fmt.Errorf("%w, %s; name another file", errOverwrite, name)
	}
	return nil
}

// namedInputs returns the files that the flags name.
func namedInputs(flags *pflag.FlagSet) []string {
	from, _ := flags.GetStringArray("from")
	machines, _ := flags.GetStringArray("machine")
	classpath, _ := flags.GetString("classpath")
	image, _ := flags.GetString("image")
	return slices.Concat(from, allMachineFiles(hosts(machines...)), []string{classpath, image})
}

// inputs returns the files that have been read for a build so far.
func (b *openBuild) inputs(root check.Root) []string {
	return slices.Concat(b.tree.Seen(), allMachineFiles(b.settings.Machines), []string{root.Nearest(config.FileName), root.Packaged})
}

func allMachineFiles(entries []config.Machine) (all []string) {
	for _, entry := range entries {
		paths, _ := machineFiles(cmp.Or(entry.Host, "none")) // loadTargets reports what is wrong with one
		all = append(all, paths...)
	}
	return all
}
