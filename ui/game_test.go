package ui

import (
	"bytes"
	"image/png"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/widgets"
)

func TestTheFirstLaunchAsksOneQuestion(t *testing.T) {
	for answer, expected := range map[string]guess.Level{"I’m new to idioms": guess.Learner, "I’m a native speaker": guess.Hard, "": guess.Normal} {
		f := newUnstartedFixture(t)
		f.launch(phoneSize)
		f.assertShows("How well do you know idioms?")
		if answer == "" {
			f.press(fyne.KeyEscape)
		} else {
			f.tap(answer)
		}
		f.assertShows("Daily 1806 · " + f.services.FormatLevelName(expected))
		assert.Equal(t, expected, app.Level.Get(f.player))
		f.launch(phoneSize)
		f.assertHides("How well do you know idioms?")
	}
}

func TestLaunchOpensTheUnfinishedPuzzleAndThenPlay(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.assertShows("Daily 1806 · Normal", "Enter")
	f.submitGuesses(f.player.OpenTodaysDaily(games.Main).Game.Answer)
	f.launch(phoneSize)
	f.assertShows("Solved in 1 · 1-day streak", "MORE DAILIES", "Sounds, New")
	f.tap("Share")
	assert.Contains(t, f.readClipboard(), "1/6")

	list, _ := f.player.FindList("top100")
	session, _ := f.player.PlayList(list)
	f.Open(navigation.Game{Session: session})
	f.submitGuesses(listDecoys(session)[0])
	f.launch(phoneSize)
	f.assertShows("Best-known 100", "Enter")
}

func TestInitialsAndSyllablesBothWin(t *testing.T) {
	for _, typed := range []string{"wycm", "weiyuchoumou", "wei yu chou mou", "未雨綢繆"} {
		f := newFixture(t, phoneSize)
		f.openGame(games.Main, testAnswer, guess.Normal)
		f.submitGuesses(typed)
		f.assertShows("Solved in 1", "未, wèi, right position")
		assert.Equal(t, sound.Win, f.fakeAudio.effects[len(f.fakeAudio.effects)-1])
	}
}

func TestARowIsFilledInAnyOrder(t *testing.T) {
	f := newFixture(t, phoneSize)
	session := f.openGame(english.Kind, "hotel", guess.Normal)
	f.typeText(" o")
	f.keys.isShiftDown = true
	f.press(fyne.KeyRight, fyne.KeyRight)
	f.typeText("l")
	assert.Equal(t, "_o__l", session.Draft)
	f.tap("Empty tile", "H")
	f.submitGuesses("te")
	f.assertShows("Solved in 1")
}

func TestARefusalIsExplainedAndCostsNoTry(t *testing.T) {
	f := newFixture(t, phoneSize)
	session := f.openGame(games.Main, testAnswer, guess.Normal)
	f.submitGuesses("未雨")
	f.assertShows("An idiom has 4 characters.")
	assert.Empty(t, session.Game.Moves)
	f.press(fyne.KeyEscape)
	f.assertShows("Enter")
	assert.Empty(t, session.Draft)
	f.press(fyne.KeyEscape)
	f.assertShows("MORE DAILIES")
}

func TestEitherQuestionMarkGivesAHint(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openGame(games.Main, testAnswer, guess.Normal)
	f.assertHides("Prepare before trouble comes.")
	f.typeText("?？")
	f.assertShows("Not in the answer: ", ", not in the answer", "Prepare before trouble comes.")
}

func TestTheLearnersListMarksRuledOutIdiomsAndEntersOne(t *testing.T) {
	f := newFixture(t, phoneSize)
	decoy := listDecoys(f.openGame(games.Main, testAnswer, guess.Learner))[0]
	f.submitGuesses(decoy)
	f.pressControl(fyne.KeyE)
	f.assertShows(decoy + ", Ruled out")
	f.tap(testAnswer, "Enter")
	f.assertShows("Solved in 2")
}

