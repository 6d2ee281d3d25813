package gameviews

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

func init() {
	constructors[crossword.Kind] = func(context Context) GameView { return &crosswordView{Context: context} }
}

type crosswordView struct {
	Context
	grid     *widgets.TileGrid
	keyboard *widgets.Keyboard
	// clues has the clue of each unsolved entry, and clueArea the selected one. Both are nil on Hard.
	clues    map[crossword.Entry]widgets.Object
	clueArea *fyne.Container
}

func (v *crosswordView) getBoard() *crossword.Board { return v.Session.Board.(*crossword.Board) }

func (v *crosswordView) Render() Parts {
	state, isOver := v.getBoard().GetState(), v.Session.Game.IsOver()
	rows := make([][]*widgets.Tile, state.RowCount)
	for i := range rows {
		rows[i] = make([]*widgets.Tile, state.ColumnCount)
	}
	for _, cell := range state.Cells {
		tile := widgets.NewTile(widgets.PaperTile, v.newCellFace(cell, isOver))
		tile.OnTapped = func() { v.tapCell(cell) }
		rows[cell.Row][cell.Column] = tile
	}
	if isOver {
		return Parts{Board: widgets.NewTileGrid(widgets.GridShape{MaxAspect: 1, MaxCellHeight: 44}, rows).Container}
	}
	v.grid = widgets.NewTileGrid(widgets.GridShape{MaxAspect: 1, MaxCellHeight: 84}, rows)
	keys := v.getBoard().ListKeys()
	v.keyboard = widgets.NewKeyboard(NewFaces(v.Formatter, keys), nil, func(index int) { v.pressKey(index) }, func(index int) string {
		return dictionary.GetCharacter(keys[index].Char).Gloss
	})
	return Parts{
		Board: v.grid.Container, MinBoardHeight: widgets.MinTouchTargetSize * float32(state.RowCount),
		Clue: v.newClueArea(), Keyboard: v.keyboard, NewPanel: v.newPanel,
	}
}

// newCellFace has no reading, for which a phone's cell is too small.
func (v *crosswordView) newCellFace(cell crossword.Cell, isOver bool) widgets.Face {
	face := NewFaces(v.Formatter, []board.Tile{v.getBoard().GetTile(cell, isOver)})[0]
	face.Label = widgets.JoinLabel(v.Translate("crossword.cell", "Row", cell.Row+1, "Column", cell.Column+1), face.Text, face.Reading)
	face.Reading = ""
	return face
}

// newClueArea is as high as the longest clue, so that the grid keeps still while the selection moves.
func (v *crosswordView) newClueArea() widgets.Object {
	v.clues, v.clueArea = nil, nil
	if v.Session.Game.Level == guess.Hard {
		return nil
	}
	state, entries := v.getBoard().GetState(), v.GetEntryView()
	solvedCount, entryCount := crossword.Rules{}.CountProgress(&v.Session.Game)
	v.clues, v.clueArea = map[crossword.Entry]widgets.Object{}, widgets.NewStack()
	for _, entry := range state.Entries {
		if !state.IsSolved(entry) {
			v.clues[entry] = widgets.NewColumn(2,
				widgets.NewRow(8, widgets.Grow(widgets.NewHeading(v.FormatEntryName(entry))), widgets.NewHeading(fmt.Sprint(solvedCount, " / ", entryCount))),
				entries.NewMeaning(v.Session.DescribeIdiomClue(entry.Idiom.String()), widgets.BodySize))
		}
	}
	clues, area := v.clues, v.clueArea
	return widgets.NewCustomLayout(func(size fyne.Size) (height float32) {
		for _, clue := range clues {
			height = max(height, widgets.FitWidth(clue, size.Width))
		}
		widgets.SetBounds(area, 0, 0, size.Width, height)
		return height
	}, area)
}

