package gpu

import (
	"cmp"
	"strconv"
	"strings"
)

// Version is a dotted number, kept as it was typed: 9.10 is not 9.1. The empty Version is not known.
type Version string

// Major returns the first number, or 0 for a version that is not known.
func (v Version) Major() int { return v.number(0) }

// IsBare reports whether only the major version is known, as in 11.
func (v Version) IsBare() bool { return v != "" && !strings.Contains(string(v), ".") }

// Short returns major.minor: 11.8 for 11.8.89, and 12.0 for 12. A version that is not known stays so.
func (v Version) Short() Version {
	if v == "" || strings.Count(string(v), ".") == 1 {
		return v
	}
	return Version(strconv.Itoa(v.Major()) + "." + strconv.Itoa(v.number(1)))
}

// Compare returns -1, 0 or +1 as v is older than other, the same or newer. A missing number counts as 0.
func (v Version) Compare(other Version) int {
	for i := range 1 + max(strings.Count(string(v), "."), strings.Count(string(other), ".")) {
		if order := cmp.Compare(v.number(i), other.number(i)); order != 0 {
			return order
		}
	}
	return 0
}

// Less reports whether v is older than other.
func (v Version) Less(other Version) bool { return v.Compare(other) < 0 }

func (v Version) number(index int) int {
	rest := string(v)
	for range index {
		_, rest, _ = strings.Cut(rest, ".")
	}
	digits, _, _ := strings.Cut(rest, ".")
	n, _ := strconv.Atoi(digits)
	return n
}
