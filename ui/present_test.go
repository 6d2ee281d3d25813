package ui

import (
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists"
	"chengyuwordle/ui/navigation"
)

var projectorSize = fyne.NewSize(1024, 768)

func init() {
	newScene := func(modeKey string, stepCount int) scene {
		return func(f *windowFixture) {
			f.openPresentation(lists.Item{Text: "塞翁失马"})
			f.tap(f.services.Translate(modeKey), "4")
			for range stepCount {
				f.press(fyne.KeyPageDown)
			}
		}
	}
	scenes["present setup"], scenes["present quiz"] = newScene("present.mode.quiz", 0), newScene("present.mode.quiz", 1)
	scenes["present board"], scenes["present reveal"] = newScene("present.mode.board", 1), newScene("present.mode.quiz", 3)
	scenes["present results"] = newScene("present.mode.quiz", 4)
}

// openPresentation stores a list of items, opens it and presses F11.
func (f *windowFixture) openPresentation(items ...lists.Item) {
	list, err := f.player.AddListItems("Week 1", items)
	require.NoError(f.t, err)
	f.Open(navigation.List{ID: list.ID})
	f.press(fyne.KeyF11)
}

func (f *windowFixture) readDataFiles() map[string]string {
	require.NoError(f.t, f.player.Flush())
	files, root := map[string]string{}, os.DirFS(f.dataDirectory)
	require.NoError(f.t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(root, path)
		files[path] = string(content)
		return err
	}))
	return files
}

func TestPresentFillsTheScreenUntilItIsLeft(t *testing.T) {
	f := newFixture(t, projectorSize)
	f.Open(navigation.List{ID: "animals"})
	f.tap("Present")
	assert.True(t, f.window.FullScreen())
	f.assertShows("Animals, ✓")
	f.assertHides("Dictionary")
	f.press(fyne.KeyReturn, fyne.KeyEscape)
	f.assertShows("Well played!")
	f.press(fyne.KeyPageUp)
	f.assertShows("1 / 10", "Show answer")
	f.press(fyne.KeyF11)
	assert.False(t, f.window.FullScreen())
	assert.Equal(t, navigation.List{ID: "animals"}, f.stack.GetTop().Route)
}

func TestPresentBoardShowsNoAnswerEarlyAndSavesNothing(t *testing.T) {
	f := newFixture(t, projectorSize)
	f.openPresentation(lists.Item{Text: "塞翁失马"})
	filesBefore := f.readDataFiles()
	f.tap("Board game", "2", "Start")
	f.pressControl(fyne.KeyP)
	f.press(fyne.KeyReturn)
	f.assertShows("Red 0, its turn", dictionary.FindEntry("塞翁失马").GetMeaning().English)
	f.assertHides("塞翁失马", "sài wēng", "Correct")
	f.press(fyne.KeyEscape)
	f.assertHides("塞翁失马")
	f.press(fyne.KeyPageUp)
	assert.Empty(t, f.fakeAudio.spoken)

	f.typeText("/??")
	f.submitGuesses("失马")
	f.assertShows("Red 0", "Blue 10")
	f.press(fyne.KeyPageDown)
	f.assertShows(dictionary.FindEntry("塞翁失马").GetDetails().Story.English)
	assert.Equal(t, []string{"塞翁失马"}, f.fakeAudio.spoken)
	f.press(fyne.KeyPageDown, fyne.KeyPageDown)
	f.assertShows("Well played!", "塞翁失马", "Blue 10")
	assert.Equal(t, filesBefore, f.readDataFiles())
}

func TestPresentQuizScoresOnlyTheCorrectAnswer(t *testing.T) {
	f := newFixture(t, projectorSize)
	f.openPresentation(lists.Item{Text: "画蛇添足"})
	f.tap("4", "Start")
	attemptCount := 0
	for ; !strings.Contains(f.readScreen(), "✓"); attemptCount++ {
		require.Less(t, attemptCount, 4)
		// The second press of each digit must do nothing.
		f.typeText(strings.Repeat(strconv.Itoa(attemptCount+1), 2))
	}
	winner := []string{"Red", "Blue", "Green", "Purple"}[attemptCount-1]
	f.assertShows(winner + " 10, its turn")
	f.press(fyne.KeyRight, fyne.KeyLeft)
	f.typeText("1234++-")
	f.assertShows(winner + " 20")
}

func TestPresentIgnoresAHeldKeyAndBlanksTheScreen(t *testing.T) {
	f := newFixture(t, projectorSize)
	f.openPresentation(lists.Item{Text: "画蛇添足"})
	f.keys.setKeyDown(fyne.KeyPageDown, true)
	f.press(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageDown)
	f.keys.setKeyDown(fyne.KeyPageDown, false)
	question := f.readScreen()
	assert.Contains(t, question, "Show answer")
	for _, key := range []string{"b", ".", "。"} {
		f.typeText(key)
		assert.Equal(t, "Show the screen again", f.readScreen())
		f.press(fyne.KeyPageDown)
		assert.Equal(t, question, f.readScreen())
	}
}

func TestPresentReachesEveryKindOfEntry(t *testing.T) {
	items := []lists.Item{
		{Text: "躺平摆烂", Annotation: dictionary.Annotation{Meaning: "不再努力", Example: "他决定躺平摆烂。"}},
		{Text: "打卡上班"}, {Text: "内卷"}, {Text: "星星之火，可以燎原"},
	}
	for _, mode := range []string{"Quiz", "Board game"} {
		f := newFixture(t, projectorSize)
		f.openPresentation(items...)
		f.tap(mode, "Start")
		var slides string
		for range 3 * len(items) {
			slides += f.readScreen()
			f.press(fyne.KeySpace)
			assert.Empty(t, f.listLayoutFaults())
		}
		assert.Contains(t, slides, "不再努力")
		assert.Contains(t, slides, "他决定躺平摆烂。")
		f.assertShows("Well played!", "躺平摆烂", "打卡上班", "内卷", "星星之火，可以燎原")
	}
}

func BenchmarkPresentStep(b *testing.B) {
	for _, mode := range []string{"Quiz", "Board game"} {
		b.Run(mode, func(b *testing.B) {
			f := newFixture(b, projectorSize)
			f.Open(navigation.Presentation{ListID: "top500"})
			f.tap(mode, "Whole list", "Start")
			measureEvents(b, func(int) { f.press(fyne.KeyPageDown) })
		})
	}
}
