package crossword

import (
	"maps"
	"math/bits"
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
)

// MeasureDifficulty returns the effort of a player who always solves the easiest entry next.
// An entry costs its blanks at that moment, squared, times the bit length of its rank: recalling an idiom
// from one character is far harder than from two, and a crossing that is already solved helps.
func (g *Grid) MeasureDifficulty() (total int) {
	known, remaining := maps.Clone(g.Given), slices.Clone(g.Entries)
	computeCost := func(entry Entry) int {
		blankCount := countBlanks(entry, known)
		return blankCount * blankCount * bits.Len(uint(getRank(entry.Idiom)))
	}
	for len(remaining) > 0 {
		easiest := slices.MinFunc(remaining, func(a, b Entry) int { return computeCost(a) - computeCost(b) })
		total += computeCost(easiest)
		markCells(easiest, known)
		remaining = slices.DeleteFunc(remaining, func(entry Entry) bool { return entry == easiest })
	}
	return total
}

// getRank returns an idiom's position in the pool from 1, or the pool's size if it is not well known.
func getRank(idiom pool.Idiom) int {
	words := loadWellKnown()
	for _, index := range words.indexes[getIndexKey(idiom[dictionary.Length-1], dictionary.Length-1)] {
		if words.idioms[index] == idiom {
			return int(index) + 1
		}
	}
	return len(pool.ListIdioms())
}
