package main

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

// computeMargin is three standard errors of a rate measured on a sample. The command
// measures every answer; a sample can only show that a target is not badly missed.
func computeMargin(rate float64, puzzles int) float64 {
	return 3 * math.Sqrt(rate*(1-rate)/float64(puzzles))
}

func TestTargetsOnASample(t *testing.T) {
	for _, target := range []struct {
		level                                           guess.Level
		sample, minCandidateCount, medianCandidateCount int
		blindWins, oneFiller                            float64
	}{
		{guess.Learner, 600, 4, 6, 0.30, 0.15},
		{guess.Normal, 2000, 8, 14, 0.15, 0.10},
		{guess.Hard, 600, 20, 32, 0.10, 0.20},
	} {
		t.Run(string(target.level), func(t *testing.T) {
			t.Parallel()
			all, dailies := measureLevel(dictionary.ListAnswers(), target.level, target.sample)
			for name, f := range map[string]metrics{"all": all, "dailies": dailies} {
				assert.GreaterOrEqual(t, f.minCandidateCount, target.minCandidateCount, name)
				assert.GreaterOrEqual(t, f.medianCandidateCount, target.medianCandidateCount, name)
				assert.LessOrEqual(t, f.bestEndRule.winRate, target.blindWins+computeMargin(target.blindWins, f.puzzleCount), "%s: %s", name, f.bestEndRule)
				assert.LessOrEqual(t, f.commonFillerRate, target.oneFiller+computeMargin(target.oneFiller, f.puzzleCount), name)
				assert.Zero(t, f.unusedKeyRate, name)
				assert.GreaterOrEqual(t, f.solveRate, 0.99, name)
			}
		})
	}
}

// dealLeakyPuzzle adds decoys that each share a character with the answer, as the web game does.
func dealLeakyPuzzle(answer *dictionary.Entry) puzzle {
	keys, answers := slices.Clone(answer.Chars[:]), dictionary.ListAnswers()
	for _, char := range answer.Chars {
		if i := slices.IndexFunc(answers, func(e dictionary.Entry) bool { return e.Text != answer.Text && slices.Contains(e.Chars[:], char) }); i >= 0 {
			keys = append(keys, answers[i].Chars[:]...)
		}
	}
	slices.Sort(keys)
	b := newBoard(answer, slices.Compact(append(keys, '龘')))
	return puzzle{b, newViews(b)}
}

func TestFindsTheFaultsOfALeakyGenerator(t *testing.T) {
	var puzzles []puzzle
	for i := range 200 {
		puzzles = append(puzzles, dealLeakyPuzzle(&dictionary.ListAnswers()[i*20]))
	}
	f := measurePuzzles(puzzles, false)
	assert.Greater(t, f.bestEndRule.winRate, 0.6)
	assert.Greater(t, f.fittedWinRate, 0.6)
	assert.Equal(t, 1.0, f.unusedKeyRate)
}

func TestTiesShareTheirPositions(t *testing.T) {
	scores := []float64{5, 3, 9, 5}
	for position, expected := range []float64{0, 0.5, 0.5, 0} {
		assert.Equal(t, expected, computePositionProbability(position, scores, 0), position)
	}
	assert.Zero(t, computePositionProbability(0, scores, -1))
}

func TestWinChance(t *testing.T) {
	for _, game := range []struct {
		words    []string
		expected float64
	}{
		// Each wrong guess rules out only itself.
		{[]string{"aaaa", "bbbb", "cccc", "dddd"}, 0.5},
		// Any wrong guess rules out the other two.
		{[]string{"aaaa", "xbbb", "xccc", "xddd"}, 1},
		// After bbbb, one of three; after either of the others, one of two.
		{[]string{"aaaa", "bbbb", "xccc", "xddd"}, (1 + 1.0/3 + 0.5 + 0.5) / 4},
	} {
		left := mapSlice(game.words, func(word string) *dictionary.Entry {
			return &dictionary.Entry{Chars: [dictionary.Length]rune([]rune(word))}
		})
		assert.InDelta(t, game.expected, computeWinProbability(left, left[0], 2), 1e-9, game.words)
	}
}
