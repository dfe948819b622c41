package dsl

import (
	"depcheck/parser/gradle/internal/interp"
	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// pluginRequest is one line of a plugins block.
type pluginRequest struct {
	interp.Empty
	r        *reader
	id       string
	at       project.Span
	withheld bool
}

func (q *pluginRequest) Call(c *call) value {
	switch c.Name {
	case "version":
		q.r.notePluginVersion(q.id, interp.TextOf(c.Arg(0)))
	case "apply":
		is, known := interp.Truth(c.Arg(0))
		q.withheld = known && !is
	default:
		return nil
	}
	return q
}

// pluginRequests evaluates a plugins block, and returns the plugins that it applies.
func (r *reader) pluginRequests(block *call) (applied []*pluginRequest) {
	var requests []*pluginRequest
	request := func(id string) *pluginRequest {
		requests = append(requests, &pluginRequest{r: r, id: pluginID(id), at: r.At()})
		return requests[len(requests)-1]
	}
	r.Configure(block.Closure(), &object{
		get: func(name string) value { // Kotlin names some plugins by a bare word
			if at := r.At(); at.End-at.Start > len(name)+len("``") && !corePlugins[name] {
				return nil
			}
			return request(name)
		},
		call: func(c *call) value {
			switch c.Name {
			case "id":
				return request(c.String(0))
			case "kotlin":
				return request(kotlinGroup + "." + c.String(0))
			case "alias":
				entry, _ := c.Arg(0).(catalogEntry)
				plugin, _ := entry.resolve().(*catalogLibrary)
				if plugin == nil {
					return request("")
				}
				r.notePluginVersion(pluginID(plugin.name.String()), plugin.version)
				return request(plugin.name.String())
			}
			return nil
		},
	})
	for _, request := range requests {
		if !request.withheld {
			applied = append(applied, request)
		}
	}
	return applied
}

var corePlugins = syntax.WordSet("java java-library application groovy scala war")
