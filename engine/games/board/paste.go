package board

import (
	"errors"
	"strings"
	"unicode"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

// MaxDraftLength is above the length of any word of any game.
const MaxDraftLength = 20

// PasteText enters text on a board. A whole guess replaces the draft, and part of one is typed.
// After an error the draft is unchanged.
func PasteText(board Board, game *guess.Game, text string) error {
	word, err := game.Rules.ParseGuess(game.Puzzle, text)
	if err == nil {
		board.SetDraft(word)
		return nil
	}
	refusal, _ := errors.AsType[guess.Refusal](err)
	fragment, previousDraft := dictionary.NormalizeText(text), board.GetDraft()
	if refusal.Reason == guess.Misspelt || refusal.Reason == guess.TooLong || len([]rune(fragment)) > MaxDraftLength ||
		!strings.ContainsFunc(fragment, board.IsTypable) {
		return err
	}
	// Anything but a fragment is an invalid guess, which the player may edit.
	if refusal.Reason != guess.TooShort && refusal.Reason != guess.NotSeven {
		board.SetDraft("")
	}
	for _, r := range fragment {
		// A tone number would select a suggestion.
		if unicode.IsDigit(r) {
			continue
		}
		if err := board.TypeRune(r); err != nil {
			board.SetDraft(previousDraft)
			return err
		}
	}
	return nil
}
