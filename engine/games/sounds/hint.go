package sounds

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

// HasHints implements guess.Hinter.
func (Rules) HasHints(guess.Level) bool { return true }

// FindNextHint returns the mildest hint that tells the player something new: the meaning, the initials, then each character.
func (Rules) FindNextHint(game *guess.Game) (guess.Move, error) {
	entry, known := dictionary.DescribeText(game.Answer), game.GetKeyMarks()
	if !game.IsMeaningShown() && entry.HasMeaning() {
		return guess.Move{Action: guess.HintMeaning}, nil
	}
	if !game.HasMove(guess.HintInitials) && !areInitialsKnown(game) {
		return guess.Move{Action: guess.HintInitials, Text: pinyin.JoinInitials(entry.GetSyllablesIn(game.Standard))}, nil
	}
	for _, char := range game.Answer {
		if known[char] < guess.Present {
			return guess.Move{Action: guess.HintPresent, Text: string(char)}, nil
		}
	}
	return guess.Move{}, guess.Refusal{Reason: guess.NoHintsLeft}
}

// areInitialsKnown reports whether each position has had its initial or its character marked Correct.
func areInitialsKnown(game *guess.Game) bool {
	isKnown := make([]bool, dictionary.Length)
	for _, word := range game.GetMoveTexts(guess.Guess) {
		for i, marks := range ScoreGuess(&game.Puzzle, word) {
			isKnown[i] = isKnown[i] || max(marks.Initial, marks.Character) == guess.Correct
		}
	}
	return !slices.Contains(isKnown, false)
}
