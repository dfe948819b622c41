//go:build realtools && linux

package probe

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestLoad(t *testing.T) {
	if _, err := os.Stat("/proc/driver/nvidia"); err == nil {
		t.Skip("a real driver would answer in place of the absent fakes")
	}
	fakes, program, image := buildFakes(t), buildProbe(t, "0", ""), filepath.Join(t.TempDir(), "image")
	// It is larger than a pipe holds.
	if err := os.WriteFile(image, append([]byte("fat\x008"), make([]byte, 1<<20)...), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ libraries, env, want string }{
		{"cuda", "", "[{Fast Card  0} {Slow Card it has no code that this card can run (error 209 from cuModuleLoadData) 209}]"},
		{"cuda", "CUDA_VISIBLE_DEVICES=0 CUDA_DISABLE_PTX_JIT=1", "[{Fast Card it would have to be compiled from PTX"},
		{"cuda", "FAKE_cuModuleLoadData=crash", "[{Fast Card cuModuleLoadData killed the process that asked for it 0}]"},
		{"cuda", "CUDA_VISIBLE_DEVICES=", "[] CUDA finds no card"},
		{"", "", "[] no NVIDIA driver is installed"},
	} {
		command := exec.Command(program, "-load", image)
		command.Env = append(strings.Fields(c.env), libraryPath(fakes, c.libraries))
		if got, err := command.Output(); err != nil || !strings.HasPrefix(string(got), c.want) {
			t.Errorf("%s: %v\n got %s\nwant %s", c.env, err, got, c.want)
		}
	}
}
