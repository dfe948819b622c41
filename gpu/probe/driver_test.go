//go:build realtools && linux

package probe

import (
	"bytes"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"depcheck/gpu"
)

// driverCases run against the fake libraries in testdata. The result must start with want; see summary.
var driverCases = []struct{ name, libraries, env, flags, want string }{
	{"healthy", "nvml cuda", "", "-smoke", "535.104.05; Slow Card 6.1 passed; Fast Card 8.6 passed."},
	{"no smoke, no cuInit", "nvml cuda", "FAKE_cuInit=crash", "", "535.104.05; Slow Card 6.1; Fast Card 8.6."},
	{"one card visible", "nvml cuda", "CUDA_VISIBLE_DEVICES=0", "-smoke", "535.104.05; Slow Card 6.1; Fast Card 8.6 passed."},
	{"all hidden", "nvml cuda", "CUDA_VISIBLE_DEVICES=", "-smoke", "535.104.05; Slow Card 6.1; Fast Card 8.6."},
	{"JIT turned off", "nvml cuda", "CUDA_DISABLE_PTX_JIT=1", "-smoke", "535.104.05; Slow Card 6.1 passed"},
	{"old driver", "old-nvml old-cuda", "CUDA_VISIBLE_DEVICES=1", "-smoke", "535.104.05; Slow Card 6.1 passed; Fast Card 8.6."},
	{"no NVML", "cuda", "CUDA_VISIBLE_DEVICES=", "", "535.104.05; Slow Card 6.1; Fast Card 8.6."},
	{"NVML alone crashes", "nvml cuda", "FAKE_nvmlInit=crash", "", "535.104.05; Slow Card 6.1; Fast Card 8.6."},
	{"no driver", "", "", "-smoke", "none."},
	{"no libcuda", "nvml", "", "-smoke", "535.104.05 no-cuda-library (the driver is running, but the loader finds no libcuda.so.1); Slow Card"},
	{"empty libcuda", "nvml empty", "", "", "535.104.05 no-cuda-library (libcuda.so.1 cannot be loaded: DIR/empty/libcuda.so.1: file too short)"},
	{"stub", "nvml cuda", "FAKE_cuDriverGetVersion=34 FAKE_cuInit=crash", "", "535.104.05 stub (the loader picks DIR/cuda/libcuda.so.535.104.05)"},
	{"stub with smoke", "nvml cuda", "FAKE_cuInit=34", "-smoke", "535.104.05 stub"},
	{"mismatch", "nvml cuda", "FAKE_nvmlInit=18 FAKE_cuInit=803", "", "535.104.05 mismatch (the CUDA library does not match"},
	{"upgrade without a reboot", "nvml cuda", "FAKE_nvmlInit=18 FAKE_cuInit=804", "-smoke", "535.104.05 mismatch"},
	{"not loaded", "nvml cuda", "FAKE_nvmlInit=9 FAKE_cuInit=100", "", "535.104.05 not-loaded"},
	{"no permission", "nvml cuda", "FAKE_nvmlInit=4 FAKE_cuInit=100", "-smoke", "535.104.05 no-permission"},
	{"compat works", "nvml compat", "", "", "535.104.05 compat 570.26; Slow Card"},
	{"compat refused", "nvml compat", "FAKE_cuInit=804", "", "535.104.05 compat 570.26 compat-unsupported (the running kernel module is 535.104.05, and"},
	{"cuInit fails", "nvml cuda", "FAKE_cuInit=999", "-smoke", "535.104.05 init-fails (the driver is in a bad state"},
	{"cuInit finds nothing", "nvml cuda", "FAKE_cuInit=100", "-smoke", "535.104.05 init-fails (CUDA finds no card"},
	{"cuInit hangs", "nvml cuda", "FAKE_cuInit=hang", "-smoke -timeout=1s", "535.104.05 hangs (cuInit did not finish within 1s); Slow Card"},
	{"NVML hangs", "nvml cuda", "FAKE_nvmlInit=hang", "-timeout=1s", "535.104.05 hangs (nvmlInit did not finish within 1s)."},
	{"cuInit crashes", "nvml cuda", "FAKE_cuInit=crash", "-smoke", "535.104.05 crashes (cuInit killed"},
	{"cuInit exits", "nvml cuda", "FAKE_cuInit=exit", "-smoke", "535.104.05 crashes (cuInit killed"},
	{"loading crashes", "nvml cuda", "FAKE_load=crash", "", "535.104.05 crashes (loading libcuda.so.1 killed"},
	{"out of memory", "nvml cuda", "FAKE_cuCtxCreate=2", "-smoke", "535.104.05; Slow Card 6.1 passed; Fast Card 8.6 failed (the card is out of memory"},
	{"busy", "nvml cuda", "FAKE_cuCtxCreate=46", "-smoke", "535.104.05; Slow Card 6.1 passed; Fast Card 8.6 failed (the card is busy"},
	{"wrong answer", "nvml cuda", "FAKE_wrong=1", "-smoke", "535.104.05; Slow Card 6.1 failed (the kernel ran, and 1 of its 256 results were wrong)"},
	{"kernel hangs", "nvml cuda", "FAKE_cuLaunchKernel=hang", "-smoke -timeout=1s", "535.104.05; Slow Card 6.1; Fast Card 8.6 failed (the test kernel did not finish"},
}

