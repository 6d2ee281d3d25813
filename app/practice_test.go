package app

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/guess"
)

var englishMisses = []string{"silly", "daily", "about", "crane", "mound", "fight"}

func assertPlayedAndWon(t *testing.T, d *deviceFixture, expectedPlayed, expectedWon int) {
	t.Helper()
	stats := d.ComputeStats(english.Kind, "")
	assert.Equal(t, []int{expectedPlayed, expectedWon}, []int{stats.Played, stats.Won})
}

func TestRestartsArePractice(t *testing.T) {
	d := newDevice(t)
	s := d.openGame(english.Kind)
	for i := range 5 {
		assert.Equal(t, i > 0, s.IsPractice)
		winGame(t, s)
		assert.Equal(t, i > 0, s.IsPractice)
		var err error
		s, err = s.Restart()
		require.NoError(t, err)
	}
	assertPlayedAndWon(t, d, 1, 1)
	assert.Len(t, d.ListGames(english.Kind), 5)
}

func TestRestartingAnUnfinishedFirstAttemptLosesIt(t *testing.T) {
	d := newDevice(t)
	s := d.openGame(english.Kind)
	playGuesses(t, s, englishMisses[:5]...)
	s, err := s.Restart()
	require.NoError(t, err)
	winGame(t, s)
	assertPlayedAndWon(t, d, 1, 0)
}

func TestAFormat1RestartLosesTheFirstAttempt(t *testing.T) {
	d := newDevice(t)
	_, err := d.Import(strings.NewReader(`{"format":"chengyu-wordle","version":1,"games":[
		{"mode":"free","number":0,"game":"english","level":"normal","answer":"hotel","moves":[{"action":"guess","text":"silly"}],"updated":100},
		{"mode":"free","number":1,"game":"english","level":"normal","answer":"hotel","moves":[{"action":"guess","text":"hotel"}],"updated":200}]}`), nil)
	require.NoError(t, err)
	assertPlayedAndWon(t, d, 1, 0)
}

func TestAPuzzleCountsOnceWhicheverWayItIsReached(t *testing.T) {
	const day = firstDay - 10
	answer := english.Rules{}.GetDailyAnswer(day)
	openByID := func(d *deviceFixture) *Session { return d.openByID(english.Kind, answer) }
	openByDate := func(d *deviceFixture) *Session {
		s, err := d.OpenDaily(english.Kind, day)
		require.NoError(t, err)
		return s
	}
	for _, openers := range [][2]func(*deviceFixture) *Session{{openByDate, openByID}, {openByID, openByDate}} {
		d := newDevice(t)
		require.NoError(t, openers[0](d).GiveUp())
		replay := openers[1](d)
		assert.True(t, replay.IsPractice)
		winGame(t, replay)
		assert.True(t, replay.IsPractice)
		assertPlayedAndWon(t, d, 1, 0)

		// An unfinished first attempt is continued instead.
		d = newDevice(t)
		playGuesses(t, openers[0](d), englishMisses[:2]...)
		winGame(t, openers[1](d))
		assert.Equal(t, []int{0, 0, 1, 0, 0, 0}, d.ComputeStats(english.Kind, "").Distribution)
		assert.Len(t, d.ListGames(english.Kind), 1)
		assert.Equal(t, guess.Won, d.GetCalendar(english.Kind)[day])
	}
}

func TestADailyThatWasMetBeforeKeepsTheStreak(t *testing.T) {
	d := newDevice(t)
	winGame(t, d.OpenAnswer(english.Kind, english.Rules{}.GetDailyAnswer(firstDay+1)))
	d.addDays(1)
	winGame(t, d.OpenTodaysDaily(english.Kind))
	assertPlayedAndWon(t, d, 1, 1)
	assert.Equal(t, 1, d.GetCurrentStreak(english.Kind))
}

func TestHelpThatWasSeenStaysOnTheResult(t *testing.T) {
	for _, changesDevice := range []bool{false, true} {
		d := newDevice(t)
		s := d.OpenTodaysDaily(chengyu.Kind)
		require.NoError(t, s.SetLevel(guess.Learner))
		for range 2 {
			s.RecordMeaningShown()
			s.RecordIdiomsShown()
		}
		source := d
		if changesDevice {
			d = newDevice(t)
		}
		d.now = d.now.Add(time.Minute)
		s = d.OpenTodaysDaily(chengyu.Kind)
		require.NoError(t, s.SetLevel(guess.Hard))
		winGame(t, s)
		source.exportTo(d)
		s.ReloadIfChanged()
		assert.Equal(t, guess.Hard, s.Game.Level)
		assert.Equal(t, 2, s.Game.GetOutcome().HintCount)
		assert.Equal(t, 2, d.ComputeStats(chengyu.Kind, guess.Hard).Hints)
	}
}

func TestHelpAfterTheFinishIsNotCharged(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	winGame(t, d.OpenTodaysDaily(chengyu.Kind))
	other.addDays(1)
	Level.Set(other.App, guess.Learner)
	other.OpenAnswer(chengyu.Kind, chengyu.Rules{}.GetDailyAnswer(firstDay)).RecordMeaningShown()
	other.exportTo(d)
	assert.Zero(t, d.ComputeStats(chengyu.Kind, "").Hints)
}
