package remedy

import (
	"strings"

	"depcheck/gpu"
)

// shell is the notation of a system's command line.
type shell struct {
	variable func(Step) string
	path     func(string) string
	// then ends a command that another follows. Windows' own PowerShell has no &&.
	then, python string
	// hint names the shell, where a system has another that would not take the commands.
	hint string
}

func shellOf(m *gpu.Machine) shell {
	if m.OS == "windows" {
		return shell{Step.powerShell, powerShellArgument, ";", "py", "in PowerShell"}
	}
	return shell{Step.sh, shPath, " &&", "python3", ""}
}

func (s Step) sh() string {
	switch s.Action {
	case UnsetVariable:
		return "unset " + s.Variable
	case AddToPath:
		return "export " + s.Variable + "=" + shPath(s.Value) + "${" + s.Variable + ":+:$" + s.Variable + "}"
	}
	return "export " + s.Variable + "=" + shPath(s.Value)
}

// shPath quotes a value, and lets the shell expand what machine files have for the home directory and the user's name.
func shPath(value string) string {
	if rest, ok := strings.CutPrefix(value, "~/"); ok {
		return `"$HOME"` + shPath("/"+rest)
	}
	if before, after, ok := strings.Cut(value, "=~/"); ok {
		return ShQuote(before+"=") + shPath("~/"+after)
	}
	if before, after, ok := strings.Cut(value, "/$USER/"); ok {
		return ShQuote(before+"/") + `"$USER"` + shPath("/"+after)
	}
	return ShQuote(value)
}

// ShQuote makes text one word for a POSIX shell.
func ShQuote(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@"
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

func (s Step) powerShell() string {
	switch s.Action {
	case UnsetVariable:
		return "Remove-Item Env:" + s.Variable
	case AddToPath:
		return "$env:" + s.Variable + " = " + powerShellPath(s.Value+";") + " + $env:" + s.Variable
	}
	return "$env:" + s.Variable + " = " + powerShellPath(s.Value)
}

// PowerShell ends a single-quoted string at the typographic quotes too.
var powerShellQuotes = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")

func powerShellPath(value string) string {
	prefix := ""
	if strings.HasPrefix(value, `~\`) || strings.HasPrefix(value, "~/") {
		prefix, value = "$HOME + ", value[1:]
	}
	return prefix + "'" + strings.ReplaceAll(powerShellQuotes.Replace(value), "%USERNAME%", "' + $env:USERNAME + '") + "'"
}

// powerShellArgument has parentheses, without which a command would get the + as an argument of its own.
func powerShellArgument(value string) string { return "(" + powerShellPath(value) + ")" }
