package driver

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Run does a job in a child process, which may stay silent for at most patience at a time.
func Run(ctx context.Context, job Job, patience time.Duration) Report {
	return run(ctx, job, nil, patience)
}

// RunImage has a child load GPU code on each visible card.
func RunImage(ctx context.Context, image []byte, patience time.Duration) Report {
	return run(ctx, tryImage, image, patience)
}

func run(ctx context.Context, job Job, image []byte, patience time.Duration) Report {
	child, output, err := start(job, image)
	if err != nil {
		return Report{End: NotRun}
	}
	// Nobody waits for the child to be gone: releasing a GPU takes as long as the job did, and a process stuck in the
	// kernel module cannot be killed at all.
	defer func() {
		_ = child.Process.Kill()
		go func() { _ = child.Wait() }()
	}()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	reports := make(chan Report)
	go read(ctx, output, reports)

	var latest Report
	for {
		select {
		case report, open := <-reports:
			if !open {
				return stopped(ctx, latest, Crashed)
			}
			if report.Step == "" {
				return report
			}
			latest = report
		case <-time.After(patience):
			return stopped(ctx, latest, Hung)
		case <-ctx.Done():
			return Report{End: NotRun}
		}
	}
}

// stopped returns the report of a child that did not finish. The driver is not to blame for one that was interrupted,
// or never reached it.
func stopped(ctx context.Context, latest Report, end End) Report {
	if ctx.Err() != nil || latest.Step == "" {
		return Report{End: NotRun}
	}
	latest.End = end
	return latest
}

var (
	// starting is read-locked while a child is being started, and guards mayStart.
	starting sync.RWMutex
	mayStart = true

	errExiting = errors.New("the program is about to exit")
)

// StopStarting waits for the children that are being started, and lets no other start. Windows creates a process
// suspended, so one whose parent ends in the middle of that stays for ever.
func StopStarting() {
	starting.Lock()
	defer starting.Unlock()
	mayStart = false
}

func start(job Job, image []byte) (*exec.Cmd, io.Reader, error) {
	starting.RLock()
	defer starting.RUnlock()
	if !mayStart {
		return nil, nil, errExiting
	}
	self, err := os.Executable()
	if err != nil {
		return nil, nil, err
	}
	child := exec.Command(self, childFlag, string(job))
	child.Args[0] = os.Args[0] // for programs that choose what to be by their name
	child.Env = environment(job)
	// An empty entry in LD_LIBRARY_PATH means the current directory, and a libcuda there would be the project's code.
	child.Dir = filepath.VolumeName(self) + string(filepath.Separator)
	input, inErr := child.StdinPipe()
	output, outErr := child.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, nil, err
	}
	if err := child.Start(); err != nil {
		return nil, nil, err
	}
	// If this fails the child is gone, which its output shows.
	go func() { _ = json.NewEncoder(input).Encode(image) }()
	return child, output, nil
}

func environment(job Job) []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(entry), "=")
		// The smoke kernel is PTX, and should not fail for a setting that a project's own kernels may not mind.
		return job != tryImage && name == "CUDA_DISABLE_PTX_JIT" || job == ListCUDA && name == "CUDA_VISIBLE_DEVICES"
	})
	// One work queue in place of eight halves the time to create a context.
	return append(env, "CUDA_DEVICE_MAX_CONNECTIONS=1", "GOTRACEBACK=none")
}

// read passes on the reports among the child's output, and closes the channel when that ends.
func read(ctx context.Context, output io.Reader, reports chan<- Report) {
	defer close(reports)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var report Report
		if encoded, ok := bytes.CutPrefix(lines.Bytes(), []byte(marker)); !ok || json.Unmarshal(encoded, &report) != nil {
			continue
		}
		select {
		case reports <- report:
		case <-ctx.Done():
			return
		}
	}
}
