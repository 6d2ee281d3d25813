package app

import (
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"

	"math/rand/v2"
	"testing"

	"chengyuwordle/engine/guess"
)

func TestARefusalCostsNoTry(t *testing.T) {
	s := newDevice(t).openGame(chengyu.Kind)
	require.NoError(t, s.SubmitGuess("柳暗花明"))
	for typed, expected := range map[string]guess.Reason{
		"未雨": guess.TooShort, "未雨绸缪缪": guess.TooLong, "雨雨雨雨": guess.NotAnIdiom, "走头无路": guess.Misspelt,
		"画蛇添足": guess.NotOnKeys, "柳暗花明": guess.Repeated, "liu an hua ming": guess.Repeated,
	} {
		assert.Equal(t, expected, getReason(s.SubmitGuess(typed)), typed)
	}
	assert.Equal(t, []string{"柳暗花明"}, s.Game.GetMoveTexts(guess.Guess), "guesses")
}

func TestSixMissesEndTheGame(t *testing.T) {
	s := newDevice(t).OpenAnswer(chengyu.Kind, testAnswer)
	playMisses(t, s, 5)
	assert.True(t, s.IsInProgress(), "under way")
	playMisses(t, s, 1)
	assert.Equal(t, guess.Lost, s.Game.GetOutcome().Status, "status")
	assert.Equal(t, firstDay, s.Finished, "finished")
	for _, err := range []error{s.SubmitGuess(testAnswer), s.TakeHint(), s.GiveUp()} {
		assert.Equal(t, guess.GameOver, getReason(err), "a move after the end")
	}
	typeText(t, s, "未")
	assert.Equal(t, "", s.Draft, "row")
}

func TestStrictComesFromTheSettingOrTheGame(t *testing.T) {
	d := newDevice(t)
	s := d.openGame(chengyu.Kind)
	require.NoError(t, s.SubmitGuess("雨过天晴"))
	Strict.Set(d.App, true)
	assert.Equal(t, error(guess.Refusal{Reason: guess.MustUse, Text: "雨"}), s.SubmitGuess("柳暗花明"), "setting")
	Strict.Set(d.App, false)
	require.NoError(t, s.SubmitGuess("柳暗花明"))
	s.Strict = true
	assert.Equal(t, guess.MustUse, getReason(s.SubmitGuess("悬崖勒马")), "game")
}

func TestTheFirstMoveFixesTheLevel(t *testing.T) {
	d := newDevice(t)
	s := d.OpenTodaysDaily(chengyu.Kind)
	todays := s.Game.Answer
	for level, keys := range map[guess.Level]int{guess.Learner: 12, guess.Normal: 20, guess.Hard: 40} {
		require.NoError(t, s.SetLevel(level))
		assert.Equal(t, keys, len(s.Board.ListKeys()), "keys")
		assert.Equal(t, todays, s.Game.Answer, "answer")
	}

	require.NoError(t, s.SetLevel(guess.Normal))
	typeText(t, s, todays[:3])
	require.NoError(t, s.SetLevel(guess.Hard))
	assert.Equal(t, "", s.Draft, "row on the old keys")
	assert.Equal(t, guess.NoHintsOnHard, getReason(s.TakeHint()), "hint")
	playMisses(t, s, 1)
	assert.Equal(t, guess.LevelFixed, getReason(s.SetLevel(guess.Normal)), "change")

	Level.Set(d.App, guess.Learner)
	d.relaunchApp()
	assert.Equal(t, guess.Hard, d.OpenTodaysDaily(chengyu.Kind).Game.Level, "begun game")
	assert.Equal(t, guess.Learner, d.OpenAnswer(chengyu.Kind, testAnswer).Game.Level, "new game")
	assert.Equal(t, guess.Normal, d.openGame(english.Kind).Game.Level, "game without levels")
}

