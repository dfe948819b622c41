package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/remedy"
)

func libraryPathTypo(t *UsageOnJVM) []Finding {
	findings := pathTypos(t.Machine)
	for i := range findings {
		findings[i].At = t.GPU.At
		if set := t.setByBuild(remedy.LibraryPath(t.Machine.OS)); set != nil {
			findings[i].At = set.Value.At()
		}
	}
	return findings
}

func pathTypos(m *gpu.Machine) []Finding {
	variable := remedy.LibraryPath(m.OS)
	var findings []Finding
	for _, entry := range SplitPath(m.OS, m.Env[variable]) {
		lower := strings.ToLower(entry)
		if !strings.Contains(lower, "cuda") && !strings.Contains(lower, "cudnn") {
			continue
		}
		if fault := entryFault(m, entry); fault != "" {
			findings = append(findings, Finding{
				Message:  fmt.Sprintf(`%s has the entry "%s", with %s`, variable, entry, fault),
				Notes:    []string{"The loader takes that literally, and finds nothing there. Correct the line that sets it."},
				Severity: Warning,
			})
		}
	}
	return findings
}

func entryFault(m *gpu.Machine, entry string) string {
	windows := m.OS == "windows"
	switch {
	case entry != strings.TrimSpace(entry):
		return "a stray space"
	case strings.ContainsAny(entry, "“”‘’") || !windows && strings.ContainsAny(entry, `"'`):
		return "a stray quote"
	case !windows && strings.Contains(entry, `\`):
		return "a stray backslash"
	case windows && strings.Contains(entry, "%"),
		!windows && strings.ContainsAny(entry, "${}") && !slices.ContainsFunc([]string{"ORIGIN", "LIB", "PLATFORM"}, func(token string) bool {
			return strings.Contains(entry, "$"+token) || strings.Contains(entry, "${"+token+"}")
		}):
		return "a variable that was never expanded"
	case !windows && strings.Count(entry, "/usr/") > 1:
		return "two directories and no colon between them"
	case strings.Contains(entry, ".so") || strings.HasSuffix(strings.ToLower(entry), ".dll"):
		return "a file where a directory belongs"
	}
	return ""
}
