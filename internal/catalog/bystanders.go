package catalog

import (
	"slices"
	"strings"
)

var bystanders = lazily[struct {
	Source string
	Groups []string
}]("bystanders.yaml")

// IsBystander reports whether a group's libraries are known to bring no GPU library.
func IsBystander(group string) bool {
	return slices.ContainsFunc(bystanders().Groups, func(known string) bool { return group == known || strings.HasPrefix(group, known+".") })
}
