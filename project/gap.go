package project

// GapKind says why part of a classpath is not known.
type GapKind int

// The kinds of gap.
const (
	// Opaque is something in the build's own files that only running them would settle.
	Opaque GapKind = iota
	// Unread is a parent, BOM, library or local jar whose contents are not at hand.
	Unread
	// Damaged is a cached POM that cannot be read.
	Damaged
	// Broken is something that the build tool itself would refuse, such as a dependency without a version.
	Broken
)

// Gap is something that could not be worked out. Whether it matters is for the rules to say.
type Gap struct {
	Kind GapKind
	// At is the place in the build's own files that it stems from.
	At Span
	// Reason completes the sentence "depcheck cannot tell, because ...".
	Reason string
	// Artifact is what the gap may add, remove or change, with "*" for the parts that are not known.
	Artifact Exclusion
	// Scope is the one in which the module would get that artifact.
	Scope Scope
}
