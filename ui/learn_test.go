package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/e2e"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

const studyIdiom, studySaying = "画蛇添足", "星星之火，可以燎原"

// answerWhenDue answers idioms once for each of results, each time on the day when the first is due, and ends on such a day.
func (f *windowFixture) answerWhenDue(idioms []string, results ...bool) {
	for _, isCorrect := range results {
		for round := f.player.StartIdiomRound(app.StudyOptions{}, idioms...); !round.IsOver(); {
			if round.IsLesson() {
				round.CompleteLesson()
			} else {
				round.SubmitAnswer(isCorrect || round.GetItem().IsMissed)
			}
		}
		card, _ := f.player.FindCard(idioms[0])
		f.clock = f.clock.AddDate(0, 0, int(card.Due-f.player.GetToday()))
	}
}

// openQuestion opens a round of idiom on a question of questionType.
func (f *windowFixture) openQuestion(idiom string, questionType study.Type) {
	correctCount := map[study.Type]int{study.ChooseIdiom: 1, study.FillSentence: 2, study.FillCharacter: 2, study.Listen: 2, study.OrderCharacters: 3, study.Recall: 4, study.Flashcard: 1}
	f.answerWhenDue([]string{idiom}, slices.Repeat([]bool{true}, correctCount[questionType])...)
	app.Flashcards.Set(f.player, questionType == study.Flashcard)
	instruction := strings.ToUpper(f.services.FormatInstruction(&study.Question{Type: questionType}))
	for range 50 {
		if f.Open(navigation.Study{Idioms: []string{idiom}}); questionType == study.ChooseMeaning {
			f.press(fyne.KeyReturn)
		}
		if strings.Contains(strings.ToUpper(f.readScreen()), instruction) {
			return
		}
		f.GoBack()
	}
	require.FailNow(f.t, "no round has the question type", "%s: %s", idiom, questionType)
}

// passPlacement answers every question of the open placement test correctly.
func (f *windowFixture) passPlacement() {
	for range study.PlacementLength {
		var idiom string
		for _, node := range f.listNodes() {
			if tile, isTile := node.Object.(*widgets.Tile); isTile {
				idiom += tile.GetFace().Text
			}
		}
		entry, _ := dictionary.ResolveText(idiom)
		f.tap(f.services.FormatMeaning(entry))
	}
}

func (f *windowFixture) openPlacement() {
	f.Open(navigation.Learn)
	f.tap(f.services.Translate("placement.title"))
}

func init() {
	for _, questionType := range []study.Type{study.ChooseMeaning, study.FillSentence, study.Listen, study.OrderCharacters, study.Recall, study.Flashcard} {
		scenes["question "+string(questionType)] = func(f *windowFixture) { f.openQuestion(studyIdiom, questionType) }
	}
	scenes["feedback"] = func(f *windowFixture) { f.openQuestion(studyIdiom, study.FillCharacter); f.typeText("1") }
	scenes["feedback on a saying"] = func(f *windowFixture) { f.openQuestion(studySaying, study.FillSentence); f.typeText("1") }
	scenes["lesson"] = newRouteScene(navigation.Study{})
	scenes["round summary"] = func(f *windowFixture) { f.Open(navigation.Study{}); f.typeText("00000") }
	scenes["courses"] = func(f *windowFixture) { f.Open(navigation.Learn); f.tap(f.services.Translate("study.choose-course")) }
	scenes["placement result"] = func(f *windowFixture) { f.openPlacement(); f.passPlacement() }
	scenes["study progress"] = func(f *windowFixture) {
		f.answerWhenDue([]string{studyIdiom, studySaying}, true, false)
		f.Open(navigation.Progress)
	}
}

func TestStudyTeachesAsksAndSummarizes(t *testing.T) {
	f := newFixture(t, phoneSize)
	app.DailyAmount.Set(f.player, "3")
	f.Open(navigation.Play)
	f.assertShows("3 new idioms", "About 2 minutes")
	f.tap("Study")
	entries := dictionary.ListAnswers()
	f.assertShows("1 of 3", entries[0].GetDetails().Example.English)
	assert.Equal(t, []string{entries[0].Text}, f.fakeAudio.spoken)
	f.tapEachSecond("Continue", "I know it (0)", "I don’t know (0)", "Continue", "Continue")
	f.assertShows("2 of 3")
	f.tap(entries[0].GetMeaning().English, "Continue", entries[2].GetMeaning().English, "Continue")
	f.assertShows("2 of 3 right the first time", "2 to review tomorrow")
	f.press(fyne.KeyReturn)
	f.assertShows("Done for today")
	f.clock = f.clock.AddDate(0, 0, 1)
	f.handleTick()
	f.assertShows("2 to review, 3 new", "Learn, 2")
}

