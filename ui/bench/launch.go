//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
)

// measureLaunches takes the subjects in turn, so that a change in the machine's load falls on all alike.
func (b *benchmarkRun) measureLaunches() error {
	page, pageErr := b.newEmptyPage()
	bare, bareErr := b.newBareWindow()
	game, gameErr := b.newGame()
	withHistory, historyErr := b.newGameWithHistory()
	if err := errors.Join(pageErr, bareErr, gameErr, historyErr); err != nil {
		return err
	}

	subjects := []subject{page, bare, game, withHistory}
	times, sizes := make([][]float64, len(subjects)), make([][]float64, len(subjects))
	for run := range b.runCount + 1 {
		for i, s := range subjects {
			process, duration, err := b.startSubject(s)
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			// The first round fills the disk cache, the shader caches and Chromium's profile.
			if run > 0 {
				times[i], sizes[i] = append(times[i], duration.Seconds()*1000), append(sizes[i], measureMemory(process))
			}
			process.Stop()
		}
	}
	fmt.Printf("%-30s %13s %7s %7s %12s %7s\n", fmt.Sprintf("launch, medians of %d", b.runCount), "first picture", "/ page", "/ bare", "memory (PSS)", "/ page")
	for i, s := range subjects {
		duration, size := computeMedian(times[i]), computeMedian(sizes[i])
		fmt.Printf("%-30s %10.0f ms %7.2f %7.2f %8.0f MiB %7.2f\n",
			s.name, duration, duration/computeMedian(times[0]), duration/computeMedian(times[1]), size, size/computeMedian(sizes[0]))
	}
	fmt.Printf("%-30s %13s %7.2f %7.2f %12s %7.2f\n", "target", "", 0.45, 1.2, "", 0.30)

	info, err := os.Stat(game.program)
	if err == nil {
		fmt.Printf("window binary: %.1f MiB (target 45)\n", float64(info.Size())/(1<<20))
	}
	return err
}
