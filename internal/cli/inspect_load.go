package cli

import (
	"context"
	"slices"

	"depcheck/gpu/probe"
	"depcheck/internal/check"
	"depcheck/internal/report"
	"depcheck/rules"
)

// loadSamples hands the driver one fatbin of each library that is for this machine.
func loadSamples(ctx context.Context, inspection *report.Inspection, here *check.Judged) {
	remark := func(why string) { inspection.Remarks = append(inspection.Remarks, why) }
	found := false
	for _, library := range inspection.Libraries {
		if library.GPU.Containers == 0 || library.Platform() != here.Platform() {
			continue
		}
		found = true
		if library.Sample == nil {
			remark("--load left out " + library.Name() + ", which has no fatbin that is small enough.")
			continue
		}
		answers, err := probe.Load(ctx, library.Sample)
		if err != nil {
			remark("--load could not ask the driver: " + err.Error() + ".")
			break
		}
		for _, answer := range answers {
			inspection.Loads = append(inspection.Loads, report.Load{
				Library: library.Name(), Bytes: len(library.Sample), Card: answer.Card, Loaded: answer.Failure == "", Code: answer.Code, Failure: answer.Failure,
			})
		}
	}
	// The driver's word outweighs a prediction.
	if result := &here.Results[0]; result.Verdict != rules.Fails && len(inspection.Loads) > 0 &&
		!slices.ContainsFunc(inspection.Loads, func(l report.Load) bool { return l.Loaded }) {
		result.Verdict, result.Headline, result.Story = rules.Fails, "the driver does not load its GPU code", ""
	}
	if !found {
		remark("--load had nothing to try: the jar has no GPU code for " + here.Platform() + ".")
	}
}
