package version

import (
	"cmp"
	"strings"
	"testing"
)

func TestOrders(t *testing.T) {
	for ascending, order := range map[string]Order{
		"0.9.1 1.0.0-alpha 1.0.0-beta 1.0.0-beta2 1.0.0-beta7 1.0.0-M1 1.0.0-M1.1 1.0.0-M2.1 1.0.0-rc1 1.0.0-SNAPSHOT 1.0.0 1.10": MavenOrder,
		"0.9.1 1.0.0-dev 1.0.0-M1 1.0.0-M1.1 1.0.0-M2.1 1.0.0-alpha 1.0.0-beta 1.0.0-beta7 1.0.0-RC1 1.0.0-SNAPSHOT 1.0.0.Final " +
			"1.0.0 1.0.0.0 1.9 1.10 1.99999999999999999999": GradleOrder,
		"0.3.9-1-1.5.3 0.3.9-1.5.3": GradleOrder,
	} {
		versions := strings.Fields(ascending)
		for i, a := range versions {
			for j, b := range versions {
				if got := order(a, b); got != cmp.Compare(i, j) {
					t.Errorf("%s against %s: got %d", a, b, got)
				}
			}
		}
	}
}

func TestHighest(t *testing.T) {
	versions := strings.Fields("1.0 1.5 1.10 2.0-rc1 2.0 3.0 4.0-SNAPSHOT")
	for _, c := range []struct {
		selector Selector
		want     string
	}{
		{ForMaven("[1.0,2.0]"), "2.0"},
		{ForMaven("[1.0, 2.0)"), "2.0-rc1"},
		{ForMaven("(,1.0],[1.2,1.6)"), "1.5"},
		{ForMaven("(1.0,1.5)"), ""},
		{ForMaven("RELEASE"), "3.0"},
		{ForMaven("[1.0"), ""},
		{ForGradle("[1.0,2.0)"), "1.10"},
		{ForGradle("]1.0,1.10["), "1.5"},
		{ForGradle("1.+"), "1.10"},
		{ForGradle("latest.release"), "3.0"},
		{ForGradle("latest.integration"), "4.0-SNAPSHOT"},
	} {
		if got := c.selector.Highest(versions); got != c.want {
			t.Errorf("%v: got %q, want %q", c.selector, got, c.want)
		}
	}
}
