package dsl

import (
	"cmp"
	"strings"

	"depcheck/project"
)

// shadowCall serves the methods of a ShadowJar.
func (t *task) shadowCall(c *call) value {
	r := t.p.r
	switch c.Name {
	case "mergeServiceFiles":
		t.jar.MergesServices = true
	case "append":
		t.jar.MergesServices = t.jar.MergesServices || strings.HasPrefix(c.String(0), "META-INF/services/")
	case "transform":
		class := cmp.Or(c.Type, className(c.Arg(0)))
		t.jar.MergesServices = t.jar.MergesServices || class == "ServiceFileTransformer"
		r.Configure(c.Closure(), &object{set: func(name string, v value) bool {
			return name != "resource" || t.shadowCall(&call{Name: "append", Args: []value{v}}) != nil
		}})
	case "minimize":
		t.jar.Minimize = c.At
		r.Configure(c.Closure(), &object{call: t.keep})
	default:
		return nil
	}
	return t
}

var wildcards = strings.NewReplacer(".*", "*", `\.`, ".")

// keep serves the block of minimize.
func (t *task) keep(c *call) value {
	switch c.Name {
	case "dependency":
		return t.p.r.declaration(append(t.p.r.notations(c).Items, unknown)[0])
	case "exclude":
		if d, ok := c.Arg(0).(*declaration); ok && d.name != nil {
			kept := d.pattern()
			t.jar.Kept = append(t.jar.Kept, project.Exclusion{Group: wildcards.Replace(kept.Group), Name: cmp.Or(wildcards.Replace(kept.Name), "*")})
		}
		return done
	}
	return nil
}
