package catalog

import (
	"slices"
	"strings"
	"testing"
)

func TestABlockThatIsPutOffIsWhole(t *testing.T) {
	type facts struct {
		First, Last []int
		Outer       struct {
			Before []int
			Inner  Later[[]int]
		}
	}
	for _, text := range []string{
		"first: [0]\nouter:\n  before:\n    - 0\n  inner:\n    - 1\n\n# a comment\n    - 2\nlast: [3]\n",
		"first: [0]\nouter:\n  inner:\n  - 1\n  - 2\n  before: [0]\nlast: [3]\n",
		"first: [0]\nouter: {before: [0], inner: [1, 2]}\nlast: [3]\n",
		"first: [0, &one 1]\nouter:\n  inner:\n    - *one\n    - 2\nlast: [3]\n",
		"first: [0]\nouter:\n  inner:\n    - 1\n    - &two 2\nlast: [*two]\n",
	} {
		file := newDataFile[facts]("test", text)
		putOff(file, "outer:", "  inner", func(f *facts) *Later[[]int] { return &f.Outer.Inner })
		got := file.decode()
		if all := slices.Concat(got.First[:1], got.Outer.Inner.Get()); !slices.Equal(all, []int{0, 1, 2}) || len(got.Last) != 1 {
			t.Errorf("%q gives %v, and then %v", text, all, got.Last)
		}
	}
}

func TestABlockThatIsPutOffRefusesUnknownKeys(t *testing.T) {
	if _, err := tryDecode[StackFacts]("marks:\n  - misspelt: 1\n"); err == nil || !strings.Contains(err.Error(), "misspelt") {
		t.Errorf("the error is %v", err)
	}
}
