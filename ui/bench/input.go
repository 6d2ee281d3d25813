//go:build linux

package main

import (
	"errors"
	"fmt"
	"time"
)

const frameDuration = time.Second / 60

// inputs are pressed in order after a launch, so each meets whatever has not been loaded yet.
var inputs = []struct{ name, key string }{
	{"new puzzle", "ctrl+n"},
	{"moving the focus", "Tab"},
	{"Play", "ctrl+1"},
	{"Progress", "ctrl+s"},
	{"calendar", "ctrl+k"},
	{"all games", "ctrl+j"},
	{"Learn", "ctrl+r"},
	{"Lists", "ctrl+l"},
	{"Settings", "ctrl+comma"},
	{"menu", "F10"},
	// Nothing can be timed after this: the field's cursor keeps changing the screen.
	{"dictionary", "ctrl+f"},
}

// measureInput times the whole way from a key to the screen: Fyne's wait for its next frame, our work, and software OpenGL.
func (b *benchmarkRun) measureInput() error {
	game, gameErr := b.newGame()
	withHistory, historyErr := b.newGameWithHistory()
	if err := errors.Join(gameErr, historyErr); err != nil {
		return err
	}
	fresh, err := b.timeInputs(game)
	if err != nil {
		return err
	}
	full, err := b.timeInputs(withHistory)
	if err != nil {
		return err
	}
	fmt.Printf("%-24s %10s %13s\n", "from key to picture", "no games", "many games")
	for i, input := range inputs {
		fmt.Printf("%-24s %7.0f ms %10.0f ms\n", input.name, computeMedian(fresh[i]), computeMedian(full[i]))
	}
	return nil
}

func (b *benchmarkRun) timeInputs(s subject) ([][]float64, error) {
	times := make([][]float64, len(inputs))
	for run := range b.runCount {
		process, _, err := b.startSubject(s)
		if err != nil {
			return nil, err
		}
		for i, input := range inputs {
			// Fyne looks for input once a frame, so the runs are spread over that wait.
			time.Sleep(300*time.Millisecond + frameDuration*time.Duration(run)/time.Duration(b.runCount))
			duration, err := b.desktop.MeasureLatency(input.key)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], duration.Seconds()*1000)
		}
		process.Stop()
	}
	return times, nil
}