func TestFakeDrivers(t *testing.T) {
	if _, err := os.Stat("/proc/driver/nvidia"); err == nil {
		t.Skip("a real driver would answer in place of the absent fakes")
	}
	fakes := buildFakes(t)
	for _, cgo := range []string{"0", "1"} {
		program := buildProbe(t, cgo, "")
		for _, c := range driverCases {
			t.Run("cgo="+cgo+"/"+c.name, func(t *testing.T) {
				command := exec.Command(program, strings.Fields(c.flags)...)
				command.Env = append(strings.Fields(c.env), libraryPath(fakes, c.libraries))
				if got := strings.ReplaceAll(summary(output(t, command, "")), fakes, "DIR"); !strings.HasPrefix(got, c.want) {
					t.Errorf("\n got %s\nwant %s", got, c.want)
				}
			})
		}
		t.Run("cgo="+cgo+"/the current directory is not searched", func(t *testing.T) {
			command := exec.Command(program)
			command.Dir, command.Env = filepath.Join(fakes, "cuda"), []string{"LD_LIBRARY_PATH=/nowhere:"}
			if m := output(t, command, ""); !m.Driver.Absent {
				t.Errorf("the library was loaded: %+v", m.Driver)
			}
		})
		for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
			t.Run(fmt.Sprintf("cgo=%s/no child outlives %s", cgo, signal), func(t *testing.T) { checkNoOrphan(t, program, fakes, signal) })
		}
	}
}

func checkNoOrphan(t *testing.T, program, fakes string, signal os.Signal) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	command := exec.Command(program, "-smoke")
	command.Env = []string{libraryPath(fakes, "nvml cuda"), "FAKE_load=hang", "FAKE_PID_FILE=" + pidFile}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	var pid []byte
	await(t, "the child to hang", func() bool {
		pid, _ = os.ReadFile(pidFile)
		return bytes.HasSuffix(pid, []byte("\n"))
	})
	_ = command.Process.Signal(signal)
	_ = command.Wait()
	await(t, "the child to end", func() bool {
		status, err := os.ReadFile("/proc/" + string(bytes.TrimSpace(pid)) + "/status")
		return err != nil || bytes.Contains(status, []byte("zombie"))
	})
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

func TestNoDriverBuildIsStatic(t *testing.T) {
	program := buildProbe(t, "0", "nodriver")
	file, err := elf.Open(program)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if file.Section(".interp") != nil {
		t.Error("the program needs a loader")
	}
	if m := output(t, exec.Command(program), "cannot ask the NVIDIA driver"); m.GPUs != nil || m.Driver != (gpu.Driver{}) || m.Toolkits == nil {
		t.Errorf("got\n%s", m.YAML())
	}
}

func buildProbe(t *testing.T, cgo, tags string) string {
	program := filepath.Join(t.TempDir(), "machine")
	command := exec.Command("go", "build", "-tags="+tags, "-o", program, "./testdata/machine")
	command.Env = append(os.Environ(), "CGO_ENABLED="+cgo)
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// buildFakes returns a directory with one below it for each fake library.
func buildFakes(t *testing.T) string {
	const script = `
		fake() { mkdir "$0/$1"; cc -shared -fPIC $5 -o "$0/$1/$3.so.$4" "testdata/$2.c"; ln -s "$3.so.$4" "$0/$1/$3.so.1"; }
		fake nvml nvml libnvidia-ml 535.104.05
		fake old-nvml nvml libnvidia-ml 535.104.05 -DOLD
		fake cuda cuda libcuda 535.104.05
		fake old-cuda cuda libcuda 535.104.05 -DOLD
		fake compat cuda libcuda 570.26
		mkdir "$0/empty"; touch "$0/empty/libcuda.so.1"`
	dir := t.TempDir()
	if out, err := exec.Command("sh", "-ec", script, dir).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return dir
}

func libraryPath(fakes, libraries string) string {
	return "LD_LIBRARY_PATH=" + fakes + "/" + strings.ReplaceAll(libraries, " ", ":"+fakes+"/")
}

// output runs the program, which must print a machine file, the limitation if there is one, and nothing of the driver's.
func output(t *testing.T, command *exec.Cmd, limitation string) *gpu.Machine {
	t.Helper()
	var stderr strings.Builder
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil || (stderr.Len() == 0) != (limitation == "") || !strings.Contains(stderr.String(), limitation) {
		t.Fatalf("%v, and on stderr %q", err, stderr.String())
	}
	m, err := gpu.Parse("out.yaml", string(out))
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return m
}