// tapEachSecond advances the clock by a second before each tap.
func (f *windowFixture) tapEachSecond(labels ...string) {
	f.t.Helper()
	for _, label := range labels {
		f.clock = f.clock.Add(time.Second)
		f.tap(label)
	}
}

func TestADoubleTapOnContinueSavesNoAnswer(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.Open(navigation.Study{})
	f.tapEachSecond("Continue")
	f.tap("I know it (0)")
	f.tapEachSecond("Continue")
	f.tap("I don’t know (0)")
	assert.Zero(t, f.player.GetStudyProgress().TotalCount)
	f.tapEachSecond("I don’t know (0)")
	assert.Len(t, f.player.ListMostMissed(2), 1)
}

func TestADoubleTapOnAFlashcardDoesNotGradeIt(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openQuestion(studyIdiom, study.Flashcard)
	f.tapEachSecond("Show the meaning")
	f.tap("Again (1)")
	assert.Empty(t, f.player.ListMostMissed(1))
	f.tapEachSecond("Again (1)")
	f.assertMissCount(1)
}

func TestIdiomOptionsFollowTheReadingsSetting(t *testing.T) {
	for _, questionType := range []study.Type{study.ChooseIdiom, study.FillSentence} {
		f := newFixture(t, phoneSize)
		f.openQuestion(studyIdiom, questionType)
		f.assertShows("huà shé tiān zú")
		app.Readings.Set(f.player, pinyin.Hidden)
		f.Refresh()
		f.assertHides("shé")
	}
	f := newFixture(t, phoneSize)
	f.openQuestion(studyIdiom, study.Listen)
	f.assertHides("huà shé")
}

func TestAMissShowsBothIdioms(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openQuestion(studyIdiom, study.FillSentence)
	assert.Equal(t, 2, strings.Count(f.readScreen(), studyIdiom), "only the option's button and its text name the answer")
	var wrong *dictionary.Entry
	for _, node := range f.listNodes() {
		if entry := dictionary.FindEntry(node.GetLabel()); entry != nil && entry.Text != studyIdiom {
			wrong = entry
		}
	}
	require.NotNil(t, wrong)
	f.tap(wrong.Text)
	f.assertShows(wrong.GetMeaning().English, dictionary.FindEntry(studyIdiom).GetMeaning().English, studyIdiom+" criticises; "+wrong.Text)
}

func TestThePromptStaysInViewAfterAMissOnAPhone(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openQuestion(studyIdiom, study.ChooseMeaning)
	meaning := dictionary.FindEntry(studyIdiom).GetMeaning().English
	f.typeText(map[bool]string{true: "2", false: "1"}[f.findOptionKey(meaning) == "1"])
	f.assertMissCount(1)
	for _, node := range f.listNodes() {
		if node.Scroll != nil {
			require.Zero(t, node.Scroll.Object.(*container.Scroll).Offset.Y)
		}
	}
}

func TestFeedbackWithLargerTextAndTheSummaryShowReadings(t *testing.T) {
	f := newFixture(t, phoneSize)
	app.LargeText.Set(f.player, true)
	f.openQuestion(studyIdiom, study.ChooseMeaning)
	f.tap(dictionary.FindEntry(studyIdiom).GetMeaning().English)
	f.assertShows("huà shé tiān zú")
	f.tap("Continue")
	f.assertShows("Round complete", "huà shé tiān zú")
}

func (f *windowFixture) assertMissCount(expected int) {
	f.t.Helper()
	card, _ := f.player.FindCard(studyIdiom)
	assert.Equal(f.t, []any{f.player.GetToday(), expected}, []any{card.LastDay, card.MissCount})
}

