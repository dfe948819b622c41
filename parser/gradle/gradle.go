// Package gradle reads Gradle builds, in Groovy and Kotlin, without running them, and edits their scripts.
package gradle

import (
	"depcheck/parser/gradle/internal/dsl"
	"depcheck/parser/gradle/internal/edit"
	"depcheck/project"
)

// Read evaluates the build whose settings file, or lone build file, is at the root of files.
//
// What only Gradle could work out, syntax that is not understood included, becomes a Gap in its module. An error means
// an unreadable file, a malformed version catalog, or input past a limit.
func Read(files project.Files, env project.Environment) (*project.Build, error) {
	return dsl.Read(files, env)
}

// NewEditor returns an editor for the build that Read finds in the same files.
func NewEditor(files project.Files) project.Editor {
	return edit.Editor{Files: files}
}
