package maven

import (
	"errors"
	"slices"

	"depcheck/internal/secret"
	"depcheck/internal/xmltree"
	"depcheck/project"
)

// applySettings switches on the profiles that settings.xml lists, and takes the properties of its own active profiles.
func (l *loader) applySettings() error {
	source, ok := l.source.(SettingsSource)
	if !ok {
		return nil
	}
	var profiles []*element
	for _, file := range slices.Backward(source.Settings()) {
		root, err := parseSettings(file)
		if err != nil {
			return err
		}
		profiles = append(profiles, root.List("profiles")...)
		for _, id := range root.List("activeProfiles") {
			if _, named := l.call.profiles[id.Text()]; !named {
				l.call.profiles[id.Text()] = true
			}
		}
	}
	l.call.settings = map[string]string{}
	for _, profile := range profiles {
		// Here a profile that is active by default stays so beside others.
		on, named := l.call.profiles[profileID(profile)]
		if on || !named && (isActiveByDefault(profile) || l.activates(profile.Child("activation"), pom{}, ".")) {
			for _, property := range profile.List("properties") {
				l.call.settings[property.Name] = secret.Conceal(property.Name, property.Text())
			}
		}
	}
	return nil
}

func parseSettings(file SettingsFile) (*element, error) {
	doc, err := xmltree.Parse(file.Path, file.Text, nil)
	if fault, ok := errors.AsType[*project.SyntaxError](err); ok {
		// The scanner's own message could quote part of a password.
		fault.Message = "Maven cannot read these settings: they are not well-formed XML"
	}
	if err != nil {
		return nil, err
	}
	return doc.Root, nil
}
