package maven

import (
	"cmp"
	"slices"

	"depcheck/project"
)

// readPlugins fills in what the module's plugins say about it.
func (m *model) readPlugins(module *project.Module) {
	module.Launches = m.launches()
	module.Gaps = append(module.Gaps, m.narrowedClasspaths()...)
	module.Toolchain = m.toolchain()
	switch packaging := m.packaging(); packaging {
	case "pom":
		module.Kind = project.Aggregator
		return
	case "apk", "aar", "apklib":
		module.Kind = project.Android
	default:
		if packaging == "war" || m.namesMainClass() {
			module.Kind = project.Application
		}
	}
	module.FatJars = slices.Concat(m.shadedJars(), m.assembledJars())
}

func (m *model) namesMainClass() bool {
	if m.property("exec.mainClass") != nil || m.property("start-class") != nil || m.plugin(springBootPlugin).element != nil {
		return true
	}
	for _, name := range [...]string{execPlugin, shadePlugin, assemblyPlugin, jarPlugin, "javafx-maven-plugin"} {
		p := m.plugin(name)
		if p.element == nil && name != jarPlugin { // the jar plugin runs without being declared
			continue
		}
		inExecution := slices.ContainsFunc(p.executions, func(e execution) bool { return m.hasMainClass(e.configuration) })
		if inExecution || m.hasMainClass(p.configuration) {
			return true
		}
	}
	return false
}

func (m *model) hasMainClass(e *element) bool {
	if e != nil && (e.Name == "mainClass" || e.Name == "Main-Class") {
		return m.text(e) != "" && !isUnresolved(m.text(e))
	}
	return slices.ContainsFunc(e.List(), m.hasMainClass)
}

// toolchain returns the Java that the toolchains plugin selects, unless it leaves the choice open, as "[11,)" does.
func (m *model) toolchain() int {
	p := m.plugin("maven-toolchains-plugin")
	if p.element == nil {
		return 0
	}
	version := m.text(cmp.Or(
		p.configurationsOrOwn("toolchain")[0].Child("toolchains", "jdk", "version"),
		p.configurationsOrOwn("select-jdk-toolchain")[0].Child("version"),
	))
	if isRange(version) && matchesJDK(version, "999") && version[len(version)-1] != ']' {
		return 0
	}
	numbers := jdkNumbers(version)
	if numbers[0] == 1 {
		return numbers[1]
	}
	return numbers[0]
}
