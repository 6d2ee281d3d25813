package app

import (
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/sounds"

	"testing"
	"time"

	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

func TestTheDayTurnsAtLocalMidnight(t *testing.T) {
	d := newDevice(t)
	for clock, expected := range map[string]daily.Number{
		"2022-01-27 00:00": 1, "2026-03-07 23:59": 1501, "2026-03-08 00:00": 1502, "2026-03-08 23:59": 1502,
		"2026-03-09 00:00": 1503, "2026-07-01 00:30": 1617, "2026-11-01 23:59": 1740, "2026-11-02 00:00": 1741,
	} {
		d.setClock(clock)
		assert.Equal(t, expected, d.OpenTodaysDaily(english.Kind).GetDay(), clock)
		_, err := d.OpenDaily(english.Kind, expected+1)
		assert.Equal(t, guess.FutureDaily, getReason(err), "the day after "+clock)
	}
}

func TestWhenADailyCountsForItsDay(t *testing.T) {
	for name, testCase := range map[string]struct {
		opened, begun, won string
		streak             int
	}{
		"on the day":          {"07 12:00", "07 12:00", "07 12:05", 1},
		"over midnight":       {"07 23:59", "07 23:59", "08 00:10", 1},
		"read until midnight": {"07 23:59", "08 00:01", "08 00:10", 1},
		"on screen overnight": {"07 20:00", "08 08:00", "08 08:05", 0},
		"from the calendar":   {"08 00:01", "08 00:01", "08 00:10", 0},
		"left for two days":   {"07 12:00", "07 12:00", "09 00:00", 0},
		"clock set back":      {"07 00:10", "07 00:10", "06 23:20", 1},
	} {
		d := newDevice(t)
		d.setClock("2026-03-" + testCase.opened)
		s, err := d.OpenDaily(chengyu.Kind, firstDay)
		require.NoError(t, err)
		d.setClock("2026-03-" + testCase.begun)
		playMisses(t, s, 1)
		d.setClock("2026-03-" + testCase.won)
		winGame(t, s)
		d.relaunchApp()
		assert.Equal(t, testCase.streak, d.ComputeStats(chengyu.Kind, "").LongestStreak, name)
		d.setClock("2026-03-08 12:00")
		assert.Equal(t, map[daily.Number]guess.Status{firstDay: guess.Won}, d.GetCalendar(chengyu.Kind), name+": calendar")
		assert.Equal(t, 0, len(d.OpenTodaysDaily(chengyu.Kind).Game.Moves), name+": moves in the next daily")
	}
}

func TestTypingIsSavedWhenTheClockGoesBack(t *testing.T) {
	d := newDevice(t)
	s := d.openGame(english.Kind)
	typeText(t, s, "ho")
	require.NoError(t, d.Flush())
	d.now = d.now.Add(-time.Hour)
	typeText(t, s, "t")
	d.relaunchApp()
	assert.Equal(t, "hot", d.openGame(english.Kind).Draft, "row")
}

func TestResume(t *testing.T) {
	for name, testCase := range map[string]struct {
		kind       guess.Kind
		left, back string
		over       bool
		// day is the daily that opens, or 0 for the game that was left.
		day daily.Number
	}{
		"later that day":       {chengyu.Kind, "07 08:00", "07 23:00", false, 0},
		"just after midnight":  {chengyu.Kind, "07 23:59", "08 00:30", false, 0},
		"next morning":         {chengyu.Kind, "07 23:59", "08 08:00", false, firstDay + 1},
		"finished":             {chengyu.Kind, "07 08:00", "07 08:01", true, firstDay},
		"not the leading game": {sounds.Kind, "07 08:00", "07 08:01", false, firstDay},
	} {
		d := newDevice(t)
		d.setClock("2026-03-" + testCase.left)
		s := d.openGame(testCase.kind)
		d.RememberSession(s)
		require.NoError(t, s.SubmitGuess("柳暗花明"))
		typeText(t, s, "未雨")
		if testCase.over {
			winGame(t, s)
		}
		d.setClock("2026-03-" + testCase.back)
		d.relaunchApp()
		resumed := d.ResumeSession()
		assert.Equal(t, testCase.day, resumed.GetDay(), name)
		assert.Equal(t, chengyu.Kind, resumed.Key.Kind, name+": game")
		if testCase.day == 0 {
			assert.Equal(t, s.Record, resumed.Record, name+": record")
		}
	}
}

func TestResumeRestoresTheList(t *testing.T) {
	d := newDevice(t)
	list := d.addList("Fables", fables...)
	s, _ := d.PlayList(list)
	winGame(t, s)
	s, _ = s.OpenNext()
	d.RememberSession(s)
	d.relaunchApp()
	resumed := d.ResumeSession()
	assert.Equal(t, s.Game.Answer, resumed.Game.Answer)
	assert.Equal(t, &list, resumed.List)
	assert.Equal(t, 1, resumed.SolvedBefore)
}

func TestTodaysDailyIsReportedWithoutOpeningIt(t *testing.T) {
	d := newDevice(t)
	winGame(t, d.OpenTodaysDaily(english.Kind))
	d.addDays(1)
	s := d.OpenTodaysDaily(english.Kind)
	_, isStarted := d.GetTodaysDaily(english.Kind)
	assert.False(t, isStarted)
	typeText(t, s, "a")
	summary, isStarted := d.GetTodaysDaily(english.Kind)
	assert.True(t, isStarted)
	assert.Equal(t, guess.Playing, summary.Outcome.Status)
	assert.Equal(t, 1, d.GetCurrentStreak(english.Kind))
	winGame(t, s)
	summary, _ = d.GetTodaysDaily(english.Kind)
	assert.Equal(t, guess.Won, summary.Outcome.Status)
	assert.Equal(t, 2, d.GetCurrentStreak(english.Kind))
}

func TestADailyKeepsTheAnswerThatItWasDealt(t *testing.T) {
	d := newDevice(t)
	playGuesses(t, d.openAttempt(Key{Kind: english.Kind, Mode: Daily, Number: int(firstDay)}, "hotel"), "silly")
	assert.Equal(t, "hotel", d.OpenTodaysDaily(english.Kind).Game.Answer)
}
