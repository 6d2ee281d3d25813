package format

import (
	"slices"
	"strings"

	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/guess"
)

// FormatClues returns a Pangram's revealed clues of one length, or all of them once it is over.
func (f *Formatter) FormatClues(game *guess.Game, length int) string {
	clues := game.GetMoveTexts(guess.Reveal)
	if game.IsOver() {
		clues = slices.Clone(game.Clues)
	}
	return f.FormatWord(strings.Join(slices.DeleteFunc(clues, func(clue string) bool { return len(clue) != length }), "  "))
}

// FormatWrongGuesses lists a Pangram's wrong guesses, or returns "".
func (f *Formatter) FormatWrongGuesses(game *guess.Game) string {
	wrong := pangram.ListWrongGuesses(game)
	if len(wrong) == 0 {
		return ""
	}
	return f.Translate("pangram.tried", "Words", f.FormatWord(strings.Join(wrong, ", ")))
}

// FormatPotentialScore says what a Pangram would score if the next guess won it.
func (f *Formatter) FormatPotentialScore(game *guess.Game) string {
	outcome := game.GetOutcome()
	outcome.Status, outcome.GuessCount = guess.Won, outcome.GuessCount+1
	return f.Translate("pangram.worth", "Score", pangram.Rules{}.ComputeScore(outcome))
}

// FormatClueGroup is the caption of the clues of one length. A finished game shows them all, so it has no count.
func (f *Formatter) FormatClueGroup(game *guess.Game, group pangram.ClueGroup) string {
	if game.IsOver() {
		return f.Translate("pangram.length-only", "Length", group.Letters)
	}
	return f.Translate("pangram.length", "Length", group.Letters, "Shown", group.Revealed, "Total", group.Offered)
}
