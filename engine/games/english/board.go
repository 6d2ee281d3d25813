package english

import (
	"unicode"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// Board implements board.Board and CursorEditor.
type Board struct {
	board.Row
	game *guess.Game
}

// NewBoard implements board.Definition.
func (Rules) NewBoard(game *guess.Game) board.Board { return &Board{board.NewRow(Length), game} }

// TypeRune implements board.Board. Space skips a tile.
func (b *Board) TypeRune(typed rune) error {
	if letter, ok := board.FoldLetter(typed); ok {
		b.InsertChar(letter)
	} else if typed == ' ' {
		b.SkipTile()
	}
	return nil
}

// IsTypable implements board.Board.
func (*Board) IsTypable(r rune) bool { return unicode.Is(unicode.Latin, r) }

// GetDraftRow implements board.Board.
func (b *Board) GetDraftRow() []board.Tile { return board.NewLetterTiles(b.Chars, nil) }

// ScoreRow implements board.Board.
func (b *Board) ScoreRow(word string) []board.Tile {
	tiles := board.NewLetterTiles([]rune(word), nil)
	for i, mark := range b.game.ScoreWord(word) {
		tiles[i].Mark = mark
	}
	return tiles
}

// ListKeys implements board.Board.
func (b *Board) ListKeys() []board.Tile { return board.NewQwertyKeys(b.game.GetKeyMarks()) }
