package guess

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func formatMarks(marks []Mark) string {
	var drawn strings.Builder
	for _, mark := range marks {
		drawn.WriteByte("_.YG"[mark])
	}
	return drawn.String()
}

func TestScore(t *testing.T) {
	for _, c := range []struct{ answer, guess, expected string }{
		{"清清楚楚", "楚楚动人", "YY.."},
		{"HOTEL", "SILLY", "..Y.."},
		{"DAILY", "SILLY", ".Y.GG"},
		{"一心一意", "一五一十", "G.G."},
		{"三心二意", "一心一意", ".G.G"},
		{"AB", "BBAA", ".GY."},
		{"ABCD", "DB", "YG"},
		{"", "A", "."},
		{"A", "", ""},
	} {
		assert.Equal(t, c.expected, formatMarks(ScoreGuess([]rune(c.answer), []rune(c.guess))), "answer %s, guess %s", c.answer, c.guess)
	}
}

// scoreByCounting states the rule another way: the nth misplaced copy of a symbol is yellow
// if the answer has at least n copies that are not green.
func scoreByCounting(answer, guess []rune) []Mark {
	green := func(i int) bool { return i < len(answer) && i < len(guess) && answer[i] == guess[i] }
	misplaced := func(word []rune, symbol rune) (n int) {
		for i := range word {
			if word[i] == symbol && !green(i) {
				n++
			}
		}
		return n
	}
	marks := make([]Mark, len(guess))
	for i, symbol := range guess {
		switch {
		case green(i):
			marks[i] = Correct
		case misplaced(guess[:i+1], symbol) <= misplaced(answer, symbol):
			marks[i] = Present
		default:
			marks[i] = Absent
		}
	}
	return marks
}

// generateWord draws from few symbols, so that repeats are common.
func generateWord(random *rand.Rand, length int) []rune {
	word := make([]rune, length)
	for i := range word {
		word[i] = []rune("ab清楚")[random.IntN(4)]
	}
	return word
}

func TestScoreAgreesWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// The buffers are reused, as a solver reuses them.
	marks, used := make([]Mark, 7), make([]bool, 7)
	for range 20000 {
		answer, guess := generateWord(random, random.IntN(8)), generateWord(random, random.IntN(8))
		ScoreGuessInto(marks, used, answer, guess)
		expected := scoreByCounting(answer, guess)
		require.Equal(t, formatMarks(expected), formatMarks(ScoreGuess(answer, guess)), "answer %c, guess %c", answer, guess)
		require.Equal(t, expected, marks[:len(guess)], "answer %c, guess %c", answer, guess)
	}
}

func BenchmarkScoreInto(b *testing.B) {
	answer, guess := []rune("清清楚楚"), []rune("楚楚动人")
	marks, used := make([]Mark, 4), make([]bool, 4)
	for b.Loop() {
		ScoreGuessInto(marks, used, answer, guess)
	}
}
