package rules

import (
	"slices"

	"depcheck/internal/catalog"
	"depcheck/project"
	"depcheck/resolver"
)

// refused covers a module whose only declaration of a stack is one that the build tool refuses, as for want of a version.
func (m *Program) refused(s *catalog.Stack) *Usage {
	for _, gap := range m.Gaps {
		if gap.Kind == project.Broken && gap.Scope.AtRuntime() && s.MayBe(gap.Artifact) {
			return &Usage{Program: m, Stack: s, At: gap.At}
		}
	}
	return nil
}

// doubtIfOnlyCompiled covers a Gradle application, which is no library, that compiles against a stack and runs without it.
func (u *Usage) doubtIfOnlyCompiled() {
	isCompiled := func(a resolver.Artifact) bool {
		return a.Scope == project.Provided && slices.Contains(u.Stack.Groups, a.Group) && catalog.Decides(a.Coordinate)
	}
	i := slices.IndexFunc(u.Extra, isCompiled)
	if i < 0 || u.NoBackend == "" || u.Module.Kind != project.Application || u.Subject.Build.Tool != project.Gradle || len(u.Users()) > 0 {
		return
	}
	u.NoBackend = ""
	u.Found = append(u.Found, Finding{
		Rule: RuleUnresolved, Message: "the application is compiled against " + u.Extra[i].Name + ", and does not get it when it runs",
		Notes: []string{"Unless whatever starts it supplies that, it crashes where it first uses it. implementation puts it on both classpaths."},
		At:    u.Place(&u.Extra[i]), Effect: changesAnything, Unsure: true,
	})
}
