package gameviews

import (
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/widgets"
)

// rowsView is the part that the games played in rows of tiles share.
type rowsView struct {
	Context
	tileStyle widgets.TileStyle
	shape     widgets.GridShape
	// minRowHeight is the least height at which a row is legible.
	minRowHeight float32

	draftRow []*widgets.Tile
	keyboard *widgets.Keyboard
}

// Render implements GameView.
func (v *rowsView) Render() Parts {
	game := &v.Session.Game
	spec, guesses, shape := game.Rules.GetSpec(), game.GetMoveTexts(guess.Guess), v.shape
	var rows [][]*widgets.Tile
	for rowIndex, tiles := range v.Session.ListRows() {
		var row []*widgets.Tile
		for _, face := range NewFaces(v.Formatter, tiles) {
			tile := widgets.NewTile(v.tileStyle, face)
			if spec.UsesIdioms {
				tile.OnTapped = func() { v.Host.OpenEntry(guesses[rowIndex]) }
			}
			row = append(row, tile)
		}
		rows = append(rows, row)
	}
	if game.IsOver() {
		shape.MaxCellHeight = min(shape.MaxCellHeight*0.75, 68)
		grid := widgets.NewTileGrid(shape, rows)
		return Parts{Board: grid.Container, Grid: grid, RowIndex: len(guesses)}
	}
	emptyFaces := NewFaces(v.Formatter, make([]board.Tile, spec.WordLength))
	for len(rows) < spec.MaxGuesses {
		var row []*widgets.Tile
		for _, face := range emptyFaces {
			row = append(row, widgets.NewTile(v.tileStyle, face))
		}
		rows = append(rows, row)
	}
	v.draftRow, v.keyboard = rows[len(guesses)], v.newKeyboard()
	if _, hasCursor := v.Session.Board.(board.CursorEditor); hasCursor {
		for index, tile := range v.draftRow {
			tile.OnTapped = func() {
				v.Host.EditDraft(func(b board.Board) error { b.(board.CursorEditor).SetCursor(index); return nil })
			}
		}
	}
	grid := widgets.NewTileGrid(shape, rows)
	return Parts{Board: grid.Container, MinBoardHeight: v.minRowHeight * float32(len(rows)), Keyboard: v.keyboard, Grid: grid, RowIndex: len(guesses)}
}

// UpdateDraft implements GameView.
func (v *rowsView) UpdateDraft() {
	tiles := make([]board.Tile, len(v.draftRow))
	copy(tiles, v.Session.Board.GetDraftRow())
	editor, hasCursor := v.Session.Board.(board.CursorEditor)
	for i, face := range NewFaces(v.Formatter, tiles) {
		face.IsHighlighted = hasCursor && i == editor.GetCursor()
		v.draftRow[i].SetFace(face)
	}
}
