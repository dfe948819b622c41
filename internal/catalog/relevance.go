package catalog

import (
	"slices"
	"strings"

	"depcheck/project"
)

// Concerns reports whether any rule looks at a group's artifacts.
func Concerns(group string) bool {
	return IsFamilyGroup(group) || strings.HasPrefix(group, "org.bytedeco") ||
		slices.ContainsFunc(stacks, func(s *Stack) bool { return slices.Contains(s.Groups, group) })
}

// Decides reports whether an artifact is one that verdicts rest on.
func Decides(c project.Coordinate) bool {
	switch {
	case IsFamilyGroup(c.Group):
		return c.Name == "nd4j-api" || ParseName(c.Name).Role != OtherModule
	case IsDJLEngine(c), strings.HasPrefix(c.Group, "org.bytedeco") && (c.Name == "cuda" || c.Name == "javacpp" && c.Classifier == ""):
		return true
	}
	return slices.ContainsFunc(stacks, func(s *Stack) bool {
		jar, ok := s.Recognise(c)
		return ok && jar.Part != KinPart
	})
}
