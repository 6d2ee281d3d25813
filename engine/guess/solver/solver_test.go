package solver

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/guess"
)

func generateWords(rng *rand.Rand, alphabet string, length, count int) []string {
	symbols, words := []rune(alphabet), make([]string, count)
	for i := range words {
		for range length {
			words[i] += string(symbols[rng.IntN(len(symbols))])
		}
	}
	return words
}

// listRemaining is the brute-force reading of "the candidates that a guess leaves".
func listRemaining(candidates []string, answer, word string) (left []string) {
	shown := guess.ScoreGuess([]rune(answer), []rune(word))
	for _, candidate := range candidates {
		if candidate != word && slices.Equal(guess.ScoreGuess([]rune(candidate), []rune(word)), shown) {
			left = append(left, candidate)
		}
	}
	return left
}

func computeExpected(candidates []string, word string) float64 {
	total := 0
	for _, answer := range candidates {
		total += len(listRemaining(candidates, answer, word))
	}
	return float64(total) / float64(len(candidates))
}

func checkStep(t *testing.T, step Step, left, allowed []string, answer string) {
	t.Helper()
	after := len(listRemaining(left, answer, step.Guess))
	least, leastOfCandidates, worse := computeExpected(left, step.Guess), math.Inf(1), 0.0
	for _, candidate := range left {
		leastOfCandidates = min(leastOfCandidates, computeExpected(left, candidate))
		if n := len(listRemaining(left, candidate, step.Guess)); n > after {
			worse++
		} else if n == after {
			worse += 0.5
		}
	}
	for _, word := range allowed {
		least = min(least, computeExpected(left, word))
	}
	least = min(least, leastOfCandidates)
	assert.Len(t, left, step.Before, step)
	assert.Equal(t, after, step.After, step)
	assert.Equal(t, computeExpected(left, step.Guess), step.Expected, step)
	assert.Equal(t, least, step.BestExpected, step)
	assert.Equal(t, least, computeExpected(left, step.Best), step)
	if leastOfCandidates == least {
		assert.Contains(t, left, step.Best, "a candidate is as good as Best")
	}
	assert.InDelta(t, 100*worse/float64(len(left)), step.Luck, 0.501, step)
	assert.InDelta(t, 50, step.Skill, 50, step)
	assert.Equal(t, step.Expected == least, step.Skill == 100, step)
}

func TestAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		// Small alphabets make repeated symbols and repeated words common.
		alphabet := []string{"ab", "abcd", "abcdefghij", "一心意不三二"}[rng.IntN(4)]
		length := 1 + rng.IntN(6)
		candidates, allowed := generateWords(rng, alphabet, length, rng.IntN(25)), generateWords(rng, alphabet, length, rng.IntN(20))
		answer := generateWords(rng, alphabet, length, 1)[0]
		guesses := append(generateWords(rng, alphabet, length, rng.IntN(4)), answer)

		steps, err := AnalyzeGuesses(t.Context(), candidates, allowed, answer, guesses)
		require.NoError(t, err)
		require.Len(t, steps, slices.Index(guesses, answer)+1)
		left := slices.Compact(slices.Sorted(slices.Values(append(candidates, answer))))
		for i, step := range steps {
			checkStep(t, step, left, allowed, answer)
			left = listRemaining(left, answer, guesses[i])
		}
	}
}

func TestWorkedExample(t *testing.T) {
	candidates := []string{"batch", "catch", "hatch", "latch", "match"}
	actual, err := AnalyzeGuesses(t.Context(), candidates, []string{"fuzzy", "climb"}, "match", []string{"batch", "batch", "climb", "match"})
	expected := []Step{
		{Guess: "batch", Before: 5, After: 4, Best: "climb", Expected: 3.2, BestExpected: 1, Skill: 32, Luck: 40},
		{Guess: "batch", Before: 4, After: 4, Best: "climb", Expected: 4, BestExpected: 1, Skill: 0, Luck: 50},
		{Guess: "climb", Before: 4, After: 1, Best: "climb", Expected: 1, BestExpected: 1, Skill: 100, Luck: 50},
		{Guess: "match", Before: 1, After: 0, Best: "match", Skill: 100, Luck: 50},
	}
	require.NoError(t, err)
	assert.Equal(t, expected, actual)
}

func TestRecountdownContextsWordsOfTheWrongLength(t *testing.T) {
	for _, game := range [][2]string{{"match", "mat"}, {"mat", "match"}, {"matchsticks", "matchsticks"}} {
		_, err := AnalyzeGuesses(t.Context(), nil, nil, game[0], game[1:])
		assert.ErrorIs(t, err, ErrLength, game)
	}
}

// countdownContext is a context that is cancelled after a number of checks.
type countdownContext struct {
	context.Context
	checksLeft int
}

func (f *countdownContext) Err() error {
	if f.checksLeft--; f.checksLeft < 0 {
		return context.Canceled
	}
	return nil
}

// generateEnglishSizedList returns 11,000 five-letter words with roughly English letter frequencies.
func generateEnglishSizedList() []string {
	return generateWords(rand.New(rand.NewPCG(3, 4)), "eeeeeaaaassssrrrooottttiiilllnnnuuddccyyhhppmmgbfkwvzxjq", 5, 11000)
}

func TestStopsInTheMiddleOfAStep(t *testing.T) {
	words := generateEnglishSizedList()
	ctx := &countdownContext{t.Context(), 100}
	steps, err := AnalyzeGuesses(ctx, words[:2000], words, words[0], words[1:2])
	require.ErrorIs(t, err, context.Canceled)
	assert.Nil(t, steps)
	assert.Equal(t, -1, ctx.checksLeft)
}

func BenchmarkEnglishGame(b *testing.B) {
	words := generateEnglishSizedList()
	// The worst case: six guesses that rule nothing out.
	for name, guesses := range map[string][]string{"usual": words[1:7], "worst": slices.Repeat([]string{"-----"}, 6)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := AnalyzeGuesses(b.Context(), words[:2000], words, words[0], guesses)
				require.NoError(b, err)
			}
		})
	}
}
