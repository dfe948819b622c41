package rules

import (
	"fmt"
	"slices"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
)

// servesCuDNN reports whether an install has the file name, and is for the CUDA, that the backend needs.
func (t *UsageOnJVM) servesCuDNN(install gpu.Install) bool {
	return install.Version.Major() == t.CUDA.CuDNN.Version.Major() && (install.CUDA == "" || t.CUDA.Version == "" || install.CUDA.Major() == t.CUDA.Version.Major())
}

// loadedCuDNN returns the one that the JVM gets, or nil.
func (t *UsageOnJVM) loadedCuDNN() *gpu.Install {
	if _, bundled := t.redistOnClasspath(); bundled != nil && t.servesCuDNN(*bundled) {
		return bundled
	}
	for i, install := range t.Machine.CuDNN {
		if t.servesCuDNN(install) && t.searches(&install) && t.aheadOfCuDNN(i) == nil {
			return &t.Machine.CuDNN[i]
		}
	}
	return nil
}

// aheadOfCuDNN returns a build for another CUDA that the loader takes in place of one of the machine's, since it has the same name.
func (t *UsageOnJVM) aheadOfCuDNN(index int) *gpu.Install {
	all := t.Machine.CuDNN
	i := slices.IndexFunc(all[:index], func(other gpu.Install) bool {
		return other.OnPath && other.Version.Major() == all[index].Version.Major()
	})
	if i < 0 || all[i].Assumed || t.servesCuDNN(all[i]) || !all[index].OnPath || t.isOwnDir(all[index].Dir) {
		return nil
	}
	return &all[i]
}

// droppedByCuDNN returns the cards that would work but for the later releases of the needed cuDNN, and where those start.
func (t *UsageOnJVM) droppedByCuDNN() (cards []gpu.GPU, from *catalog.CuDNNCut) {
	for _, card := range t.Cards {
		cut := catalog.CuDNNCutFor(t.CUDA.CuDNN.Version.Major(), card.Compute)
		if cut == nil || t.fitOf(card) == catalog.DoesNotFit {
			continue
		}
		if cards = append(cards, card); from == nil || cut.From.Less(from.From) {
			from = cut
		}
	}
	return cards, from
}

// supplyCuDNN says how the JVM can get a cuDNN that suits the backend and the cards: from elsewhere on the machine, or anew.
func (t *UsageOnJVM) supplyCuDNN(file string) Finding {
	install := remedy.Step{Action: remedy.InstallCuDNN, Value: string(t.CUDA.CuDNN.Version)}
	// From CUDA 11, one cuDNN serves a whole major version.
	if install.CUDA = t.CUDA.Version; install.CUDA.Major() >= 11 {
		install.CUDA = gpu.Version(fmt.Sprint(install.CUDA.Major()))
	}
	if _, cut := t.droppedByCuDNN(); cut != nil {
		install.Before = cut.From
	}
	for i, other := range slices.Backward(t.Machine.CuDNN) {
		ahead := t.aheadOfCuDNN(i)
		if t.servesCuDNN(other) && (ahead != nil || !t.searches(&other)) && !other.Version.Less(t.CUDA.minCuDNN) && len(other.Missing) == 0 &&
			(install.Before == "" || other.Version.Less(install.Before)) {
			f := OffPathFinding(t.Machine, file, "cuDNN "+string(other.Version), &t.Machine.CuDNN[i])
			if ahead != nil {
				f.Notes = []string{fmt.Sprintf("It gets the CUDA %d build in %s. The right one is in %s, which comes later in the search.",
					ahead.CUDA.Major(), ahead.Dir, other.Dir)}
			}
			return f
		}
	}
	return Finding{Remedy: remedy.Remedy{Steps: []remedy.Step{install}, Redist: t.redistRemedy()}}
}

func (t *UsageOnJVM) cudnnFile() string {
	return catalog.FileName("cudnn", fmt.Sprint(t.CUDA.CuDNN.Version.Major()), t.Machine.OS)
}

