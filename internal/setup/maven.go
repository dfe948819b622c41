package setup

import (
	"fmt"
	"slices"

	"depcheck/internal/xmltree"
	"depcheck/parser/maven"
	"depcheck/project"
)

const (
	execPlugin = "exec-maven-plugin"
	// execVersion runs on Maven 3.2.5 and Java 8, which later ones do not.
	execVersion = "3.1.0"
	executionID = "depcheck"
)

func leaf(name, text string) xmltree.Node { return xmltree.Node{Name: name, Text: text} }

func branch(name string, children ...xmltree.Node) xmltree.Node {
	return xmltree.Node{Name: name, Children: children}
}

// execution runs once, at the root. It sets every parameter that the plugin would otherwise take from the project's own
// use of it, or from -Dexec.args.
var execution = branch("execution",
	leaf("id", executionID), leaf("phase", "validate"), branch("goals", leaf("goal", "exec")), leaf("inherited", "false"),
	xmltree.Node{Name: "configuration", Attributes: `combine.self="override"`, Children: []xmltree.Node{
		leaf("executable", "depcheck"), leaf("commandlineArgs", "--hook pom.xml"),
		leaf("workingDirectory", "${project.basedir}"), leaf("skip", "${depcheck.skip}"),
	}})

const mavenEffect = `depcheck now runs in Maven's validate phase. Where it is not on the PATH, the build stops with
'Cannot run program "depcheck"' and a stack trace: install it there, or leave it out with -Ddepcheck.skip.`

// Maven has the POM in dir run depcheck in the validate phase.
func Maven(dir string, build *project.Build, published maven.Source) (*Change, error) {
	c := newChange(dir, mavenEffect)
	if !c.Tree.Exists("pom.xml") {
		return nil, fmt.Errorf("there is no pom.xml in %s", dir)
	}
	root, err := readPOM(c.Tree, "pom.xml")
	if err != nil {
		return nil, err
	}
	var edit project.Edit
	switch plugin := findExec(root.List("build", "plugins")); {
	case slices.ContainsFunc(plugin.List("executions"), func(e *xmltree.Element) bool { return e.Text("id") == executionID }):
		return c, nil
	case plugin != nil:
		edit = appendAt(plugin, execution, "executions")
	default:
		added := branch("plugin", leaf("groupId", "org.codehaus.mojo"), leaf("artifactId", execPlugin))
		if findExec(root.List("build", "pluginManagement", "plugins")).Text("version") == "" {
			added.Children = append(added.Children, leaf("version", execVersion))
		}
		added.Children = append(added.Children, leaf("inherited", "false"), branch("executions", execution))
		edit = appendAt(root, added, "build", "plugins")
	}
	for _, module := range build.Modules {
		if pom, err := readPOM(c.Tree, module.File); err == nil {
			if err := refuseToWake(lineage(c.Tree, pom, published)); err != nil {
				return nil, err
			}
		}
	}
	text := root.Doc.Source
	c.set("pom.xml", text[:edit.At.Start]+edit.Text+text[edit.At.End:])
	return c, nil
}

func findExec(plugins []*xmltree.Element) *xmltree.Element {
	for _, plugin := range plugins {
		if plugin.Text("artifactId") == execPlugin {
			return plugin
		}
	}
	return nil
}

// appendAt adds a node at the end of a path, and whatever is missing of the path.
func appendAt(parent *xmltree.Element, node xmltree.Node, path ...string) project.Edit {
	for len(path) > 0 && parent.Child(path[0]) != nil {
		parent, path = parent.Child(path[0]), path[1:]
	}
	for _, name := range slices.Backward(path) {
		node = branch(name, node)
	}
	return parent.Append(node)
}
