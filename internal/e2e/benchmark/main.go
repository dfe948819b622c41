//go:build linux

// Command benchmark measures a depcheck binary against the tools that would otherwise give its answers, all in one run.
// Each part runs where its baseline is installed: Go, Maven, Gradle, or nvcc and a GPU.
//
//	go build ./cmd/depcheck && go run ./internal/e2e/benchmark ./depcheck
//
// Given builds too, it measures only a check of each. Given other directories, it measures the reading of a saved image
// that has those as its layers, and given a jar, the verdict for that.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"depcheck/internal/check"
)

// bench is one run of the benchmark.
type bench struct {
	depcheck string
	// scratch holds the generated projects and machines.
	scratch string
	// mavenProject is the directory of the DL4J project, once its POMs are cached.
	mavenProject string
	// mavenOneModule is how long Maven takes to list one module, once that has been measured.
	mavenOneModule sample
}

func main() {
	log.SetFlags(0)
	only := flag.String("only", "start,maven,fleet,shapes,interrupt,gradle,gpu", "the `parts` to measure")
	keep := flag.String("keep", "", "generate the projects in this `directory`, and leave them there")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: benchmark [-only PARTS] [-keep DIRECTORY] DEPCHECK-BINARY [BUILD... | JAR | LAYER-DIRECTORY...]")
	}
	b := &bench{depcheck: must(filepath.Abs(flag.Arg(0))), scratch: must(filepath.Abs(*keep))}
	if *keep == "" {
		b.scratch = must(os.MkdirTemp("", "depcheck-benchmark"))
		defer os.RemoveAll(b.scratch)
	}

	fmt.Printf("%d cores; medians of wall time\n\n| what | depcheck | baseline | ratio | goal |\n|---|---|---|---|---|\n", runtime.NumCPU())
	if inputs := flag.Args()[1:]; len(inputs) > 0 {
		switch {
		case strings.HasSuffix(inputs[0], ".jar"):
			b.packagedJar(inputs[0])
		case check.HasBuildFile(inputs[0]):
			b.builds(inputs)
		default:
			b.savedImage(inputs)
		}
		return
	}
	parts := map[string]struct {
		needs   string
		measure func()
	}{
		"start": {"go", b.start}, "maven": {"mvn", b.againstMaven}, "fleet": {"mvn", b.fleet}, "shapes": {"mvn", b.shapes},
		"interrupt": {"mvn", b.interrupt}, "gradle": {"gradle", b.againstGradle}, "gpu": {"nvcc", b.onGPU},
	}
	for name := range strings.SplitSeq(*only, ",") {
		if part, known := parts[name]; !known {
			log.Printf("there is no part %q", name)
		} else if installed(part.needs) {
			part.measure()
		}
	}
}

func installed(tool string) bool {
	_, err := exec.LookPath(tool)
	if err != nil {
		log.Printf("%s is not on PATH, so its part is left out", tool)
	}
	return err == nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// write creates a file under the scratch directory, and returns the directory that holds it.
func (b *bench) write(name, text string) string {
	path := filepath.Join(b.scratch, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o755))
	must(0, os.WriteFile(path, []byte(text), 0o644))
	return filepath.Dir(path)
}
