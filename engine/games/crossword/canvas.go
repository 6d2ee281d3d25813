package crossword

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
)

// MaxGridSize bounds the rows and the columns of any grid.
const MaxGridSize = 14

// canvasSize lets a grid grow in any direction from the centre, and keeps every neighbour of a slot in range.
const canvasSize = 2 * (MaxGridSize + dictionary.Length)

// canvas is a layout that is being built.
type canvas struct {
	maxRowCount, maxColumnCount int
	entries                     []Entry
	chars                       [canvasSize][canvasSize]rune
	// entryCounts is how many entries pass through each cell.
	entryCounts [canvasSize][canvasSize]uint8
}

// slot is a position where an entry would cross the layout and touch it nowhere else.
type slot struct {
	start     Cell
	direction Direction
	// pattern has the character of each crossing, and zero elsewhere.
	pattern       pool.Idiom
	crossingCount int
	// area is that of the layout's bounding box with the slot filled.
	area int
}

func (d Direction) getPerpendicular() Direction {
	if d == Across {
		return Down
	}
	return Across
}

func (c *canvas) getChar(cell Cell) rune { return c.chars[cell.Row][cell.Column] }

func (c *canvas) pushEntry(entry Entry) {
	c.entries = append(c.entries, entry)
	for offset, cell := range entry.ListCells() {
		c.chars[cell.Row][cell.Column] = entry.Idiom[offset]
		c.entryCounts[cell.Row][cell.Column]++
	}
}

func (c *canvas) removeEntry(index int) {
	for _, cell := range c.entries[index].ListCells() {
		if c.entryCounts[cell.Row][cell.Column]--; c.entryCounts[cell.Row][cell.Column] == 0 {
			c.chars[cell.Row][cell.Column] = 0
		}
	}
	c.entries = slices.Delete(c.entries, index, index+1)
}

func (c *canvas) countCrossings(entry Entry) (count int) {
	for _, cell := range entry.ListCells() {
		count += int(c.entryCounts[cell.Row][cell.Column]) - 1
	}
	return count
}

// listSlots returns each slot once.
func (c *canvas) listSlots() (slots []slot) {
	first, last := Cell{canvasSize, canvasSize}, Cell{}
	for _, entry := range c.entries {
		first, last = extendBounds(first, last, entry.Start, entry.Direction)
	}
	for _, entry := range c.entries {
		direction := entry.Direction.getPerpendicular()
		for _, anchor := range entry.ListCells() {
			for offset := range dictionary.Length {
				start := anchor.addOffset(direction, -offset)
				newFirst, newLast := extendBounds(first, last, start, direction)
				rowCount, columnCount := newLast.Row-newFirst.Row+1, newLast.Column-newFirst.Column+1
				if rowCount > c.maxRowCount || columnCount > c.maxColumnCount {
					continue
				}
				// A slot with several crossings is reported from its first.
				if found, ok := c.findSlot(start, direction); ok && found.findFirstCrossing() == offset {
					found.area = rowCount * columnCount
					slots = append(slots, found)
				}
			}
		}
	}
	return slots
}

func extendBounds(first, last, start Cell, direction Direction) (Cell, Cell) {
	end := start.addOffset(direction, dictionary.Length-1)
	return Cell{min(first.Row, start.Row), min(first.Column, start.Column)}, Cell{max(last.Row, end.Row), max(last.Column, end.Column)}
}

// findSlot reports false if an entry at start would make a run of adjacent cells that is not an entry.
func (c *canvas) findSlot(start Cell, direction Direction) (slot, bool) {
	if c.getChar(start.addOffset(direction, -1)) != 0 || c.getChar(start.addOffset(direction, dictionary.Length)) != 0 {
		return slot{}, false
	}
	found, sideways := slot{start: start, direction: direction}, direction.getPerpendicular()
	for offset := range found.pattern {
		cell := start.addOffset(direction, offset)
		char := c.getChar(cell)
		hasNeighbor := c.getChar(cell.addOffset(sideways, -1)) != 0 || c.getChar(cell.addOffset(sideways, 1)) != 0
		if char == 0 && hasNeighbor || char != 0 && offset > 0 && found.pattern[offset-1] != 0 {
			return slot{}, false
		}
		if found.pattern[offset] = char; char != 0 {
			found.crossingCount++
		}
	}
	return found, true
}

func (s *slot) findFirstCrossing() int {
	return slices.IndexFunc(s.pattern[:], func(char rune) bool { return char != 0 })
}

// matchesPattern reports whether idiom has each character of pattern that is not zero.
func matchesPattern(idiom, pattern pool.Idiom) bool {
	for offset, char := range pattern {
		if char != 0 && char != idiom[offset] {
			return false
		}
	}
	return true
}

func (c *canvas) hasIdiom(idiom pool.Idiom) bool {
	return slices.ContainsFunc(c.entries, func(entry Entry) bool { return entry.Idiom == idiom })
}

// isRepetitive reports whether idiom shares two characters with one entry, or one character with two.
func (c *canvas) isRepetitive(idiom pool.Idiom) bool {
	var entryCounts [dictionary.Length]int
	for i := range c.entries {
		sharedCount := 0
		for offset, char := range idiom {
			if slices.Contains(c.entries[i].Idiom[:], char) && slices.Index(idiom[:], char) == offset {
				sharedCount++
				entryCounts[offset]++
			}
		}
		if sharedCount > 1 {
			return true
		}
	}
	return slices.Max(entryCounts[:]) > 1
}

// agreesInTraditional reports whether entry also crosses the layout in Traditional characters, where 发 is 發 or 髮.
func (c *canvas) agreesInTraditional(entry Entry) bool {
	getForm := func(of Entry, offset int) rune {
		return []rune(dictionary.DescribeText(of.Idiom.String()).Traditional)[offset]
	}
	for _, other := range c.entries {
		for offset, cell := range entry.ListCells() {
			if otherOffset := other.FindOffset(cell); otherOffset >= 0 && getForm(entry, offset) != getForm(other, otherOffset) {
				return false
			}
		}
	}
	return true
}
