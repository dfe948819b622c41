package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"depcheck/internal/base/lists"
	"depcheck/internal/base/words"
	"depcheck/internal/catalog"
	"depcheck/internal/program/settings"
	"depcheck/internal/remedy"
	"depcheck/project"
	"depcheck/resolver"
)

// wish says how far a program asks a library for the GPU.
type wish int

const (
	// notAsked is known, and mayBeAsked is not.
	notAsked wish = iota
	mayBeAsked
	// triesGPU is under a condition or in a try, so that a failure need not stop the program.
	triesGPU
	insists
)

// request is whether, and where, a program asks a library for the GPU.
type request struct {
	wish
	// at is where it asks, and unseen what may do so out of sight.
	at     project.Span
	unseen string
	// unreached is true where it asks only in a class that the program is not seen to use.
	unreached bool
	// servesNoModel is true where it asks, and is seen to run only the models of a framework that never does.
	servesNoModel bool
	// card is the number of the one that it asks for, and byUser is true when another module asks.
	card   int
	byUser bool
	// how is the way to ask that suits the program, and setting what its configuration says of that.
	how     *catalog.Switch
	setting settings.Answer
	// wrapper is the framework that runs the model, if one does.
	wrapper *catalog.Wrapper
}

// notSureToRun is all that a packaged program's classes tell of a call that is not sure.
const notSureToRun = "That call is inside a condition or a try block, or main is not seen to reach it."

// wrappers returns the frameworks on the classpath that use the stack, those that ask for the GPU most readily first.
func (u *Usage) wrappers() (found []*catalog.Wrapper) {
	for i := range u.Artifacts {
		found = append(found, lists.Filter(catalog.WrappersOf(u.Artifacts[i].Coordinate), u.isUsedBy)...)
	}
	order := []catalog.Asking{catalog.WithGPUJar, catalog.Tries, catalog.OnRequest, catalog.Never}
	slices.SortStableFunc(found, func(a, b *catalog.Wrapper) int { return slices.Index(order, a.Asks) - slices.Index(order, b.Asks) })
	return found
}

// requestOf works out whether the program asks a library for the GPU. Without a GPU jar, only what is sure to mean that counts.
func (u *Usage) requestOf(h *LibraryJars) request {
	r, wrappers, switches := request{how: h.Switch}, u.wrappers(), []*catalog.Switch{h.Switch}
	for _, w := range slices.Backward(wrappers) {
		if r.wrapper = w; w.Switch != nil {
			r.how, switches = w.Switch, append(switches, w.Switch)
		}
	}
	for _, how := range lists.Filter(switches, func(how *catalog.Switch) bool { return how != nil }) {
		u.lookForRequest(&r, how, h.WantsGPU())
	}
	asks := catalog.OnRequest
	if r.wrapper != nil {
		asks = r.wrapper.Asks
	}
	switch {
	case r.setting.State == settings.Vetoed && r.how.Setting.AtLaunch && !u.Subject.AsksForGPU:
		// It counts for what the sources set too, unless they set that key as well.
		r.wish, r.at, r.unseen = min(r.wish, mayBeAsked), r.setting.At, "the program"
	case h.WantsGPU() && r.wish >= triesGPU && r.cannotAsk() && !r.byUser && !u.Subject.AsksForGPU && !u.runsOwnModel(r.wrapper):
		r.wish, r.servesNoModel = mayBeAsked, true
	case !h.WantsGPU(), r.wish == insists:
	case asks == catalog.Tries:
		r.wish, r.at = triesGPU, project.Span{}
	case asks == catalog.WithGPUJar, r.wish < triesGPU && (u.sourceSet != "" || u.Subject.AsksForGPU), r.how == nil && asks != catalog.Never:
		r.wish, r.at = insists, project.Span{}
	case r.wish > notAsked:
	case !u.hasSources() && asks != catalog.Never && (r.how.Setting == nil || r.how.Setting.AtLaunch):
		r.wish, u.Tip = insists, "The program has to ask for it, with "+r.how.How+"."
	case r.how != nil && r.how.Setting != nil && r.how.Setting.AtLaunch:
		r.wish, r.unseen = mayBeAsked, "the command that starts it"
	case r.setting.State < settings.Unset:
	default:
		direct := r.wrapper != nil || h.Switch.Package != "" && u.mentions(h.Switch.Package)
		if r.unseen = u.unseenUser(h, direct); r.unseen != "" {
			r.wish = mayBeAsked
		}
	}
	return r
}

