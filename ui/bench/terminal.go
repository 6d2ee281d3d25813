//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"time"

	"chengyuwordle/ui/e2e/desktop"
)

// measureTerminal times whole runs of the terminal program.
func (b *benchmarkRun) measureTerminal() error {
	game, err := b.newGame()
	if err != nil {
		return err
	}
	for _, args := range [][]string{
		{"--version"}, {"lookup", "未雨绸缪"}, {"lookup", "--json", "一髮千鈞"}, {"search", "rain"}, {"puzzle", "--level", "hard"},
		{"puzzle", "--game", "pangram"}, {"puzzle", "--game", "crossword"}, {"puzzle", "--game", "chain"},
		{"quiz", "--list", "top100", "--count", "20", "--seed", "1", "--json"}, {"lists", "worksheet", "top100", "worksheet.pdf"},
	} {
		var times []float64
		for range 3 * b.runCount {
			startTime := time.Now()
			if _, err := desktop.CaptureOutput(b.desktop.NewCommand(game.home, filepath.Join(b.programDirectory, "chengyu-cli"), args...)); err != nil {
				return err
			}
			times = append(times, time.Since(startTime).Seconds()*1000)
		}
		fmt.Printf("%5.1f ms  chengyu-cli %v\n", computeMedian(times), args)
	}
	fmt.Println("targets: lookup 8 ms, search 20 ms")
	return nil
}
