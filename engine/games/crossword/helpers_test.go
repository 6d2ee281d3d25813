package crossword

import (
	"maps"
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
)

func listIdiomTexts(grid *Grid) (texts []string) {
	for _, entry := range grid.Entries {
		texts = append(texts, entry.Idiom.String())
	}
	return texts
}

// listRuns reads every run of two or more adjacent cells from the solution.
func listRuns(grid *Grid) (runs []string) {
	for _, cell := range grid.Cells {
		for _, direction := range directions {
			var run []rune
			for next := cell; grid.Solution[next] != 0; next = next.addOffset(direction, 1) {
				run = append(run, grid.Solution[next])
			}
			if len(run) > 1 && grid.Solution[cell.addOffset(direction, -1)] == 0 {
				runs = append(runs, string(run))
			}
		}
	}
	return runs
}

// countSolutions is independent of the package's solver: it tries every valid guess and uses each key once.
func countSolutions(grid *Grid) int {
	filled := map[Cell]rune{}
	alphabet := string(grid.Keys)
	for cell := range grid.Given {
		filled[cell], alphabet = grid.Solution[cell], alphabet+string(grid.Solution[cell])
	}
	idioms := map[pool.Idiom]bool{}
	for _, entry := range grid.Entries {
		idioms[entry.Idiom] = true
	}
	for i := range dictionary.ListEntries() {
		if entry := &dictionary.ListEntries()[i]; strings.ContainsRune(alphabet, entry.Chars[0]) && strings.Trim(entry.Text, alphabet) == "" {
			idioms[entry.Chars] = true
		}
	}
	var countFrom func(entries []Entry, filled map[Cell]rune, keys []rune) int
	countFrom = func(entries []Entry, filled map[Cell]rune, keys []rune) (count int) {
		if len(entries) == 0 {
			return 1
		}
		for idiom := range idioms {
			nextFilled, nextKeys, fits := maps.Clone(filled), slices.Clone(keys), true
			for offset, cell := range entries[0].ListCells() {
				if index := slices.Index(nextKeys, idiom[offset]); nextFilled[cell] == 0 && index >= 0 {
					nextFilled[cell], nextKeys = idiom[offset], slices.Delete(nextKeys, index, index+1)
				}
				fits = fits && nextFilled[cell] == idiom[offset]
			}
			if fits {
				count += countFrom(entries[1:], nextFilled, nextKeys)
			}
		}
		return count
	}
	return countFrom(grid.Entries, filled, grid.Keys)
}

func assertValidGrid(t assert.TestingT, grid *Grid) {
	idioms := listIdiomTexts(grid)
	assert.True(t, isValidLayout(grid.Entries), idioms)
	assert.ElementsMatch(t, idioms, listRuns(grid))
	assert.Equal(t, 1, countSolutions(grid), idioms)
}
