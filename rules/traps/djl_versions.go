package traps

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
	"depcheck/rules"
)

func (t *torch) checkVersions() {
	mixed := func(a *resolver.Artifact, message, note string, e rules.Effect) *rules.Finding {
		t.Found = append(t.Found, rules.Finding{Rule: rules.RuleMixedVersions, Message: message, Notes: []string{note}, At: t.Place(a), Severity: rules.Error, Effect: e})
		return &t.Found[len(t.Found)-1]
	}
	if t.engine == nil {
		return
	}
	version, native := t.version, t.placeholder
	if jars := t.Here(t.held.Parts()); len(jars) > 0 && jars[0].Version != "" {
		version, native = jars[0].Version, jars[0].Artifact
	}
	if !slices.Contains(t.engine.Torch, version) {
		f := t.lacksJNI(native.Name+" "+version, version)
		if f.At = t.Place(native); native == t.placeholder && rules.DeclarationOf(native) != nil && !t.isOlderThan("0.14") {
			f.Notes = append(f.Notes, "That jar only names a version. Without it, the engine downloads its own.")
			f.Remedy.Remove = []*project.Dependency{rules.DeclarationOf(native)}
		}
		t.Found = append(t.Found, f)
		return
	}
	if jni, wanted := t.findInGroup("pytorch-jni"), t.jniFor(version); jni != nil && jni.Version != "" && jni.Version != wanted.Version {
		f := mixed(jni, fmt.Sprintf("pytorch-jni %s does not go with PyTorch %s and DJL %s", jni.Version, version, t.artifact.Version),
			"DJL ignores it and downloads "+wanted.Version+" when it starts, so the program crashes where there is no network.", 0)
		switch declared := rules.DeclarationOf(jni); {
		case declared == nil:
		case version == t.engine.Torch[0]:
			f.Remedy.Replace = []remedy.Placed{rules.Placed(declared, wanted)}
		default:
			f.Remedy.Remove = []*project.Dependency{declared}
		}
	}
	api := t.Find(isDJLAPI)
	if api != nil && api.Version != "" && rules.VersionOf(api).Short() != rules.VersionOf(t.artifact).Short() {
		mixed(api, "the classpath mixes DJL releases: api "+api.Version+" and "+t.CPU.Label,
			"Its modules work only in one and the same version, which ai.djl:bom sees to.", rules.Crashes).Unsure = true
	}
}

func (t *torch) isOlderThan(release gpu.Version) bool {
	return rules.VersionOf(t.artifact).Less(release)
}

func (t *torch) jniFor(version string) project.Coordinate {
	return project.Coordinate{Group: t.artifact.Group, Name: "pytorch-jni", Version: version + "-" + t.artifact.Version}
}

// lacksJNI reports what asks for a version of PyTorch that the engine was not built for.
func (t *torch) lacksJNI(asker, version string) rules.Finding {
	f := rules.Finding{
		Rule: rules.RuleMixedVersions, Message: asker + " does not go with " + t.CPU.Label, Severity: rules.Error, Effect: rules.Crashes,
		Notes: []string{"That engine has its JNI library for PyTorch " + words.And(t.engine.Torch) + " only."},
	}
	if t.engine.Partial || !(catalog.Span{}).Covers(version) {
		f.Message, f.Severity, f.Unsure = asker+" may not go with "+t.CPU.Label, "", true
		f.Notes[0] = "That engine is known to have its JNI library for PyTorch " + words.And(t.engine.Torch) + "."
	}
	return f
}

