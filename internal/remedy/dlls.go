package remedy

import (
	"depcheck/gpu"
)

// withoutVisualC returns a JVM as it is once the step has been taken.
func (s Step) withoutVisualC(java gpu.Java) gpu.Java {
	if java.Home == s.Value {
		java.DLLs.Set(gpu.MSVCP, false)
		java.DLLs.VisualC = ""
	}
	return java
}

func (s Step) dllRecipe(m *gpu.Machine) recipe {
	switch s.Action {
	case InstallVisualC:
		return recipe{sentence: "install Microsoft's newest Visual C++ Redistributable, vc_redist.x64.exe"}
	case InstallZlib:
		return recipe{
			sentence: "put a 64-bit " + gpu.Zlib + " on PATH",
			commands: conda(m, "zlib-wapi", "libzlib-wapi"), variables: []Step{condaLibraries(m, "zlib-wapi")},
		}
	}
	r := recipe{sentence: "update the JDK, or set its old " + gpu.MSVCP + " aside so that Windows takes its own"}
	if s.Value != "" {
		// A JDK 8 has a second copy, in jre\bin.
		r.commands = []string{"Get-ChildItem -LiteralPath " + powerShellArgument(s.Value) + " -Recurse -Filter " + gpu.MSVCP + " | Rename-Item -NewName " + gpu.MSVCP + ".old"}
	}
	if s.NeedsAdministrator() && s.Value != "" {
		r.sentence += ", as an administrator"
	}
	return r
}
