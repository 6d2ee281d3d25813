package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

func TestGoingBackRestoresTheFocus(t *testing.T) {
	f := newFixture(t, desktopSize)
	f.Open(navigation.Play)
	canvas := f.window.Canvas()
	canvas.Focus(f.findControl("Pangram").Object.(fyne.Focusable))
	f.press(fyne.KeyReturn)
	require.Nil(t, canvas.Focused())
	f.press(fyne.KeyEscape)
	assert.Same(t, f.findControl("Pangram").Object, canvas.Focused())

	f.tap("Crossword")
	f.press(fyne.KeyEscape)
	assert.Nil(t, canvas.Focused(), "a tap leaves no focus to restore")
}

func TestDownOnTheLastSearchResultKeepsTheFocusInTheField(t *testing.T) {
	f := newFixture(t, desktopSize)
	f.pressControl(fyne.KeyF)
	f.typeText("画蛇添足")
	f.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.IsType(t, &widgets.Field{}, f.window.Canvas().Focused())
	f.assertShows("画蛇添足, huà shé tiān zú")
	f.waitUntilIdle()
}

func TestTheLevelPanelMarksTheCurrentLevel(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openGame(games.Main, testAnswer, guess.Hard)
	f.pressControl(fyne.KeyU)
	f.assertShows("Hard, ✓")
	f.assertHides("Normal, ✓", "Learner, ✓")
}

func TestArrowsInTheCalendarStartFromToday(t *testing.T) {
	f := newFixture(t, desktopSize)
	f.Open(navigation.Settings)
	f.pressControl(fyne.KeyK)
	assert.Equal(t, navigation.Progress, f.stack.GetTop().Section)
	f.press(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyReturn)
	f.assertShows(fmt.Sprint("Daily ", int(f.player.GetToday())-1))
}
