package testtools

import (
	"os"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

// Generated fails unless the file holds the wanted text. With UPDATE=1 it writes the file instead.
func Generated(t testing.TB, path, want string) {
	t.Helper()
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != want {
		t.Errorf("%s is out of date; UPDATE=1 go test ./... rewrites it:\n%s", path, udiff.Unified("file", "wanted", string(got), want))
	}
}
