//go:build linux

package main

import (
	"errors"
	"fmt"
	"time"
)

// measureIdle watches the game and a bare window, left alone over the same period. The game is on top.
func (b *benchmarkRun) measureIdle() error {
	const period = 50 * time.Second
	bareSubject, bareErr := b.newBareWindow()
	gameSubject, gameErr := b.newGame()
	if err := errors.Join(bareErr, gameErr); err != nil {
		return err
	}
	bare, _, err := b.startSubject(bareSubject)
	if err != nil {
		return err
	}
	defer bare.Stop()
	game, _, err := b.startSubject(gameSubject)
	if err != nil {
		return err
	}
	defer game.Stop()

	// By then the game has made its backup.
	time.Sleep(6 * time.Second)
	bareBefore, gameBefore := measureCPUTime(bare), measureCPUTime(game)
	changes := b.desktop.StartWatch().CountChanges(period)
	bareShare, gameShare := float64(measureCPUTime(bare)-bareBefore)/float64(period), float64(measureCPUTime(game)-gameBefore)/float64(period)
	fmt.Printf("idle: %d changes of picture; %.2f%% of a core, and a bare Fyne window %.2f%%: ratio %.2f (target 1)\n",
		changes, 100*gameShare, 100*bareShare, gameShare/bareShare)
	return nil
}
