package fix

import (
	"slices"
	"strings"

	"depcheck/internal/remedy"
)

// changeArgument mends a wrong value that comes from -P or -D where it was given, so that the build keeps its property.
// It reports whether it changed one.
func (e *editing) changeArgument(remedies []remedy.Remedy, values func() *valueEditor) bool {
	given := e.checker.Flags()
	if len(given) == 0 {
		return false
	}
	for _, r := range remedies {
		for _, replace := range r.Replace {
			for i, value := range fields(replace.Declaration) {
				changed, text := changedPart(value, texts(replace.Artifact)[i])
				if changed < 0 || !value.Parts[changed].Def.IsZero() || !values().allWishOutside(value.Parts[changed].Text, text) {
					continue
				}
				for _, flag := range given {
					if name, old, _ := strings.Cut(flag, "="); old != "" && old == value.Parts[changed].Text {
						e.replaceArgument(flag, name+"="+text)
						return true
					}
				}
			}
		}
	}
	return false
}

func (e *editing) replaceArgument(old, replacement string) {
	e.checker = e.checker.WithFlag(replacement)
	if i := slices.IndexFunc(e.arguments, func(a Argument) bool { return a.New == old }); i >= 0 {
		e.arguments[i].New = replacement
	} else {
		e.arguments = append(e.arguments, Argument{old, replacement})
	}
}
