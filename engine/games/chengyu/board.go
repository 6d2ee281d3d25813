package chengyu

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// Board implements board.Board, Cycler, CursorEditor and IdiomLister.
type Board struct {
	*Typist
	game *guess.Game
}

// NewBoard implements board.Definition.
func (Rules) NewBoard(game *guess.Game) board.Board {
	typist := NewTypist(newPuzzleKeyboard(&game.Puzzle))
	typist.Known = game.GetKeyMarks()
	return &Board{typist, game}
}

// TypeRune implements board.Board.
func (b *Board) TypeRune(typed rune) error {
	b.Known = b.game.GetKeyMarks()
	return b.Typist.TypeRune(typed)
}

// IsTypable implements board.Board.
func (*Board) IsTypable(r rune) bool { return dictionary.IsHan(r) }

// GetDraftRow implements board.Board.
func (b *Board) GetDraftRow() []board.Tile {
	return board.NewTiles(b.Keyboard.DescribeRow(b.GetChars()), nil)
}

// ScoreRow implements board.Board.
func (b *Board) ScoreRow(word string) []board.Tile {
	return board.ScoreIdiom(&b.game.Puzzle, word, b.Keyboard.Keys)
}

// ListKeys implements board.Board.
func (b *Board) ListKeys() []board.Tile { return board.NewTiles(b.Keyboard.Keys, b.game.GetKeyMarks()) }

// ListCandidateIdioms implements board.IdiomLister. The idioms are in pinyin order.
func (b *Board) ListCandidateIdioms() []board.Candidate {
	var candidates []board.Candidate
	for _, entry := range b.Keyboard.ListIdioms() {
		contradicts := func(move guess.Move) bool {
			switch move.Action {
			case guess.Guess:
				return !slices.Equal(guess.ScoreGuess(entry.Chars[:], []rune(move.Text)), b.game.ScoreWord(move.Text))
			case guess.HintAbsent:
				return strings.ContainsAny(entry.Text, move.Text)
			case guess.HintPresent:
				return !strings.Contains(entry.Text, move.Text)
			case guess.HintInitials:
				return pinyin.JoinInitials(entry.GetSyllablesIn(b.game.Standard)) != move.Text
			}
			return false
		}
		candidates = append(candidates, board.Candidate{Entry: entry, RuledOut: slices.ContainsFunc(b.game.GetCountedMoves(), contradicts)})
	}
	return candidates
}
