//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/e2e"
	"chengyuwordle/ui/e2e/desktop"
)

const (
	longUseGameCount   = 200
	longUseResizeCount = 150
	longUseChangeCount = 20
	// cacheExpiry is past the minute that Fyne keeps a texture, and the window's release of memory after it.
	cacheExpiry = 75 * time.Second
)

// measureLongUse compares the memory after long use with that at launch, and with that of Chromium's empty page.
func (b *benchmarkRun) measureLongUse() error {
	page, pageErr := b.newEmptyPage()
	game, gameErr := b.newGame()
	if err := errors.Join(pageErr, gameErr); err != nil {
		return err
	}
	process, _, err := b.startSubject(page)
	if err != nil {
		return err
	}
	pageMemory := measureMemory(process)
	process.Stop()
	process, _, err = b.startSubject(game)
	if err != nil {
		return err
	}
	defer process.Stop()
	atLaunch, player := measureMemory(process), app.New(game.getDataDirectory(), time.Now)
	if err := errors.Join(b.playGames(player), b.visitScreens(), b.resizeRepeatedly(), b.changeSettings(player), player.Close()); err != nil {
		return err
	}
	afterUse := measureMemory(process)
	time.Sleep(cacheExpiry)
	atRest := measureMemory(process)
	fmt.Printf("memory at launch %.0f MiB; after %d games, every screen, %d resizes and %d changes of look %.0f MiB\n",
		atLaunch, longUseGameCount, longUseResizeCount, longUseChangeCount, afterUse)
	fmt.Printf("once caches expire %.0f MiB: %.2f of the empty page (target 0.42)\n", atRest, atRest/pageMemory)
	return nil
}

// playGames opens each puzzle by its ID, and wins at the second guess.
func (b *benchmarkRun) playGames(player *app.App) error {
	answers := dictionary.ListAnswers()
	for i := range longUseGameCount {
		answer := answers[i*len(answers)/longUseGameCount].Text
		puzzle := games.DealGame(chengyu.Kind, answer, guess.Normal).Puzzle
		wrong, enter := e2e.FindWrongGuess(puzzle), []string{"Return"}
		keys := slices.Concat([]string{"ctrl+o"}, strings.Split(dictionary.FormatID(answer), ""), enter,
			e2e.ListKeystrokes(puzzle, wrong), enter, e2e.ListKeystrokes(puzzle, answer, wrong), enter)
		if err := b.desktop.Press(keys...); err != nil {
			return err
		}
	}
	return desktop.WaitUntil("every win to be saved", func() error {
		player.ReloadIfChanged()
		if won := player.ComputeStats(chengyu.Kind, "").Won; won != longUseGameCount {
			return fmt.Errorf("%d are", won)
		}
		return nil
	})
}

// screenKeys is the keys that open every section from a game just won, and then the games that an ID selects.
var screenKeys = []string{
	"ctrl+e", "F1", "F10", "F2", "ctrl+f r a i n Down Down Next ctrl+p", "ctrl+r Return Return Return 1 Return 2 Return", "ctrl+l Tab Tab Tab Tab Return",
	"ctrl+l F11 Return Next Next", "ctrl+s", "ctrl+k", "ctrl+j Next Next", "ctrl+comma",
	"ctrl+o e n minus E z 7 6 R 8 Return c r a n e Return", "ctrl+o p g minus l c I P E J O B K Y Return 4 5",
	"ctrl+o c w minus 1 D n 7 Q Return Return y i", "ctrl+o c h minus 1 j d 1 y R 1 6 m w T p Return Return y i",
}

func (b *benchmarkRun) visitScreens() error {
	for _, keys := range screenKeys {
		if err := b.desktop.Press(strings.Fields(keys)...); err != nil {
			return err
		}
		time.Sleep(time.Second)
		if err := b.desktop.Press("Escape", "Escape", "Escape"); err != nil {
			return err
		}
	}
	return nil
}

// resizeRepeatedly ends at the size that the window opened with, since software OpenGL's buffers count as memory.
func (b *benchmarkRun) resizeRepeatedly() error {
	for i := longUseResizeCount - 1; i >= 0; i-- {
		if err := b.desktop.Resize(image.Pt(320+(580+i*137)%960, 320+(400+i*89)%580)); err != nil {
			return err
		}
		time.Sleep(100 * time.Millisecond)
	}
	return nil
}

// changeSettings goes through the saves, which the window follows.
func (b *benchmarkRun) changeSettings(player *app.App) error {
	for i := range longUseChangeCount / 2 {
		for _, choice := range []app.Choice[app.Option]{app.Theme, app.Language} {
			choice.Set(player, choice.Options[(i+2)%len(choice.Options)])
			if err := player.Flush(); err != nil {
				return err
			}
			time.Sleep(1500 * time.Millisecond)
		}
	}
	return nil
}
