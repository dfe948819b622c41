package catalog

import (
	"testing"

	"depcheck/gpu"
)

func TestASuffixNarrowsTheCardsThatATargetServes(t *testing.T) {
	for _, c := range []struct {
		target NarrowTarget
		card   gpu.Version
		want   Fit
	}{
		{NarrowTarget{Compute: "10.0"}, "10.0", Fits},
		{NarrowTarget{Compute: "10.0"}, "10.3", DoesNotFit},
		{NarrowTarget{Compute: "9.0", PTX: true}, "9.0", FitsByJIT},
		{NarrowTarget{Compute: "9.0", PTX: true}, "10.0", DoesNotFit},
		{NarrowTarget{Compute: "10.0", PTX: true, Family: true}, "10.3", FitsByJIT},
		{NarrowTarget{Compute: "10.0", PTX: true, Family: true}, "12.0", DoesNotFit},
	} {
		if got := (Kernels{Narrow: []NarrowTarget{c.target}}).Fit(c.card); got != c.want {
			t.Errorf("%+v on %s: %d, want %d", c.target, c.card, got, c.want)
		}
	}
}