func TestEachQuestionIsAnsweredByKeysAlone(t *testing.T) {
	for questionType, answer := range map[study.Type]func(f *windowFixture){
		study.Recall:    func(f *windowFixture) { f.press(fyne.KeyReturn); f.submitGuesses("hua she tian zu") },
		study.Flashcard: func(f *windowFixture) { f.typeText(" 2") },
		study.Listen: func(f *windowFixture) {
			f.press(fyne.KeyReturn)
			assert.Equal(t, []string{studyIdiom, studyIdiom}, f.fakeAudio.spoken[len(f.fakeAudio.spoken)-2:])
			f.typeText(f.findOptionKey(dictionary.FindEntry(studyIdiom).GetMeaning().English))
		},
		study.OrderCharacters: func(f *windowFixture) {
			f.typeText(f.findOptionKey("足"))
			f.press(fyne.KeyBackspace)
			for character := range strings.SplitSeq(studyIdiom, "") {
				f.typeText(f.findOptionKey(character))
			}
		},
	} {
		f := newFixture(t, desktopSize)
		f.openQuestion(studyIdiom, questionType)
		answer(f)
		f.assertMissCount(0)
	}
}

// findOptionKey returns the digit that is drawn on the option with a label.
func (f *windowFixture) findOptionKey(label string) string {
	for node := range widgets.WalkTree(f.findControl(label).Object) {
		node.Control = nil
		if _, err := strconv.Atoi(node.GetLabel()); err == nil {
			return node.GetLabel()
		}
	}
	require.FailNow(f.t, "the option has no digit", label)
	return ""
}

func TestListeningCanBeDeclinedWithoutAMiss(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openQuestion(studyIdiom, study.Listen)
	f.assertHides(studyIdiom)
	f.tapEachSecond("No sound (9)")
	f.assertHides("No sound")
	assert.Empty(t, f.player.ListMostMissed(1))
}

func TestRecallRevealsNothingAndShowsWhatWasTyped(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openQuestion(studyIdiom, study.Recall)
	f.pressControl(fyne.KeyP)
	assert.Empty(t, f.fakeAudio.spoken)
	f.assertHides("蛇", "shé")
	f.submitGuesses("hualongdianjing")
	f.assertShows("You typed: hualongdianjing", "huà shé tiān zú")
	f.assertMissCount(1)
}

func TestAnEntryAndTheMostMissedCanBeStudied(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.Open(navigation.Entry{Text: studyIdiom})
	f.tapEachSecond("Study", "Continue", "I don’t know (0)", "Close")
	f.Open(navigation.Progress)
	f.assertShows("1 miss", "First 100", "Fables", "Thu: 1")
	f.tap("Practise these")
	f.assertShows("1 of 1")
}

func TestChoosingACourseAndTakingThePlacementTest(t *testing.T) {
	f := newFixture(t, desktopSize)
	f.pressControl(fyne.KeyR)
	f.tap("Choose a course")
	f.assertShows("From the official list", "Model-labelled")
	f.tap("HSK 6")
	f.assertShows("HSK 6")
	f.openPlacement()
	f.typeText(strings.Repeat("0", study.PlacementLength))
	f.assertShows("Courses will start from the beginning.")
	f.tap("Done")
	f.assertShows("20 questions estimate")
	f.openPlacement()
	f.passPlacement()
	f.assertShows("You know about", "Courses will skip the")
	f.tap("Done")
	f.assertShows("Last time: about 7", "/ 12")
	f.assertHides("\n0 / 12")
}

// BenchmarkStudyStep times an answer, which is saved, or the step to the next question, over a long history.
func BenchmarkStudyStep(b *testing.B) {
	f := newFixture(b, desktopSize)
	require.NoError(b, f.player.Flush())
	require.NoError(b, e2e.FillSaves(f.dataDirectory))
	f.player.ReloadIfChanged()
	f.Open(navigation.Study{Idioms: dictionary.CollectTexts(dictionary.ListAnswers()[:e2e.ManyCards])})
	measureEvents(b, func(index int) {
		switch {
		case index%2 == 1:
			f.press(fyne.KeyReturn)
		case f.window.Canvas().Focused() != nil:
			f.submitGuesses("wrong")
		default:
			f.typeText("0")
		}
	})
}
