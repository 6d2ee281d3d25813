//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/ui/e2e"
	"chengyuwordle/ui/e2e/desktop"
)

// subject is a program to measure, with a home directory of its own.
type subject struct {
	name, home, program string
	args                []string
}

func (s subject) getDataDirectory() string {
	return filepath.Join(s.home, filepath.Base(app.GetDataDirectory()))
}

func (b *benchmarkRun) newSubject(name, program string, args ...string) (subject, error) {
	home, err := os.MkdirTemp(b.scratchDirectory, "home")
	return subject{name, home, program, args}, err
}

func (b *benchmarkRun) newEmptyPage() (subject, error) {
	args := []string{
		"--app=data:text/html,", "--window-size=900,720", "--user-data-dir=profile", "--no-first-run", "--password-store=basic",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--host-resolver-rules=MAP * ~NOTFOUND",
	}
	// Chromium refuses to start as root with its sandbox on.
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	return b.newSubject("Chromium, empty page", "chromium", args...)
}

func (b *benchmarkRun) newBareWindow() (subject, error) {
	return b.newSubject("bare Fyne window", filepath.Join(b.programDirectory, "bare"))
}

// newGame is the window of a player who has read the rules, so that it opens on the board.
func (b *benchmarkRun) newGame() (subject, error) {
	game, err := b.newSubject("the game", filepath.Join(b.programDirectory, "chengyu"))
	if err != nil {
		return game, err
	}
	player := app.New(game.getDataDirectory(), time.Now)
	for _, kind := range games.ListKinds() {
		app.HelpSeen(kind).Set(player, true)
	}
	return game, player.Close()
}

func (b *benchmarkRun) newGameWithHistory() (subject, error) {
	game, err := b.newGame()
	if err != nil {
		return game, err
	}
	game.name = fmt.Sprintf("the game, %d saved games", e2e.ManyGames)
	return game, e2e.FillSaves(game.getDataDirectory())
}

// stableDuration is how long a picture must stand to count as finished.
const stableDuration = 1500 * time.Millisecond

// startSubject launches a subject, and returns how long it was until its picture stableTime.
func (b *benchmarkRun) startSubject(s subject) (*desktop.Process, time.Duration, error) {
	// The last program's window may still be going.
	time.Sleep(500 * time.Millisecond)
	watch, startTime := b.desktop.StartWatch(), time.Now()
	process, err := b.desktop.Launch(b.desktop.NewCommand(s.home, s.program, s.args...))
	if err != nil {
		return nil, 0, err
	}
	stableTime, err := watch.WaitUntilStable(stableDuration)
	return process, stableTime.Sub(startTime), err
}
