//go:build linux

// Command bench times the built programs beside Chromium on an empty page, and prints the ratios.
// `make bench` runs it from the top of the repository; docs/performance.md explains the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chengyuwordle/ui/e2e/desktop"
)

// benchmarkRun is one run, on a desktop of its own.
type benchmarkRun struct {
	desktop *desktop.Desktop
	// scratchDirectory is scratch space, and programs the directory of the built programs.
	scratchDirectory, programDirectory string
	runCount                           int
}

var parts = []struct {
	name    string
	measure func(*benchmarkRun) error
}{
	{"launch", (*benchmarkRun).measureLaunches}, {"input", (*benchmarkRun).measureInput}, {"terminal", (*benchmarkRun).measureTerminal},
	{"idle", (*benchmarkRun).measureIdle}, {"long-use", (*benchmarkRun).measureLongUse},
}

func main() {
	runs := flag.Int("runs", 9, "how many launches each median is of")
	only := flag.String("only", "", "measure only these `parts`: launch,input,terminal,idle,long-use")
	flag.Parse()
	if err := runBenchmarks(max(*runs, 1), *only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func runBenchmarks(runs int, only string) (err error) {
	b := &benchmarkRun{runCount: runs}
	if b.programDirectory, err = filepath.Abs("build"); err != nil {
		return err
	}
	if b.scratchDirectory, err = os.MkdirTemp("", "chengyu-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratchDirectory)) }()
	if b.desktop, err = desktop.Start(b.scratchDirectory, image.Pt(1280, 900)); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.desktop.Close()) }()

	for _, part := range parts {
		if only != "" && !slices.Contains(strings.Split(only, ","), part.name) {
			continue
		}
		if err := part.measure(b); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
		fmt.Println()
	}
	return nil
}

func computeMedian(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
