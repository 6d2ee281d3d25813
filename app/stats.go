package app

import (
	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// ScoreBand is the width of each bar of Pangram's chart, which runs from 100 points down.
const ScoreBand = 20

// Stats sums up finished games. Reviews and practice are left out.
type Stats struct {
	Played        int `json:"played"`
	Won           int `json:"won"`
	CurrentStreak int `json:"currentStreak"`
	LongestStreak int `json:"longestStreak"`
	Hints         int `json:"hints"`
	// Distribution counts wins by guesses taken, or in Pangram by band of score.
	Distribution []int `json:"distribution"`
}

// GetWinRate returns the percentage of games won.
func (s Stats) GetWinRate() int { return (200*s.Won + s.Played) / max(2*s.Played, 1) }

// ComputeStats sums up one game at one level, or at all levels if level is "".
func (a *App) ComputeStats(kind guess.Kind, level guess.Level) Stats {
	stats := Stats{Distribution: make([]int, games.Find(kind).GetSpec().MaxGuesses)}
	scorer, isScored := games.Find(kind).(guess.Scorer)
	if isScored {
		stats.Distribution = make([]int, guess.MaxScore/ScoreBand)
	}
	for summary := range schema.ReadSummaries(a.store, kind) {
		if !summary.IsCounted() || level != "" && summary.Level != level {
			continue
		}
		outcome := summary.Outcome
		stats.Played++
		stats.Hints += outcome.HintCount + outcome.RevealCount
		if outcome.Status != guess.Won {
			continue
		}
		stats.Won++
		barIndex := outcome.GuessCount - 1
		if isScored {
			barIndex = (guess.MaxScore - scorer.ComputeScore(outcome)) / ScoreBand
		}
		if barCount := len(stats.Distribution); barCount > 0 {
			stats.Distribution[min(max(barIndex, 0), barCount-1)]++
		}
	}
	stats.CurrentStreak, stats.LongestStreak = a.computeStreaks(kind, level)
	return stats
}

// GetCurrentStreak returns the current streak at all levels. It reads only the dailies.
func (a *App) GetCurrentStreak(kind guess.Kind) int {
	current, _ := a.computeStreaks(kind, "")
	return current
}

// computeStreaks includes a daily that is practice, since the player did not choose to meet its answer again.
func (a *App) computeStreaks(kind guess.Kind, level guess.Level) (current, longest int) {
	// isWonOnTime has an entry for each finished daily.
	isWonOnTime := map[daily.Number]bool{}
	for day, summary := range a.readDailies(kind) {
		if summary.Outcome.Status != guess.Playing && (level == "" || summary.Level == level) {
			isWonOnTime[day] = summary.IsWonOnTime
		}
	}
	measureStreak := func(lastDay daily.Number) (length int) {
		for day := lastDay; isWonOnTime[day]; day-- {
			length++
		}
		return length
	}
	for day := range isWonOnTime {
		if !isWonOnTime[day+1] {
			longest = max(longest, measureStreak(day))
		}
	}
	// A streak continues until today's puzzle is lost or the day is over.
	lastDay := a.GetToday()
	if _, isFinished := isWonOnTime[lastDay]; !isFinished {
		lastDay--
	}
	return measureStreak(lastDay), longest
}
