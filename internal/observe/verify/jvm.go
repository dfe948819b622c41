package verify

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"depcheck/internal/base/interrupt"
	"depcheck/internal/program/exact"
	"depcheck/rules"
)

const (
	// maxLog is how much of the start of a JVM's output is kept. That is where the causes are.
	maxLog = 4 << 20
	// lingering is how long to wait for a stray process that holds the output open.
	lingering = 2 * time.Second
)

// trace is what one JVM left behind: its log, and what Facts.java writes, as far as the program gets.
type trace struct {
	log      string
	timedOut bool
	// java is the JVM's version, backend what computes in the library's own words, and result "right" or "wrong".
	java, backend, result string
	// lacks is a class or method that the program calls, and the classpath does not have.
	lacks string
	// device is where the work was seen to be done.
	device rules.Verdict
}

func readFacts(file string) map[string]string {
	facts := map[string]string{}
	written, _ := os.ReadFile(file) // a JVM that refuses an option writes none
	for line := range strings.Lines(string(written)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		facts[name] = value
	}
	return facts
}

// runJVM starts the program with one of the jobs in Verify.java. The program's failure is no error.
func runJVM(ctx context.Context, r exact.Runtime, job string, use rules.Use, limit time.Duration) (trace, error) {
	java, err := exec.LookPath(r.Java)
	if err != nil {
		return trace{}, fmt.Errorf("the build's JVM cannot be started: %w", err)
	}
	scratch, err := interrupt.TempDir("depcheck")
	if err != nil {
		return trace{}, err
	}
	defer os.RemoveAll(scratch)
	jar, factsFile := filepath.Join(scratch, "verify.jar"), filepath.Join(scratch, "facts.txt")
	if err := writeJar(jar, r.Classpath); err != nil {
		return trace{}, err
	}

	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	// A crash in native code would leave its report in the project.
	crashReport := []string{"-XX:ErrorFile=" + filepath.Join(scratch, "crash.txt")}
	program := []string{"-cp", jar, mainClass, factsFile, job, string(use.Asking)}
	cmd, err := exact.Command(limited, java, slices.Concat(crashReport, r.Options, program, use.Loads))
	if err != nil {
		return trace{}, err
	}
	output := &head{}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = output, output, lingering
	// DJL would otherwise report this run to its makers.
	cmd.Env = append(os.Environ(), "OPT_OUT_TRACKING=true")
	if info, err := os.Stat(r.WorkingDir); err == nil && info.IsDir() {
		cmd.Dir = r.WorkingDir
	}
	for name, value := range r.Variables {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	// The program ends itself when this closes, which it does even if depcheck is killed. On Windows, exact.Run sees to that.
	if _, err := cmd.StdinPipe(); err != nil {
		return trace{}, err
	}
	err = exact.Run(cmd)
	timedOut, neverStarted := limited.Err() != nil, cmd.ProcessState == nil
	if ctx.Err() != nil || neverStarted && !timedOut {
		return trace{}, errors.Join(ctx.Err(), err)
	}
	facts := readFacts(factsFile)
	return trace{
		log: output.text.String(), timedOut: timedOut,
		java: facts["java"], backend: facts["backend"], result: facts["result"], lacks: facts["lacks"], device: rules.Verdict(facts["device"]),
	}, nil
}

// head keeps the first maxLog bytes that are written to it.
type head struct{ text bytes.Buffer }

func (h *head) Write(output []byte) (int, error) {
	h.text.Write(output[:min(len(output), maxLog-h.text.Len())])
	return len(output), nil
}
