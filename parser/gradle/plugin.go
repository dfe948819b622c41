package gradle

import (
	"slices"

	"depcheck/parser/gradle/internal/edit"
	"depcheck/parser/gradle/internal/syntax"
	"depcheck/project"
)

// Plugin is a published plugin, and the repository that has it.
type Plugin = edit.Plugin

// WithPlugin returns the text of a build script that applies the plugin.
func WithPlugin(name, text string, plugin Plugin) (string, error) {
	return edited(name, text, edit.AddPlugin, plugin)
}

// WithPluginRepository returns the text of a settings script that finds the plugin.
func WithPluginRepository(name, text string, plugin Plugin) (string, error) {
	return edited(name, text, edit.AddPluginRepository, plugin)
}

// WithoutScript returns the text of a build script that no longer applies the script of that name.
func WithoutScript(name, text, applied string) (string, error) {
	return edited(name, text, edit.RemoveAppliedScript, applied)
}

// edited makes a change whose edits are in the order of the text.
func edited[T any](name, text string, change func(*syntax.File, T) ([]project.Edit, error), what T) (string, error) {
	file, err := syntax.Parse(name, text)
	if err != nil {
		return text, err
	}
	edits, err := change(file, what)
	for _, e := range slices.Backward(edits) {
		text = text[:e.At.Start] + e.Text + text[e.At.End:]
	}
	return text, err
}
