package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"depcheck/internal/base/files"
	"depcheck/internal/base/words"
	"depcheck/internal/check"
	"depcheck/internal/config"
	"depcheck/internal/hooks/setup"
	"depcheck/internal/place/container"
	"depcheck/internal/program/repo"
	"depcheck/internal/report"
	"depcheck/project"
)

var initKinds = []string{"gradle", "maven", "pre-commit"}

func initCommand() *cobra.Command {
	command, flags := newCommand("init [gradle|maven|pre-commit] [DIR]", "write "+config.FileName+", or have Gradle, Maven or Git run depcheck",
		"depcheck init                     a commented "+config.FileName+", for this machine and a Dockerfile",
		"depcheck init gradle              before `run`, and in `check`",
		"depcheck init maven               in the validate phase",
		"depcheck init maven --plugin DIR  the same, with nothing to install",
		"depcheck init pre-commit          when a commit changes a build",
	)
	i := &initialising{}
	flags.BoolVar(&i.dryRun, "dry-run", false, "show the change, and write nothing")
	flags.StringVar(&i.repository, "plugin", "", "use the plugin in this Maven `REPOSITORY`, a folder or a URL, so that nobody has to install depcheck")
	flags.StringVar(&i.version, "plugin-version", "", "the plugin's `VERSION` (default: the folder's last, or for a URL this depcheck's)")
	command.ValidArgsFunction = completeFirst(initKinds)
	return running(command, i.run)
}

type initialising struct {
	dryRun bool
	// repository and version are the plugin's.
	repository, version string
}

// plugin returns nil without --plugin.
func (i *initialising) plugin(kind string, root check.Root) (*setup.Plugin, error) {
	switch {
	case i.repository == "" && i.version == "":
		return nil, nil
	case i.repository == "":
		return nil, errors.New("--plugin-version goes with --plugin")
	case kind != "gradle" && kind != "maven":
		return nil, errors.New("--plugin goes with `init gradle` and `init maven`")
	}
	plugin, err := setup.FindPlugin(i.repository, i.version, version, root.Dir, root.Repository())
	return &plugin, err
}

func (i *initialising) run(ctx context.Context, arguments []string) error {
	if len(arguments) == 0 || len(arguments) == 1 && !slices.Contains(initKinds, arguments[0]) && isDirectory(arguments[0]) {
		arguments = append([]string{""}, arguments...)
	} else if len(arguments) > 2 || !slices.Contains(initKinds, arguments[0]) {
		return fmt.Errorf("init takes %s, and then at most a directory", words.Or(initKinds))
	}
	kind, dir := arguments[0], append(arguments, ".")[1]
	root, unlock, err := findToChange(ctx, !i.dryRun, func() (check.Root, error) { return setUpRoot(ctx, kind, dir) })
	if err != nil {
		return err
	}
	defer unlock()
	plugin, err := i.plugin(kind, root)
	if err != nil {
		return err
	}
	change, err := planSetUp(ctx, kind, dir, root, plugin)
	if err == nil && plugin != nil {
		err = change.KeepTracked(ctx, *plugin)
	}
	if err != nil {
		return err
	}
	diff := report.Diff(change.Tree)
	if !i.dryRun {
		if err := change.Write(); err != nil {
			return err
		}
	}
	unlock() // the output may wait for a pager
	fmt.Print(report.Printable(diff))
	switch {
	case diff == "":
		fmt.Fprintln(os.Stderr, "This is already set up, and nothing was changed.")
	case i.dryRun:
		fmt.Fprintln(os.Stderr, "Nothing was written.")
	default:
		fmt.Fprintln(os.Stderr, change.Effect)
	}
	if change.Warning != "" {
		tell(change.Warning)
	}
	return nil
}

// setUpRoot returns the directory below which init writes.
func setUpRoot(ctx context.Context, kind, dir string) (check.Root, error) {
	if kind == "pre-commit" {
		mendInterrupted(dir)
		change, err := planCommitHook(ctx, dir)
		if err != nil {
			return check.Root{}, err
		}
		return check.Root{Dir: change.Tree.Path(".")}, nil
	}
	root, err := findOneRoot("init", []string{dir})
	if err != nil {
		return root, err
	}
	// A directory that has both builds counts as Maven's, until a Gradle file is named.
	for _, script := range []string{"build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"} {
		if named, err := check.FindRoot(filepath.Join(dir, script)); kind == "gradle" && err == nil {
			root = named
		}
	}
	return root, nil
}

func planSetUp(ctx context.Context, kind, dir string, root check.Root, plugin *setup.Plugin) (*setup.Change, error) {
	switch kind {
	case "":
		return planConfig(ctx, root)
	case "pre-commit":
		return planCommitHook(ctx, dir)
	}
	here := thisMachine()
	reading, err := check.New(root, check.Options{}).ReadFor(files.Open(root.Dir), here)
	if err != nil {
		return nil, err
	}
	if kind == "maven" {
		published := repo.Open(project.Maven, project.Environment{Variables: here.Variables})
		if plugin != nil {
			return setup.MavenPlugin(root.Dir, root.Nearest(".mvn"), reading.Build, published, *plugin)
		}
		return setup.Maven(root.Dir, reading.Build, published)
	}
	if plugin != nil {
		return setup.GradlePlugin(root.Dir, reading.Build, *plugin)
	}
	return setup.Gradle(root.Dir, reading.Build)
}

func planConfig(ctx context.Context, root check.Root) (*setup.Change, error) {
	if above := root.Nearest(config.FileName); above != "" && filepath.Dir(above) != root.Dir {
		return nil, fmt.Errorf("this build uses %s, which a new file would hide", fromHere(above))
	}
	if root.Tool == "" {
		return nil, errors.New("init needs a pom.xml or a Gradle build, and there is none in " + root.Dir)
	}
	found := setup.Found{Tool: root.Tool, Image: container.Usual(files.Open(root.Dir))}
	if machine := probeHere(ctx, false); len(machine.GPUs) > 0 {
		machine.Name, found.Machine = "", machine
	}
	return setup.Config(root.Dir, config.FileName, found)
}

// planCommitHook refuses a repository whose only build is one that the hook could not read.
func planCommitHook(ctx context.Context, dir string) (*setup.Change, error) {
	root, err := check.FindRoot(dir)
	if err != nil {
		return nil, err
	}
	if root.Foreign != "" && len(check.RootsBelow(root.Repository())) == 0 {
		return nil, foreignError(root)
	}
	return setup.PreCommit(ctx, dir)
}
