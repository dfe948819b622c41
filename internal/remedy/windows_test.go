//go:build realtools && linux && amd64

package remedy

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"depcheck/gpu"
	"depcheck/internal/e2e/testtools"
	"depcheck/internal/e2e/testtools/powershell"
	"depcheck/internal/e2e/testtools/wine"
)

var hostileNames = []string{"my cuda", "R&D", "it's", "it’s", "$env:OS $(1)", "%OS% 100%", "a`b", "[x] (y) {z}", "a,b@c#d^e!f", "Jörg 中"}

// printers stand in for the installers, and show their arguments as a program gets them.
const printers = `
function conda { /usr/bin/printf '%s|' @args; '' }
function py { /usr/bin/printf '%s|' @args; '' }
`

func TestPowerShellTakesEveryStepAsMeant(t *testing.T) {
	m := &gpu.Machine{OS: "windows", Arch: "x86_64", Env: map[string]string{"CUDA_PATH": `C:\old`}}
	script, want := printers, ""
	for _, name := range hostileNames {
		home := `C:\Users\` + name
		script += "Set-Variable HOME -Force " + powerShellPath(home) + "; $env:USERNAME = " + powerShellPath(name) + "\n"
		for _, c := range []struct {
			step Step
			// arguments are the installer's, and then is the value of the variable, which was "old".
			arguments, variable, then string
		}{
			{Step{Action: AddToPath, Variable: "PATH", Value: `D:\` + name}, "", "PATH", `D:\` + name + ";old"},
			{Step{Action: AddToPath, Variable: "PATH", Value: `~\` + name}, "", "PATH", home + `\` + name + ";old"},
			{Step{Action: SetVariable, Variable: "CUDA_PATH", Value: `D:\%USERNAME%\` + name}, "", "CUDA_PATH", `D:\` + name + `\` + name},
			{Step{Action: SetVariable, Variable: "CUDA_VISIBLE_DEVICES", Value: "-1"}, "", "CUDA_VISIBLE_DEVICES", "-1"},
			{Step{Action: UnsetVariable, Variable: "CUDA_PATH"}, "", "CUDA_PATH", ""},
			{
				Step{Action: InstallToolkit, Value: "12.6"}, `create|-y|-p|~\cuda-12.6|--override-channels|-c|conda-forge|cuda-libraries|cuda-cudart-dev|cuda-version=12.6|`,
				"CUDA_PATH", home + `\cuda-12.6\Library`,
			},
			{
				Step{Action: InstallCuDNN, Value: "9", CUDA: "12"}, `-m|pip|install|--no-deps|--target|~\cudnn-9-cuda-12|nvidia-cudnn-cu12>=9,<10|`,
				"PATH", home + `\cudnn-9-cuda-12\nvidia\cudnn\bin;old`,
			},
			{Step{Action: InstallJava, Value: "17"}, `create|-y|-p|~\jdk-17|--override-channels|-c|conda-forge|openjdk=17|`, "JAVA_HOME", home + `\jdk-17\Library\lib\jvm`},
			{Step{Action: InstallZlib}, `create|-y|-p|~\zlib-wapi|--override-channels|-c|conda-forge|libzlib-wapi|`, "PATH", home + `\zlib-wapi\Library\bin;old`},
		} {
			_, commands, _ := strings.Cut(c.step.Text(m), "\n")
			if c.arguments != "" {
				want += strings.Replace(c.arguments, "~", home, 1) + "\n"
			}
			script += "$env:" + c.variable + " = 'old'\n" + commands + "\n\"$env:" + c.variable + "\"\n"
			want += c.then + "\n"
		}
	}
	compareLines(t, powershell.Run(t, script), want)
}

func TestPowerShellSetsAsideEachCopyOfAJDKsRuntime(t *testing.T) {
	root, script := t.TempDir(), ""
	folders := []string{"bin", "jre/bin"}
	for _, name := range hostileNames {
		for _, folder := range folders {
			if err := os.CopyFS(filepath.Join(root, name, folder), fstest.MapFS{gpu.MSVCP: {}, "msvcp140_1.dll": {}}); err != nil {
				t.Fatal(err)
			}
		}
		_, command, _ := strings.Cut(Step{Action: RetireVisualC, Value: filepath.Join(root, name)}.Text(&gpu.Machine{OS: "windows"}), "\n")
		script += command + "\n"
	}
	powershell.Run(t, script)
	for _, name := range hostileNames {
		for _, folder := range folders {
			left, _ := fs.Glob(os.DirFS(filepath.Join(root, name, folder)), "*")
			compareLines(t, strings.Join(left, " "), "msvcp140.dll.old msvcp140_1.dll")
		}
	}
}

const printArguments = `
-- arguments.c --
#include <stdio.h>
#include <windows.h>
int wmain(int count, wchar_t **arguments) {
    char text[999];
    for (int i = 1; i < count; i++)
        WideCharToMultiByte(CP_UTF8, 0, arguments[i], -1, text, sizeof text, 0, 0), puts(text);
    return 0;
}
`

func TestWindowsShellsTakeAnArgumentAsOneWord(t *testing.T) {
	arguments := []string{"-Pgpu", "-Dkind=gpu", "-Djavacpp.platform=windows-x86_64", "-Pa,b", "-Dx.y", ":app:dependencies", "aws:g5.xlarge", `C:\machines\a.yaml`, "1.10"}
	var forPowerShell, forCmd, wantOfCmd string
	for _, argument := range append(arguments, hostileNames...) {
		quoted := Argument("windows", argument)
		forPowerShell += " " + quoted
		// No quoting keeps $, ` and % from both shells, so those are quoted for PowerShell. A batch file is not in UTF-8.
		if !strings.ContainsAny(argument, "$`%") && !strings.ContainsFunc(argument, func(r rune) bool { return r > unicode.MaxASCII }) {
			forCmd, wantOfCmd = forCmd+" "+quoted, wantOfCmd+argument+"\r\n"
		}
	}
	compareLines(t, powershell.Run(t, `/usr/bin/printf '%s\n'`+forPowerShell), strings.Join(append(arguments, hostileNames...), "\n")+"\n")

	dir := testtools.Project(t, printArguments+"-- run.bat --\n@arguments.exe"+forCmd+"\r\n")
	batch := wine.Command(t, "cmd", "/c", "run.bat")
	var output []byte
	for _, cmd := range []*exec.Cmd{exec.Command("x86_64-w64-mingw32-gcc", "-municode", "-o", "arguments.exe", "arguments.c"), batch} {
		var err error
		cmd.Dir = dir
		if output, err = cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	compareLines(t, string(output), wantOfCmd)
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines := strings.Split(got, "\n")
	for i, line := range strings.Split(want, "\n") {
		if i >= len(gotLines) || gotLines[i] != line {
			t.Fatalf("line %d is not %q:\n%s", i+1, line, strings.Join(gotLines[min(i, len(gotLines)):min(i+3, len(gotLines))], "\n"))
		}
	}
}