func cudnnMissing(t *UsageOnJVM) []Finding {
	if t.CUDA.CuDNN == nil {
		return nil
	}
	if loaded := t.loadedCuDNN(); loaded != nil {
		return t.flawsOfCuDNN(loaded)
	}
	if t.Machine.CuDNN == nil || slices.ContainsFunc(t.Machine.CuDNN, func(i gpu.Install) bool { return i.Version == "" }) {
		t.Skip("cudnn", t.CUDA.CuDNN.Absent)
		return nil
	}
	need, file := t.CUDA.CuDNN, t.cudnnFile()
	f := t.supplyCuDNN(file)
	f.Message = fmt.Sprintf("%s needs cuDNN %d, and the JVM will not find %s", need.By, need.Version.Major(), file)
	f.At, f.Effect = need.At, need.Absent
	if others := lists.Filter(t.Machine.CuDNN, func(i gpu.Install) bool { return !t.servesCuDNN(i) }); len(f.Notes) == 0 && len(others) > 0 {
		versions := lists.Map(others, func(i gpu.Install) gpu.Version { return i.Version })
		f.Notes = []string{sentence(fmt.Sprintf("%s has cuDNN %s, which cannot stand in for the CUDA %d build of cuDNN %d",
			systemName(t.Machine), words.And(versions), t.CUDA.Version.Major(), need.Version.Major()))}
		if i := slices.IndexFunc(others, func(i gpu.Install) bool { return i.Version.Major() == need.Version.Major() }); i >= 0 {
			f.Message = fmt.Sprintf("%s needs cuDNN %d for CUDA %d, and the installed cuDNN %s is the CUDA %d build",
				need.By, need.Version.Major(), t.CUDA.Version.Major(), others[i].Version, others[i].CUDA.Major())
			f.Notes = []string{"Both builds are called " + file + ", and neither can stand in for the other."}
		}
	}
	if slices.Contains(t.CUDA.onDemand, "cudnn") {
		f.Unsure = true
		f.Notes = append(f.Notes, "It starts without cuDNN, and fails at the first operation that uses it, such as a convolution.")
	}
	if need.Absent == 0 {
		f.Notes = append(f.Notes, "The program logs that and goes on, with slower layers.")
	}
	return []Finding{f}
}

// everydayParts are the libraries that cuDNN opens for any convolution. The others serve training and recurrent layers.
var everydayParts = []string{
	"cudnn_ops_infer", "cudnn_cnn_infer", "cudnn_graph", "cudnn_ops", "cudnn_cnn", "cudnn_heuristic", "cudnn_engines_precompiled",
	"cudnn_engines_runtime_compiled",
}

// flawsOfCuDNN finds a cuDNN of the right name that is too old for the backend's own check, or not all there.
func (t *UsageOnJVM) flawsOfCuDNN(loaded *gpu.Install) []Finding {
	need := t.CUDA.CuDNN
	f := t.supplyCuDNN(t.cudnnFile())
	f.At, f.Effect = need.At, CrashesGPU
	lacking := func(parts []string) bool {
		return slices.ContainsFunc(loaded.Missing, func(part string) bool { return slices.Contains(parts, part) })
	}
	switch {
	case loaded.Version.Less(t.CUDA.minCuDNN):
		f.Message = fmt.Sprintf("%s needs cuDNN %s or newer, and will get %s", need.By, t.CUDA.minCuDNN, loaded.Version)
		f.Notes = append([]string{"It refuses a lower minor version than it was built with, at the first operation that uses cuDNN."}, f.Notes...)
		f.Unsure = loaded.Version.IsBare()
	case len(loaded.Missing) > 0:
		var files []string
		for _, part := range loaded.Missing {
			files = append(files, catalog.FileName(part, fmt.Sprint(loaded.Version.Major()), t.Machine.OS))
		}
		f.Message = fmt.Sprintf("%s needs all of cuDNN %d, and the JVM will not find %s", need.By, need.Version.Major(), words.And(files))
		f.Notes = append([]string{t.cudnnFile() + " only passes calls on to its parts."}, f.Notes...)
		if lacking(t.CUDA.cudnnParts) {
			f.Effect = need.Absent
		} else {
			f.Unsure = !lacking(everydayParts) || need.Absent == 0 || slices.Contains(t.CUDA.onDemand, "cudnn")
		}
	default:
		return nil
	}
	return []Finding{f}
}

// cudnnDropsCard finds a cuDNN that loads, and is too new for a card.
func cudnnDropsCard(t *UsageOnJVM) []Finding {
	if t.CUDA.CuDNN == nil {
		return nil
	}
	loaded := t.loadedCuDNN()
	cards, cut := t.droppedByCuDNN()
	if loaded == nil || cut == nil || !loaded.Version.IsBare() && loaded.Version.Less(cut.From) {
		return nil
	}
	f := t.supplyCuDNN(t.cudnnFile())
	f.Message = fmt.Sprintf("cuDNN %s has no GPU code for %s", loaded.Version, describeCard(cards[0]))
	if loaded.Version.IsBare() {
		f.Message = fmt.Sprintf("cuDNN %s may be too new for %s, and its minor version is not known", loaded.Version, describeCard(cards[0]))
	}
	f.Notes = append([]string{fmt.Sprintf("From %s, cuDNN needs compute capability %s or more. Its file name is the same, so %s loads it and then fails.",
		cut.From, cut.MinCompute, t.CUDA.CuDNN.By)}, f.Notes...)
	f.At, f.Effect, f.Unsure = t.CUDA.CuDNN.At, CrashesGPU, loaded.Version.IsBare() || len(cards) < len(t.Cards)
	return []Finding{f}
}
