package setup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// buildFiles matches the files that can change a verdict, in a syntax that Python and grep -E share.
const buildFiles = `(^|/)(pom\.xml|\.mvn/[^/]*\.config|[^/]*\.gradle(\.kts)?|gradle\.properties|[^/]*\.versions\.toml|buildSrc/.*\.(kt|groovy)|\.depcheck\.yaml)$`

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

// PreCommit has the repository that holds dir run depcheck when a build file is committed: through the pre-commit
// framework where it uses that, and else through Git's own hook.
func PreCommit(ctx context.Context, dir string) (*Change, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir) // Git's ".." is the real parent
	}
	if err != nil {
		return nil, err
	}
	git := exec.CommandContext(ctx, "git", "rev-parse", "--show-toplevel", "--git-common-dir", "--git-path", "hooks")
	git.Dir = dir
	output, err := git.Output()
	if refusal, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("git says: %s", strings.TrimSpace(string(refusal.Stderr)))
	}
	paths := strings.Split(strings.TrimSuffix(string(output), "\n"), "\n")
	if err != nil || len(paths) != 3 {
		return nil, errors.Join(errors.New("git did not say where the repository is"), err)
	}
	for i, path := range paths {
		if !filepath.IsAbs(path) {
			paths[i] = filepath.Join(dir, path)
		}
	}
	top, gitDir, hooks := paths[0], paths[1], paths[2]
	if _, err := os.Stat(filepath.Join(top, frameworkFile)); err == nil {
		return withFramework(top)
	}
	for _, base := range []string{top, gitDir} {
		if name, err := filepath.Rel(base, filepath.Join(hooks, "pre-commit")); err == nil && filepath.IsLocal(name) {
			return withGitHook(base, filepath.ToSlash(name))
		}
	}
	return nil, fmt.Errorf("core.hooksPath is %s, which other repositories may share; have its pre-commit hook run `depcheck --hook`", hooks)
}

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
