package crossword

import (
	"cmp"
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
)

// levelProfile is how a level is dealt. Changing a value changes every puzzle of the level.
type levelProfile struct {
	poolSize                     int
	minIdiomCount, maxIdiomCount int
	maxRowCount, maxColumnCount  int
	// givenPercent is the share of the cells that is given, unless uniqueness needs more.
	givenPercent int
	// minEntryGivens is the least number of givens in an entry.
	minEntryGivens int
	maxDecoyCount  int
	// maxKeyCount fills whole rows of a phone's keyboard. It and the bounds of Grid.MeasureDifficulty do not apply to a list.
	maxKeyCount                  int
	minDifficulty, maxDifficulty int
}

var profiles = map[guess.Level]*levelProfile{
	guess.Learner: {
		poolSize: pool.LearnerCount, minIdiomCount: 6, maxIdiomCount: 7, maxRowCount: 7, maxColumnCount: 7,
		givenPercent: 50, minEntryGivens: 2, maxKeyCount: 12, minDifficulty: 70, maxDifficulty: 140,
	},
	guess.Normal: {
		poolSize: pool.EverydayCount, minIdiomCount: 8, maxIdiomCount: 10, maxRowCount: 7, maxColumnCount: 8,
		givenPercent: 40, minEntryGivens: 1, maxKeyCount: 16, minDifficulty: 210, maxDifficulty: 340,
	},
	guess.Hard: {
		poolSize: pool.WellKnownCount, minIdiomCount: 10, maxIdiomCount: MaxIdiomCount, maxRowCount: 8, maxColumnCount: 8,
		givenPercent: 25, maxDecoyCount: 6, maxKeyCount: 32, minDifficulty: 460, maxDifficulty: 720,
	},
}

func getProfile(level guess.Level) *levelProfile {
	return cmp.Or(profiles[level], profiles[guess.Normal])
}

// dealSeed returns the puzzle of a seed at a level.
func dealSeed(seed uint64, level guess.Level) *Grid {
	profile, source := getProfile(level), new(prng.Source(seed<<32^dictionary.HashText(string(level))))
	for {
		grid := newGrid(generateLayout(profile, source))
		// Each layout has its own stream, so that a new valid guess affects only the grids that it fits.
		grid.chooseGivens(profile, new(prng.Source(source.DrawUint64())))
		difficulty := grid.MeasureDifficulty()
		if profile.minDifficulty <= difficulty && difficulty <= profile.maxDifficulty && len(grid.Keys) <= profile.maxKeyCount && !grid.hasGivenEntry() {
			return grid
		}
	}
}

// maxGivenAttempts bounds the search for givens that leave a blank in every entry of a fixed layout.
const maxGivenAttempts = 20

// dealLayout returns the puzzle of a fixed layout at a level.
func dealLayout(entries []Entry, level guess.Level) *Grid {
	grid := newGrid(entries)
	source := new(prng.Source(dictionary.HashText(formatLayoutID(grid.Entries))))
	for range maxGivenAttempts {
		if grid.chooseGivens(getProfile(level), source); !grid.hasGivenEntry() {
			break
		}
	}
	return grid
}

func (g *Grid) hasGivenEntry() bool {
	return slices.ContainsFunc(g.Entries, func(entry Entry) bool { return countBlanks(entry, g.Given) == 0 })
}

// chooseGivens sets Given and Keys so that the grid has exactly one solution.
func (g *Grid) chooseGivens(profile *levelProfile, source *prng.Source) {
	const minEntryBlanks = 2
	g.Given = map[Cell]bool{}
	// Crossings come last: a blank there makes one idiom help with the next.
	cells := slices.Clone(g.Cells)
	prng.ShuffleItems(source, cells)
	slices.SortStableFunc(cells, func(a, b Cell) int { return len(g.ListEntriesAt(a)) - len(g.ListEntriesAt(b)) })
	// Each pass gives an entry one more character, which spreads the givens evenly.
	for givenCount := range dictionary.Length - minEntryBlanks {
		for _, cell := range cells {
			leastBlanks, mostBlanks := dictionary.Length, 0
			for _, index := range g.ListEntriesAt(cell) {
				blankCount := countBlanks(g.Entries[index], g.Given)
				leastBlanks, mostBlanks = min(leastBlanks, blankCount), max(mostBlanks, blankCount)
			}
			isNeeded := givenCount < profile.minEntryGivens || 100*len(g.Given) < profile.givenPercent*len(cells)
			if isNeeded && mostBlanks == dictionary.Length-givenCount && leastBlanks > minEntryBlanks {
				g.Given[cell] = true
			}
		}
	}
	decoys := g.chooseDecoys(profile.maxDecoyCount, source)
	idioms := g.listSpelledIdioms(decoys)
	for {
		g.Keys = slices.Clone(decoys)
		for _, cell := range g.Cells {
			if !g.Given[cell] {
				g.Keys = append(g.Keys, g.Solution[cell])
			}
		}
		cell, char, isAmbiguous := g.findAmbiguity(idioms)
		if !isAmbiguous {
			break
		}
		if index := slices.Index(decoys, char); index >= 0 {
			decoys = slices.Delete(decoys, index, index+1)
		} else {
			g.Given[cell] = true
		}
	}
	prng.ShuffleItems(source, g.Keys)
}
