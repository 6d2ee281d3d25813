// Package crossword is 成语填字: crossing idioms, some characters given, and a key for each of the rest.
package crossword

import (
	"cmp"
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
)

// Direction is the way an entry reads.
type Direction string

// The directions. These names are stored in saves.
const (
	Across Direction = "across"
	Down   Direction = "down"
)

// Cell is a position in the grid, counted from 0 at the top left.
type Cell struct{ Row, Column int }

func (c Cell) addOffset(direction Direction, offset int) Cell {
	if direction == Across {
		return Cell{c.Row, c.Column + offset}
	}
	return Cell{c.Row + offset, c.Column}
}

func compareCells(a, b Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Column, b.Column))
}

// Entry is an idiom in the grid.
type Entry struct {
	Idiom     pool.Idiom
	Start     Cell
	Direction Direction
	// Number labels Start, from 1 in reading order. Two entries that start in one cell share it.
	Number int
}

// ListCells returns the cell of each character.
func (e Entry) ListCells() (cells [dictionary.Length]Cell) {
	for offset := range cells {
		cells[offset] = e.Start.addOffset(e.Direction, offset)
	}
	return cells
}

// FindOffset returns the index in the idiom of the character at cell, or -1.
func (e Entry) FindOffset(cell Cell) int {
	cells := e.ListCells()
	return slices.Index(cells[:], cell)
}

// Grid is a crossword with its solution.
type Grid struct {
	RowCount, ColumnCount int
	// Entries are in order of Number, Across first.
	Entries []Entry
	// Cells lists the cells that hold a character, in reading order.
	Cells []Cell
	// Solution has the character of each of Cells.
	Solution map[Cell]rune
	// Given is true for the cells that are filled at the start.
	Given map[Cell]bool
	// Keys has a character for each cell that is not given, and the decoys, in an order that reveals nothing.
	Keys []rune
}

// newGrid moves entries to the top left and numbers them. It has no givens and no keys.
func newGrid(entries []Entry) *Grid {
	grid := &Grid{Entries: slices.Clone(entries), Solution: map[Cell]rune{}, Given: map[Cell]bool{}}
	slices.SortFunc(grid.Entries, func(a, b Entry) int {
		return cmp.Or(compareCells(a.Start, b.Start), cmp.Compare(a.Direction, b.Direction))
	})
	origin, number := Cell{canvasSize, canvasSize}, 0
	for _, entry := range entries {
		origin = Cell{min(origin.Row, entry.Start.Row), min(origin.Column, entry.Start.Column)}
	}
	for i := range grid.Entries {
		entry := &grid.Entries[i]
		entry.Start = Cell{entry.Start.Row - origin.Row, entry.Start.Column - origin.Column}
		if i == 0 || entry.Start != grid.Entries[i-1].Start {
			number++
		}
		entry.Number = number
		for offset, cell := range entry.ListCells() {
			if grid.Solution[cell] == 0 {
				grid.Cells = append(grid.Cells, cell)
			}
			grid.Solution[cell] = entry.Idiom[offset]
			grid.RowCount, grid.ColumnCount = max(grid.RowCount, cell.Row+1), max(grid.ColumnCount, cell.Column+1)
		}
	}
	slices.SortFunc(grid.Cells, compareCells)
	return grid
}

// ListEntriesAt returns the indexes in Entries of the one or two entries that pass through cell.
func (g *Grid) ListEntriesAt(cell Cell) (indexes []int) {
	for index, entry := range g.Entries {
		if entry.FindOffset(cell) >= 0 {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// GetGlyph returns the character at cell as its idioms write it and read it in standard.
func (g *Grid) GetGlyph(cell Cell, standard guess.Standard) (glyph dictionary.Glyph) {
	for _, index := range g.ListEntriesAt(cell) {
		entry := g.Entries[index]
		glyph.Merge(dictionary.DescribeText(entry.Idiom.String()).GetGlyphsIn(standard)[entry.FindOffset(cell)])
	}
	return glyph
}

// GetKeyGlyph returns a key with every form and reading that it has in the blank cells.
func (g *Grid) GetKeyGlyph(key rune, standard guess.Standard) (glyph dictionary.Glyph) {
	for _, cell := range g.Cells {
		if g.Solution[cell] == key && !g.Given[cell] {
			glyph.Merge(g.GetGlyph(cell, standard))
		}
	}
	if glyph.Char == 0 {
		return dictionary.GetStandaloneGlyphIn(key, standard)
	}
	return glyph
}

// countBlanks returns how many cells of entry are not in known.
func countBlanks(entry Entry, known map[Cell]bool) (count int) {
	for _, cell := range entry.ListCells() {
		if !known[cell] {
			count++
		}
	}
	return count
}

func markCells(entry Entry, known map[Cell]bool) {
	for _, cell := range entry.ListCells() {
		known[cell] = true
	}
}
