package driver

import (
	"errors"
	"testing"
)

// Ctrl-C stops the starts while a probe may be under way, and the program's own exit does so again.
func TestNoChildStartsOnceThatIsStopped(t *testing.T) {
	t.Cleanup(func() { mayStart = true })
	StopStarting()
	StopStarting()
	if _, _, err := start(LoadCUDA, nil); !errors.Is(err, errExiting) {
		t.Errorf("a start gives %v", err)
	}
}
