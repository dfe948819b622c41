package setup

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// frameworkFile configures the pre-commit framework.
const frameworkFile = ".pre-commit-config.yaml"

const frameworkEntry = `- repo: local
  hooks:
    - id: depcheck
      name: depcheck
      entry: depcheck --hook
      language: system
      require_serial: true
      files: '` + buildFiles + `'
`

var frameworkHasHook = regexp.MustCompile(`(?m)^[^#\n]*\bid:\s*["']?depcheck\b`)

func withFramework(top string) (*Change, error) {
	c := newChange(top, "After `pre-commit install`, depcheck runs whenever a build file is committed.")
	text, err := c.Tree.Read(frameworkFile)
	if err != nil || frameworkHasHook.MatchString(text) {
		return c, err
	}
	before, err := countRepos(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", frameworkFile, err)
	}
	edited := addRepo(text)
	if after, err := countRepos(edited); err != nil || after != before+1 {
		return nil, fmt.Errorf("%s is laid out in a way that depcheck cannot add to; put this under `repos:`\n%s", frameworkFile, frameworkEntry)
	}
	c.set(frameworkFile, edited)
	return c, nil
}

func countRepos(text string) (int, error) {
	var config struct{ Repos []yaml.Node }
	err := yaml.Unmarshal([]byte(text), &config)
	return len(config.Repos), err
}

// reposKey matches the key's line, any [] on it, and the indentation of its first entry.
var reposKey = regexp.MustCompile(`(?m)^repos:([ \t]*\[\])?.*(?:\n|\z)(?:(?:[ \t]*(?:#.*)?\r?\n)*( *)-\s)?`)

// addRepo makes the entry the first, since only there is its place certain without reprinting the file.
func addRepo(text string) string {
	match := reposKey.FindStringSubmatchIndex(text)
	if match == nil {
		return insert(text, len(text), "repos:\n"+frameworkEntry)
	}
	indent := "  "
	if match[4] >= 0 {
		indent = text[match[4]:match[5]]
	}
	entry := indent + strings.Join(slices.Collect(strings.Lines(frameworkEntry)), indent)
	if match[2] >= 0 {
		text = text[:match[2]] + text[match[3]:]
	}
	keyLine := strings.SplitAfterN(text[match[0]:], "\n", 2)[0]
	return insert(text, match[0]+len(keyLine), entry)
}
