package classpath

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/program/exact"
	"depcheck/project"
	"depcheck/resolver"
)

const jsonFormat = 1

// graphs is the JSON of `depcheck deps`. The plugins send it too.
type graphs struct {
	name    string
	modules []module
}

type module struct {
	Dir      string `json:"module"`
	Complete *bool
	Uses     []string
	// Artifacts is nil where the build tool could not resolve the module, which leaves depcheck to say why.
	Artifacts []struct {
		ID  string
		Via []string
	}
	nodes []exact.Node
}

func parseJSON(name, text string) (File, error) {
	var doc struct {
		Format  int
		Modules []module
	}
	err := json.Unmarshal([]byte(text), &doc)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, errorAt(name, lineAt(syntax.Offset), "not valid JSON: "+syntax.Error())
	}
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case doc.Format > jsonFormat:
		return nil, errorAt(name, 1, fmt.Sprintf("this file has format %d, and this depcheck reads only format %d; upgrade depcheck", doc.Format, jsonFormat))
	case mistyped != nil:
		return nil, errorAt(name, lineAt(mistyped.Offset), fmt.Sprintf("%s cannot be a JSON %s", strings.ToLower(mistyped.Field), mistyped.Value))
	case err != nil || doc.Format != jsonFormat || len(doc.Modules) == 0:
		return nil, errorAt(name, 1, "this is not what `depcheck deps --format json` writes: it needs \"format\": 1 and \"modules\"")
	case len(doc.Modules) > maxEntries:
		return nil, errorAt(name, 1, fmt.Sprintf("more than the limit of %d modules", maxEntries))
	}
	for i := range doc.Modules {
		if id, ok := doc.Modules[i].read(); !ok {
			offset := max(0, strings.Index(text, `"`+id+`"`))
			return nil, errorAt(name, lineAt(int64(offset)), fmt.Sprintf("%q is not group:name:version[:classifier]", id))
		}
	}
	return &graphs{name, doc.Modules}, nil
}

// read fills in the nodes, or returns the id that is no coordinate.
func (m *module) read() (malformed string, ok bool) {
	m.Dir = path.Clean(m.Dir)
	for _, artifact := range m.Artifacts {
		var chain []project.Coordinate
		for _, id := range append(artifact.Via, artifact.ID) {
			c, ok := catalog.ParseCoordinate(id)
			if !ok {
				return id, false
			}
			chain = append(chain, c)
		}
		last := len(chain) - 1
		m.nodes = append(m.nodes, exact.Node{Coordinate: chain[last], Via: chain[:last]})
	}
	return "", true
}

// Relate shortens the modules' absolute directories, which the Maven plugin sends as it does not know the build's root.
func Relate(file File, fromRoot func(dir string) string) {
	if g, ok := file.(*graphs); ok {
		for i, m := range g.modules {
			if filepath.IsAbs(m.Dir) {
				g.modules[i].Dir = fromRoot(m.Dir)
			}
		}
	}
}

func (g *graphs) Modules() []string {
	return lists.Map(g.modules, func(m module) string { return m.Dir })
}

func (g *graphs) Remark() string {
	for _, m := range g.modules {
		if m.Artifacts == nil {
			name := m.Dir
			if name == "." {
				name = "the root project"
			}
			return "The build tool could not resolve " + name + ", so depcheck read its build files itself."
		}
	}
	return ""
}

// Classpaths keeps the static reading of the modules that the file leaves out, since they may use those that it has.
func (g *graphs) Classpaths(build *project.Build, static []resolver.Classpath, _ project.Environment) []resolver.Classpath {
	given, read := map[string]module{}, map[string]resolver.Classpath{}
	for _, m := range g.modules {
		given[m.Dir] = m
	}
	var all []exact.Graph
	for _, classpath := range static {
		read[classpath.Module.Dir] = classpath
		all = append(all, exact.Graph{ID: classpath.Module.ID, Dir: classpath.Module.Dir, Nodes: given[classpath.Module.Dir].nodes})
	}
	for _, m := range g.modules {
		if _, known := read[m.Dir]; !known {
			all = append(all, exact.Graph{Dir: m.Dir, Nodes: m.nodes})
		}
	}
	classpaths := exact.Join(all, build)
	for i := range classpaths {
		classpath := &classpaths[i]
		m := given[classpath.Module.Dir]
		own, known := read[classpath.Module.Dir]
		if m.Artifacts == nil && known {
			*classpath = own
			continue
		}
		classpath.Uses, classpath.Extra = m.Uses, own.Extra
		addLocalJars(classpath, own, build)
		classpath.SourceSets = own.SourceSets
		if m.Uses == nil {
			classpath.Uses = own.Uses
		}
		if m.Artifacts == nil || m.Complete != nil && !*m.Complete {
			classpath.Gaps = append(slices.Clip(own.Gaps), project.Gap{
				Kind: project.Unread, At: project.Span{File: g.name, Line: 1}, Artifact: project.Anything, Reason: g.name + " says that it is not complete",
			})
		}
		borrowOrigins(classpath, own)
	}
	return classpaths
}

// borrowOrigins gives the artifacts whose declaration is not known what the static reading says of them.
func borrowOrigins(classpath *resolver.Classpath, static resolver.Classpath) {
	known := map[project.Coordinate]resolver.Artifact{}
	for _, a := range static.Artifacts {
		a.Version = ""
		known[a.Coordinate] = a
	}
	for i := range classpath.Artifacts {
		a := &classpath.Artifacts[i]
		twin, ok := known[project.Coordinate{Group: a.Group, Name: a.Name, Classifier: a.Classifier}]
		if ok && len(a.Origins) == 0 {
			a.Origins = twin.Origins
			if a.Via.IsEmpty() {
				a.Via = twin.Via
			}
		}
	}
}
