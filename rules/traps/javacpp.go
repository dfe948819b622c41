package traps

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

// loadedByJavaCPP follows JavaCPP's loader for a library whose backends it loads.
func loadedByJavaCPP(u *rules.Usage, lead rules.HeldJar) {
	var built string
	if release := lead.Stack.Listed(lead.Version); release != nil {
		built = release.Set["javacpp"]
	}
	if u.GPU != nil {
		backend := u.Chooser.GPU[0]
		followJavaCPP(u.GPU.CUDA, gpu.Version(built))
		if build := backend.Build(); build != nil && strings.HasSuffix(build.Redist, "-1.5.7") {
			u.GPU.CUDA.OwnDirs = append(u.GPU.CUDA.OwnDirs, "/usr/lib64", "/usr/lib")
		}
		isForeign := func(d *project.Dependency) bool { return !slices.Contains(u.Stack.Groups, d.Group.Text) }
		if other := u.Find(func(a *resolver.Artifact) bool {
			return a.Name == "cuda" && catalog.IsPresetGroup(a.Group) && !strings.HasPrefix(a.Version, backend.Flavour+"-") &&
				(a.Via.IsEmpty() || slices.ContainsFunc(a.Origins, isForeign))
		}); other != nil {
			u.MixesCUDA(backend, other, other.Name+" "+other.Version)
		}
	}
	if built != "" && !u.OnAndroid() && len(u.Backends()) > 0 && !u.HasFound(rules.RuleMixedVersions) {
		checkSameJavaCPP(u, lead, built)
	}
}

// followJavaCPP has libraries looked for as a version of its loader does. An empty version stands for a recent one.
func followJavaCPP(n *rules.CUDANeeds, version gpu.Version) {
	home := rules.UsualHome + "-" + string(n.Version)
	n.SystemOnly, n.OwnDirs = false, append(n.OwnDirs, home+"/lib64", home+"/lib",
		"C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v"+string(n.Version)+"/bin")
	for _, target := range []string{"x86_64", "aarch64", "sbsa", "ppc64le"} { // lib64 is a link to one of these
		n.OwnDirs = append(n.OwnDirs, home+"/targets/"+target+"-linux/lib")
	}
	n.FindsInLibraryPath = func(in *rules.JVMView, install *gpu.Install) bool {
		// Newer JavaCPP leaves java.library.path to the JVM, which asks for libcudart.so and never for a numbered name.
		_, lower := in.Property("org.bytedeco.javacpp.pathsfirst")
		_, camel := in.Property("org.bytedeco.javacpp.pathsFirst")
		return version != "" && version.Less("1.4.2") || lower == "true" || camel == "true" || in.Machine.OS == "windows" || install.Unversioned != gpu.No
	}
}

func isJavaCPP(a *resolver.Artifact) bool {
	return a.Group == "org.bytedeco" && a.Name == "javacpp" && a.Classifier == ""
}

func checkSameJavaCPP(u *rules.Usage, lead rules.HeldJar, built string) {
	javacpp := u.Find(isJavaCPP)
	// 1.5.1-1 is a rebuild of 1.5.1.
	plain := func(version string) string { return strings.TrimSuffix(version, "-1") }
	if javacpp == nil || plain(javacpp.Version) == plain(built) {
		return
	}
	f := rules.Finding{
		Rule: rules.RuleJavaCPPMismatch, Message: fmt.Sprintf("%s %s was built with JavaCPP %s, and the classpath has %s", u.Title(), lead.Release(), built, javacpp.Version),
		Notes: []string{"JavaCPP loads " + u.Title() + "'s native code, and another version of it may fail to."},
		At:    u.Place(javacpp), Effect: rules.Crashes, Unsure: true,
	}
	if !javacpp.Via.IsEmpty() {
		f.Notes = append(f.Notes, "It comes from "+rules.Trail(javacpp)+".")
	}
	f.Notes = append(f.Notes, "Use the versions of JavaCPP, JavaCV and the other org.bytedeco libraries that end in "+built+".")
	if declared := rules.DeclarationOf(javacpp); declared != nil {
		f.At = declared.At
		wanted := javacpp.Coordinate
		wanted.Version = built
		f.Remedy.Replace = append(f.Remedy.Replace, rules.Placed(declared, wanted))
	}
	// From this version on, JavaCPP's classes call functions that its older native jars lack.
	const newNatives = "1.5.10"
	natives := u.NativeJar(javacpp.Coordinate, u.Subject.Platform)
	if natives != nil && rules.VersionOf(natives).Less(newNatives) && !rules.VersionOf(javacpp).Less(newNatives) {
		f.Severity = rules.Error
	}
	u.Found = append(u.Found, f)
}
