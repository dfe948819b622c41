package fix

import (
	"slices"

	"depcheck/internal/base/lazy"
	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/check"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

// move brings a build to a choice of versions. Its methods return nothing once the build is there.
type move struct {
	*stackUse
	catalog.Move
	// fallback is true when some machine needs a CPU backend beside the GPU one.
	fallback bool
}

// redeclare changes the declarations that the build has.
func (m move) redeclare(readings []*check.Reading) (r remedy.Remedy) {
	for _, reading := range readings {
		someStay := slices.ContainsFunc(reading.Build.Modules, m.stays)
		var managed []project.Dependency
		for _, module := range reading.Build.Modules {
			if !m.stays(module) && (m.involved[module.Dir] || m.declaring[module.Dir] || declares(module, m.Leaves)) {
				m.moveDeclarations(&r, module)
			}
			// Managed versions are shared with the modules that stay.
			if !someStay && !lists.Same(module.Managed, managed) {
				m.moveManaged(&r, module)
				managed = module.Managed
			}
		}
	}
	return r
}

// follow does so for another way to run the build, which keeps a flavour of its own where the release has that.
func (m move) follow(readings []*check.Reading) remedy.Remedy {
	for _, module := range readings[0].Build.Modules {
		for _, d := range module.Dependencies {
			jar, _ := m.stack.Recognise(d.Coordinate())
			if jar.Part != catalog.GPUPart || !m.Concerns(jar.Coordinate) || jar.Flavour == m.From.Flavour || jar.Flavour == m.To.Flavour {
				continue
			}
			if own, exists := m.InFlavour(jar.Flavour); exists {
				m.Move = own
				return m.redeclare(readings)
			}
		}
	}
	return m.redeclare(readings)
}

// stays is true of a module that has nothing to do with the trouble, and cannot follow to the new release.
func (m move) stays(module *project.Module) bool {
	return !m.involved[module.Dir] && declares(module, func(c project.Coordinate) bool {
		_, _, err := m.Counterpart(c)
		return err != nil
	})
}

// moveDeclarations asks for each of a module's declarations to become its counterpart, or to go where it has none.
func (m move) moveDeclarations(r *remedy.Remedy, module *project.Module) {
	type slot struct {
		artifact  project.Coordinate
		atRuntime bool
	}
	taken := map[slot]bool{}
	for _, d := range module.Dependencies {
		taken[slot{d.Coordinate(), d.Scope.AtRuntime()}] = true
	}
	for i := range module.Dependencies {
		d := &module.Dependencies[i]
		switch moved, keep, _ := m.Counterpart(d.Coordinate()); {
		case keep && moved == d.Coordinate():
		case !keep || taken[slot{moved, d.Scope.AtRuntime()}]:
			r.Remove = append(r.Remove, d)
		default:
			taken[slot{moved, d.Scope.AtRuntime()}] = true
			r.Replace = append(r.Replace, remedy.Placed{Declaration: d, Artifact: moved})
		}
	}
}

// moveManaged keeps the build's own managed versions in step. Where all modules share a version, an entry with no
// counterpart does no harm, and goes along so that it does not hold back a shared property.
func (m move) moveManaged(r *remedy.Remedy, module *project.Module) {
	for i := range module.Managed {
		entry := &module.Managed[i]
		c := entry.Coordinate()
		if entry.Version.At().IsZero() || m.stack.InFamily(c) && m.HasArrived(c) {
			continue
		}
		moved, keep, _ := m.Counterpart(c)
		if m.stack.InFamily(c) && m.Leaves(c) && (!keep || moved == c || moved.Name != c.Name && manages(module, moved)) {
			moved, keep = c, true
			moved.Version = m.To.Version
		}
		if keep && moved != c {
			r.Replace = append(r.Replace, remedy.Placed{Declaration: entry, Artifact: moved})
		}
	}
}

func manages(module *project.Module, c project.Coordinate) bool {
	return slices.ContainsFunc(module.Managed, func(entry project.Dependency) bool {
		return entry.Group.Text == c.Group && entry.Name.Text == c.Name && entry.Classifier.Text == c.Classifier
	})
}

// complete adds the declarations that the modules then lack. With keepCPU it takes no CPU code away.
func (m move) complete(report *check.Report, keepCPU bool) (r remedy.Remedy) {
	forGPU := m.withGPUCode(report, readingsForGPU(report))
	for _, reading := range report.Readings() {
		for i := range reading.Classpaths {
			classpath := &reading.Classpaths[i]
			if m.To.Part == catalog.GPUPart && (m.troubled[classpath.Module.Dir] || m.hasBackends() && !m.stays(classpath.Module)) {
				m.addJar(&r, classpath, slices.Contains(forGPU, reading), keepCPU)
			}
		}
	}
	return r
}

// withGPUCode leaves out the readings for a platform that the GPU jar was not built for. Those get the CPU jar in a branch
// of their own, where it has to stay.
func (m move) withGPUCode(report *check.Report, readings []*check.Reading) []*check.Reading {
	build := m.To.Build()
	if build == nil || m.hasBackends() {
		return readings
	}
	served := lists.Filter(readings, func(reading *check.Reading) bool {
		return slices.ContainsFunc(report.Machines, func(j check.Judged) bool {
			return j.Reading == reading && slices.Contains(build.Platforms, j.Platform())
		})
	})
	if served == nil {
		return readings
	}
	return served
}

// addJar gives a module the GPU jar that it is to get, or the CPU backend that it has to fall back to. The rules then ask
// for the jars of the other platforms.
func (m move) addJar(r *remedy.Remedy, classpath *resolver.Classpath, forGPU, keepCPU bool) {
	dir := classpath.Module.Dir
	gpu, cpu, other := m.neighbours(classpath)
	// A module that is on the GPU already can have lost its backend along with a helper that brought it.
	isMeant := m.toGPU[dir] || m.onGPU[dir]
	addCPU := func(beside *project.Dependency) {
		if cpu == nil && beside != nil && m.hasBackends() {
			r.Add = append(r.Add, remedy.Placed{Declaration: beside, Artifact: m.OnCPU(m.To.Version).Jar()})
		}
	}
	switch {
	case gpu != nil && m.fallback:
		addCPU(gpu)
	case gpu != nil || !isMeant:
	case !forGPU:
		addCPU(other)
	case cpu != nil && (m.toGPU[dir] || !m.hasBackends()) && !m.fallback && !keepCPU:
		// It is changed where it stands, with its comments, scope and catalog entry.
		r.Replace = append(r.Replace, remedy.Placed{Declaration: cpu, Artifact: m.Jar()})
	case keepCPU && !m.hasBackends() && m.entryOf(classpath) != nil:
		// The module that brings the CPU jar keeps it for its other users.
		r.Add = append(r.Add, remedy.Placed{Declaration: m.entryOf(classpath), Artifact: m.Jar()})
	case cpu != nil:
		r.Add = append(r.Add, remedy.Placed{Declaration: cpu, Artifact: m.Jar()})
	case other != nil:
		r.Add = append(r.Add, remedy.Placed{Declaration: other, Artifact: m.Jar()})
	}
}

// neighbours returns the declaration that brings a module the library's GPU code, that of the CPU code which this can
// take the place of, and another that it can stand beside.
func (m move) neighbours(classpath *resolver.Classpath) (gpu, cpu, other *project.Dependency) {
	// A few declarations bring all of the artifacts.
	var concerns lazy.Map[*project.Dependency, bool]
	isConcerned := func(d *project.Dependency) bool { return m.Concerns(d.Coordinate()) }
	for _, a := range classpath.Artifacts {
		jar, _ := m.stack.Recognise(a.Coordinate)
		ours, inFamily := jar.Library == m.To.Library, m.stack.InFamily(a.Coordinate)
		if !inFamily && !ours && !m.stack.PicksJar(a.Coordinate) {
			continue
		}
		for _, d := range a.Origins {
			switch {
			case inFamily && !concerns.Get(d, isConcerned):
			case ours && jar.Part == catalog.GPUPart && (m.Framework == "" || m.HasArrived(a.Coordinate)):
				if declared, _ := m.stack.Recognise(d.Coordinate()); gpu == nil || !declared.IsHelper() {
					gpu = d
				}
			case m.Supplants(d.Coordinate()):
				cpu = d
			case other == nil, ours && !inFamily && d == a.Origins[0], classpath.Module.File == d.At.File && other.At.File != d.At.File:
				other = d
			}
		}
	}
	return gpu, cpu, other
}

// entryOf returns a module's dependency on another of the build's, where it gets the jar that moves from there.
func (m move) entryOf(classpath *resolver.Classpath) *project.Dependency {
	for i, a := range classpath.Artifacts {
		if jar, _ := m.stack.Recognise(a.Coordinate); jar.Library == m.To.Library {
			if d := (&rules.Program{Classpath: classpath}).EntryOf(&classpath.Artifacts[i]); d != nil && d.Module != "" {
				return d
			}
		}
	}
	return nil
}
