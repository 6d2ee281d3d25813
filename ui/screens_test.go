package ui

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/theme/palette"
	"chengyuwordle/ui/widgets"
)

func TestEveryShortcutOpensItsScreenAndEscapeGoesBack(t *testing.T) {
	f := newFixture(t, phoneSize)
	for key, expected := range map[fyne.KeyName]string{
		fyne.KeyF: "Dictionary, ✓", fyne.KeyR: "Learn, ✓", fyne.KeyL: "Lists, ✓", fyne.KeyS: "Progress, ✓", fyne.KeyK: "January 2027",
		fyne.KeyJ: "All games", fyne.KeyComma: "Colour-blind mode", fyne.KeyO: "Puzzle ID", fyne.KeySlash: "Keyboard shortcuts",
		fyne.KeyG: "The answer will be shown", fyne.KeyU: "40 keys",
	} {
		for _, back := range []fyne.KeyName{fyne.KeyEscape, mobile.KeyBack} {
			f.pressControl(key)
			f.assertShows(expected)
			f.press(back)
			f.assertShows("Daily 1806 · Normal", "Enter")
		}
	}
	for key, expected := range map[fyne.KeyName]string{fyne.KeyF1: "How to play", fyne.KeyF2: "Keyboard shortcuts", fyne.KeyF10: "Random puzzle"} {
		f.press(key)
		f.assertShows(expected)
	}
}

func TestTheNativeMenuRunsCommands(t *testing.T) {
	f := newFixture(t, phoneSize)
	for _, item := range f.newNativeMenu().Items[0].Items {
		if item.Label == "Calendar" {
			item.Action()
		}
	}
	f.assertShows("January 2027")
}

func TestTabsAreHiddenDuringAGameUnlessThereIsRoom(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.assertHides("Dictionary")
	f.resize(fyne.NewSize(1900, 1000))
	f.assertShows("Dictionary", "Settings")
}

