package classpath

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/catalog"
	"depcheck/internal/jar"
	"depcheck/project"
)

// remains is what is left of the artifacts that were merged into one jar.
type remains struct {
	ids []project.Coordinate
	// losses have no more of a place than the entry that shows them.
	losses []project.Loss
	// unsure is a GPU library of which more may be there, or less, than these say.
	unsure string
}

// merged is such a jar while it is looked at.
type merged struct {
	remains
	jar.Glance
	// position is each entry's last, and byBase has a class or native library for each file name.
	position map[string]int
	byBase   map[string]string
	natives  []string
	// explained are the file names of the classes and native libraries that belong to the artifacts found.
	explained map[string]bool
}

// platforms are those for which a jar that holds them all may have native code.
var platforms = []string{"linux-x86_64", "linux-arm64", "linux-ppc64le", "windows-x86_64", "macosx-x86_64", "macosx-arm64"}

func remainsOf(glance jar.Glance, owners []string) remains {
	m := &merged{Glance: glance, position: map[string]int{}, byBase: map[string]string{}, explained: map[string]bool{}}
	for i, entry := range glance.Entries {
		if m.position[entry], m.byBase[path.Base(entry)] = i, entry; jar.IsLibrary(entry) {
			m.natives = append(m.natives, entry)
		}
	}
	for _, held := range glance.Holds {
		if held.Group != "" && held.Name != "" && held.Version != "" {
			m.add(held)
		}
	}
	m.orderTwins()
	m.unsure = cmp.Or(m.unsure, m.unexplained(owners))
	return m.remains
}

func (m *merged) has(entry string) bool {
	_, found := m.position[entry]
	return found
}

func rowsOf(c project.Coordinate) []*catalog.Contents {
	return lists.Filter(catalog.AllContents(), func(row *catalog.Contents) bool { return row.Describes(c) })
}

// add takes one record. An artifact's jars with and without a classifier all have the same, so their files tell which are here.
func (m *merged) add(held project.Coordinate) {
	if catalog.StackOf(held.Group) == nil {
		m.ids = append(m.ids, held)
		return
	}
	rows := rowsOf(held)
	var variants []project.Coordinate
	if !m.checkNatives(held, rows) && held.Classifier == "" {
		variants = m.variantsOf(held)
	}
	var portable []string
	for _, row := range rows {
		portable = append(portable, row.Portable()...)
	}
	hasClasses := slices.ContainsFunc(portable, func(entry string) bool { return m.byBase[path.Base(entry)] != "" })
	if hasClasses || len(variants) == 0 || len(portable) == 0 && catalog.IsPresetGroup(held.Group) {
		m.ids = lists.AppendNew(m.ids, held)
		for _, row := range rows {
			m.checkClasses(held, row, hasClasses)
		}
	}
	m.ids = lists.AppendNew(m.ids, variants...)
	// Without a row, nothing tells a GPU build from the CPU build of the same name.
	j, _ := catalog.StackOf(held.Group).Recognise(held)
	if len(rows)+len(variants) == 0 && j.Library != nil && j.Part == catalog.CPUPart && len(j.Library.GPU) > 0 && len(m.natives) > 0 {
		m.unsure = cmp.Or(m.unsure, held.Name)
	}
}

// variantsOf returns an artifact's jars of native code whose libraries are here.
func (m *merged) variantsOf(held project.Coordinate) (found []project.Coordinate) {
	for _, entry := range m.natives {
		held.Classifier = path.Base(path.Dir(entry))
		platform := lists.Find(platforms, func(p string) bool { return strings.HasPrefix(held.Classifier+"-", p+"-") })
		if platform == "" {
			continue
		}
		// JavaCPP's presets all follow one layout.
		file := strings.TrimPrefix(path.Base(entry), "lib")
		isPreset := catalog.IsPresetGroup(held.Group) && strings.HasPrefix(strings.ReplaceAll(file, "_", ""), "jni"+strings.ReplaceAll(held.Name, "-", ""))
		if m.holdsNatives(held, platform) || isPreset && len(rowsOf(held)) == 0 {
			found = lists.AppendNew(found, held)
		}
	}
	for _, platform := range platforms {
		for _, row := range catalog.AllContents() {
			if held.Classifier = row.Spelling[platform]; len(row.Spelling) == 0 {
				continue
			}
			if held.Classifier = cmp.Or(held.Classifier, platform); row.Describes(held) && m.holdsNatives(held, platform) {
				found = lists.AppendNew(found, held)
			}
		}
	}
	return found
}

func (m *merged) holdsNatives(c project.Coordinate, platform string) (holds bool) {
	for _, row := range rowsOf(c) {
		if wanted := row.Natives(c, platform); len(wanted) > 0 && m.firstMissing(wanted) == "" {
			m.explain(wanted)
			holds = true
		}
	}
	return holds
}

func (m *merged) firstMissing(entries []string) string {
	return lists.Find(entries, func(entry string) bool { return !m.has(entry) })
}

func (m *merged) explain(entries []string) {
	for _, entry := range entries {
		m.explained[path.Base(entry)] = true
	}
}

// checkNatives reports whether an artifact has its native code in its own jar, and notes the platforms for which that is gone.
func (m *merged) checkNatives(held project.Coordinate, rows []*catalog.Contents) (hasOwn bool) {
	for _, row := range rows {
		var lost []project.Loss
		isLaidOut, isElsewhere := false, false
		for _, platform := range platforms {
			wanted := row.Natives(held, platform)
			m.explain(wanted)
			some := slices.ContainsFunc(wanted, m.has)
			hasOwn, isLaidOut = hasOwn || len(wanted) > 0, isLaidOut || some
			if missing := m.firstMissing(wanted); missing != "" {
				isElsewhere = isElsewhere || m.byBase[path.Base(missing)] != ""
				lost = append(lost, project.Loss{Kind: project.NoNatives, Artifact: held, Entry: missing, Platform: platform, IsTotal: !some})
			}
		}
		switch isMoved := slices.ContainsFunc(row.JNI, func(class string) bool { return m.movedTo(catalog.EntryOf(class)) != "" }); {
		case isLaidOut, !isElsewhere:
			m.losses = append(m.losses, lost...)
		case !isMoved: // this release may lay them out in another way
			m.unsure = cmp.Or(m.unsure, held.Name)
		}
	}
	return hasOwn
}

