package app

import (
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/games/sounds"

	"context"
	"testing"

	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

func TestStreaks(t *testing.T) {
	// A letter a day, the last being today: Won, Lost, Unfinished or not opened.
	for days, expected := range map[string][2]int{
		"-": {0, 0}, "WWW": {3, 3}, "WW-": {2, 2}, "WWU": {2, 2}, "WWL": {0, 2}, "WW--": {0, 2}, "WWWLW": {1, 3}, "WUWW": {2, 2},
	} {
		d := newDevice(t)
		for _, day := range days {
			d.addDays(1)
			switch s := d.OpenTodaysDaily(english.Kind); day {
			case 'W':
				winGame(t, s)
			case 'L':
				require.NoError(t, s.GiveUp())
			case 'U':
				typeText(t, s, "a")
			}
		}
		stats := d.ComputeStats(english.Kind, "")
		assert.Equal(t, expected, [2]int{stats.CurrentStreak, stats.LongestStreak}, days)
	}
}

func TestStatsByGameAndLevel(t *testing.T) {
	d := newDevice(t)
	assert.Equal(t, 0, d.ComputeStats(chengyu.Kind, "").GetWinRate(), "no games")
	s := d.OpenTodaysDaily(chengyu.Kind)
	playMisses(t, s, 2)
	require.NoError(t, s.TakeHint())
	winGame(t, s)
	require.NoError(t, d.OpenAnswer(chengyu.Kind, testAnswer).GiveUp())
	playMisses(t, d.OpenAnswer(chengyu.Kind, "画蛇添足"), 1)
	Level.Set(d.App, guess.Hard)
	winGame(t, d.OpenAnswer(chengyu.Kind, "守株待兔"))
	// Practice is in neither the statistics nor the answers found.
	winGame(t, d.OpenAnswer(chengyu.Kind, testAnswer))
	s = d.openGame(pangram.Kind)
	for _, length := range []int{4, 4, 4, 4, 5, 5, 5, 5, 6, 6} {
		require.NoError(t, s.RevealClue(length))
	}
	winGame(t, s)

	for range 2 {
		assert.Equal(t, Stats{3, 2, 1, 1, 1, []int{1, 0, 1, 0, 0, 0}}, d.ComputeStats(chengyu.Kind, ""), "all")
		assert.Equal(t, 67, d.ComputeStats(chengyu.Kind, "").GetWinRate(), "rate")
		assert.Equal(t, Stats{2, 1, 1, 1, 1, []int{0, 0, 1, 0, 0, 0}}, d.ComputeStats(chengyu.Kind, guess.Normal), "Normal")
		assert.Equal(t, Stats{1, 1, 0, 0, 0, []int{1, 0, 0, 0, 0, 0}}, d.ComputeStats(chengyu.Kind, guess.Hard), "Hard")
		assert.Equal(t, Stats{Distribution: make([]int, 10)}, d.ComputeStats(sounds.Kind, ""), "Sounds")
		assert.Equal(t, Stats{1, 1, 0, 0, 10, []int{0, 1, 0, 0, 0}}, d.ComputeStats(pangram.Kind, ""), "80 points")
		assert.Equal(t, 2, d.GetProgress(chengyu.Kind).Solved, "found")
		d.relaunchApp()
	}
}

func TestCalendarAndHistory(t *testing.T) {
	d := newDevice(t)
	var answers []string
	for _, play := range []func(*Session){
		func(s *Session) { winGame(t, s) },
		func(s *Session) { require.NoError(t, s.GiveUp()) },
		func(s *Session) { typeText(t, s, "a") },
		func(s *Session) { typeText(t, s, "a"); require.NoError(t, s.EditDraft(deleteBackward)) },
	} {
		s := d.OpenTodaysDaily(sounds.Kind)
		play(s)
		answers = append(answers, s.Game.Answer)
		d.addDays(1)
	}
	assert.Equal(t, map[daily.Number]guess.Status{1501: guess.Won, 1502: guess.Lost, 1503: guess.Playing}, d.GetCalendar(sounds.Kind), "calendar")
	assert.Equal(t, 0, len(d.GetCalendar(chengyu.Kind)), "another game's")
	var days []int
	for _, record := range d.ListGames(sounds.Kind) {
		days = append(days, record.Key.Number)
	}
	assert.Equal(t, []int{1503, 1502, 1501}, days, "history")
	assert.Equal(t, []int{1, 0}, []int{len(d.ListGamesWithAnswer(answers[1])), len(d.ListGamesWithAnswer(answers[2]))}, "finished and unfinished")
}

func TestAnalysisFollowsAFinishedGame(t *testing.T) {
	s := newDevice(t).openGame(chengyu.Kind)
	require.NoError(t, s.SubmitGuess("柳暗花明"))
	assert.False(t, s.NewAnalysis() != nil, "while playing")
	winGame(t, s)
	assert.True(t, s.NewAnalysis() != nil, "afterwards")
	steps, err := s.NewAnalysis()(context.Background())
	require.NoError(t, err)
	assert.Equal(t, 2, len(steps), "steps")
	assert.Equal(t, []int{steps[1].Before, 0}, []int{steps[0].After, steps[1].After}, "left between and after")
}
