package app

import (
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/sounds"

	"testing"

	"chengyuwordle/engine/guess"
)

func TestTwoWindowsPlayOneGame(t *testing.T) {
	d := newDevice(t)
	other := d.openApp()
	first, second := d.openGame(english.Kind), other.OpenAnswer(english.Kind, "hotel")
	assert.Equal(t, 0, other.ComputeStats(english.Kind, "").Played, "played before")

	require.NoError(t, first.SubmitGuess("silly"))
	typeText(t, first, "ho")
	require.NoError(t, d.Flush())
	assert.True(t, second.ReloadIfChanged(), "stale window")
	assert.Equal(t, "ho", second.Draft, "its row")
	assert.False(t, second.ReloadIfChanged(), "nothing new")

	require.NoError(t, second.SubmitGuess("daily"))
	require.NoError(t, other.Flush())
	assert.Equal(t, guess.Repeated, getReason(first.SubmitGuess("daily")), "the other's guess")
	winGame(t, first)
	require.NoError(t, d.Flush())
	assert.Equal(t, guess.GameOver, getReason(second.GiveUp()), "after the other's win")
	assert.Equal(t, []string{"silly", "daily", "hotel"}, second.Game.GetMoveTexts(guess.Guess), "guesses")
	assert.Equal(t, []int{0, 0, 1, 0, 0, 0}, other.ComputeStats(english.Kind, "").Distribution, "wins")
}

func TestTheOtherWindowsMoveFixesTheLevel(t *testing.T) {
	d := newDevice(t)
	other := d.openApp()
	first, second := d.OpenTodaysDaily(chengyu.Kind), other.OpenTodaysDaily(chengyu.Kind)
	require.NoError(t, second.SetLevel(guess.Hard))
	playMisses(t, second, 1)
	require.NoError(t, other.Flush())
	assert.Equal(t, guess.LevelFixed, getReason(first.SetLevel(guess.Learner)), "change")
	assert.Equal(t, 40, len(first.Board.ListKeys()), "keys")
}

func TestReloadReadsSettingsAndStars(t *testing.T) {
	d := newDevice(t)
	// Creating the logs counts as a change, so it is done first.
	Theme.Set(d.App, Light)
	d.relaunchApp()
	other := d.openApp()
	assert.False(t, other.IsStarred(testAnswer), "star before")
	Theme.Set(d.App, Dark)
	d.ToggleStar(testAnswer)
	require.NoError(t, d.Flush())
	assert.Equal(t, []bool{false, true}, []bool{d.ReloadIfChanged(), other.ReloadIfChanged()}, "changed for the writer, and for the other")
	assert.Equal(t, []any{Dark, true}, []any{Theme.Get(other), other.IsStarred(testAnswer)}, "theme and star")
}

func TestErasedMovesDoNotComeBack(t *testing.T) {
	d := newDevice(t)
	s := d.openGame(english.Kind)
	require.NoError(t, s.SubmitGuess("silly"))
	Theme.Set(d.App, Dark)
	require.NoError(t, d.Flush())
	require.NoError(t, d.openApp().Erase())
	require.NoError(t, s.SubmitGuess("daily"))
	d.relaunchApp()
	assert.Equal(t, []string{"daily"}, d.openGame(english.Kind).Game.GetMoveTexts(guess.Guess), "guesses")
	assert.Equal(t, System, Theme.Get(d.App), "theme")
}

func TestAnImportReachesTheOpenGameAndStudy(t *testing.T) {
	d, device := newDevice(t), newDevice(t)
	s := device.openGame(sounds.Kind)
	assert.Equal(t, 0, device.CountDueReviews(), "cards before")
	require.NoError(t, d.openGame(sounds.Kind).GiveUp())
	HelpSeen(sounds.Kind).Set(d.App, true)
	LargeText.Set(d.App, true)
	d.exportTo(device)
	assert.Equal(t, guess.GameOver, getReason(s.SubmitGuess(testAnswer)), "move")
	assert.Equal(t, 1, device.CountDueReviews(), "cards")
	assert.Equal(t, []bool{true, false}, []bool{LargeText.IsOn(device.App), HelpSeen(sounds.Kind).IsOn(device.App)}, "shared and local settings")
}

func TestTwoProgramsShowTheStoredResult(t *testing.T) {
	for range 10 {
		d := newDevice(t)
		sessions := []*Session{d.openGame(english.Kind), d.openApp().OpenAnswer(english.Kind, "hotel")}
		playGuesses(t, sessions[0], englishMisses[:5]...)
		errs := make([]error, 2)
		var group sync.WaitGroup
		for i, word := range []string{"hotel", englishMisses[5]} {
			group.Go(func() { errs[i] = sessions[i].SubmitGuess(word) })
		}
		group.Wait()
		assert.ElementsMatch(t, []guess.Reason{"", guess.GameOver}, []guess.Reason{getReason(errs[0]), getReason(errs[1])})
		d.relaunchApp()
		for _, s := range sessions {
			assert.Equal(t, d.openByID(english.Kind, "hotel").Game.Moves, s.Game.Moves)
		}
	}
}

func TestConcurrentAdditionsToAListAreBothKept(t *testing.T) {
	for range 10 {
		d := newDevice(t)
		var group sync.WaitGroup
		for _, idiom := range fables {
			a := d.openApp()
			group.Go(func() {
				_, err := a.AddList("Class", []string{idiom})
				assert.NoError(t, err)
			})
		}
		group.Wait()
		d.relaunchApp()
		assert.ElementsMatch(t, fables, d.getListIdioms("Class"))
	}
}
