package ui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

func (f *windowFixture) createAssignment(task homework.Task, idiomCount int) app.Assignment {
	list, err := f.player.AddList("Week 3", dictionary.SelectAnswers(idiomCount, (*dictionary.Entry).IsGeneralPurpose))
	require.NoError(f.t, err)
	assignment, _, err := f.player.CreateAssignment(list, list.Name, task, f.player.GetToday()+1)
	require.NoError(f.t, err)
	return assignment
}

func (f *windowFixture) pasteClassChat(pupilCount, idiomCount int) {
	assignment := f.createAssignment(homework.Tasks[0], idiomCount)
	var chat strings.Builder
	for pupilIndex := range pupilCount {
		marks := make(homework.Marks, idiomCount)
		for index := range marks {
			marks[index] = homework.Mark((pupilIndex + index) % 4)
		}
		chat.WriteString(homework.Result{AssignmentID: assignment.ID, Pupil: fmt.Sprint("No. ", pupilIndex), Marks: marks}.EncodeCode() + "\n")
	}
	f.paste(chat.String())
}

func joinQuiz(f *windowFixture) {
	require.NoError(f.t, f.player.SetPupilName("Ann"))
	f.paste(f.createAssignment(homework.MixedQuiz, 2).EncodeCode())
}

func openAssignScreen(f *windowFixture) {
	f.Open(navigation.List{ID: "numbers"})
	f.tapMessage("homework.title")
}

func init() {
	scenes["assign"], scenes["homework card"] = openAssignScreen, joinQuiz
	scenes["hand out"] = func(f *windowFixture) { openAssignScreen(f); f.tapMessage("homework.create") }
	scenes["results"] = func(f *windowFixture) { f.pasteClassChat(3, 6) }
	scenes["paged results"] = func(f *windowFixture) { f.pasteClassChat(11, 20) }
	scenes["exercise"] = func(f *windowFixture) { joinQuiz(f); f.tapMessage("homework.start"); f.typeText("1") }
	scenes["hand in"] = func(f *windowFixture) {
		scenes["exercise"](f)
		f.GoBack()
		f.tapMessage("homework.hand-in")
	}
}

func TestHomeworkGoesOutAndComesBack(t *testing.T) {
	f := newFixture(t, phoneSize)
	list, err := f.player.AddList("Week 3", []string{"画蛇添足"})
	require.NoError(t, err)
	f.Open(navigation.List{ID: list.ID})
	f.tap("Homework", "Normal", "Create assignment", "Save QR code", "Copy assignment")
	assert.NotEmpty(t, f.fakeFiles.saved["Week 3.png"])
	message := f.readClipboard()

	pupil := newFixture(t, phoneSize)
	assert.Contains(t, message, "due 13 January 2027")
	pupil.Open(navigation.Play)
	fyne.CurrentApp().Clipboard().SetContent("Good morning")
	pupil.tap("Paste homework")
	pupil.assertShows("First copy your teacher's whole message.")
	fyne.CurrentApp().Clipboard().SetContent(message)
	pupil.tap("OK", "Paste homework")
	pupil.typeText("Ann")
	pupil.press(fyne.KeyReturn)
	pupil.assertShows("Week 3", "1 idiom · Normal · due 13 January 2027")
	pupil.tap("Start")
	pupil.RunCommand(navigation.TakeHint)
	pupil.submitGuesses("画蛇添足")
	pupil.assertShows("0 of 1 correct")
	pupil.assertHides("Share")
	pupil.tap("Hand in", "Copy code")
	code := pupil.readClipboard()

	f.launch(desktopSize)
	f.paste(message + "Ann: " + code + "\nBo: " + code[:12])
	f.assertShows("1 result collected.", "Line 4: the code of", "is damaged")
	f.tap("OK", "Export")
	f.assertShows("Ann, 0 / 1", "hint")
	assert.NotEmpty(t, f.fakeFiles.saved["Week 3.xlsx"])
	f.tap("Reteach the hardest")
	f.assertShows("Week 3: hardest", "画蛇添足")
	f.tap("Back", "Ann", "Delete result")
	f.assertShows("No results yet.")
}

func TestAnAssignmentOpensFromTheCommandLineAndOutlivesItsList(t *testing.T) {
	f := newFixture(t, phoneSize)
	assignment := f.createAssignment(homework.MixedQuiz, 2)
	require.True(t, isFileOrCode(assignment.EncodeCode()))
	f.OpenInput(assignment.EncodeCode())
	f.tap("Cancel", "Start")
	f.typeText("0 0 ")
	f.assertShows("0 of 2 correct")
	f.tap("Hand in")
	f.assertShows("Your name")

	f.player.RemoveList(app.List{ID: assignment.ListID})
	f.Open(navigation.Lists)
	f.tap("Week 3")
	f.assertShows("No results yet.")
}

func TestAFinishedHomeworkPuzzleLeadsToTheNext(t *testing.T) {
	f := newFixture(t, phoneSize)
	assignment := f.createAssignment(homework.Tasks[0], 2)
	f.player.JoinAssignment(assignment.Assignment)
	session, _ := f.player.PlayHomework(assignment.ID)
	f.Open(navigation.Game{Session: session})
	f.submitGuesses(session.Game.Answer)
	f.assertShows("1 of 2 done")
	f.assertHides("Share", "Hand in")
	f.tap("Next")
	f.assertShows("Week 3 · 2")
}

func TestSkippedSayingsAreNamedBeforeAnAssignmentIsCreated(t *testing.T) {
	f := newFixture(t, phoneSize)
	openEditor(f)
	f.tap("Back", "Homework")
	f.assertShows("Skipped, since a puzzle has four characters: 欲速则不达")
	f.tap("Mixed quiz")
	f.assertHides("Skipped")
}

func TestTwentyIdiomsFitOnePageOfResults(t *testing.T) {
	for _, size := range []fyne.Size{desktopSize, fyne.NewSize(820, 700)} {
		f := newFixture(t, size)
		f.pasteClassChat(1, 20)
		f.assertShows("No. 0", "100")
		f.assertHides("Next page")
		for node := range widgets.WalkTree(f.content) {
			if label, isLabel := node.Object.(*widgets.Label); isLabel && node.GetLabel() == "100" {
				assert.False(t, label.IsTruncated(), size)
			}
		}
	}
}

func TestAnExerciseAsksOwnMeaningsAmongEachOther(t *testing.T) {
	f := newFixture(t, phoneSize)
	list := f.addListWithOwnMeanings()
	assignment, _, err := f.player.CreateAssignment(list, list.Name, homework.Task(study.ChooseMeaning), f.player.GetToday())
	require.NoError(t, err)
	question, hasQuestion := f.player.GetNextHomeworkQuestion(f.player.JoinAssignment(assignment.Assignment), app.StudyOptions{})
	require.True(t, hasQuestion)
	for _, option := range question.Options {
		assert.Equal(t, list.Annotations[option.Entry.Text].Meaning, option.Text)
	}
}

// BenchmarkResultsTable renders the results of 40 pupils by 100 idioms.
func BenchmarkResultsTable(b *testing.B) {
	f := newFixture(b, desktopSize)
	f.pasteClassChat(40, 100)
	for b.Loop() {
		f.Refresh()
	}
}
