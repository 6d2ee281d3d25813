// Package solver analyzes a finished game: how many candidates each guess left,
// what the best guess was, and how much was skill or luck.
package solver

import (
	"context"
	"errors"
	"math"
	"slices"
	"unicode/utf8"
)

// maxLength bounds the table of outcomes, which triples with each symbol.
const maxLength = 8

// ErrLength is returned for words that differ in length, or have more than eight symbols.
var ErrLength = errors.New("solver: words must be of one length, at most 8")

// Step is the verdict on one guess.
type Step struct {
	Guess string
	// Before and After count the candidates left. A win leaves none.
	Before, After int
	// Best is the guess that leaves the fewest candidates on average. Among
	// equals it is a candidate if one will do, and then the player's own guess.
	Best string
	// Expected and BestExpected are how many candidates Guess and Best leave,
	// averaged over every answer that was still possible.
	Expected, BestExpected float64
	// Skill runs from 0, for a guess that could tell nothing, to 100, for one as good as Best.
	// Luck is the percentile of the outcome among those the guess could have had; 50 is neutral.
	Skill, Luck int
}

// AnalyzeGuesses judges each guess, up to the one that wins. The answer was one of the
// candidates, all equally likely, and is added if they lack it. Best is drawn
// from the candidates, the allowed words and the guess itself.
func AnalyzeGuesses(ctx context.Context, candidates, allowed []string, answer string, guesses []string) ([]Step, error) {
	length := utf8.RuneCountInString(answer)
	hasOtherLength := func(word string) bool { return utf8.RuneCountInString(word) != length }
	if length > maxLength || slices.ContainsFunc(slices.Concat(candidates, allowed, guesses), hasOtherLength) {
		return nil, ErrLength
	}
	left := removeDuplicates(slices.Concat(candidates, []string{answer}))
	var steps []Step
	for _, word := range guesses {
		f := newCandidateSet(left, length)
		best, bestTotal, err := f.findBestGuess(ctx, word, allowed)
		if err != nil {
			return nil, err
		}
		total, before := f.partitionBy(word), len(left)
		actual := f.outcomes[slices.Index(left, answer)]
		step := Step{
			Guess: word, Before: before, After: f.sizes[actual], Best: best,
			Expected:     float64(total) / float64(before),
			BestExpected: float64(bestTotal) / float64(before),
			Luck:         f.computeLuck(actual),
		}
		step.Skill = computeSkill(step)
		steps = append(steps, step)
		if word == answer {
			break
		}
		left = f.listByOutcome(actual)
	}
	return steps, nil
}

// computeSkill is the guess's progress as a share of the best possible. The scale is
// logarithmic, because leaving 400 of 2,000 is far worse than leaving 60.
func computeSkill(step Step) int {
	progress := func(left float64) float64 { return math.Log(float64(step.Before+1) / (left + 1)) }
	return int(100 * (progress(step.Expected) / progress(step.BestExpected)))
}

// removeDuplicates drops repeats and keeps the order, which breaks ties for the best guess.
func removeDuplicates(words []string) []string {
	seen := make(map[string]bool, len(words))
	return slices.DeleteFunc(words, func(word string) bool {
		repeat := seen[word]
		seen[word] = true
		return repeat
	})
}
