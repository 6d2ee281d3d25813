package guess

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func newGuessMoves(words ...string) []Move {
	moves := make([]Move, len(words))
	for i, word := range words {
		moves[i] = Move{Action: Guess, Text: word}
	}
	return moves
}

func TestOutcome(t *testing.T) {
	misses := func(n int) []Move { return slices.Repeat(newGuessMoves("wrong"), n) }
	win := newGuessMoves("daily")
	for _, c := range []struct {
		name       string
		maxGuesses int
		moves      []Move
		expected   Outcome
	}{
		{"unplayed", 6, nil, Outcome{}},
		{"one try left", 6, misses(5), Outcome{GuessCount: 5, moveCount: 5}},
		{"won on the last try", 6, append(misses(5), win...), Outcome{Status: Won, GuessCount: 6, moveCount: 6}},
		{"a win after the end", 6, append(misses(6), win...), Outcome{Status: Lost, GuessCount: 6, moveCount: 6}},
		{"giving up after a win", 6, slices.Concat(win, []Move{{Action: GiveUp}}), Outcome{Status: Won, GuessCount: 1, moveCount: 1}},
		{"given up", 6, []Move{{Action: GiveUp}}, Outcome{Status: Lost, moveCount: 1}},
		{"Sounds goes on", 10, misses(9), Outcome{GuessCount: 9, moveCount: 9}},
		{"Sounds ends at ten", 10, misses(10), Outcome{Status: Lost, GuessCount: 10, moveCount: 10}},
		{"Pangram has no limit", 0, misses(50), Outcome{GuessCount: 50, moveCount: 50}},
		{
			"hints and reveals cost no try", 6,
			[]Move{{Action: HintMeaning}, {Action: HintDictionary}, {Action: Reveal}},
			Outcome{HintCount: 2, RevealCount: 1, moveCount: 3},
		},
	} {
		game := Game{anyWord{maxGuesses: c.maxGuesses}, Puzzle{Answer: "daily"}, c.moves}
		assert.Equal(t, c.expected, game.GetOutcome(), c.name)
		assert.Len(t, game.GetCountedMoves(), c.expected.moveCount, c.name)
		assert.Equal(t, c.expected.Status != Playing, game.IsOver(), c.name)
	}
}

func TestAKeyKeepsItsBestMark(t *testing.T) {
	game := Game{anyWord{}, Puzzle{Answer: "abc"}, append(newGuessMoves("aax", "xca"), Move{Action: HintAbsent, Text: "yz"}, Move{Action: HintPresent, Text: "ab"})}
	expected := Knowledge[rune]{'a': Correct, 'b': Present, 'c': Present, 'x': Absent, 'y': Absent, 'z': Absent}
	assert.Equal(t, expected, game.GetKeyMarks())
}
