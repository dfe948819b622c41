package exact

import (
	"context"
	_ "embed" // for the init script
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

//go:embed graph.gradle
var initScript []byte

func (r request) askGradle(ctx context.Context) ([]Graph, error) {
	script, answers := filepath.Join(r.scratch, "graph.gradle"), filepath.Join(r.scratch, "graphs")
	if err := os.WriteFile(script, initScript, 0o600); err != nil {
		return nil, err
	}
	// A daemon would outlive depcheck. The configuration cache is switched off by property, which every version accepts.
	arguments := append(r.switches(), "--no-daemon", "--console=plain", "--init-script", script,
		"-Dorg.gradle.configuration-cache=false", "-Dorg.gradle.unsafe.configuration-cache=false",
		"-Dorg.gradle.unsafe.isolated-projects=false", "depcheckGraph")
	if err := r.run(ctx, gradle, arguments); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(answers)
	if err != nil {
		return nil, err
	}
	graphs := make([]Graph, len(entries))
	for i, entry := range entries {
		text, err := os.ReadFile(filepath.Join(answers, entry.Name()))
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(text, &graphs[i]); err != nil {
			return nil, fmt.Errorf("cannot read Gradle's answer: %w", err)
		}
	}
	return graphs, nil
}
