//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/packaging"
)

// phoneScreen is the screen of a phone in portrait, in pixels.
var phoneScreen = image.Rect(0, 0, 2*360, 2*640)

// launchPhone starts the mobile driver's build at phoneScreen's size.
func (p *playerFixture) launchPhone(args ...string) {
	p.t.Helper()
	p.launchWindow(phone, args...)
	p.requireNoError(p.desktop.Resize(phoneScreen.Size()))
}

func (p *playerFixture) tapKeys(controls Controls, text string) {
	p.t.Helper()
	for _, char := range text {
		p.tap(controls.Keys[slices.Index([]rune(p.puzzle.Keys), char)])
	}
}

// waitForPhoneButton returns the topmost primary button, once the screen is drawn at phoneScreen's size and has tabs.
func (p *playerFixture) waitForPhoneButton() image.Rectangle {
	p.t.Helper()
	return waitUntilStable(p, "a primary button above the tabs", func(picture Picture) (image.Rectangle, error) {
		buttons := picture.findBoxes(lightPalette.Ink)
		if len(buttons) == 0 || picture.NRGBAAt(2, phoneScreen.Dy()-2) != lightPalette.Surface {
			return image.Rectangle{}, fmt.Errorf("the buttons are at %v, or the tabs are missing", buttons)
		}
		return buttons[0], nil
	})
}

// checkSaves returns a function that fails unless isExpected holds for the saves on disk.
func (p *playerFixture) checkSaves(isExpected func(*app.App) bool) func() error {
	return func() error {
		saves := p.openSaves()
		if isExpected(saves) {
			return saves.Close()
		}
		return errors.Join(errors.New("the saves lack it"), saves.Close())
	}
}

func TestPhoneAnswersAStudyQuestionByTaps(t *testing.T) {
	const tabCount, learnTabIndex, barHeight = 5, 1, 2 * 44
	p := newPlayerFixture(t)
	saves := p.openSaves()
	app.HelpSeen(games.Main).Set(saves, true)
	p.requireNoError(saves.Close())
	p.launchPhone()
	waitUntilStable(p, "the board at phone size", func(picture Picture) (image.Rectangle, error) {
		enter, err := picture.FindPrimaryButton()
		if err == nil && (!enter.In(phoneScreen) || enter.Max.Y < phoneScreen.Dy()-barHeight) {
			err = fmt.Errorf("the Enter key is at %v", enter)
		}
		return enter, err
	})
	p.tap(image.Rect(0, 0, barHeight, barHeight))
	playButton, tabWidth := p.waitForPhoneButton(), phoneScreen.Dx()/tabCount
	p.tap(image.Rect(learnTabIndex*tabWidth, phoneScreen.Dy()-barHeight, (learnTabIndex+1)*tabWidth, phoneScreen.Dy()))
	p.waitUntil("the Learn section", func() error {
		if p.waitForPhoneButton() == playButton {
			return errors.New("the Play section still shows")
		}
		return nil
	})
	p.tap(p.waitForPhoneButton())

	// Each introduction has a primary button, and a question has only its options.
	hasAnswer := p.checkSaves(func(saves *app.App) bool { return saves.GetStudyStreak() == 1 })
	p.waitUntil("a saved answer", func() error {
		p.tap(waitUntilStable(p, "a button or an option", func(picture Picture) (image.Rectangle, error) {
			if boxes := slices.Concat(picture.findBoxes(lightPalette.Surface), picture.findBoxes(lightPalette.Ink)); len(boxes) > 0 {
				return boxes[len(boxes)-1], nil
			}
			return image.Rectangle{}, errors.New("none shows")
		}))
		return hasAnswer()
	})
}

func TestPhoneJoinsAnAssignmentFileAndCompletesItByTaps(t *testing.T) {
	p := newPlayerFixture(t)
	teacher := app.New(t.TempDir(), time.Now)
	list, err := teacher.AddList("Week 1", []string{p.puzzle.Answer})
	p.requireNoError(err)
	assignment, _, err := teacher.CreateAssignment(list, list.Name, homework.Task(guess.Normal), teacher.GetToday()+7)
	path, pupil := filepath.Join(p.home, list.Name+packaging.AssignmentExtension), p.openSaves()
	app.HelpSeen(games.Main).Set(pupil, true)
	// The mobile driver has no keyboard on a desktop, so the name is stored beforehand.
	p.requireNoError(errors.Join(err, os.WriteFile(path, []byte(assignment.EncodeCode()), 0o600), pupil.SetPupilName("Mei"), pupil.Close(), teacher.Close()))

	p.launchPhone(path)
	p.waitUntil("the assignment", p.checkSaves(func(saves *app.App) bool { return len(saves.ListHomework()) == 1 }))
	p.tap(p.waitForPhoneButton())
	controls := p.waitForKeyboard()
	p.tapKeys(controls, p.puzzle.Answer)
	p.tap(controls.Enter)
	p.waitUntil("the completed homework", p.checkSaves(func(saves *app.App) bool { return saves.ListHomework()[0].IsComplete() }))
}
