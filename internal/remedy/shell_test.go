package remedy

import (
	"os/exec"
	"testing"

	"depcheck/gpu"
)

func TestAShellTakesTheDirectoryAsText(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh here")
	}
	for dir, want := range map[string]string{
		"/opt/my cuda/lib":        "/opt/my cuda/lib",
		"/opt/it's/$(echo x)`y`;": "/opt/it's/$(echo x)`y`;",
		"~/conda envs/lib":        "/home/me/conda envs/lib",
		"/scratch/$USER/lib":      "/scratch/me/lib",
	} {
		line := Step{Action: AddToPath, Variable: "LD_LIBRARY_PATH", Value: dir}.Text(&gpu.Machine{OS: "linux"})
		shell := exec.Command("sh", "-c", line+`; printf %s "$LD_LIBRARY_PATH"`)
		shell.Env = []string{"HOME=/home/me", "USER=me", "LD_LIBRARY_PATH=/old"}
		if got, err := shell.Output(); err != nil || string(got) != want+":/old" {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}

func TestPowerShellSteps(t *testing.T) {
	for want, step := range map[string]Step{
		`$env:PATH = 'C:\it''s $x\bin;' + $env:PATH`:              {Action: AddToPath, Variable: "PATH", Value: `C:\it's $x\bin`},
		`$env:PATH = $HOME + '\conda\bin;' + $env:PATH`:           {Action: AddToPath, Variable: "PATH", Value: `~\conda\bin`},
		`$env:PATH = 'D:\' + $env:USERNAME + '\bin;' + $env:PATH`: {Action: AddToPath, Variable: "PATH", Value: `D:\%USERNAME%\bin`},
		`$env:CUDA_VISIBLE_DEVICES = 'GPU-1'`:                     {Action: SetVariable, Variable: "CUDA_VISIBLE_DEVICES", Value: "GPU-1"},
		`Remove-Item Env:BACKEND_PRIORITY_CPU`:                    {Action: UnsetVariable, Variable: "BACKEND_PRIORITY_CPU", Value: ""},
	} {
		if got := step.Text(&gpu.Machine{OS: "windows"}); got != "in PowerShell:\n"+want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
