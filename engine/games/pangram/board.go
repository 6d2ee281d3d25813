package pangram

import (
	"slices"
	"unicode"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// Board implements board.Board and Sharer.
type Board struct {
	game  *guess.Game
	draft string
}

// NewBoard implements board.Definition.
func (Rules) NewBoard(game *guess.Game) board.Board { return &Board{game: game} }

// TypeRune implements board.Board.
func (b *Board) TypeRune(typed rune) error {
	if letter, ok := board.FoldLetter(typed); ok && len(b.draft) < board.MaxDraftLength {
		b.draft += string(letter)
	}
	return nil
}

// DeleteBackward implements board.Board.
func (b *Board) DeleteBackward() { b.draft = board.TrimLastRune(b.draft) }

// GetDraft implements board.Board.
func (b *Board) GetDraft() string { return b.draft }

// SetDraft implements board.Board.
func (b *Board) SetDraft(draft string) { b.draft = draft }

// GetWord implements board.Board.
func (b *Board) GetWord() string { return b.draft }

// IsTypable implements board.Board.
func (*Board) IsTypable(r rune) bool { return unicode.Is(unicode.Latin, r) }

// GetDraftRow implements board.Board.
func (b *Board) GetDraftRow() []board.Tile { return b.ScoreRow(b.draft) }

// ScoreRow implements board.Board. A guess earns no marks.
func (*Board) ScoreRow(word string) []board.Tile { return board.NewLetterTiles([]rune(word), nil) }

// ListKeys implements board.Board. Gathered letters are Correct, and once all are gathered the rest are Absent.
func (b *Board) ListKeys() []board.Tile {
	gathered, keys := ListGatheredLetters(b.game), board.NewQwertyKeys(nil)
	for i := range keys {
		if slices.Contains(gathered, keys[i].Char) {
			keys[i].Mark = guess.Correct
		} else if len(gathered) == LetterCount {
			keys[i].Mark = guess.Absent
		}
	}
	return keys
}

// ListShareRows implements board.Sharer, with a square for each revealed clue, each wrong guess and the win.
func (b *Board) ListShareRows() [][]guess.Mark {
	var marks []guess.Mark
	for _, move := range b.game.GetCountedMoves() {
		switch move.Action {
		case guess.Reveal:
			marks = append(marks, guess.Present)
		case guess.Guess:
			marks = append(marks, guess.Absent)
		}
	}
	if b.game.GetOutcome().Status == guess.Won {
		marks[len(marks)-1] = guess.Correct
	}
	return slices.Collect(slices.Chunk(marks, LetterCount))
}
