package project

import "io/fs"

// Files gives a reader the build's files. Names are relative to the build's root, with forward slashes, and may climb
// out of it with "..".
type Files interface {
	// Root is the absolute path of the build's root, with forward slashes.
	Root() string
	// Read returns a file's text without a byte order mark. Bytes that are not UTF-8 are kept as they are, so that an
	// edit leaves them alone. A missing file gives fs.ErrNotExist.
	Read(name string) (string, error)
	// List returns a directory's entries, sorted by name.
	List(dir string) ([]fs.DirEntry, error)
	Exists(name string) bool
}

// Environment is everything outside its files that a build's profiles and branches can depend on.
type Environment struct {
	// OS is linux, windows or macos, and Arch is x86_64, arm64, ppc64le or x86.
	OS, Arch string
	// Java is the major version of the JVM that runs the build; 0 when it is not known.
	Java int
	// Profiles holds each -P argument: Maven's profile lists, or Gradle's name=value project properties.
	Profiles []string
	// Properties holds each -D argument, as name or name=value.
	Properties []string
	// Variables is the process environment. A variable that is not listed is unset.
	Variables map[string]string
	// GradleProperties is the text of the gradle.properties in the user's Gradle home. It holds passwords.
	GradleProperties string
}

// JVMNames returns what a JVM on this platform reports as os.name and os.arch.
func (e Environment) JVMNames() (osName, osArch string) {
	osName = map[string]string{"linux": "Linux", "windows": "Windows 10", "macos": "Mac OS X"}[e.OS]
	switch {
	case e.Arch == "arm64":
		return osName, "aarch64"
	case e.Arch == "x86_64" && e.OS != "macos":
		return osName, "amd64"
	case e.Arch == "x86" && e.OS == "linux":
		return osName, "i386"
	}
	return osName, e.Arch
}

// Platform returns JavaCPP's name for the platform, such as "macosx-arm64".
func (e Environment) Platform() string {
	if e.OS == "macos" {
		return "macosx-" + e.Arch
	}
	return e.OS + "-" + e.Arch
}

// Editor writes changes to a build's structure in the notation, indentation and line ends of the file at hand. An error
// means that the change cannot be made safely, and says why in words for the user.
type Editor interface {
	// Add declares an artifact right after an existing declaration, in the same scope. Where the two have the same
	// version, the new one names it through the same variable.
	Add(beside *Dependency, artifact Coordinate) ([]Edit, error)
	// Remove deletes a declaration.
	Remove(dependency *Dependency) ([]Edit, error)
	// Exclude keeps an artifact off the module's classpath. The declarations that bring it are in through.
	Exclude(module *Module, through []*Dependency, artifact Exclusion) ([]Edit, error)
	// MergeServices makes a fat jar join its service files.
	MergeServices(jar *FatJar) ([]Edit, error)
	// StopMinimizing makes a fat jar keep every class.
	StopMinimizing(jar *FatJar) ([]Edit, error)
}