func TestRestart(t *testing.T) {
	d := newDevice(t)
	_, err := d.OpenTodaysDaily(chengyu.Kind).Restart()
	assert.Equal(t, guess.DailyIsFinal, getReason(err), "daily")

	s := d.openGame(english.Kind)
	assert.False(t, s.CanRestart(), "before a move")
	require.NoError(t, s.GiveUp())
	_, err = s.Restart()
	require.NoError(t, err)
	d.relaunchApp()
	s, err = d.OpenPuzzle(s.GetID(), chengyu.Kind)
	require.NoError(t, err)
	assert.Equal(t, []int{1, 0}, []int{s.Key.Number, len(s.Game.Moves)}, "attempt and moves")
	assert.Equal(t, 1, d.ComputeStats(english.Kind, "").Played, "the loss is kept")
}

func TestAHintKeepsTheRowAndItsCursor(t *testing.T) {
	d := newDevice(t)
	s := d.openGame(chengyu.Kind)
	typeText(t, s, "未雨")
	s.Board.(board.CursorEditor).SetCursor(3)
	require.NoError(t, s.TakeHint())
	assert.Equal(t, "未雨", s.Draft)
	assert.Equal(t, 3, s.Board.(board.CursorEditor).GetCursor())
	assert.Equal(t, guess.NoHints, getReason(d.openGame(english.Kind).TakeHint()))
}

func TestTypingAddsNoEvents(t *testing.T) {
	d := newDevice(t)
	typeText(t, d.openGame(english.Kind), "hot")
	events, err := d.store.ReadAll()
	require.NoError(t, err)
	assert.Empty(t, events)
}

func TestRandomPlayReopensAsItWas(t *testing.T) {
	// 龘 is in no idiom, but an input method can type it.
	runes, kinds := []rune("abcdeghilmnrstwxyz1 '龘雨"), games.ListKinds()
	for seed := range 24 {
		d, random := newDevice(t), rand.New(rand.NewPCG(uint64(seed), 0))
		d.Rand = random
		Strict.Set(d.App, seed%3 == 0)
		s := d.OpenRandom(kinds[seed%len(kinds)], guess.Normal)
		drawWord := func() string {
			if lister, ok := s.Board.(board.IdiomLister); ok {
				candidates := lister.ListCandidateIdioms()
				return candidates[random.IntN(len(candidates))].Text
			}
			words := s.Game.Rules.ListAnswers(guess.Normal)
			if s.Game.Rules.GetSpec().HasSeveralIdioms {
				words = listSolutionIdioms(s.Game)
			}
			return words[random.IntN(len(words))]
		}
		typeRune := func() error { return s.TypeRune(runes[random.IntN(len(runes))]) }
		steps := []func() error{
			typeRune, typeRune, typeRune, s.SubmitDraft, s.TakeHint, s.UndoGuess,
			func() error { return s.EditDraft(deleteBackward) },
			func() error { return s.PasteText(drawWord()) },
			func() error { return s.SubmitGuess(drawWord()) },
			func() error { return s.RevealClue(4 + random.IntN(4)) },
			func() error { return s.SetLevel(guess.Levels[random.IntN(len(guess.Levels))]) },
		}
		for range 5 + random.IntN(60) {
			if err := steps[random.IntN(len(steps))](); err != nil {
				require.ErrorAs(t, err, new(guess.Refusal))
			}
		}
		if !s.IsStarted() {
			continue
		}
		other := newDevice(t)
		d.exportTo(other)
		d.relaunchApp()
		for _, device := range []*deviceFixture{d, other} {
			reopened := device.openByID(s.Key.Kind, s.Game.Answer)
			assert.Equal(t, s.Record, reopened.Record)
			assert.Equal(t, s.ListRows(), reopened.ListRows())
			assert.Equal(t, s.Board.ListKeys(), reopened.Board.ListKeys())
		}
	}
}

// listSolutionIdioms returns the idioms that giving up game would reveal.
func listSolutionIdioms(game guess.Game) (texts []string) {
	game.Moves = append(slices.Clip(game.Moves), guess.Move{Action: guess.GiveUp})
	for _, idiom := range game.ListPlayedIdioms() {
		texts = append(texts, idiom.Text)
	}
	return texts
}
