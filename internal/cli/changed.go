package cli

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"depcheck/internal/base/files"
	"depcheck/internal/base/lazy"
	"depcheck/internal/check"
	"depcheck/internal/config"
	"depcheck/internal/hooks/commit"
	"depcheck/internal/hooks/setup"
	"depcheck/internal/place/container"
	frameworks "depcheck/internal/program/settings"
	"depcheck/project"
)

var (
	buildFile = lazy.Regexp(setup.BuildFiles)
	// sharable matches what a build may take from outside its own directory, or find by listing one. Any other change is
	// shown only to the builds around it, which keeps most commits from reading every build of a large repository.
	sharable = lazy.Regexp(`\.(gradle|kts|kt|groovy|jar)$`)
	// sharableData is the same, except among sources and resources. A name without an extension may be a submodule.
	sharableData = lazy.Regexp(`\.(xml|properties|toml|lockfile|config|txt)$|(^|/)[^./]+$`)
	sourceDir    = lazy.Regexp(`(^|/)src/`)
	// outOfTheWay matches the directories in which a build is judged only when its own files change.
	outOfTheWay = lazy.Regexp(`(^|/)(src|target|build|node_modules|\.[^/]+)/`)
	// buildLogic is part of the build above it.
	buildLogic = lazy.Regexp(`(^|/)buildSrc/`)

	startFiles = map[string]project.Tool{
		"pom.xml": project.Maven, "build.gradle": project.Gradle, "build.gradle.kts": project.Gradle,
		"settings.gradle": project.Gradle, "settings.gradle.kts": project.Gradle,
	}
)

func isSharable(name string) bool {
	return sharable().MatchString(name) || sharableData().MatchString(name) && !sourceDir().MatchString(name)
}

// place is a directory of the repository in which a tool could be started. dir is empty or ends in a slash.
type place struct {
	dir  string
	tool project.Tool
}

// key is the same for all spellings that the disk takes for one, since a build file need not spell a module as Git does.
func (p place) key() place {
	if lower := strings.ToLower(p.dir); files.SameName(lower, p.dir) {
		p.dir = lower
	}
	return p
}

// changeSet finds the builds that some changed files bear on. Names are relative to the top of the repository.
type changeSet struct {
	flags *buildFlags
	view  *commit.View
	names []string
	// roots gives the build of each place that has been read, by its key, and concerned those that are to be judged.
	roots     map[place]place
	concerned map[place]bool
}

// buildsFor returns the builds that read one of the changed files, or look for it. Nobody chose those files for depcheck,
// so one that is not its business selects nothing.
func (b *buildFlags) buildsFor(view *commit.View, changed []string) (roots []check.Root) {
	c := changeSet{b, view, changed, map[place]place{}, map[place]bool{}}
	configured := c.reconfigured()
	anyShared := slices.ContainsFunc(changed, isSharable)
	around := map[string]bool{}
	for _, name := range changed {
		for _, dir := range dirsAbove(name) {
			around[dir] = true
		}
	}
	places := c.places()
	for _, p := range places {
		underNewSettings := slices.ContainsFunc(dirsAbove(p.dir), func(dir string) bool { return configured[dir] })
		if _, isModule := c.roots[p.key()]; !isModule && (around[p.dir] || (anyShared || underNewSettings) && !outOfTheWay().MatchString(p.dir)) {
			c.read(p, configured)
		}
	}
	for _, name := range changed {
		c.claim(name)
	}
	for _, p := range places {
		if c.concerned[p] {
			roots = append(roots, c.root(p))
		}
	}
	return roots
}

func (c *changeSet) root(p place) check.Root {
	return check.Root{Dir: filepath.Join(c.view.Top, p.dir), Tool: p.tool}
}

// dirsAbove returns the directories that hold a name, the innermost first.
func dirsAbove(name string) (dirs []string) {
	for {
		dir, _ := path.Split(name)
		if dirs = append(dirs, dir); dir == "" {
			return dirs
		}
		name = strings.TrimSuffix(dir, "/")
	}
}