func (u *Usage) runsOwnModel(w *catalog.Wrapper) bool {
	_, found := u.sighting(w.OwnUse)
	return found || w.OwnUse.Word == ""
}

// lookForRequest raises a request to what the sources and the configuration show of one switch.
func (u *Usage) lookForRequest(r *request, how *catalog.Switch, hasGPUJar bool) {
	raise := func(w wish, at project.Span, number int) (raised bool) {
		if raised = w > r.wish; raised {
			r.wish, r.at, r.card = w, at, when(how.ByNumber, number)
		}
		return raised
	}
	var users []*resolver.Classpath
	if !u.isProgram() {
		users = u.Users()
	}
	clues := how.CallClues()
	if hasGPUJar {
		clues = how.Clues()
	}
	switch seen, found := u.sighting(clues...); {
	case found && seen.Unreached && hasGPUJar:
		r.unreached = raise(mayBeAsked, seen.At, 0) || r.unreached
	case found && seen.Guarded:
		raise(triesGPU, seen.At, seen.Number)
	case found:
		raise(insists, seen.At, seen.Number)
	case hasGPUJar:
		// A module that others use is asked by them.
		for _, user := range users {
			if at := u.Subject.askedAt(user, how); at != nil {
				r.byUser = raise(triesGPU, *at, 0)
				break
			}
		}
	}
	if i := slices.IndexFunc(how.Unsure, func(name string) bool { return u.mentions(name) }); i >= 0 && hasGPUJar {
		r.wish, r.unseen = max(r.wish, mayBeAsked), "the "+how.Unsure[i]+" that they use"
	}
	if how.Setting == nil {
		return
	}
	r.how = how
	answerIn := func(m *project.Module) settings.Answer { return u.Subject.Settings[m.Dir][how.Setting.Key] }
	r.setting = answerIn(u.Module)
	if seen, found := u.sighting(how.Setting.Clues()...); found && hasGPUJar {
		r.setting = settings.Answer{State: settings.Unsure, At: seen.At, Notes: []string{"The sources name that setting, and may give it a value as the program starts."}}
	}
	switch r.setting.State {
	case settings.Unsure:
		if hasGPUJar {
			raise(mayBeAsked, r.setting.At, 0)
		}
	case settings.On:
		raise(insists, r.setting.At, r.setting.Number)
	default:
		for _, user := range users {
			// The settings that count are those of the program that uses the module, which gets the remedy.
			if r.setting = answerIn(user.Module); hasGPUJar && r.setting.State == settings.On {
				r.byUser = raise(triesGPU, r.setting.At, 0) || r.byUser
			}
			r.setting.Edit, r.setting.Variable = project.Edit{}, settings.Variable{}
		}
	}
}

// checkRequest finds a GPU jar that idles, or may, because nothing is seen to ask for the GPU.
func (u *Usage) checkRequest(r request) {
	title := u.Title()
	if r.card > 0 {
		u.Traps = append(u.Traps, r.checkCard)
	}
	switch {
	case r.wish == triesGPU && r.byUser:
		u.Tip = "A module that uses this one asks for it, at " + r.at.String() + "."
	case r.wish == triesGPU && !r.at.IsZero() && u.Module.Packaged:
		u.Tip = "The program asks for it at " + r.at.String() + ". " + notSureToRun
	case r.wish == triesGPU && !r.at.IsZero():
		u.Tip = "The program asks for it at " + r.at.String() + ", inside a condition or a try block."
	case r.isSure() && r.how != nil && u.Subject.Build.Tool == "" && !u.Module.Packaged:
		// No build says that the sources which lie here are those of this classpath.
		u.Tip = "The program has to ask for it, with " + r.how.How + ". That is assumed, since " + r.at.String() + " does."
	case r.wish == mayBeAsked:
		f := Finding{
			Rule: RuleUnresolved, Message: "depcheck cannot see whether the program asks " + title + " for the GPU",
			At: cmp.Or(r.at, u.GPU.At), Effect: SkipsGPU, Unsure: true,
		}
		why := r.setting.Notes
		if r.setting.State != settings.Unsure && r.setting.State != settings.Vetoed {
			why, f.Remedy = []string{"The sources do not ask, but " + r.unseen + " may."}, r.remedy()
			switch {
			case r.servesNoModel:
				why[0] = "This call asks, but the sources give no options to " + r.wrapper.OwnUse.Word + ", so no model is seen to get them."
			case r.unreached:
				why[0] = "This class does, but main does not reach it, and no annotation or service file has it loaded."
			case u.Module.Packaged:
				why[0] = "Its own classes are not seen to ask, but " + r.unseen + " may."
			}
		}
		f.Notes = slices.Concat([]string{r.whyIdle()}, why, []string{"If the program does ask, say so in .depcheck.yaml, with `asks-for-gpu: true`."})
		u.Found = append(u.Found, f)
	case r.wish == notAsked:
		f := Finding{
			Rule: RuleGPUNotRequested, Message: u.GPU.Label + " is on the classpath, and nothing asks " + title + " for the GPU",
			Notes: append([]string{r.whyIdle()}, r.setting.Notes...), At: cmp.Or(r.setting.At, u.GPU.At), Effect: SkipsGPU,
		}
		if f.Remedy = r.remedy(); r.setting.State == settings.Vetoed {
			f.Notes = r.setting.Notes
		}
		u.Found = append(u.Found, f)
	}
	if r.wish >= triesGPU && r.cannotAsk() {
		u.Tip = strings.TrimSpace(u.Tip + " That holds for the program's own sessions. " + r.wrapper.Why)
	}
}

