//go:build linux

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/guess"
)

func TestKilledGameResumesAndIsWonByKeyboard(t *testing.T) {
	p := newPlayerFixture(t)
	answer := p.puzzle.Answer
	firstHalf, secondHalf := string([]rune(answer)[:2]), string([]rune(answer)[2:])

	p.openWindow(p.id)
	p.press("Escape")
	p.waitForKeyboard()
	// With no pause after Enter, the next row is typed while the tiles are flipping.
	p.press(slices.Concat(ListKeystrokes(p.puzzle, p.wrongGuess), []string{"Return"}, ListKeystrokes(p.puzzle, firstHalf, p.wrongGuess))...)
	p.waitForSave(firstHalf, p.wrongGuess)
	p.killWindow()

	p.openWindow()
	p.waitForBoard(p.wrongGuess)
	p.press(append(ListKeystrokes(p.puzzle, secondHalf, p.wrongGuess), "Return")...)
	p.waitForSave("", p.wrongGuess, answer)
	p.waitForBoard(p.wrongGuess, answer)

	p.press("ctrl+c")
	p.waitUntil("the share text", func() error {
		text, err := p.desktop.ReadClipboard()
		if expected := p.formatShareText(); err == nil && !strings.HasPrefix(text, expected) {
			return fmt.Errorf("the clipboard holds %q, expected %q", text, expected)
		}
		return err
	})
}

func TestWindowAndTerminalShareAGame(t *testing.T) {
	p := newPlayerFixture(t)
	p.openWindow(p.id)
	p.press("Escape")
	p.waitForKeyboard()

	p.runTerminal(p.wrongGuess+"\n", "play", p.id)
	p.waitForBoard(p.wrongGuess)

	p.press(append(ListKeystrokes(p.puzzle, p.puzzle.Answer, p.wrongGuess), "Return")...)
	p.waitForSave("", p.wrongGuess, p.puzzle.Answer)
	assert.Contains(t, p.runTerminal("", "play", p.id), p.formatShareText())
}

func TestPhoneGameIsWonByTaps(t *testing.T) {
	p := newPlayerFixture(t)
	p.launchPhone(p.id)
	p.tap(waitUntilStable(p, "the first question at phone size", func(picture Picture) (image.Rectangle, error) {
		// Until the window has drawn itself at the new size, the answers are elsewhere.
		answers := picture.findBoxes(lightPalette.Surface)
		if len(answers) != len(guess.Levels) || !answers[1].In(phoneScreen) || answers[1].Dx() < phoneScreen.Dx()*3/4 {
			return image.Rectangle{}, fmt.Errorf("its answers are at %v", answers)
		}
		return answers[1], nil
	}))

	controls := p.waitForKeyboard()
	p.tapKeys(controls, p.wrongGuess)
	p.tap(controls.Enter)
	p.waitForBoard(p.wrongGuess)

	slip := string([]rune(p.wrongGuess)[:1])
	p.tapKeys(controls, slip)
	p.waitForSave(slip, p.wrongGuess)
	p.tap(controls.Backspace)
	p.tapKeys(controls, p.puzzle.Answer)
	p.tap(controls.Enter)
	p.waitForSave("", p.wrongGuess, p.puzzle.Answer)
	p.waitForBoard(p.wrongGuess, p.puzzle.Answer)
}

// formatShareText is the result of the wrong guess and then the answer, less the line that only a daily has.
func (p *playerFixture) formatShareText() string {
	squares := map[guess.Mark]string{guess.Correct: "🟩", guess.Present: "🟧", guess.Absent: "⬜"}
	var firstRow strings.Builder
	for _, mark := range p.puzzle.ScoreWord(p.wrongGuess) {
		firstRow.WriteString(squares[mark])
	}
	return fmt.Sprintf("Chengyu Wordle [%s] 2/6\n\n%s\n🟩🟩🟩🟩", p.id, &firstRow)
}