func TestKeysAloneReachAButtonAndKeepTheFocusAcrossARefresh(t *testing.T) {
	f := newFixture(t, desktopSize)
	f.pressControl(fyne.KeyComma)
	f.press(fyne.KeyTab, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	f.assertShows("设置", "简体中文, ✓")
	f.press(fyne.KeyRight)
	f.typeText(" ")
	f.assertShows("設定")
}

func TestTheThemeIsLightUntilChosen(t *testing.T) {
	f := newFixture(t, phoneSize)
	assert.Equal(t, palette.New(false, false), f.theme.Palette)
	f.pressControl(fyne.KeyComma)
	f.tap("Dark", "Colour-blind mode")
	assert.Equal(t, palette.New(true, true), f.theme.Palette)
}

func TestSearchOpensAnEntryOnAPhoneAndShowsItBesideTheListOnADesktop(t *testing.T) {
	example := dictionary.FindEntry("画蛇添足").GetDetails().Example.English
	f := newFixture(t, phoneSize)
	f.pressControl(fyne.KeyF)
	f.typeText("hstz")
	f.assertShows("画蛇添足, huà shé tiān zú")
	f.assertHides(example)
	f.press(fyne.KeyReturn)
	f.assertShows(example, "snake")
	f.pressControl(fyne.KeyC)
	assert.Contains(t, f.readClipboard(), example)
	f.tap("多此一举")
	f.assertShows("多, duō")
	f.press(fyne.KeyEscape, fyne.KeyEscape)
	f.resize(desktopSize)
	f.assertShows("画蛇添足, huà shé tiān zú", example)
}

func TestSearchFiltersAndSuggests(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.player.ToggleStar("守株待兔")
	f.pressControl(fyne.KeyF)
	f.tap("Starred")
	f.assertShows("1 idiom", "守株待兔")
	f.tap("Starred")
	f.typeText("画蛇天足")
	f.assertShows("画蛇添足")
	f.tap("Topic", "Joy")
	f.assertHides("画蛇添足")
}

func TestEnglishCanBeHiddenAndReadingsKeepWordsWhole(t *testing.T) {
	f := newFixture(t, phoneSize)
	details := dictionary.FindEntry(testAnswer).GetDetails()
	app.HideEnglish.Set(f.player, true)
	app.MeaningPinyin.Set(f.player, true)
	f.Open(navigation.Entry{Text: testAnswer})
	f.assertShows(details.Example.Chinese.GetText(false))
	f.assertHides(details.Example.English, details.Meaning.English)
}

func TestProgressChartsFinishedGamesAndTheCalendarOpensEarlierDays(t *testing.T) {
	f := newFixture(t, desktopSize)
	winGame(f)
	f.pressControl(fyne.KeyS)
	f.assertShows("100%", "2: 1", "Played on 1 day")
	f.tap("All games")
	f.assertShows(testAnswer + ", Xzq2i · Normal, Solved in 2")
	f.pressControl(fyne.KeyK)
	f.tap("Previous month", "31 December 2026")
	f.assertShows("Daily 1800")
}

func TestDataIsExportedErasedAndImported(t *testing.T) {
	f := newFixture(t, desktopSize)
	winGame(f)
	f.pressControl(fyne.KeyComma)
	f.tap("Export", "Erase all data", "Erase")
	assert.Zero(t, f.player.ComputeStats(games.Main, "").Played)
	app.Language.Set(f.player, "en")
	f.fakeFiles.content = f.fakeFiles.saved["chengyu-wordle-2027-01-06.json"]
	f.pressControl(fyne.KeyComma)
	f.tap("Import")
	f.waitUntilShown("Games added: 1")
	assert.Equal(t, 1, f.player.ComputeStats(games.Main, "").Won)

	f.fakeFiles.content = []byte("{")
	f.tap("OK", "Import")
	f.waitUntilShown("Nothing was changed.")
}

func TestClosingWithUnsavedChangesAsks(t *testing.T) {
	f := newUnstartedFixture(t)
	// A file in the way of the directory makes every write fail, even for root.
	obstacle := filepath.Join(t.TempDir(), "obstacle")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	f.dataDirectory = filepath.Join(obstacle, "saves")
	f.player = f.openPlayer()
	f.skipIntroductions()
	app.Language.Set(f.player, "en")
	f.launch(phoneSize)
	closeCount := 0
	f.saves.closeWindow = func() { closeCount++ }
	winGame(f)

	f.saves.requestClose()
	f.tap("Retry")
	f.assertShows("Your latest changes are not saved", "Quit anyway")
	assert.Zero(t, closeCount)
	f.tap("Export")
	assert.Contains(t, string(f.fakeFiles.saved["chengyu-wordle-2027-01-06.json"]), testAnswer)
	f.saves.requestClose()
	f.tap("Quit anyway")
	assert.Equal(t, 2, closeCount)
	f.handleTick()
	f.assertShows("Not saving")

	f.saves.requestClose()
	require.NoError(t, os.Remove(obstacle))
	f.tap("Retry")
	assert.Equal(t, 3, closeCount)
	assert.Equal(t, 1, f.openPlayer().ComputeStats(games.Main, "").Won)
}

func TestTheChooserSavesAFileAndAsksBeforeReplacingIt(t *testing.T) {
	f, directory := newFixture(t, desktopSize), t.TempDir()
	service := &fileService{Services: f.services, window: f.window, platform: f.platform, directory: directory}
	for _, content := range []string{"first", "second"} {
		service.SaveFile("a/b.txt", func(file io.Writer, _ func(float64)) error { _, err := io.WriteString(file, content); return err }, nil)
		f.waitUntilShown("Up a folder")
		f.press(fyne.KeyReturn)
		if content == "second" {
			f.tap("Replace")
		}
		f.waitUntilShown("Saved: ")
		actual, err := os.ReadFile(filepath.Join(directory, "a-b.txt"))
		require.NoError(t, err)
		assert.Equal(t, content, string(actual))
	}
}

func TestAFieldsMenuActsOnTheSelection(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.pressControl(fyne.KeyF)
	f.typeText("rain")
	field := f.window.Canvas().Focused().(*widgets.Field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TappedSecondary(&fyne.PointEvent{})
	f.tap("Cut")
	assert.Equal(t, "rain", f.readClipboard())
	assert.Empty(t, field.Text)
}

func TestScrolledContentHasProxiesForScreenReaders(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.pressControl(fyne.KeyComma)
	var labels []string
	for _, proxy := range widgets.ListAccessibleProxies(f.content) {
		labels = append(labels, proxy.(fyne.Accessible).AccessibilityLabel())
	}
	assert.Contains(t, labels, "English, ✓")
	assert.NotContains(t, strings.Join(labels, "\n"), "Erase all data", "it is scrolled out of view")
}

func TestOnlyAnEntryWithAMeaningIsCalledModelWritten(t *testing.T) {
	f := newFixture(t, phoneSize)
	provenance := f.services.Translate("entry.provenance")
	f.services.OpenEntry("画蛇添足")
	f.assertShows(provenance)
	f.services.OpenEntry("槁形灰心")
	f.assertHides(provenance)
}