// checkCard finds a request for a card beyond those that the program sees.
func (r request) checkCard(t *UsageOnJVM) []Finding {
	if t.CUDA == nil || t.Hidden || len(t.Cards) == 0 || r.card < len(t.Cards) {
		return nil
	}
	return []Finding{{
		Rule: RuleNoGPU, Message: fmt.Sprintf("the program asks for GPU number %d, and sees %s", r.card, words.Count(len(t.Cards), "GPU", "GPUs")),
		Notes: []string{"They are numbered from 0, among those that CUDA_VISIBLE_DEVICES and the container leave."},
		At:    r.at, Effect: t.noDeviceEffect(), Unsure: t.Machine.CountUnknown(),
	}}
}

// remedy sets the switch where it is a setting, and otherwise names the call.
func (r request) remedy() (change remedy.Remedy) {
	switch variable := r.setting.Variable; {
	case r.how == nil || r.cannotAsk() || r.setting.State == settings.Vetoed:
	case variable.Name != "":
		if change = Step(remedy.SetVariable, variable.Name, variable.Value); !r.setting.Edit.At.IsZero() {
			change.Set = &remedy.Setting{Edit: r.setting.Edit, Key: r.how.Setting.Key}
		}
	case r.how.Setting == nil || r.how.Setting.AtLaunch:
		change.Ask = r.how.How
	}
	return change
}

// isSure is true when the program is seen to ask, and nothing guards the call.
func (r request) isSure() bool { return r.wish == insists && !r.at.IsZero() }

func (r request) cannotAsk() bool { return r.wrapper != nil && r.wrapper.Asks == catalog.Never }

func (r request) whyIdle() string {
	if r.cannotAsk() {
		return r.wrapper.Why
	}
	return "It stays on the CPU, and logs nothing about that, until the program asks with " + r.how.How + "."
}

// checkRequestWithoutGPUJar covers a library that has only its CPU jar. It is true when there is no more to say of the GPU.
func (u *Usage) checkRequestWithoutGPUJar(r request) bool {
	if r.wish < triesGPU {
		if r.cannotAsk() {
			u.Tip = r.wrapper.Why
		}
		return r.cannotAsk()
	}
	b := *u.CPU
	b.Crash, b.Platforms, b.UntriedHere, b.LinksLibc = CrashesGPU, nil, false, false
	b.CUDA, u.GPU = &CUDANeeds{NoDevice: SkipsGPU, NoKernels: CrashesGPU}, &b
	f := Finding{
		Rule: RuleNativesMissing, Message: "the program asks for the GPU, and " + u.CPU.Label + " has only CPU code",
		Notes: []string{"Its GPU jar has to take this one's place, on the systems for which there is one."},
		At:    cmp.Or(r.at, u.CPU.At), Effect: Crashes, Unsure: u.mayBeChanged(u.CPU.Artifact.Group),
	}
	if r.wish == triesGPU {
		f.Message = "the program may ask for the GPU, and " + u.CPU.Label + " has only CPU code"
		doubt := "The call is inside a condition or a try block."
		if u.Module.Packaged {
			doubt = notSureToRun
		}
		f.Notes = append(f.Notes, doubt+" If it runs, it throws.")
		f.Effect = SkipsGPU
	}
	u.Found, u.lacksGPUJar = append(u.Found, f), true
	return true
}
