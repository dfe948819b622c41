package maven

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"depcheck/internal/xmltree"
	"depcheck/project"
)

type node = xmltree.Node

// NewEditor returns an editor for the POMs of a build that was read from the same files.
func NewEditor(files project.Files) project.Editor {
	return &editor{&loader{files: files, source: noPOMs{}, call: newInvocation(project.Environment{}, nil)}}
}

type editor struct {
	loader *loader
}

type noPOMs struct{}

func (noPOMs) POM(project.Coordinate) (text, path string, err error) { return "", "", fs.ErrNotExist }

// find returns the element of that name which a span covers.
func (ed *editor) find(at project.Span, name string) (*element, error) {
	if at.IsZero() {
		return nil, errors.New("it is not declared in the build's own files")
	}
	root, err := ed.loader.own(at.File)
	if err != nil {
		return nil, err
	}
	switch e := root.Doc.Find(at); {
	case e != nil && e.Name == name:
		return e, nil
	case e != nil && e.Name == "parent":
		return nil, fmt.Errorf("it is declared in the parent %s, outside this build", e.Text("artifactId"))
	}
	return nil, fmt.Errorf("%s has changed since it was read", at.File)
}

func (ed *editor) Add(beside *project.Dependency, artifact project.Coordinate) ([]project.Edit, error) {
	e, err := ed.find(beside.At, "dependency")
	if err != nil {
		return nil, err
	}
	version := artifact.Version
	if version == beside.Version.Text {
		version = cmp.Or(e.Text("version"), ed.mentionOf(beside.Version, e), version)
	}
	scope := e.Text("scope")
	if scope == "" || scope == "system" {
		scope = map[project.Scope]string{project.Runtime: "runtime", project.Provided: "provided", project.Test: "test"}[beside.Scope]
	}
	fields := slices.DeleteFunc([]node{
		{Name: "groupId", Text: artifact.Group},
		{Name: "artifactId", Text: artifact.Name},
		{Name: "version", Text: version},
		{Name: "classifier", Text: artifact.Classifier},
		{Name: "scope", Text: scope},
		{Name: "optional", Text: e.Text("optional")},
	}, func(field node) bool { return field.Text == "" })
	return []project.Edit{e.InsertAfter(node{Name: "dependency", Children: fields})}, nil
}

// mentionOf returns the ${property} through which a managed entry gives a whole version, if the declaration's POM is
// sure to see the same property: it does not see those of a BOM that it imports.
func (ed *editor) mentionOf(version project.Value, declaration *element) string {
	if len(version.Parts) == 0 || len(version.Parts[0].Refs) == 0 {
		return ""
	}
	refs := version.Parts[0].Refs
	use := refs[len(refs)-1]
	file := pom{declaration.Doc.Root, true}
	m, err := ed.loader.unmanagedModel(file)
	if err != nil {
		return ""
	}
	if seen, _ := m.lookUp(use.Name, nil); seen.Text != version.Text {
		return ""
	}
	return "${" + use.Name + "}"
}

func (ed *editor) Remove(dependency *project.Dependency) ([]project.Edit, error) {
	e, err := ed.find(dependency.At, "dependency")
	if err != nil {
		return nil, err
	}
	return []project.Edit{e.Delete()}, nil
}

func (ed *editor) Exclude(_ *project.Module, through []*project.Dependency, artifact project.Exclusion) ([]project.Edit, error) {
	if len(through) == 0 {
		return nil, errors.New("no declaration in the build's own files brings it")
	}
	for _, field := range [...]string{artifact.Group, artifact.Name} {
		if field != "*" && strings.Contains(field, "*") {
			return nil, fmt.Errorf("an exclusion in a POM takes a whole name or *, not %s", field)
		}
	}
	var edits []project.Edit
	for _, d := range through {
		if slices.ContainsFunc(d.Exclusions, func(x project.Exclusion) bool { return x.Matches(artifact.Group, artifact.Name) }) {
			continue
		}
		e, err := ed.find(d.At, "dependency")
		if err != nil {
			return nil, err
		}
		if edit := exclude(e, d, artifact); !slices.Contains(edits, edit) {
			edits = append(edits, edit)
		}
	}
	return edits, nil
}

func exclude(e *element, d *project.Dependency, artifact project.Exclusion) project.Edit {
	list := e.Child("exclusions")
	if list.List() != nil {
		return list.Append(exclusionNode(artifact))
	}
	// The first exclusion of its own cuts a dependency off from those of its managed entry, so they are repeated.
	exclusions := node{Name: "exclusions"}
	for _, x := range append(slices.Clone(d.Exclusions), artifact) {
		exclusions.Children = append(exclusions.Children, exclusionNode(x))
	}
	if list != nil {
		return list.Append(exclusions.Children...)
	}
	return e.Append(exclusions)
}

func exclusionNode(x project.Exclusion) node {
	return node{Name: "exclusion", Children: []node{{Name: "groupId", Text: x.Group}, {Name: "artifactId", Text: x.Name}}}
}

func (ed *editor) MergeServices(jar *project.FatJar) ([]project.Edit, error) {
	if jar.Plugin != "shade" {
		return nil, errors.New("the assembly plugin joins service files only with a descriptor of your own that has the handler " +
			"metaInf-services; write one, or use maven-shade-plugin with its ServicesResourceTransformer")
	}
	plugin, err := ed.find(jar.At, "plugin")
	if err != nil {
		return nil, err
	}
	// An execution's own list of transformers hides the plugin's, so each such list needs the transformer too.
	var owners []*element
	executions := plugin.List("executions")
	for _, execution := range executions {
		if execution.Child("configuration", "transformers") != nil || len(executions) == 1 && plugin.Child("configuration") == nil {
			owners = append(owners, execution)
		}
	}
	if len(owners) < max(len(executions), 1) {
		owners = append(owners, plugin)
	}
	var edits []project.Edit
	for _, owner := range owners {
		if !slices.ContainsFunc(owner.List("configuration", "transformers"), joinsServices) {
			edits = append(edits, addTransformer(owner, mayInherit(plugin)))
		}
	}
	if edits == nil {
		return nil, errors.New("the transformer is there already, but a filter or a parent's configuration undoes its work")
	}
	return edits, nil
}

// mayInherit reports whether some of a plugin's configuration could be written elsewhere.
func mayInherit(plugin *element) bool {
	root := plugin.Doc.Root
	return root.Child("parent") != nil || root.Child("profiles") != nil || root.Child("build", "pluginManagement") != nil
}

func addTransformer(owner *element, keepInherited bool) project.Edit {
	transformer := node{Name: "transformer", Attributes: `implementation="` + servicesTransformer + `"`}
	transformers := node{Name: "transformers", Children: []node{transformer}}
	if keepInherited {
		transformers.Attributes = `combine.children="append"`
	}
	switch configuration := owner.Child("configuration"); {
	case configuration == nil:
		return owner.Append(node{Name: "configuration", Children: []node{transformers}})
	case configuration.Child("transformers") == nil:
		return configuration.Append(transformers)
	default:
		return configuration.Child("transformers").Append(transformer)
	}
}

func (ed *editor) StopMinimizing(jar *project.FatJar) ([]project.Edit, error) {
	e, err := ed.find(jar.Minimize, "minimizeJar")
	if err != nil {
		return nil, err
	}
	return []project.Edit{e.Replace(node{Name: e.Name, Text: "false"})}, nil
}