// newPanel lists every clue. A solved entry shows its idiom instead, and opens it.
func (v *crosswordView) newPanel() widgets.Object {
	state := v.getBoard().GetState()
	var rows []widgets.Object
	for index, entry := range state.Entries {
		text := entry.Idiom.String()
		if state.IsSolved(entry) {
			rows = append(rows, widgets.NewLinkRow(v.FormatWord(text), v.formatMeaning(v.Session.DescribeIdiom(text)), "›", func() { v.Host.OpenEntry(text) }))
		} else if v.clues != nil {
			rows = append(rows, widgets.NewLinkRow(v.FormatEntryName(entry), v.formatMeaning(v.Session.DescribeIdiomClue(text)), "", func() {
				v.editBoard(func(b *crossword.Board) { b.SelectEntry(index) })
			}))
		}
	}
	return widgets.NewColumn(0, rows...)
}

func (v *crosswordView) UpdateDraft() {
	b := v.getBoard()
	state := b.GetState()
	selected, cursor := b.GetSelection()
	clueNumbers := map[crossword.Cell]int{}
	for entry := range v.clues {
		clueNumbers[entry.Start] = entry.Number
	}
	for _, cell := range state.Cells {
		face := v.newCellFace(cell, false)
		face.ClueNumber = clueNumbers[cell]
		face.IsHighlighted, face.IsTinted, face.IsTentative = cell == cursor, selected.FindOffset(cell) >= 0, !state.Known[cell]
		v.grid.Rows[cell.Row][cell.Column].SetFace(face)
	}
	keys, choices := b.ListKeys(), b.ListChoices()
	faces := NewFaces(v.Formatter, keys)
	for i, key := range keys {
		if key.Mark == guess.Absent {
			faces[i] = widgets.Face{IsVacant: true, Label: v.Translate("crossword.used-key")}
		} else {
			faces[i].IsHighlighted = len(choices) > 1 && slices.Contains(choices, key.Char)
		}
	}
	v.keyboard.SetFaces(faces)
	if clue := v.clues[selected]; clue != nil && !slices.Contains(v.clueArea.Objects, clue) {
		widgets.ReplaceContent(v.clueArea, clue)
	}
}

func (v *crosswordView) editBoard(edit func(*crossword.Board)) {
	v.Host.EditDraft(func(b board.Board) error { edit(b.(*crossword.Board)); return nil })
}

// tapCell selects a cell, or opens its idiom if that is solved.
func (v *crosswordView) tapCell(cell crossword.Cell) {
	isSelected := false
	v.editBoard(func(b *crossword.Board) { isSelected = b.SelectCell(cell) })
	if state := v.getBoard().GetState(); !isSelected && state.Solution[cell] != 0 {
		v.Host.OpenEntry(state.Entries[state.ListEntriesAt(cell)[0]].Idiom.String())
	}
}

// pressKey places a key, and submits the entry if that was its last empty cell.
func (v *crosswordView) pressKey(index int) {
	key, wasFull := v.getBoard().ListKeys()[index], v.getBoard().IsEntryFull()
	if key.Mark == guess.Absent {
		return
	}
	v.Host.EditDraft(func(b board.Board) error { return b.(*crossword.Board).PressKey(key.Char) })
	if !wasFull && !v.Session.Game.IsOver() && v.getBoard().IsEntryFull() {
		v.Host.PlayMove(v.Session.SubmitDraft)
	}
}

var cursorSteps = map[fyne.KeyName]crossword.Cell{
	fyne.KeyLeft: {Column: -1}, fyne.KeyRight: {Column: 1}, fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1},
}

// HandleKey moves the cursor. It leaves ← and → to the screen while several keys match the last letter typed.
func (v *crosswordView) HandleKey(event navigation.KeyEvent) bool {
	step, isArrow := cursorSteps[event.Name]
	if !isArrow || step.Row == 0 && !event.IsShift && len(v.getBoard().ListChoices()) > 1 {
		return false
	}
	v.editBoard(func(b *crossword.Board) { b.MoveCursor(step) })
	return true
}

func (v *crosswordView) GetGuessNote() string { return v.FormatLastMistake(&v.Session.Game) }

func (v *crosswordView) RenderAnswer() widgets.Object { return v.newPlayedIdioms() }
