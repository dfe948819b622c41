package setup

import (
	_ "embed" // for the plugin
	"fmt"
	"regexp"
	"strings"
)

//go:embed depcheck.gradle
var gradlePlugin string

const pluginFile = "gradle/depcheck.gradle"

var appliesPlugin = regexp.MustCompile(`(?m)^[^/*\n]*\bfrom\b.*depcheck\.gradle`)

// Gradle adds the script plugin to the build in dir, and applies it in the root project.
func Gradle(dir string) (*Change, error) {
	c := newChange(dir, "depcheck now runs before `gradle run` and in `gradle check`. -Pdepcheck.skip leaves it out.")
	script, line := "build.gradle", "apply from: '"+pluginFile+"'\n"
	switch has := c.Tree.Exists; {
	case has(script):
	case has("build.gradle.kts"), has("settings.gradle.kts"):
		script, line = "build.gradle.kts", `apply(from = "`+pluginFile+"\")\n"
	case !has("settings.gradle"):
		return nil, fmt.Errorf("there is no Gradle build in %s", dir)
	}
	text, err := c.readOrEmpty(script)
	if err != nil {
		return nil, err
	}
	if !appliesPlugin.MatchString(text) {
		if strings.TrimSpace(text) != "" {
			line = "\n" + line
		}
		c.set(script, insert(text, len(text), line))
	}
	if !c.Tree.Exists(pluginFile) {
		c.set(pluginFile, gradlePlugin)
	}
	return c, nil
}
