package rules

import (
	"slices"

	"depcheck/gpu"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// stack is a family of GPU libraries.
type stack struct {
	// name is the stack's key in reports, and title its name in sentences.
	name, title string
	// gpuSide and cpuSide are what its two ways of computing are called, after "its" and "the".
	gpuSide, cpuSide string
	// groups publish the artifacts that can change its verdict.
	groups []string
	// reads recognises the artifacts that its verdict rests on.
	reads func(project.Coordinate) bool
	// detect returns nil for a module that does not use the stack.
	detect func(*module) *usage
}

// module is one module's classpath, in its build.
type module struct {
	*resolver.Classpath
	subject *Subject
}

// find returns the first artifact on the runtime classpath that passes the test.
func (m *module) find(test func(*resolver.Artifact) bool) *resolver.Artifact {
	for i := range m.Artifacts {
		if test(&m.Artifacts[i]) {
			return &m.Artifacts[i]
		}
	}
	return nil
}

// onAndroid reports whether the module runs on a phone: it is an Android one, or only such modules use it.
func (m *module) onAndroid() bool {
	if kind := m.Module.Kind; kind == project.Android || kind == project.Application || m.subject.Build.Tool != project.Gradle {
		return kind == project.Android
	}
	users := m.users()
	return len(users) > 0 && !slices.ContainsFunc(users, func(user *resolver.Classpath) bool { return user.Module.Kind != project.Android })
}

// users returns the classpaths that have this module on them.
func (m *module) users() []*resolver.Classpath {
	var users []*resolver.Classpath
	for i := range m.subject.Classpaths {
		if other := &m.subject.Classpaths[i]; slices.Contains(other.Uses, m.Module.Dir) {
			users = append(users, other)
		}
	}
	return users
}

// usage is how one module uses one stack.
type usage struct {
	*module
	stack *stack
	// at is the first declaration that brings the stack.
	at project.Span
	// gpu and cpu are nil where the module cannot compute that way.
	gpu, cpu *backend
	// java is the oldest Java that the stack runs on, and javaBy what needs it.
	java   int
	javaBy string
	// library says why the module rightly has no backend; it is empty when it needs one.
	library string
	// tip follows the story of a gpu verdict.
	tip string
	// found and traps are the findings of the stack's own code, on the build and on a machine. Each names its rule.
	found []Finding
	traps []func(*trial) []Finding

	nd4j *nd4jUsage
	j9   *j9Usage
}

// backends returns those that the module has, the GPU's first.
func (u *usage) backends() []*backend {
	return slices.DeleteFunc([]*backend{u.gpu, u.cpu}, func(b *backend) bool { return b == nil })
}

// backend is what one way of computing needs from the classpath and the machine.
type backend struct {
	// label names it in messages, as in "nd4j-cuda-11.6 1.0.0-M2.1".
	label    string
	artifact *resolver.Artifact
	at       project.Span
	// crash is crashesGPU or crashesCPU.
	crash effect
	// unknown says why the catalog cannot vouch for it; it is empty when it can.
	unknown string
	// optional is true when the stack takes it where it can, without the build having asked for it.
	optional bool

	// platforms are those that it has native code for; nil when that is not known.
	platforms []string
	// noPlatform is what happens on the others.
	noPlatform effect
	natives    []native
	// bundle brings the natives for bundled, all at once.
	bundle  project.Coordinate
	bundled []string
	// glibc and glibcxx are what its Linux natives need, where that is known.
	glibc, glibcxx gpu.Version
	// linksLibc is true when it has native code besides that in natives.
	linksLibc bool

	cuda *cudaNeeds
}

// native is a jar of native code that exists once for each platform.
type native struct {
	// jar has no classifier.
	jar project.Coordinate
	// absent is what happens without it.
	absent effect
}

// cudaNeeds is what a GPU backend needs from the card, the driver and the toolkit.
type cudaNeeds struct {
	// version is the CUDA that it was built with; empty when any will do.
	version gpu.Version
	// noDevice is what happens when the driver offers no card.
	noDevice effect

	// kernels is nil when they are not known. minCompute serves a stack that makes its kernels at run time.
	kernels    *catalog.Kernels
	minCompute gpu.Version
	// untried is the first compute capability that unknown kernels cannot have been compiled for.
	untried gpu.Version
	// doubtBelow is the oldest card of a neighbouring release, which unknown kernels are unlikely to go below.
	doubtBelow gpu.Version
	// noKernels is what happens on a card that they do not fit, and cardAdvice says what would fit it.
	noKernels  effect
	cardAdvice func(compute gpu.Version) string

	libraries []libraryNeed
	// ownDirs are searched whatever the system loader does.
	ownDirs []string
	// scansLibraryPath is true when java.library.path is searched for numbered file names too.
	scansLibraryPath bool
	// needsNVCC is true when the backend is skipped unless nvcc is on PATH.
	needsNVCC bool
	// redist is the jar that would bring the libraries; zero when there is none.
	redist     project.Coordinate
	redistSize string
	cudnn      *cudnnNeed
	// systemOnly is true when JavaCPP does not load the backend, so that a redist jar is of no use to it.
	systemOnly bool

	// settle, where it is set, returns the needs on a machine, for a stack that picks its build when it starts.
	settle func(*gpu.Machine) *cudaNeeds
}

// libraryNeed is one of the toolkit's libraries, such as "cudart".
type libraryNeed struct {
	name   string
	absent effect
}

type cudnnNeed struct {
	version gpu.Version
	// by names what needs it.
	by     string
	at     project.Span
	absent effect
}

// origin returns the first declaration that brings an artifact, or nil when that is not known.
func origin(a *resolver.Artifact) *project.Dependency {
	if len(a.Origins) == 0 {
		return nil
	}
	return a.Origins[0]
}

// place returns where a finding about an artifact belongs.
func (m *module) place(a *resolver.Artifact) project.Span {
	if declaration := origin(a); declaration != nil && !declaration.At.IsZero() {
		return declaration.At
	}
	return project.Span{File: m.Module.File}
}

// declarationOf returns the declaration of the artifact itself, or nil when only other libraries bring it.
func declarationOf(a *resolver.Artifact) *project.Dependency {
	for _, d := range a.Origins {
		if d.Group.Text == a.Group && d.Name.Text == a.Name && d.Classifier.Text == a.Classifier {
			return d
		}
	}
	return nil
}

// trail spells out the path to an artifact, as in "rl4j-core > gym-java-client > nd4j-native".
func trail(a *resolver.Artifact) string {
	path := ""
	for _, link := range a.Via {
		path += link.Name + " > "
	}
	return path + a.Name
}

func versionOf(a *resolver.Artifact) gpu.Version { return gpu.Version(a.Version) }

func placed(declaration *project.Dependency, artifact project.Coordinate) remedy.Placed {
	return remedy.Placed{Declaration: declaration, Artifact: artifact}
}
