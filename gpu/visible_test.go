package gpu

import (
	"strings"
	"testing"
)

func TestVisibleGPUs(t *testing.T) {
	const uuid = "GPU-3e64888c-144a-ada6-835d-c303b1e02800"
	one := []GPU{{Name: "a", Compute: "9.0", UUID: uuid}}
	alike := []GPU{{Name: "a", Compute: "8.6"}, {Name: "b", Compute: "8.6"}, {Name: "c", Compute: "8.6"}}
	unlike := []GPU{{Name: "old", Compute: "3.0", UUID: "GPU-11aa"}, {Name: "new", Compute: "8.6", UUID: "GPU-12bb"}}
	for _, c := range []struct {
		cards []GPU
		order string
		lists []string
		want  string // the names, and a question mark when not certain
	}{
		// The first two rows are what driver 580 did with one card.
		{one, "", []string{"0", " 0", "00", "+0", "-0", "0x", "0,", "0,5", "0 ,1", "0,1,0", "GPU-3e64", strings.ToUpper(uuid), uuid + "x", uuid + ",0", "0," + uuid}, "a"},
		{one, "", []string{"", "-1", "1", "5,0", "0,0", ",0", "all", `"0"`, "GPU-", "GPU-zz", " " + uuid, strings.ToLower(uuid), uuid[4:], uuid + "," + uuid}, ""},
		{one, "", []string{"MIG-5c89852c", "MIG-" + uuid + "/1/0"}, "a"},
		{alike, "", []string{"2,1", "2, 1", "2,1,-1,0", "2,1gpu2"}, "c b"},
		{unlike, "", []string{"0"}, "new?"},
		{unlike, "", []string{"0,1", "GPU-12,GPU-11"}, "new old"},
		{unlike, "", []string{"GPU-1", "2", "99999999999999999999"}, ""},
		{unlike, "", []string{"GPU-11"}, "old"},
		{unlike, "PCI_BUS_ID", []string{"0"}, "old"},
		{unlike, "PCI_BUS_ID", []string{"MIG-5c89852c"}, "old?"},
		{nil, "", []string{"0", "GPU-11"}, "?"},
		{nil, "", []string{"", "-1", "NoDevFiles"}, ""},
	} {
		for _, list := range c.lists {
			m := Machine{GPUs: c.cards, Env: map[string]string{"CUDA_VISIBLE_DEVICES": list, "CUDA_DEVICE_ORDER": c.order}}
			if got := describeVisible(&m); got != c.want {
				t.Errorf("%q of %v: got %q, want %q", list, c.cards, got, c.want)
			}
		}
	}
	if got := describeVisible(&Machine{GPUs: unlike}); got != "old new" {
		t.Errorf("without the variable: got %q", got)
	}
}

func describeVisible(m *Machine) string {
	visible, certain := m.VisibleGPUs()
	var names []string
	for _, card := range visible {
		names = append(names, card.Name)
	}
	if !certain {
		return strings.Join(names, " ") + "?"
	}
	return strings.Join(names, " ")
}
