package pangram

import (
	"slices"
	"strings"

	"chengyuwordle/engine/games/english/letters"
	"chengyuwordle/engine/guess"
)

const (
	revealCost     = 2
	wrongGuessCost = 3
)

// ClueGroup is how many clues a puzzle offers of one length, and how many are revealed.
type ClueGroup struct{ Letters, Offered, Revealed int }

// ListClueGroups returns the lengths that the game has clues of, shortest first.
func ListClueGroups(g *guess.Game) []ClueGroup {
	var lengths []ClueGroup
	revealed := g.GetMoveTexts(guess.Reveal)
	for _, word := range g.Clues {
		if len(lengths) == 0 || lengths[len(lengths)-1].Letters != len(word) {
			lengths = append(lengths, ClueGroup{Letters: len(word)})
		}
		length := &lengths[len(lengths)-1]
		length.Offered++
		if slices.Contains(revealed, word) {
			length.Revealed++
		}
	}
	return lengths
}

// RevealClue plays the next clue of the given length, or returns a Refusal.
func (Rules) RevealClue(g *guess.Game, length int) error {
	revealed := g.GetMoveTexts(guess.Reveal)
	for _, word := range g.Clues {
		if len(word) == length && !slices.Contains(revealed, word) {
			return g.PlayMove(guess.Move{Action: guess.Reveal, Text: word})
		}
	}
	return guess.Refusal{Reason: guess.NoCluesLeft}
}

// ListGatheredLetters returns the letters of the revealed clues, in alphabetical order.
func ListGatheredLetters(g *guess.Game) []rune {
	return []rune(letters.NewSet(strings.Join(g.GetMoveTexts(guess.Reveal), "")).String())
}

// ComputeScore is 100, less 2 for each reveal and 3 for each wrong guess.
// A win scores at least 1, and anything else 0.
func (Rules) ComputeScore(o guess.Outcome) int {
	return o.DeductFromMaxScore(revealCost*o.RevealCount + wrongGuessCost*(o.GuessCount-1))
}

// ListWrongGuesses returns the guesses that did not win.
func ListWrongGuesses(g *guess.Game) []string {
	return slices.DeleteFunc(g.GetMoveTexts(guess.Guess), func(word string) bool { return letters.NewSet(word) == letters.NewSet(g.Answer) })
}
