package maven

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"depcheck/parser/internal/gaps"
	"depcheck/project"
)

const (
	// maxModules is several times what the largest public reactors have.
	maxModules = 5000
	// maxBuildSize limits what all modules together inherit and expand, in the units of maxExpansion.
	maxBuildSize = 512 << 20
	// sampleSize is how much of that is read before the other modules are taken to be as large as those so far.
	sampleSize = 32 << 20
)

// Read reads the reactor whose top pom.xml is in files.Root(). Malformed XML, cycles and input past a limit give a
// *project.SyntaxError. Modules may share the slice Managed.
func Read(files project.Files, env project.Environment, poms Source) (*project.Build, error) {
	l := &loader{source: poms, files: files, call: newInvocation(Configure(files, env)), reactor: map[artifactName]pom{}}
	l.call.extensions = readExtensions(files)
	jvmConfig := readOptions(files, path.Join(configDir(files), "jvm.config"))
	for _, option := range jvmConfig {
		defineOption(l.call.system, option.Text)
	}
	l.applySettings()
	top, err := l.own("pom.xml")
	if err != nil {
		return nil, err
	}
	r := reader{
		loader: l, build: &project.Build{Tool: project.Maven},
		gaps: map[pom][]project.Gap{}, noted: map[project.Span]bool{}, offered: map[string]bool{},
	}
	if err := r.collect(top, nil); err != nil {
		return nil, err
	}

	size := 0
	for _, file := range r.modules {
		m, err := l.model(file, nil)
		if err != nil {
			return nil, err
		}
		module := m.module()
		module.Gaps = append(module.Gaps, r.gaps[file]...)
		settleLaunches(module, env.OS)
		if jvmConfig != nil {
			module.Launches = append(module.Launches, project.Launch{Name: "mvn", JVMArgs: jvmConfig})
		}
		r.build.Modules = append(r.build.Modules, module)
		r.noteSwitches(m)
		r.noteOtherValues(m)
		if m.err != nil {
			return nil, m.err
		}
		size += m.spent + recordSize*(len(m.dependencies)+len(m.expansions))
		if size > sampleSize && size/len(r.build.Modules) > maxBuildSize/len(r.modules) {
			return nil, errorAt(file.element, "with all that they inherit, the modules are past the limit of %d MB", maxBuildSize>>20)
		}
	}
	linkModules(r.build.Modules)
	gaps.Aim(r.build)
	return r.build, nil
}

// reader gathers what belongs to the build as a whole.
type reader struct {
	*loader
	build   *project.Build
	modules []pom
	// gaps has a key for each module, and holds what was met while collecting it.
	gaps map[pom][]project.Gap
	// noted holds the places of the values that are in the build's OtherValues.
	noted map[project.Span]bool
	// offered holds the flags of the build's Switches.
	offered map[string]bool
}

