package maven

import "depcheck/project"

// Source supplies the POMs of published artifacts. It may also be a [SettingsSource] and a [BOMSource].
type Source interface {
	// POM returns a POM and where it is stored, or fs.ErrNotExist when it is not at hand.
	POM(c project.Coordinate) (text, path string, err error)
}

// SettingsSource is a Source from whose settings [Read] takes the active profiles and their properties.
type SettingsSource interface {
	Source
	// Settings returns Maven's settings files, the user's before the installation's.
	Settings() []SettingsFile
}

// SettingsFile is one settings.xml. Its text may hold passwords.
type SettingsFile struct {
	Path, Text string
}

// BOMSource is a Source that knows part of some BOMs that are not at hand. They still count as unread.
type BOMSource interface {
	Source
	// Managed returns the entries of a BOM that are known, if any.
	Managed(bom project.Coordinate) []project.Dependency
}
