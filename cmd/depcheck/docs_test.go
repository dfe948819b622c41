package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	// namedFile is the comment that starts a block which later examples may read.
	namedFile = regexp.MustCompile(`^# ([\w./-]+\.\w+)\n`)
	// example is a call of depcheck in a block, up to a comment, a pipe or a redirection.
	example = regexp.MustCompile(`(?m)^(?:\$ )?(?:\./depcheck|depcheck|go run \./cmd/depcheck)\b((?: +(?:'[^']*'|"[^"]*"|[^\s#|<>]\S*))*)`)
	// mention is one in a sentence, without placeholders.
	mention  = regexp.MustCompile("`depcheck((?: [a-z.-][a-z0-9./=-]*)+)`")
	argument = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
	badLine  = regexp.MustCompile(`^depcheck: \S+:\d+: `)
	// needsMore matches the calls that need other programs or input. Their own tests run them.
	needsMore = regexp.MustCompile(`^ (verify|init maven|init pre-commit)\b|--exact| -( |$)`)
)

// TestDocs runs the examples of every page, in a directory that holds the trainer example and testdata. A call has to
// be accepted, and a block marked "output" is what the call before it prints; UPDATE=1 rewrites those. Where a call
// names a file of the reader's own, only its flags are tried.
func TestDocs(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("no pages", err)
	}
	for _, path := range append(pages, "../../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			raw, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			text := string(raw)
			r := newReader(t)
			wanted := fencedBlock.ReplaceAllStringFunc(text, r.follow)
			for _, match := range mention.FindAllStringSubmatch(text, -1) {
				r.tryFlags(match[1] + " x") // a flag may be mentioned without its value
			}
			if filepath.Base(path) == "README.md" && !strings.Contains(text, "```output") {
				t.Error("the first example shows no output")
			}
			if wanted != text && os.Getenv("UPDATE") != "" {
				r.must(os.WriteFile(path, []byte(wanted), 0o644))
			} else if wanted != text {
				t.Errorf("UPDATE=1 go test ./... rewrites it:\n%s", udiff.Unified("shown", "printed", text, wanted))
			}
		})
	}
}

// reader follows a page from top to bottom.
type reader struct {
	t          *testing.T
	dir        string
	lastOutput string
}

func newReader(t *testing.T) *reader {
	r := &reader{t: t, dir: t.TempDir()}
	r.must(os.CopyFS(r.dir, os.DirFS("../../testdata/examples/trainer")))
	r.must(os.CopyFS(filepath.Join(r.dir, "testdata"), os.DirFS("../../testdata")))
	r.must(os.Mkdir(filepath.Join(r.dir, ".git"), 0o755))
	return r
}

func (r *reader) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// follow does what a block says, and returns the block as it should be.
func (r *reader) follow(block string) string {
	match := fencedBlock.FindStringSubmatch(block)
	language, body := match[1], match[2]
	switch name := namedFile.FindStringSubmatch(body); {
	case language == "output":
		return "```output\n" + r.lastOutput + "```"
	case name != nil:
		r.must(os.WriteFile(filepath.Join(r.dir, name[1]), []byte(body), 0o644))
	case language == "yaml" && strings.Contains(body, "\nos: "):
		r.must(os.WriteFile(filepath.Join(r.dir, "shown.yaml"), []byte(body), 0o644))
		r.try(" --machine shown.yaml")
	case language == "sh" || language == "console":
		for _, call := range example.FindAllStringSubmatch(body, -1) {
			r.try(call[1])
		}
	}
	return block
}

func (r *reader) try(line string) {
	if needsMore.MatchString(line) {
		r.tryFlags(line)
		return
	}
	output, status := r.run(line)
	r.lastOutput = output
	isReadersOwn := func(word string) bool {
		_, err := os.Stat(filepath.Join(r.dir, word))
		return err != nil && strings.ContainsAny(word, "./$") && word[0] != '-' && !strings.HasPrefix(word, "testdata/")
	}
	switch {
	case status == 2 && slices.ContainsFunc(strings.Fields(line), isReadersOwn) && !badLine.MatchString(output):
		r.tryFlags(line)
	case status > 1:
		r.t.Errorf("depcheck%s: exit status %d\n%s", line, status, output)
	}
}

func (r *reader) tryFlags(line string) {
	if output, _ := r.run(line + " --help"); strings.Contains(output, "depcheck: unknown ") {
		r.t.Errorf("depcheck%s: %s", line, output)
	}
}

func (r *reader) run(line string) (output string, status int) {
	cmd := exec.Command("depcheck")
	for _, word := range argument.FindAllString(line, -1) {
		cmd.Args = append(cmd.Args, strings.Trim(word, `'"`))
	}
	// With an empty home, nothing is downloaded yet, as for a new user.
	cmd.Dir, cmd.Env = r.dir, []string{"HOME=" + r.dir, "USERPROFILE=" + r.dir}
	printed, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		r.must(err)
	}
	return string(printed), cmd.ProcessState.ExitCode()
}