func TestHelpSeenAtLearnerStaysOnAHardResult(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openGame(games.Main, testAnswer, guess.Learner)
	f.tap("Idioms", "Close", "Xzq2i · Learner", "Hard")
	f.submitGuesses(testAnswer)
	f.tap("Share")
	assert.Contains(t, f.readClipboard(), "🔥1/6")
	assert.Contains(t, f.readClipboard(), "2 hints")
}

func TestTheDictionaryIsFreeAndEscapeReturnsToTheBoard(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.submitGuesses(listDecoys(f.openGame(games.Main, testAnswer, guess.Normal))[0])
	f.pressControl(fyne.KeyF)
	f.typeText("rain")
	f.press(fyne.KeyEscape)
	f.submitGuesses(testAnswer)
	f.assertShows("Solved in 2")
	f.assertHides("hint")
}

func TestTheResultTeachesTheIdiom(t *testing.T) {
	f := newFixture(t, phoneSize)
	winGame(f)
	details := dictionary.FindEntry(testAnswer).GetDetails()
	f.assertShows(details.Example.English, details.Glosses[2], "Similar")
	f.assertHides("Empty tile")
	f.tap("Star", "Hear it", "Save image")
	assert.True(t, f.player.IsStarred(testAnswer))
	assert.Equal(t, []string{testAnswer}, f.fakeAudio.spoken)
	picture, err := png.Decode(bytes.NewReader(f.fakeFiles.saved["chengyu-wordle-Xzq2i.png"]))
	require.NoError(t, err)
	assert.Equal(t, 720, picture.Bounds().Dx())
	f.tap("Analysis")
	f.waitUntilShown("this guess left")
	f.assertShows("You found it")
}

func TestAPastedShareTextOpensAtItsLevel(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.paste("Chengyu Wordle [Xzq2i] 🔥4/6")
	f.assertShows("Xzq2i · Hard")
	f.pressControl(fyne.KeyO)
	f.submitGuesses("nope")
	f.assertShows("No puzzle has the ID ‘nope’")
	f.press(fyne.KeyEscape)
	f.assertShows("Xzq2i · Hard")
}

func TestStrictPlayIsMarkedInTheShareText(t *testing.T) {
	f := newFixture(t, phoneSize)
	app.Strict.Set(f.player, true)
	f.openGame(games.Main, testAnswer, guess.Normal)
	f.submitGuesses(testAnswer)
	f.pressControl(fyne.KeyC)
	assert.Contains(t, f.readClipboard(), "Strict rule")
}

func TestSoundsOffersIdiomsAndScoresEachPart(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openGame(sounds.Kind, testAnswer, guess.Normal)
	f.typeText("weijisifu")
	f.tap("1 危机四伏", "Enter")
	f.assertShows("危, wēi, not in the answer, wei right position, 1 not in the answer")
}

func TestPangramMarksItsKeysAndShowsItsScore(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openGame(pangram.Kind, "gingerly", guess.Normal)
	f.typeText("4")
	f.assertShows("98 points", "G, right position", "4 letters · 1 of")
	f.pressControl(fyne.KeyG)
	f.tap("Give up")
	f.assertShows("GINGERLY", "4 letters")
	f.assertHides(" shown")
}

func TestHoldingAKeyShowsItsGloss(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.openGame(games.Main, testAnswer, guess.Normal)
	key := f.findControl("雨").Object.(*widgets.Tile)
	key.TappedSecondary(&fyne.PointEvent{})
	f.assertShows("rain")
	key.MouseOut()
	f.assertHides("rain")
}

func TestTheWindowFollowsAnotherProgramAndTheClock(t *testing.T) {
	f := newFixture(t, phoneSize)
	other := f.openPlayer()
	session := other.OpenTodaysDaily(games.Main)
	require.NoError(t, session.SubmitGuess(session.Game.Answer))
	require.NoError(t, other.Flush())
	f.handleTick()
	f.assertShows("Solved in 1", "Next daily in 12 h 0 min")
	f.clock = f.clock.Add(13 * time.Hour)
	f.handleTick()
	f.tap("Play today’s new puzzle")
	f.assertShows("Daily 1807")
}
