//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/e2e/desktop"
)

// playerFixture is someone new to the game, with a desktop and a home folder of their own.
type playerFixture struct {
	t       *testing.T
	desktop *desktop.Desktop
	home    string
	window  *desktop.Process
	// environment overrides variables of the window and of services.
	environment []string

	puzzle guess.Puzzle
	id     string
	// wrongGuess is a valid guess that does not win.
	wrongGuess string
}

func newPlayerFixture(t *testing.T) *playerFixture {
	p := &playerFixture{t: t, home: t.TempDir()}
	p.choosePuzzle()
	var err error
	p.desktop, err = desktop.Start(t.TempDir(), image.Pt(1280, 1280))
	p.requireNoError(err)
	t.Cleanup(func() {
		if t.Failed() {
			p.saveDiagnostics()
		}
		p.requireNoError(p.desktop.Close())
	})
	return p
}

// choosePuzzle takes the first puzzle whose answer needs both arrows, and other
// keystrokes once the wrong guess has ruled keys out.
func (p *playerFixture) choosePuzzle() {
	for _, entry := range dictionary.ListAnswers() {
		p.puzzle, p.id = games.DealGame(chengyu.Kind, entry.Text, guess.Normal).Puzzle, dictionary.FormatID(entry.Text)
		p.wrongGuess = FindWrongGuess(p.puzzle)
		strokes := ListKeystrokes(p.puzzle, entry.Text, p.wrongGuess)
		if slices.Contains(strokes, "Left") && slices.Contains(strokes, "Right") && !slices.Equal(strokes, ListKeystrokes(p.puzzle, entry.Text)) {
			p.t.Logf("puzzle %s: answer %s, wrong guess %s, keys %s", p.id, entry.Text, p.wrongGuess, p.puzzle.Keys)
			return
		}
	}
	require.FailNow(p.t, "no puzzle needs the arrows")
}

func (p *playerFixture) requireNoError(err error) {
	p.t.Helper()
	require.NoError(p.t, err)
}

func (p *playerFixture) saveDiagnostics() {
	if p.window != nil {
		p.t.Log("the window printed:\n" + p.window.ReadLog())
	}
	file, err := os.CreateTemp("", "chengyu-e2e-*.png")
	if err == nil {
		p.t.Log("the screen is in", file.Name())
		err = errors.Join(png.Encode(file, p.desktop.TakeScreenshot()), file.Close())
	}
	assert.NoError(p.t, err)
}

// launchWindow starts a window, and waits until input will reach it.
func (p *playerFixture) launchWindow(which program, args ...string) {
	p.t.Helper()
	path, err := which()
	p.requireNoError(err)
	command := p.desktop.NewCommand(p.home, path, args...)
	command.Env = append(command.Env, p.environment...)
	p.window, err = p.desktop.Launch(command)
	p.requireNoError(err)
	p.waitUntil("the window", p.desktop.CheckFocus)
}

// openWindow starts the desktop game, and waits for its first picture.
func (p *playerFixture) openWindow(args ...string) {
	p.t.Helper()
	p.launchWindow(window, args...)
	waitUntilStable(p, "the first picture", func(picture Picture) (bool, error) {
		if len(picture.findBoxes(lightPalette.Surface)) == 0 {
			return false, errors.New("no card or key shows")
		}
		return true, nil
	})
}

// killWindow ends the window as a crash would.
func (p *playerFixture) killWindow() {
	p.t.Helper()
	p.window.Kill()
	p.requireNoError(desktop.WaitUntil("the window to go", func() error {
		if _, undrawn := p.takeScreenshot().FindPrimaryButton(); undrawn == nil || p.desktop.CheckFocus() == nil {
			return errors.New("it is still there")
		}
		return nil
	}))
}

// runTerminal runs the terminal program with the given input, and returns its output.
func (p *playerFixture) runTerminal(input string, args ...string) string {
	p.t.Helper()
	path, err := terminal()
	p.requireNoError(err)
	command := p.desktop.NewCommand(p.home, path, args...)
	command.Stdin = strings.NewReader(input)
	output, err := desktop.CaptureOutput(command)
	p.requireNoError(err)
	return output
}

func (p *playerFixture) press(keys ...string) {
	p.t.Helper()
	p.requireNoError(p.desktop.Press(keys...))
}

func (p *playerFixture) tap(box image.Rectangle) {
	p.t.Helper()
	p.requireNoError(p.desktop.Tap(box))
}

func (p *playerFixture) takeScreenshot() Picture { return Picture{p.desktop.TakeScreenshot()} }

func (p *playerFixture) waitUntil(what string, check func() error) {
	p.t.Helper()
	p.requireNoError(p.window.WaitUntil(what, check))
}

// waitUntilStable waits until find has the same answer twice running, as a half-drawn frame would not.
func waitUntilStable[T any](p *playerFixture, what string, find func(Picture) (T, error)) (found T) {
	p.t.Helper()
	p.waitUntil(what, func() (err error) {
		before := found
		if found, err = find(p.takeScreenshot()); err == nil && !reflect.DeepEqual(found, before) {
			return errors.New("it keeps moving")
		}
		return err
	})
	return found
}

// waitForKeyboard waits for the keys of a game with no guesses.
func (p *playerFixture) waitForKeyboard() Controls {
	p.t.Helper()
	return waitUntilStable(p, "the keyboard", func(picture Picture) (Controls, error) { return picture.FindControls(len([]rune(p.puzzle.Keys))) })
}

// waitForBoard waits until the top rows on the screen have the colours of these guesses.
func (p *playerFixture) waitForBoard(guesses ...string) {
	p.t.Helper()
	var expected [][]guess.Mark
	for _, text := range guesses {
		expected = append(expected, p.puzzle.ScoreWord(text))
	}
	p.waitUntil("the board", func() error {
		if rows := p.takeScreenshot().ListMarkedRows(); !reflect.DeepEqual(rows[:min(len(rows), len(expected))], expected) {
			return fmt.Errorf("its colours are %v, expected %v", rows, expected)
		}
		return nil
	})
}

// openSaves opens the player's data directory. The caller closes it.
func (p *playerFixture) openSaves() *app.App {
	return app.New(filepath.Join(p.home, filepath.Base(app.GetDataDirectory())), time.Now)
}

// waitForSave waits until the saves hold one game: the puzzle, with this half-typed row and these guesses.
func (p *playerFixture) waitForSave(draft string, guesses ...string) {
	p.t.Helper()
	p.waitUntil("the save", func() error {
		saves := p.openSaves()
		defer func() { p.requireNoError(saves.Close()) }()
		summaries := saves.ListGames(chengyu.Kind)
		if len(summaries) != 1 {
			return fmt.Errorf("it holds %d games", len(summaries))
		}
		record := saves.LoadGame(*summaries[0])
		if actual := record.Game.GetMoveTexts(guess.Guess); record.Game.Keys != p.puzzle.Keys || record.Draft != draft || !slices.Equal(actual, guesses) {
			return fmt.Errorf("it holds guesses %v and draft %q, expected %v and %q", actual, record.Draft, guesses, draft)
		}
		return nil
	})
}