// collect adds a POM and the modules that it lists to the reactor.
func (r *reader) collect(file pom, aggregators []pom) error {
	r.modules = append(r.modules, file)
	r.gaps[file] = nil
	r.reactor[artifactName{file.inheritable("groupId").Text(), file.Text("artifactId")}] = file
	if version := file.Child("modelVersion"); strings.HasPrefix(version.Text(), "4.1") {
		reason := "this POM is in Maven 4's format, whose subprojects and inferred versions are not read"
		r.gaps[file] = []project.Gap{{Kind: project.Opaque, At: version.Span(), Reason: reason, Artifact: anyArtifact}}
	}
	aggregators = append(aggregators, file)
	for _, section := range append([]*element{file.element}, r.activeProfiles(file, file.dir())...) {
		for _, entry := range section.List("modules") {
			name, err := r.moduleFile(file, entry)
			if err != nil {
				return err
			}
			module, err := r.own(name)
			_, collected := r.gaps[module]
			switch {
			case entry.Text() == "":
			case errors.Is(err, fs.ErrNotExist):
				reason := fmt.Sprintf("the module's %s is missing", name)
				r.gaps[file] = append(r.gaps[file], project.Gap{Kind: project.Broken, At: entry.Span(), Reason: reason, Artifact: anyArtifact})
			case err != nil:
				return err
			case slices.Contains(aggregators, module):
				return errorAt(entry, "%s is among its own modules", name)
			case len(aggregators) > maxChain || len(r.modules) >= maxModules:
				return errorAt(entry, "the build is past the limit of %d modules, nested %d deep", maxModules, maxChain)
			case !collected:
				if err := r.collect(module, aggregators); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (r *reader) moduleFile(file pom, entry *element) (string, error) {
	if !isUnresolved(entry.Text()) {
		return r.pomName(file, entry.Text()), nil
	}
	// A loader of its own, because what it learns of parents while the reactor is incomplete must not be kept.
	early := &loader{source: r.source, call: r.call, files: r.files, reactor: r.reactor}
	m, err := early.unmanagedModel(file)
	if err != nil {
		return "", err
	}
	return r.pomName(file, m.text(entry)), m.err
}

// noteSwitches adds the inactive profiles that could change a classpath, except those meant for another system.
func (r *reader) noteSwitches(m *model) {
	for ancestor := range m.chain {
		if !ancestor.file.own {
			break
		}
		for _, profile := range ancestor.file.List("profiles") {
			flag, os := "-P"+profileID(profile), profile.Child("activation", "os")
			if r.offered[flag] || slices.Contains(ancestor.sections, profile) || !changesClasspath(profile) || os != nil && !r.call.runsOn(os) {
				continue
			}
			r.offered[flag] = true
			r.build.Switches = append(r.build.Switches, project.Switch{Flag: flag, At: profile.Span()})
		}
	}
}

func changesClasspath(profile *element) bool {
	return slices.ContainsFunc([]string{"dependencies", "dependencyManagement", "properties", "modules"}, func(name string) bool {
		return profile.List(name) != nil
	})
}

// noteOtherValues adds the versions of the module, its parent and its plugins, and every other use of a property
// outside dependencies.
func (r *reader) noteOtherValues(m *model) {
	var visit func(e *element)
	visit = func(e *element) {
		if e.Name == "version" || isUnresolved(e.Text()) {
			if value := m.value(e); !value.At().IsZero() && r.isNew(value) {
				r.build.OtherValues = append(r.build.OtherValues, value)
			}
		}
		for _, child := range e.Children {
			visit(child)
		}
	}
	for ancestor := range m.chain {
		if !ancestor.file.own {
			break
		}
		for _, section := range ancestor.sections {
			for _, name := range [...]string{"version", "parent", "artifactId", "build", "reporting"} {
				if e := section.Child(name); e != nil {
					visit(e)
				}
			}
		}
	}
}

// isNew reports whether a value adds to those noted: a parent's is met again in each of its children.
func (r *reader) isNew(value project.Value) bool {
	isNew := false
	for _, part := range value.Parts {
		isNew = isNew || !r.noted[part.Def]
		r.noted[part.Def] = true
		for _, ref := range part.Refs {
			isNew = isNew || !r.noted[ref.At]
			r.noted[ref.At] = true
		}
	}
	return isNew
}

// linkModules marks the dependencies that refer to modules of the build.
func linkModules(modules []*project.Module) {
	byName := make(map[artifactName]*project.Module, len(modules))
	for _, module := range modules {
		byName[artifactName{module.ID.Group, module.ID.Name}] = module
	}
	for _, module := range modules {
		for i := range module.Dependencies {
			d := &module.Dependencies[i]
			target := byName[artifactName{d.Group.Text, d.Name.Text}]
			if target != nil && (target.ID.Version == d.Version.Text || isRange(d.Version.Text)) {
				d.Module = target.Dir
			}
		}
	}
}
