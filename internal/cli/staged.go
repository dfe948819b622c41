package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"depcheck/internal/base/files"
	"depcheck/internal/base/lists"
	"depcheck/internal/check"
	"depcheck/internal/hooks/commit"
	"depcheck/rules"
)

// commitFlags say which state of a repository is judged, and which of its builds.
type commitFlags struct{ staged, changed bool }

func (c *commitFlags) declare(flags *pflag.FlagSet) {
	flags.BoolVar(&c.staged, "staged", false, "judge what Git has staged: with no DIR or FILE, the builds that it changes")
	flags.BoolVar(&c.changed, "changed", false, "the FILEs are those of a change: judge only the builds that read one of them")
}

// inCommitHook reports whether Git, and no build tool in between, has started depcheck for a commit. githooks(5) gives
// GIT_INDEX_FILE only to the hooks of a commit.
func (c *checking) inCommitHook() bool {
	return c.hook && os.Getenv("GIT_INDEX_FILE") != "" && c.classpath == "" && !c.exact && !startedByMaven()
}

// runInRepository judges builds as the commit has them, or those that changed files bear on.
func (c *checking) runInRepository(ctx context.Context, paths []string) (err error) {
	if c.commit.staged && c.exact {
		return errors.New("--exact has the build tool read the working tree, so it cannot go with --staged")
	}
	_ = os.Unsetenv("PWD") // it may lead through a link, and messages name files from here to Git's real paths
	view, err := commit.Open(ctx, c.commit.staged)
	if err != nil {
		return err
	}
	files.Through(view)
	defer func() {
		files.Through(files.Disk)
		if failure := view.Close(); failure != nil {
			err = failure
		}
	}()
	roots, err := c.rootsIn(view, paths)
	if err != nil {
		return err
	}
	return c.judgeAll(roots, func(root check.Root) ([]*judgement, error) { return c.judgeStaged(ctx, view, root) })
}

// judgeStaged names the unstaged files behind a failure, since the user looks at the working tree, where all may be well.
func (c *checking) judgeStaged(ctx context.Context, view *commit.View, root check.Root) (judgements []*judgement, err error) {
	unstaged := lists.Map(view.Unstaged(view.Trace(func() { judgements, err = c.judgeAsCalled(ctx, root) })), fromHere)
	if len(unstaged) == 0 {
		return judgements, err
	}
	remark := "Not staged, or only in part: " + strings.Join(unstaged, ", ") + "."
	if err != nil {
		return nil, fmt.Errorf("%w\nThis is about what is staged. %s", err, remark)
	}
	switch staged := judgements[0]; {
	case c.fails(staged):
		staged.Remarks = append(staged.Remarks, "This is about what is staged. "+remark)
	case c.failLevel(staged) != "never" && c.leansOnUnstaged(ctx, view, root, staged):
		staged.lacksFile = true
		staged.Remarks = append(staged.Remarks, "The build needs a file that the commit leaves out. "+remark)
	}
	return judgements, nil
}

// leansOnUnstaged reports whether the working tree settles what the commit leaves open. A property or a parent that is
// missing could be on the machine that builds, and so is no error by itself; here it is known to have been forgotten.
func (c *checking) leansOnUnstaged(ctx context.Context, view *commit.View, root check.Root, staged *judgement) bool {
	open := unresolvedLines(staged)
	if len(open) == 0 {
		return false
	}
	files.Through(files.Disk)
	defer files.Through(view)
	working, err := c.judge(ctx, root)
	if err != nil {
		return false
	}
	stillOpen := unresolvedLines(working)
	return slices.ContainsFunc(open, func(line sourceLine) bool {
		text, _ := working.Tree.Read(line.file)
		return strings.Contains(text, line.text) && !slices.Contains(stillOpen, line) // rewriting the line is no proof
	})
}

// sourceLine is a line by its text, since unstaged edits move it.
type sourceLine struct{ file, text string }

func unresolvedLines(judged *judgement) (all []sourceLine) {
	for _, finding := range judged.Findings() {
		text, _ := judged.Tree.Read(finding.At.File)
		if lines := strings.Split(text, "\n"); finding.Rule == rules.RuleUnresolved && finding.At.Line > 0 && finding.At.Line <= len(lines) {
			all = append(all, sourceLine{finding.At.File, strings.TrimSpace(lines[finding.At.Line-1])})
		}
	}
	return all
}

func (c *checking) rootsIn(view *commit.View, paths []string) ([]check.Root, error) {
	wholeCommit := len(paths) == 0 && !c.commit.changed && c.flags.Changed("staged")
	if !wholeCommit && !c.commit.changed && (!c.hook || len(paths) == 0 || slices.ContainsFunc(paths, isDirectory)) {
		roots, err := findRoots(paths, c.hook)
		return slices.DeleteFunc(roots, func(root check.Root) bool { return root.Tool != "" && !holdsBuild(root) }), err
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	if err != nil {
		return nil, err
	}
	var names []string
	for _, path := range paths {
		if !filepath.IsAbs(path) {
			path = filepath.Join(here, path)
		}
		names = append(names, relative(view.Top, path))
	}
	if c.commit.staged {
		changed, deleted, err := view.Changes()
		if err != nil {
			return nil, err
		}
		// The pre-commit framework passes no deleted file. Format 1 of Git's own hook passes only build files, after "--".
		if names = append(names, deleted...); wholeCommit || !c.commit.changed && c.flags.ArgsLenAtDash() == 0 {
			names = append(names, changed...)
		}
	}
	return c.buildsFor(view, names), nil
}

func isDirectory(path string) bool {
	info, err := files.Stat(path)
	return err == nil && info.IsDir()
}
