package maven

import (
	"errors"

	"depcheck/internal/base/lists"
	"depcheck/parser/internal/jib"
	"depcheck/project"
)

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
	executions := plugin.List("executions")
	owners := lists.Filter(executions, func(execution *element) bool {
		return execution.Child("configuration", "transformers") != nil || len(executions) == 1 && plugin.Child("configuration") == nil
	})
	if len(owners) < max(len(executions), 1) {
		owners = append(owners, plugin)
	}
	var edits []project.Edit
	for _, owner := range owners {
		if !mergesServices(owner.Child("configuration")) {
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
	return configure(owner, transformers)
}

// configure puts a chain of elements, each within the one before, into a <configuration>. It writes only those that are
// missing, and the last.
func configure(owner *element, chain node) project.Edit {
	chain = node{Name: "configuration", Children: []node{chain}}
	for chain.Children != nil && owner.Child(chain.Name) != nil {
		owner, chain = owner.Child(chain.Name), chain.Children[0]
	}
	return owner.Append(chain)
}

func (ed *editor) StopMinimizing(jar *project.FatJar) ([]project.Edit, error) {
	e, err := ed.find(jar.Minimize, "minimizeJar")
	if err != nil {
		return nil, err
	}
	return []project.Edit{e.SetText("false")}, nil
}

func (ed *editor) SetBaseImage(image *project.Image, reference string) ([]project.Edit, error) {
	if edits := jib.Rewrite(image.Base, reference); edits != nil {
		return edits, nil
	}
	if image.Base.IsGiven() {
		e, err := ed.find(image.Base.SetAt, "image")
		if err != nil {
			return nil, jib.ErrComputed
		}
		return []project.Edit{e.SetText(reference)}, nil
	}
	owner, err := ed.find(image.At, "plugin")
	if err != nil {
		return nil, err
	}
	if e := owner.Child("configuration", "from", "image"); e != nil {
		return []project.Edit{e.SetText(reference)}, nil
	}
	return []project.Edit{configure(owner, node{Name: "from", Children: []node{{Name: "image", Text: reference}}})}, nil
}
