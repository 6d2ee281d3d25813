package crossword

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
)

// listSpelledIdioms returns the grid's own idioms, and every valid guess that its characters and extraChars spell.
func (g *Grid) listSpelledIdioms(extraChars []rune) (idioms []pool.Idiom) {
	chars := slices.Clone(extraChars)
	for _, entry := range g.Entries {
		idioms, chars = append(idioms, entry.Idiom), append(chars, entry.Idiom[:]...)
	}
	for _, entry := range dictionary.ListSpelledEntries(string(chars)) {
		if !slices.Contains(idioms[:len(g.Entries)], entry.Chars) {
			idioms = append(idioms, entry.Chars)
		}
	}
	return idioms
}

// solver searches exhaustively for a second way to fill a grid. It lets a key be used any number
// of times, so a grid that it proves unique is also unique when each key is used once.
type solver struct {
	grid *Grid
	// candidates has, for each entry, the idioms that agree with its givens and are otherwise on the keys.
	candidates [][]pool.Idiom
	filled     [MaxGridSize][MaxGridSize]rune
}

// findAmbiguity returns a cell in which another solution, made of idioms, differs from the grid's own,
// with the character that it has there. It reports false if there is no other solution.
func (g *Grid) findAmbiguity(idioms []pool.Idiom) (cell Cell, char rune, isAmbiguous bool) {
	s := solver{grid: g}
	for _, entry := range g.Entries {
		s.candidates = append(s.candidates, slices.DeleteFunc(slices.Clone(idioms), func(idiom pool.Idiom) bool {
			for offset, cell := range entry.ListCells() {
				if g.Given[cell] && idiom[offset] != g.Solution[cell] || !g.Given[cell] && !slices.Contains(g.Keys, idiom[offset]) {
					return true
				}
			}
			return false
		}))
	}
	if !s.fillFrom(0, false) {
		return Cell{}, 0, false
	}
	cell = g.Cells[slices.IndexFunc(g.Cells, func(cell Cell) bool { return s.filled[cell.Row][cell.Column] != g.Solution[cell] })]
	return cell, s.filled[cell.Row][cell.Column], true
}

// fillFrom fills the entries from index on, and reports whether that completes a different solution.
func (s *solver) fillFrom(index int, isDifferent bool) bool {
	if index == len(s.candidates) {
		return isDifferent
	}
	entry := s.grid.Entries[index]
	cells := entry.ListCells()
	var previous pool.Idiom
	for offset, cell := range cells {
		previous[offset] = s.filled[cell.Row][cell.Column]
	}
	writeChars := func(chars pool.Idiom) {
		for offset, cell := range cells {
			s.filled[cell.Row][cell.Column] = chars[offset]
		}
	}
	for _, idiom := range s.candidates[index] {
		if !matchesPattern(idiom, previous) {
			continue
		}
		if writeChars(idiom); s.fillFrom(index+1, isDifferent || idiom != entry.Idiom) {
			return true
		}
	}
	writeChars(previous)
	return false
}
