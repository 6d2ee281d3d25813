package main

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/guess"
)

// puzzle is a board with each way of looking at it.
type puzzle struct {
	*board
	views []view
}

// dealSample deals a fixed random sample of the answers, in random order.
func dealSample(answers []dictionary.Entry, level guess.Level, size int) []puzzle {
	order := rand.New(rand.NewPCG(1, 1)).Perm(len(answers))
	return mapSlice(order[:min(size, len(order))], func(i int) puzzle {
		b := dealBoard(&answers[i], level)
		return puzzle{b, newViews(b)}
	})
}

// metrics is one column of the table. Rates are shares of the puzzles, from 0 to 1.
type metrics struct {
	puzzleCount                                                int
	minCandidateCount, medianCandidateCount, maxCandidateCount int
	medianDailies                                              int
	rules                                                      []rule
	bestEndRule                                                rule
	chanceWinRate                                              float64
	fittedWinRate, rarestFillerWinRate                         float64
	unusedKeyRate, commonFillerRate                            float64
	solveRate                                                  float64
	// missingMeanings holds the valid guesses that the keys spell and that have no meaning.
	missingMeanings     []string
	medianTime, p99Time time.Duration
}

// measurePuzzles sums up puzzles. A player who knows that they are dailies weighs only daily-pool candidates.
func measurePuzzles(puzzles []puzzle, knownDaily bool) metrics {
	viewIndex := allView
	if knownDaily {
		viewIndex = dailyView
	}
	total := float64(len(puzzles))
	counts := mapSlice(puzzles, func(p puzzle) int { return len(p.candidates) })
	times := mapSlice(puzzles, func(p puzzle) time.Duration { return p.duration })
	rules := evaluateRules(puzzles)
	var missingMeanings []string
	for _, p := range puzzles {
		for _, entry := range p.validGuesses {
			if !entry.HasMeaning() {
				missingMeanings = append(missingMeanings, entry.Text)
			}
		}
	}
	return metrics{
		missingMeanings:   missingMeanings,
		puzzleCount:       len(puzzles),
		minCandidateCount: slices.Min(counts), medianCandidateCount: computePercentile(counts, 50), maxCandidateCount: slices.Max(counts),
		medianDailies:       computePercentile(mapSlice(puzzles, func(p puzzle) int { return len(p.views[dailyView].idioms) }), 50),
		rules:               rules,
		bestEndRule:         rules[slices.IndexFunc(rules, rule.isEndRule)],
		chanceWinRate:       computeMean(puzzles, func(p puzzle) float64 { return 1 / float64(len(p.views[viewIndex].idioms)) }),
		fittedWinRate:       computeFittedWinRate(puzzles, viewIndex),
		rarestFillerWinRate: computeRarestFillerWinRate(puzzles, viewIndex),
		unusedKeyRate:       countMatches(puzzles, puzzle.hasUnusedKey) / total,
		commonFillerRate:    float64(slices.Max(slices.Collect(maps.Values(countFillers(puzzles))))) / total,
		solveRate: computeMean(puzzles, func(p puzzle) float64 {
			return computeWinProbability(p.candidates, p.answer, chengyu.Rules{}.GetSpec().MaxGuesses)
		}),
		medianTime: computePercentile(times, 50), p99Time: computePercentile(times, 99),
	}
}

// measureLevel returns the metrics over a sample of the answers, and over the dailies among them.
func measureLevel(answers []dictionary.Entry, level guess.Level, sample int) (all, dailies metrics) {
	puzzles := dealSample(answers, level, sample)
	return measurePuzzles(puzzles, false), measurePuzzles(filterSlice(puzzles, func(p puzzle) bool { return isDaily(p.answer) }), true)
}

func computePercentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}
