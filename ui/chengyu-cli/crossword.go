package main

import (
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/format"
)

func init() { gamePrinters[crossword.Kind] = (*terminal).printCrossword }

// A cell is as wide as a Chinese character.
const blankCell, emptyCell = "＿", "  "

// printCrossword prints the grid, then each unsolved entry with its clue, then the keys that are left.
func (t *terminal) printCrossword(s *app.Session) {
	// A new board omits the keys that were placed in the window, which cannot be moved here.
	b, isOver := crossword.Rules{}.NewBoard(&s.Game).(*crossword.Board), s.Game.IsOver()
	state := b.GetState()
	formatCell := func(cell crossword.Cell) string {
		switch tile := b.GetTile(cell, isOver); {
		case state.Solution[cell] == 0:
			return emptyCell
		case tile.Char == 0:
			return blankCell
		default:
			return t.colorText(t.FormatForms(tile.Glyph)[0], tile.Mark)
		}
	}
	if mistake := t.FormatLastMistake(&s.Game); mistake != "" {
		t.printLines(mistake, "")
	}
	for row := range state.RowCount {
		var line strings.Builder
		for column := range state.ColumnCount {
			line.WriteString(" " + formatCell(crossword.Cell{Row: row, Column: column}))
		}
		t.printLines(strings.TrimRight(line.String(), " "))
	}
	t.printLines("")
	if isOver {
		return
	}
	for _, entry := range state.Entries {
		if state.IsSolved(entry) {
			continue
		}
		var line strings.Builder
		for _, cell := range entry.ListCells() {
			line.WriteString(formatCell(cell))
		}
		line.WriteString("  " + t.FormatEntryName(entry))
		if s.Game.Level != guess.Hard {
			line.WriteString("  " + format.SanitizeText(t.FormatMeaning(s.DescribeIdiomClue(entry.Idiom.String()))))
		}
		t.printLines(line.String())
	}
	t.printLines("")
	var keys []format.Part
	for _, key := range b.ListKeys() {
		if key.Mark != guess.Absent {
			keys = append(keys, format.Part{Text: t.formatKey(key)})
		}
	}
	t.printKnown(keys, s)
}
