package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/gpu"
	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/remedy"
)

// systemName is what has, or lacks, a machine's libraries.
func systemName(m *gpu.Machine) string {
	if m.Container != nil {
		return "the image"
	}
	return "this machine"
}

// absence completes a sentence about a library that a machine lacks.
func absence(m *gpu.Machine) string {
	if m.Container != nil {
		return "is not in the image"
	}
	return "is not installed"
}

func gpuNotGranted(t *UsageOnJVM) []Finding {
	c := t.Machine.Container
	if c == nil {
		return nil
	}
	grant := c.Grant
	f := Finding{At: grant.At, Effect: t.noDeviceEffect(), Unsure: grant.Given == gpu.Unknown, Notes: nonEmpty(sentence(grant.Why))}
	switch capabilities := t.Variable("NVIDIA_DRIVER_CAPABILITIES"); {
	case grant.Given != gpu.Yes && grant.Entry != "":
		f.Message, f.Remedy = grant.Service+" does not ask for a GPU", Step(remedy.GrantGPU, "", grant.Entry)
		if f.Notes = append(f.Notes, "It needs "+grant.Entry+"."); !t.GPU.Optional {
			f.Severity = Error
		}
	case grant.Given == gpu.No:
		f.Message = grant.Service + " is given no GPU"
	case grant.Given == gpu.Unknown:
		f.Rule, f.Message = RuleUnresolved, "depcheck cannot tell whether "+grant.Service+" is given a GPU"
	case capabilities != "" && !strings.Contains(capabilities, "compute") && !strings.Contains(capabilities, "all"):
		f.Message, f.At, f.Unsure = "NVIDIA_DRIVER_CAPABILITIES leaves out compute", cmp.Or(c.Variables["NVIDIA_DRIVER_CAPABILITIES"].At(), c.At), true
		f.Notes = []string{"Without it, the container gets no libcuda, unless the host hands its GPUs over through CDI."}
		f.Severity, f.Remedy = Error, Step(remedy.SetVariable, "NVIDIA_DRIVER_CAPABILITIES", "compute,"+capabilities)
	default:
		return nil
	}
	return []Finding{f}
}

// refusedByToolkit finds a driver that could run the program, and that NVIDIA's Container Toolkit holds too old for the image.
func refusedByToolkit(t *UsageOnJVM) []Finding {
	m := t.Machine
	cuda, driver := DriverForImage(m)
	if m.Container == nil || m.Driver.Version == "" || cuda == "" {
		return nil
	}
	if _, meets, exempt := catalog.WeighRequireCUDA(m.Env["NVIDIA_REQUIRE_CUDA"], m); meets || exempt {
		return nil
	}
	f := Finding{
		Message: fmt.Sprintf("the image asks for a driver that knows CUDA %s, and the host has %s", cuda, m.Driver.Version),
		Notes: []string{"NVIDIA's Container Toolkit refuses to start it, with \"unsatisfied condition: cuda>=" + string(cuda) +
			"\", unless the host hands its GPUs over through CDI."},
		At: m.Container.At, Effect: Crashes, Unsure: true, Severity: Error,
	}
	if f = adviseDriver(f, m, driver); m.Container.Editable {
		f.Remedy = Step(remedy.FitImage, "", "")
	}
	return []Finding{f}
}

// ofInstalls are the rules that find a library to be missing, and ofImage all those about what the image holds.
var (
	ofInstalls = []RuleName{RuleToolkitMissing, RuleToolkitNotOnPath, RuleCuDNNMissing}
	ofImage    = append([]RuleName{RuleToolkitOlder, RuleLibcUnsupported, RuleJavaTooOld, RuleLibraryPathTypo}, ofInstalls...)
)

// placeInImage points the findings about a container at its files. What a step that was not seen may have installed is not missing.
func (t *UsageOnJVM) placeInImage(findings []Finding) []Finding {
	c := t.Machine.Container
	if c == nil {
		return findings
	}
	return slices.DeleteFunc(lists.Map(findings, func(f Finding) Finding {
		switch {
		case c.Unseen != nil && slices.Contains(ofInstalls, f.Rule):
			t.Skip("toolkits", f.Effect)
			return Finding{}
		case f.Rule == RuleGPUHidden:
			f.At = cmp.Or(c.Variables["CUDA_VISIBLE_DEVICES"].At(), f.At)
		case slices.Contains(ofImage, f.Rule):
			f.At = cmp.Or(c.At, f.At)
		}
		return f
	}), func(f Finding) bool { return f.Rule == "" })
}

// ofHost are the keys of a description that an image does not give.
var ofHost = []string{"gpus", "compute", "driver", "os", "arch"}

// unresolvedInContainer says which side, the image or the host, left something unseen. It is false for a host's machine file.
func (t *UsageOnJVM) unresolvedInContainer(f Finding) (Finding, bool) {
	c := t.Machine.Container
	unseen := lists.Filter(t.Unchecked, func(key string) bool { return !slices.Contains(ofHost, key) })
	switch {
	case c == nil:
		return f, false
	case len(unseen) > 0:
		f.Message, f.At = "depcheck cannot tell whether the image has what "+t.Title()+" needs", cmp.Or(c.At, f.At)
		f.Notes = []string{"It does not know the image's " + words.And(unseen) + "."}
		if c.Unseen != nil {
			f.Notes, f.At = []string{sentence(c.Unseen.Why)}, cmp.Or(c.Unseen.At, f.At)
		}
		if !c.Saved {
			f.Notes = append(f.Notes, "To settle it, give the built image: `docker save IMAGE -o image.tar`, then `depcheck --image image.tar`.")
		}
	case c.AnyHost && t.CUDA != nil:
		f.Message = "the host must have an NVIDIA card that " + t.GPU.Label + " has code for"
		if floor := t.driverFloor().Documented; floor != "" {
			f.Message += ", and driver " + string(floor) + " or newer"
		}
		f.Notes = []string{"`depcheck needs` lists the cards. To judge a host, add --machine, as in `--machine aws:g5.xlarge`."}
		f.At, f.Severity = t.GPU.At, Note
	default:
		return f, false
	}
	return f, true
}
