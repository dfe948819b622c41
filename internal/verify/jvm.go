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

	"depcheck/gpu"
	"depcheck/internal/exact"
)

const (
	// maxLog is how much of the start of a JVM's output is kept. That is where the causes are.
	maxLog = 4 << 20
	// lingering is how long to wait for a stray process that holds the output open.
	lingering = 2 * time.Second
)

// mavenJava returns the launcher for a Maven module: its toolchain's, or else the one that mvn itself takes.
func mavenJava(toolchain int, machine *gpu.Machine) (string, error) {
	home := os.Getenv("JAVA_HOME")
	if toolchain != 0 && toolchain != machine.Java.Version {
		i := slices.IndexFunc(machine.OtherJavas, func(java gpu.Java) bool { return java.Version == toolchain })
		if i < 0 {
			return "", fmt.Errorf("the build's toolchain is Java %d, and depcheck finds none; set JAVA_HOME to it", toolchain)
		}
		// A machine's paths leave out the user's name.
		home = strings.NewReplacer("$USER", os.Getenv("USER"), "%USERNAME%", os.Getenv("USERNAME")).Replace(machine.OtherJavas[i].Home)
		if rest, inHome := strings.CutPrefix(home, "~"); inHome {
			user, err := os.UserHomeDir()
			return filepath.Join(user, rest, "bin", "java"), err
		}
	}
	if home == "" {
		return exec.LookPath("java")
	}
	return filepath.Join(home, "bin", "java"), nil
}

// trace is what one JVM left behind.
type trace struct {
	// facts are those that DepcheckVerify.java writes.
	facts    map[string]string
	log      string
	timedOut bool
}

// runJVM starts the program with a job, "multiply" or "ask-cuda". The program's failure is no error.
func runJVM(ctx context.Context, r exact.Runtime, job string, limit time.Duration) (trace, error) {
	java, err := exec.LookPath(r.Java)
	if err != nil {
		return trace{}, fmt.Errorf("the build's JVM cannot be started: %w", err)
	}
	scratch, err := os.MkdirTemp("", "depcheck")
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
	cmd, err := exact.Command(limited, java, slices.Concat(crashReport, r.Options, []string{"-cp", jar, mainClass, factsFile, job}))
	if err != nil {
		return trace{}, err
	}
	output := &head{}
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = os.Environ(), output, output, lingering
	if info, err := os.Stat(r.WorkingDir); err == nil && info.IsDir() {
		cmd.Dir = r.WorkingDir
	}
	for name, value := range r.Variables {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	// The program ends itself when this closes, which it does even if depcheck is killed.
	if _, err := cmd.StdinPipe(); err != nil {
		return trace{}, err
	}
	if err := cmd.Run(); ctx.Err() != nil || cmd.ProcessState == nil && limited.Err() == nil {
		return trace{}, errors.Join(ctx.Err(), err)
	}

	t := trace{facts: map[string]string{}, log: output.text.String(), timedOut: limited.Err() != nil}
	written, _ := os.ReadFile(factsFile) // a JVM that refuses an option writes none
	for line := range strings.Lines(string(written)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		t.facts[name] = value
	}
	return t, nil
}

// head keeps the first maxLog bytes that are written to it.
type head struct{ text bytes.Buffer }

func (h *head) Write(output []byte) (int, error) {
	h.text.Write(output[:min(len(output), maxLog-h.text.Len())])
	return len(output), nil
}
