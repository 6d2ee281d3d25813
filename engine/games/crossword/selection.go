package crossword

import (
	"slices"

	"chengyuwordle/engine/dictionary"
)

// SelectEntry puts the cursor on the entry's first empty cell, or else on its first cell that can be changed.
func (b *Board) SelectEntry(index int) {
	b.entryIndex, b.run, b.lastLetters = index, nil, ""
	cells := b.getEntry().ListCells()
	offset := slices.IndexFunc(cells[:], func(cell Cell) bool { return b.getChar(cell) == 0 })
	if offset < 0 {
		offset = max(slices.IndexFunc(cells[:], func(cell Cell) bool { return !b.state.Known[cell] }), 0)
	}
	b.cursor = cells[offset]
}

// selectEasiestEntry selects the unsolved entry with the fewest blanks, and of those the next in order.
func (b *Board) selectEasiestEntry() {
	bestIndex, leastBlanks := b.entryIndex, dictionary.Length+1
	for step := range b.state.Entries {
		index := (b.entryIndex + step) % len(b.state.Entries)
		if blankCount := countBlanks(b.state.Entries[index], b.state.Known); blankCount > 0 && blankCount < leastBlanks {
			bestIndex, leastBlanks = index, blankCount
		}
	}
	b.SelectEntry(bestIndex)
}

// SelectNextEntry selects the unsolved entry that follows the selected one.
func (b *Board) SelectNextEntry() {
	entries := b.GetState().Entries
	for step := range entries {
		if index := (b.entryIndex + 1 + step) % len(entries); !b.state.IsSolved(entries[index]) {
			b.SelectEntry(index)
			return
		}
	}
}

// SelectCell selects an unsolved entry through cell, and reports whether there is one.
// At a crossing that is already selected, it changes direction.
func (b *Board) SelectCell(cell Cell) bool {
	indexes := slices.DeleteFunc(b.GetState().ListEntriesAt(cell), func(index int) bool { return b.state.IsSolved(b.state.Entries[index]) })
	if len(indexes) == 0 {
		return false
	}
	position := slices.Index(indexes, b.entryIndex)
	if position < 0 || cell == b.cursor || b.state.Known[cell] {
		position = (position + 1) % len(indexes)
	}
	if b.SelectEntry(indexes[position]); !b.state.Known[cell] {
		b.cursor = cell
	}
	return true
}

// MoveCursor selects the nearest cell that can be changed, in the direction of step: {0, 1} is to the right.
func (b *Board) MoveCursor(step Cell) {
	const sidewaysWeight = 3
	target, leastDistance := b.cursor, 0
	for _, cell := range b.GetState().Cells {
		rowOffset, columnOffset := cell.Row-b.cursor.Row, cell.Column-b.cursor.Column
		forwards, sideways := rowOffset*step.Row+columnOffset*step.Column, rowOffset*step.Column+columnOffset*step.Row
		if distance := forwards + sidewaysWeight*max(sideways, -sideways); forwards > 0 && !b.state.Known[cell] && (leastDistance == 0 || distance < leastDistance) {
			target, leastDistance = cell, distance
		}
	}
	// An arrow across the selected entry turns at a crossing before it leaves the cell.
	isAcrossEntry := (step.Row != 0) == (b.getEntry().Direction == Across)
	if isAcrossEntry && len(b.state.ListEntriesAt(b.cursor)) > 1 {
		b.SelectCell(b.cursor)
	} else if target != b.cursor {
		b.SelectCell(target)
	}
}

// listOpenCells returns the cells that typing fills, in order: the cursor's, then the entry's
// empty ones after it, then those before it.
func (b *Board) listOpenCells() (open []Cell) {
	cells, start := b.getEntry().ListCells(), b.getEntry().FindOffset(b.cursor)
	for step := range cells {
		if cell := cells[(start+step)%len(cells)]; step == 0 || b.getChar(cell) == 0 {
			open = append(open, cell)
		}
	}
	return open
}

// insertChar fills the cursor's cell, and advances the cursor if the entry has another empty cell.
func (b *Board) insertChar(char rune, letters string) {
	open := b.listOpenCells()
	b.draft[b.cursor], b.lastCell, b.lastLetters = char, b.cursor, letters
	b.cursor = open[min(1, len(open)-1)]
}

// DeleteBackward implements board.Board. It takes back the last rune typed, or else the nearest character at or before the cursor.
func (b *Board) DeleteBackward() {
	if b.GetState(); len(b.run) > 1 && b.setRun(b.run[:len(b.run)-1]) {
		return
	}
	b.run, b.lastLetters = nil, ""
	cells, start := b.getEntry().ListCells(), b.getEntry().FindOffset(b.cursor)
	for step := range cells {
		if cell := cells[(start-step+len(cells))%len(cells)]; b.draft[cell] != 0 {
			delete(b.draft, cell)
			b.cursor = cell
			return
		}
	}
}