// offerEngine moves the build to a newer DJL, when none of this engine's versions of PyTorch has code for the cards.
func (t *torch) offerEngine(in *rules.UsageOnJVM, f *rules.Finding) {
	fitting := func(version string) *catalog.Build {
		return lists.Find(t.downloads(version), func(build *catalog.Build) bool {
			needs := t.usageOf(torchChoice{version: version, build: build}).GPU.CUDA
			return !slices.ContainsFunc(in.Cards, func(card gpu.GPU) bool { return needs.Fit(card) != catalog.Fits })
		})
	}
	if i := slices.IndexFunc(t.engine.Torch, func(version string) bool { return fitting(version) != nil }); i >= 0 {
		f.Notes = append(f.Notes, "This engine also works with PyTorch "+t.engine.Torch[i]+", which has such code. Its native jar or PYTORCH_VERSION selects it.")
		return
	}
	for _, newer := range slices.Backward(t.Stack.Facts().Engines) {
		if build := fitting(newer.Torch[0]); newer.Offer != "" && build != nil && t.isOlderThan(newer.From) {
			f.Notes = append(f.Notes, fmt.Sprintf("DJL %s takes PyTorch %s, which has such code. Your code may have to follow changes in DJL's API.", newer.Offer, newer.Torch[0]))
			if missing := t.missingFrom(&newer, build); len(missing) > 0 {
				f.Notes = append(f.Notes, fmt.Sprintf("The build is held back by %s, which DJL %s is not known to have.", words.And(missing), newer.Offer))
			} else {
				f.Remedy = t.moveTo(&newer, build)
			}
			return
		}
	}
}

// missingFrom names the declarations that could not follow to a newer DJL. Another module's count where they may share
// this one's version, through a property or a BOM.
func (t *torch) missingFrom(newer *catalog.Engine, build *catalog.Build) (missing []string) {
	isUsed := func(d project.Dependency) bool {
		return t.Find(func(a *resolver.Artifact) bool { return a.Coordinate == d.Coordinate() }) != nil
	}
	for _, module := range append([]*project.Module{t.Module}, t.Subject.Build.Modules...) {
		for _, d := range slices.Concat(module.Dependencies, lists.Filter(module.Managed, isUsed)) {
			c := d.Coordinate()
			if !catalog.IsDJLGroup(c.Group) || module != t.Module && c.Version != "" && c.Version != t.artifact.Version {
				continue
			}
			name := c.Group + ":" + c.Classified()
			if c.Name, _ = t.nativeIn(build, c); !newer.Offers(c) && !slices.Contains(missing, name) {
				missing = append(missing, name)
			}
		}
	}
	return missing
}

// nativeIn returns the name that a native jar of PyTorch has in another build. Any other artifact keeps its own.
func (t *torch) nativeIn(build *catalog.Build, c project.Coordinate) (name string, isNative bool) {
	switch native, ok := t.Stack.Recognise(c); {
	case !ok || native.Library != t.held.Library:
		return c.Name, false
	case native.Flavour == "":
		return "pytorch-native-cpu", true
	}
	return "pytorch-native-" + build.Flavours[0], true
}

// moveTo takes all of DJL's declarations along. It asks for nothing when the engine's version is not the module's to set.
func (t *torch) moveTo(newer *catalog.Engine, build *catalog.Build) (r remedy.Remedy) {
	movesEngine := false
	for _, declarations := range [][]project.Dependency{t.Module.Dependencies, t.Module.Managed} {
		for i := range declarations {
			d := &declarations[i]
			c := d.Coordinate()
			name, isNative := t.nativeIn(build, c)
			switch written := !d.Version.At().IsZero(); {
			case !catalog.IsDJLGroup(c.Group):
			case isNative && !d.At.IsZero():
				if c.Name = name; written {
					c.Version = newer.Torch[0]
				}
			case written && c.Name == "pytorch-jni":
				c.Version = newer.Torch[0] + "-" + newer.Offer
			case written && c.Version == t.artifact.Version:
				c.Version = newer.Offer
				movesEngine = movesEngine || c.Name == "bom" || strings.HasPrefix(c.Name, "pytorch-")
			}
			if c != d.Coordinate() {
				r.Replace = append(r.Replace, rules.Placed(d, c))
			}
		}
	}
	// A Maven module does not show the BOMs that it imports, only the property that may give one its version.
	for _, property := range t.Module.Properties {
		if !movesEngine && property.Value.Text == t.artifact.Version && strings.Contains(strings.ToLower(property.Name), "djl") {
			r.Rewrite, movesEngine = []remedy.Rewrite{{Value: property.Value, Text: newer.Offer}}, true
		}
	}
	if !movesEngine {
		return remedy.Remedy{}
	}
	return r
}
