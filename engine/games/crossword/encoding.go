package crossword

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
)

// An ID is also its puzzle's answer. seedPrefix precedes a seed, and layoutPrefix a whole layout.
const (
	seedPrefix, layoutPrefix = "cw-", "cl-"
	seedWidth, positionWidth = 5, 2
	seedCount                = 61 * 61 * 61 * 61 * 61
)

var directions = []Direction{Across, Down}

func formatSeedID(seed uint64) string {
	return seedPrefix + pool.FormatNumber(seed%seedCount, seedWidth)
}

func parseSeedID(id string) (uint64, bool) {
	digits, hasPrefix := strings.CutPrefix(id, seedPrefix)
	seed, rest, ok := pool.CutNumber(digits, seedWidth)
	return seed, hasPrefix && ok && rest == ""
}

func formatLayoutID(entries []Entry) string {
	var id strings.Builder
	id.WriteString(layoutPrefix)
	for _, entry := range entries {
		position := (entry.Start.Row*MaxGridSize+entry.Start.Column)*len(directions) + slices.Index(directions, entry.Direction)
		id.WriteString(entry.Idiom.FormatID() + pool.FormatNumber(uint64(position), positionWidth))
	}
	return id.String()
}

func parseLayoutID(id string) (entries []Entry, ok bool) {
	rest, ok := strings.CutPrefix(id, layoutPrefix)
	for ok && rest != "" && len(entries) <= MaxIdiomCount {
		var idiom pool.Idiom
		var position uint64
		if idiom, rest, ok = pool.CutIdiom(rest); ok {
			position, rest, ok = pool.CutNumber(rest, positionWidth)
		}
		cellIndex := int(position) / len(directions)
		entries = append(entries, Entry{Idiom: idiom, Start: Cell{cellIndex / MaxGridSize, cellIndex % MaxGridSize}, Direction: directions[int(position)%len(directions)]})
	}
	return entries, ok && isValidLayout(entries)
}

// isValidLayout reports whether entries are distinct, in range and connected, agree where they cross, and touch nowhere else.
func isValidLayout(entries []Entry) bool {
	if len(entries) < MinIdiomCount || len(entries) > MaxIdiomCount {
		return false
	}
	var c canvas
	remaining := slices.Clone(entries)
	for i := range remaining {
		start := &remaining[i].Start
		if end := start.addOffset(remaining[i].Direction, dictionary.Length-1); min(start.Row, start.Column) < 0 || max(start.Row, start.Column, end.Row, end.Column) >= MaxGridSize {
			return false
		}
		// findSlot reads the neighbours of every cell.
		*start = Cell{start.Row + 1, start.Column + 1}
	}
	// Entries that run side by side never occur, so any order in which each crosses an earlier one rebuilds the layout.
	for len(remaining) > 0 {
		index := slices.IndexFunc(remaining, func(entry Entry) bool {
			found, ok := c.findSlot(entry.Start, entry.Direction)
			return len(c.entries) == 0 || ok && found.crossingCount > 0 && matchesPattern(entry.Idiom, found.pattern) && !c.hasIdiom(entry.Idiom)
		})
		if index < 0 {
			return false
		}
		c.pushEntry(remaining[index])
		remaining = slices.Delete(remaining, index, index+1)
	}
	return true
}

// blankMark stands for a cell that is not given in the pattern of a stored entry.
const blankMark = '_'

// formatClues returns Puzzle.Clues: "画蛇添足 0 3 across 画__足" for each entry.
func (g *Grid) formatClues() (clues []string) {
	for _, entry := range g.Entries {
		pattern := entry.Idiom
		for offset, cell := range entry.ListCells() {
			if !g.Given[cell] {
				pattern[offset] = blankMark
			}
		}
		clues = append(clues, fmt.Sprint(entry.Idiom, " ", entry.Start.Row, " ", entry.Start.Column, " ", entry.Direction, " ", pattern))
	}
	return clues
}

// DecodeGrid returns the grid that a puzzle stores. It omits a malformed entry.
func DecodeGrid(puzzle *guess.Puzzle) *Grid {
	var entries []Entry
	given := map[Cell]bool{}
	for _, clue := range puzzle.Clues {
		fields := strings.Fields(clue)
		if len(fields) != 5 {
			continue
		}
		idiom, isIdiom := pool.ParseIdiom(fields[0])
		row, rowErr := strconv.Atoi(fields[1])
		column, columnErr := strconv.Atoi(fields[2])
		entry, pattern := Entry{Idiom: idiom, Start: Cell{row, column}, Direction: Direction(fields[3])}, []rune(fields[4])
		if !isIdiom || rowErr != nil || columnErr != nil || !slices.Contains(directions, entry.Direction) || len(pattern) != len(idiom) {
			continue
		}
		for offset, cell := range entry.ListCells() {
			if pattern[offset] != blankMark {
				given[cell] = true
			}
		}
		entries = append(entries, entry)
	}
	grid := newGrid(entries)
	grid.Given, grid.Keys = given, []rune(puzzle.Keys)
	return grid
}
