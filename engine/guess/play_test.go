package guess

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// anyWord accepts every word of the answer's length, in any case.
type anyWord struct {
	Rules
	maxGuesses int
}

func (r anyWord) GetSpec() Spec { return Spec{MaxGuesses: r.maxGuesses, SupportsStrict: true} }

func (anyWord) ParseGuess(puzzle Puzzle, typed string) (string, error) {
	return strings.ToLower(typed), CheckLength([]rune(typed), len([]rune(puzzle.Answer)))
}

func TestSubmitGuess(t *testing.T) {
	game := Game{Rules: anyWord{}, Answer: "daily"}
	for _, c := range []struct {
		typed    string
		strict   bool
		expected error
	}{
		{"day", false, Refusal{Reason: TooShort, Number: 5}},
		{"dailies", false, Refusal{Reason: TooLong, Number: 5}},
		{"silly", true, nil},
		{"SILLY", false, Refusal{Reason: Repeated}},
		{"hotel", true, Refusal{Reason: MustStay, Text: "l", Number: 4}},
		{"hotel", false, nil},
		{"daily", true, nil},
		{"dairy", false, Refusal{Reason: GameOver}},
	} {
		require.ErrorIs(t, game.SubmitGuess(c.typed, c.strict), c.expected, c.typed)
	}
	require.ErrorIs(t, game.PlayMove(Move{Action: HintMeaning}), Refusal{Reason: GameOver})
	expected := []Move{{Guess, "silly", true}, {Guess, "hotel", false}, {Guess, "daily", true}}
	assert.False(t, game.IsStrict())
	assert.Equal(t, expected, game.Moves)
}

func TestCopiesOfAGameAreIndependent(t *testing.T) {
	one := Game{anyWord{}, Puzzle{Answer: "daily"}, make([]Move, 0, 6)}
	other := one
	require.NoError(t, one.PlayMove(Move{Action: Guess, Text: "silly"}))
	require.NoError(t, other.PlayMove(Move{Action: Guess, Text: "hotel"}))
	assert.Equal(t, "silly", one.Moves[0].Text)
}

func TestCheckStrict(t *testing.T) {
	for _, c := range []struct {
		answer   string
		moves    []Move
		word     string
		expected error
	}{
		{"清清楚楚", newGuessMoves("楚楚动人"), "一清二楚", Refusal{Reason: MustRepeat, Text: "楚", Number: 2}},
		{"清清楚楚", newGuessMoves("楚楚动人"), "衣冠楚楚", nil},
		{"清清楚楚", newGuessMoves("一清二白"), "清风明月", Refusal{Reason: MustStay, Text: "清", Number: 2}},
		{"hotel", newGuessMoves("silly"), "crane", Refusal{Reason: MustUse, Text: "l"}},
		// The grey second l asks for nothing, and greys may be tried again.
		{"hotel", newGuessMoves("silly"), "slimy", nil},
		// A green and a yellow add up within a guess, but not across guesses.
		{"level", newGuessMoves("lolly"), "lemon", Refusal{Reason: MustRepeat, Text: "l", Number: 2}},
		{"hotel", newGuessMoves("light", "clash"), "lathe", nil},
		{"hotel", newGuessMoves("house", "crank"), "crown", Refusal{Reason: MustStay, Text: "h", Number: 1}},
		{"hotel", []Move{{Action: HintPresent, Text: "t"}}, "house", Refusal{Reason: MustUse, Text: "t"}},
		{"hotel", newGuessMoves("camel"), "cam", Refusal{Reason: MustStay, Text: "e", Number: 4}},
	} {
		game := Game{anyWord{}, Puzzle{Answer: c.answer}, c.moves}
		assert.ErrorIs(t, game.CheckStrict(c.word), c.expected, "answer %s after %v: %s", c.answer, c.moves, c.word)
	}
}

func TestStrictAllowsEveryWordThatCouldBeTheAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20000 {
		answer, tried, word := generateWord(random, 4), generateWord(random, 4), generateWord(random, 4)
		game := Game{anyWord{}, Puzzle{Answer: string(answer)}, newGuessMoves(string(tried))}
		possible := slices.Equal(ScoreGuess(word, tried), ScoreGuess(answer, tried))
		require.NoError(t, game.CheckStrict(string(answer)), "answer %c after %c", answer, tried)
		if possible {
			require.NoError(t, game.CheckStrict(string(word)), "answer %c after %c: %c", answer, tried, word)
		}
	}
}