// places returns every directory with a build file, each before those below it.
func (c *changeSet) places() []place {
	starts := func(name string) bool { return startFiles[path.Base(name)] != "" }
	places := map[place]bool{}
	for _, name := range append(c.view.Tracked(starts), c.names...) {
		if dir, base := path.Split(name); starts(name) && !fixtureDir().MatchString(dir) && !buildLogic().MatchString(dir) {
			places[place{dir, startFiles[base]}] = true
		}
	}
	return slices.SortedFunc(maps.Keys(places), func(a, b place) int { return cmp.Or(cmp.Compare(a.dir, b.dir), cmp.Compare(b.tool, a.tool)) })
}

// reconfigured returns the directories whose configuration has changed, or lists a machine that has.
func (c *changeSet) reconfigured() map[string]bool {
	isConfig := func(name string) bool { return path.Base(name) == config.FileName }
	dirs := map[string]bool{}
	for _, name := range append(c.view.Tracked(isConfig), c.names...) {
		if !isConfig(name) {
			continue
		}
		dir, _ := path.Split(name)
		trace := c.view.Trace(func() {
			settings, _ := readConfig(filepath.Join(c.view.Top, name)) // judging reports what is wrong with it
			for _, machine := range allMachineFiles(settings.Machines) {
				_, _ = files.Stat(machine)
			}
		})
		dirs[dir] = slices.ContainsFunc(c.names, func(changed string) bool {
			return trace.AskedFor(changed) || isMachineFile(path.Base(changed)) && trace.LookedAround(changed)
		})
	}
	return dirs
}

// read finds a build's modules, and whether it has a use for a changed file.
func (c *changeSet) read(p place, configured map[string]bool) {
	root := c.root(p)
	if !holdsBuild(root) {
		return
	}
	modules := []string{"."}
	trace := c.view.Trace(func() {
		settings, _ := c.flags.settings(root)
		targets, _ := loadTargets(settings.Machines, root.Dir, container.Setting{Cancel: context.Background()})
		if len(targets) == 0 {
			targets = []check.Target{{}}
		}
		checker := check.New(root, check.Options{Profiles: settings.Profiles, Properties: settings.Properties})
		modules = append(modules, checker.Skim(files.Open(root.Dir), targets)...)
	})
	for _, module := range modules {
		if module == "." {
			c.roots[p.key()] = p
		} else if filepath.IsLocal(module) {
			c.roots[place{p.dir + module + "/", p.tool}.key()] = p
		}
	}
	if logic := (place{p.dir + "build-logic/", project.Gradle}); p.tool == logic.tool {
		c.roots[logic.key()] = p
	}
	settingsDir, _ := path.Split(relative(c.view.Top, root.Nearest(config.FileName)))
	c.concerned[p] = slices.ContainsFunc(c.names, func(name string) bool {
		isListed := isSharable(name) && path.Ext(name) != "" || configured[settingsDir] && isMachineFile(path.Base(name))
		return trace.AskedFor(name) || strings.HasPrefix(name, p.dir) && frameworks.IsSettingsFile(name) || isListed && trace.LookedAround(name)
	})
}

// claim gives a build file to the build around it, even where reading did not get as far as that file.
func (c *changeSet) claim(name string) {
	if !buildFile().MatchString(name) || fixtureDir().MatchString(name) || path.Base(name) == config.FileName {
		return
	}
	if _, err := files.Stat(filepath.Join(c.view.Top, name)); err != nil {
		return
	}
	tool := project.Gradle
	if ext := path.Ext(name); ext == ".xml" || ext == ".config" {
		tool = project.Maven
	}
	for _, dir := range dirsAbove(name) {
		if root, ok := c.roots[place{dir, tool}.key()]; ok {
			c.concerned[root] = true
			return
		}
	}
}

// holdsBuild reports whether a root has a build file in the present view.
func holdsBuild(root check.Root) bool {
	for name, tool := range startFiles {
		if tool == root.Tool && files.Open(root.Dir).Exists(name) {
			return true
		}
	}
	return false
}
