package rules

import (
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/project"
)

const mergeServices = "merge the service files: Shade has the ServicesResourceTransformer, and Shadow has mergeServiceFiles(), " +
	"which from Shadow 9 needs the duplicates strategy INCLUDE for those files"

// lossesInJar reports what packaging took from a stack's libraries. Unlike a build's fat jar, this one is what runs.
func lossesInJar(u *Usage) (findings []Finding) {
	for _, loss := range u.Module.Losses {
		rows := lists.Filter(catalog.ContentsOf(u.Stack.Name), func(row *catalog.Contents) bool { return row.Describes(loss.Artifact) })
		if loss.Kind == project.NoJar || len(rows) == 0 || len(u.Backends()) == 0 {
			continue
		}
		f, matters := u.describeLoss(loss, rows[0].Side)
		if f.At = loss.At; matters && !slices.ContainsFunc(findings, func(seen Finding) bool { return seen.Message == f.Message }) {
			findings = append(findings, f)
		}
	}
	return findings
}

// describeLoss is false for a loss that the program is no worse for.
func (u *Usage) describeLoss(loss project.Loss, side string) (f Finding, matters bool) {
	label, class := loss.Artifact.Name+" "+loss.Artifact.Version, classOf(loss.Entry)
	hasGPU := u.GPU != nil && !u.lacksGPUJar
	switch f.Effect = Crashes; {
	case side == "gpu" && !hasGPU, side == "cpu" && (u.CPU == nil || hasGPU && u.Chooser == nil):
		return f, false
	case side == "gpu" && u.Chooser != nil:
		f.Effect = CrashesGPU
	case side == "cpu" && u.Chooser != nil:
		f.Effect = CrashesCPU
	}
	keep := "have the fat jar keep all of " + loss.Artifact.Name + ", which minimizing or a filter cuts"
	switch loss.Kind {
	case project.Unregistered:
		f.Rule, f.Message = RuleServicesNotMerged, "the jar holds "+label+" and does not register it, so "+u.Title()+" does not find it"
		f.Notes, f.Remedy.Repack = []string{"Its service file is not in the jar."}, "narrow the filter that leaves META-INF/services out of the fat jar"
		if loss.Now != "" {
			f.Notes = []string{"Several jars have a service file of this name, and this is another's, with " + words.And(strings.Fields(loss.Now)) + "."}
			f.Remedy.Repack = mergeServices
		}
		if f.Effect == CrashesGPU {
			f.Effect, f.Severity = SkipsGPU, Error
		} else if u.Chooser == nil && loss.Now != "" {
			f.Unsure, f.Severity = true, Error // the program may do with the other engine
		}
	case project.Dangling:
		f.Rule, f.Message, f.Effect = RuleServicesNotMerged, "the jar registers "+class+" and does not hold that class", Crashes
		f.Notes, f.Remedy.Repack = []string{u.Title() + " loads it by name, so minimizing takes it for unused."}, keep
		if loss.Now != "" {
			f.Notes, f.Remedy.Repack = []string{"The class was relocated, and the service file keeps its old name."}, mergeServices
		}
	case project.Relocated:
		f.Rule, f.Message = RuleFatJarBroken, "the jar has relocated the JNI classes of "+label+", which its native code knows by their old names"
		f.Notes = []string{class + " is now " + classOf(loss.Now) + "."}
		f.Remedy.Repack = "remove the relocation that renames " + loss.Artifact.Name + "'s classes, or exclude its packages from it"
	case project.Dropped:
		f.Rule, f.Message = RuleClassesMissing, "the jar lacks "+class+", of "+label
		f.Notes, f.Remedy.Repack = []string{"Minimizing or a filter took it out."}, keep
		// Minimizing keeps what the program's code reaches, which is all that a library without backends needs.
		f.Unsure = u.Chooser == nil
		return f, u.Chooser != nil || loss.IsTotal
	default:
		backend := u.CPU
		if side != "cpu" && hasGPU {
			backend = u.GPU
		}
		f.Rule, f.Message = RuleNativesMissing, fmt.Sprintf("the jar lacks the native code of %s for %s", label, loss.Platform)
		f.Notes = []string{"Missing: " + loss.Entry + "."}
		f.Remedy.Repack = "narrow or remove the filter that leaves " + loss.Entry + " out of the fat jar"
		if !loss.IsTotal && backend == u.GPU {
			f.Effect = u.failure(u.leader.Parts()[0])
		}
		return f, loss.Platform == u.Subject.Platform && backend != nil && u.Supports(backend)
	}
	return f, true
}

func classOf(entry string) string {
	if class, ok := strings.CutSuffix(entry, ".class"); ok {
		return strings.ReplaceAll(class, "/", ".")
	}
	return entry
}

// jarsNotThere reports the stack's jars that the classpath names in vain.
func jarsNotThere(u *Usage) []Finding {
	lost := lists.Filter(u.Module.Losses, func(loss project.Loss) bool {
		return loss.Kind == project.NoJar && slices.Contains(u.Stack.Groups, loss.Artifact.Group)
	})
	if len(lost) == 0 {
		return nil
	}
	f := Finding{
		Message: "the classpath names " + lost[0].Entry + ", which is not there", At: lost[0].At, Severity: Warning,
		Notes: []string{"The JVM skips it without a word. Ship it in that place, or run depcheck where the whole program lies."},
	}
	if len(lost) > 1 {
		f.Notes = append(f.Notes, "The same goes for "+words.Count(len(lost)-1, "more jar", "more jars")+" of "+u.Title()+".")
	}
	if lost[0].IsTotal {
		f.Effect, f.Severity = Crashes, Error
	}
	return []Finding{f}
}
