package gpu

import "testing"

func TestShort(t *testing.T) {
	for version, want := range map[Version]Version{"11.8.89": "11.8", "9.10": "9.10", "12": "12.0", "": ""} {
		if got := version.Short(); got != want {
			t.Errorf("%q: got %q, want %q", version, got, want)
		}
	}
}

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		a, b Version
		want int
	}{{"9.2", "9.10", -1}, {"12", "12.0.0", 0}, {"535.104.05", "535.54.03", 1}, {"", "1", -1}} {
		if got := c.a.Compare(c.b); got != c.want {
			t.Errorf("%q against %q: got %d, want %d", c.a, c.b, got, c.want)
		}
	}
}