// movedTo returns where a class lies that is not in its own place, or "".
func (m *merged) movedTo(entry string) string {
	if m.has(entry) {
		return ""
	}
	return m.byBase[path.Base(entry)]
}

// checkClasses notes what is wrong with the classes and the service file of one row.
func (m *merged) checkClasses(held project.Coordinate, row *catalog.Contents, hasClasses bool) {
	lose := func(kind project.LossKind, entry, now, shownBy string) {
		m.losses = lists.AppendNew(m.losses, project.Loss{
			Kind: kind, Artifact: held, Entry: entry, Now: now, At: project.Span{File: shownBy}, IsTotal: kind == project.Dropped && !hasClasses,
		})
	}
	m.explain(row.Portable())
	for _, class := range row.JNI {
		if now := m.movedTo(catalog.EntryOf(class)); now != "" {
			lose(project.Relocated, catalog.EntryOf(class), now, now)
			return
		}
	}
	if row.Provider != "" {
		text, isRead := m.Texts[row.ServiceFile()]
		provider, listed, shownBy := catalog.EntryOf(row.Provider), jar.Providers(text), ""
		if m.has(row.ServiceFile()) {
			shownBy = row.ServiceFile()
		}
		switch isListed := slices.Contains(listed, row.Provider); {
		case shownBy != "" && !isRead, !isListed && m.movedTo(provider) != "":
			m.unsure = cmp.Or(m.unsure, held.Name)
			return
		case !isListed:
			lose(project.Unregistered, provider, strings.Join(listed, " "), shownBy)
			return
		case !m.has(provider):
			lose(project.Dangling, provider, m.movedTo(provider), shownBy)
			return
		}
	}
	// A class that is only in another place may have been renamed wherever it is used.
	if missing := lists.Find(row.Portable(), func(entry string) bool { return m.byBase[path.Base(entry)] == "" }); missing != "" {
		lose(project.Dropped, missing, "", "")
	}
}

// orderTwins puts first the twin whose native code the JVM gets. A plugin copies one jar after another, and keeps the
// first file of a name, or else all of them, of which the JVM takes the last. Where the jars' files were sorted or
// unpacked on the way, their POMs lie together, and tell nothing.
func (m *merged) orderTwins() {
	record := func(c project.Coordinate) int {
		return slices.IndexFunc(m.Entries, func(entry string) bool { return strings.HasPrefix(entry, "META-INF/maven/"+c.Group+"/"+c.Name+"/pom.") })
	}
	for _, gpu := range lists.Filter(m.ids, catalog.Decides) {
		for _, cpu := range lists.Filter(m.ids, func(cpu project.Coordinate) bool { return catalog.Hides(cpu, gpu) }) {
			from, to := min(record(cpu), record(gpu)), max(record(cpu), record(gpu))
			if from < 0 || !slices.ContainsFunc(m.Entries[from:to], func(entry string) bool { return !strings.HasPrefix(entry, "META-INF/") }) {
				m.unsure, m.ids = cmp.Or(m.unsure, gpu.Name), slices.DeleteFunc(m.ids, func(c project.Coordinate) bool { return c == cpu })
				continue
			}
			isKeptTwice := slices.ContainsFunc(m.natives, func(entry string) bool {
				return IsNativeOf(cpu, entry) && slices.Index(m.Entries, entry) != m.position[entry]
			})
			if i, j := slices.Index(m.ids, cpu), slices.Index(m.ids, gpu); i < j != (record(cpu) < record(gpu) != isKeptTwice) {
				m.ids[i], m.ids[j] = gpu, cpu
			}
		}
	}
}

// unexplained returns a GPU library that has files here and no record, or "".
func (m *merged) unexplained(owners []string) string {
	for _, owner := range owners {
		group, _ := catalog.GroupOf(owner, "")
		if !slices.ContainsFunc(m.ids, func(c project.Coordinate) bool {
			return catalog.StackOf(c.Group) == catalog.StackOf(group) && group != ""
		}) {
			return owner
		}
	}
	for _, stack := range catalog.Stacks() {
		for _, row := range stack.Facts().Packing.Get() {
			if row.Provider != "" && m.isStray(path.Base(catalog.EntryOf(row.Provider))) {
				return cmp.Or(catalog.OwnerOf([]string{catalog.EntryOf(row.Provider)}), stack.Name)
			}
			for _, library := range row.Libraries {
				if file := "lib" + library + ".so"; m.isStray(file) && catalog.OwnerOf([]string{m.byBase[file]}) != "" {
					return catalog.OwnerOf([]string{m.byBase[file]})
				}
			}
		}
	}
	return ""
}

func (m *merged) isStray(file string) bool { return m.byBase[file] != "" && !m.explained[file] }

// IsNativeOf reports whether a native library in a shaded jar lies with those of an artifact.
func IsNativeOf(c project.Coordinate, entry string) bool {
	for _, row := range rowsOf(c) {
		for _, platform := range platforms {
			if wanted := row.Natives(c, platform); len(wanted) > 0 && path.Dir(wanted[0]) == path.Dir(entry) {
				return true
			}
		}
	}
	return false
}
