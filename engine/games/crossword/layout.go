package crossword

import (
	"slices"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
)

// lexicon is idioms indexed by the character at each offset.
type lexicon struct {
	idioms []pool.Idiom
	// indexes lists ascending indexes in idioms, keyed by getIndexKey.
	indexes map[int32][]int32
}

func getIndexKey(char rune, offset int) int32 { return char*dictionary.Length + int32(offset) }

func newLexicon(idioms []pool.Idiom) *lexicon {
	words := &lexicon{idioms, make(map[int32][]int32, 2*len(idioms))}
	for index, idiom := range idioms {
		for offset, char := range idiom {
			key := getIndexKey(char, offset)
			words.indexes[key] = append(words.indexes[key], int32(index))
		}
	}
	return words
}

var loadWellKnown = sync.OnceValue(func() *lexicon { return newLexicon(pool.ListIdioms()[:pool.WellKnownCount]) })

// limitTo returns the lexicon of the first count idioms.
func (l *lexicon) limitTo(count int) *lexicon { return &lexicon{l.idioms[:count], l.indexes} }

// placement is an entry that fits the canvas. One of lower cost is preferred.
type placement struct {
	Entry
	cost int
}

// The terms of a placement's cost, in cells of bounding box.
const (
	extraCrossingBonus = 40
	costJitter         = 16
)

// listPlacements returns the ways to add an idiom of words that predicate accepts, lowest cost first.
// A slot offers at most maxPerSlot idioms, so that 不 and 一 do not cross more often than other characters.
func (c *canvas) listPlacements(words *lexicon, source *prng.Source, maxPerSlot int, predicate func(pool.Idiom) bool) (placements []placement) {
	for _, slot := range c.listSlots() {
		offset := slot.findFirstCrossing()
		indexes := words.indexes[getIndexKey(slot.pattern[offset], offset)]
		count, _ := slices.BinarySearch(indexes, int32(len(words.idioms)))
		start, foundCount := source.DrawInt(count), 0
		for i := 0; i < count && foundCount < maxPerSlot; i++ {
			if idiom := words.idioms[indexes[(start+i)%count]]; matchesPattern(idiom, slot.pattern) && !c.hasIdiom(idiom) && predicate(idiom) {
				cost := slot.area - extraCrossingBonus*slot.crossingCount + source.DrawInt(costJitter)
				placements = append(placements, placement{Entry{Idiom: idiom, Start: slot.start, Direction: slot.direction}, cost})
				foundCount++
			}
		}
	}
	slices.SortStableFunc(placements, func(a, b placement) int { return a.cost - b.cost })
	return placements
}

// addIdiom adds the best placement of an idiom of words that predicate accepts, and reports whether there is one.
func (c *canvas) addIdiom(words *lexicon, source *prng.Source, predicate func(pool.Idiom) bool) bool {
	for _, candidate := range c.listPlacements(words, source, 1, predicate) {
		if c.agreesInTraditional(candidate.Entry) {
			c.pushEntry(candidate.Entry)
			return true
		}
	}
	return false
}

// addFiller adds an idiom of words that does not repeat the layout's characters.
func (c *canvas) addFiller(words *lexicon, source *prng.Source) bool {
	return c.addIdiom(words, source, func(idiom pool.Idiom) bool { return !c.isRepetitive(idiom) })
}

// startCanvas returns a canvas that holds one of words.
func startCanvas(maxRowCount, maxColumnCount int, words *lexicon, source *prng.Source) *canvas {
	c := &canvas{maxRowCount: maxRowCount, maxColumnCount: maxColumnCount}
	c.pushEntry(Entry{
		Idiom: prng.DrawItem(source, words.idioms), Start: Cell{canvasSize/2 - 2, canvasSize/2 - 2},
		Direction: prng.DrawItem(source, []Direction{Across, Down}),
	})
	return c
}

// generateLayout returns a connected layout of the size that profile requires.
func generateLayout(profile *levelProfile, source *prng.Source) []Entry {
	words := loadWellKnown().limitTo(profile.poolSize)
	targetCount := profile.minIdiomCount + source.DrawInt(profile.maxIdiomCount-profile.minIdiomCount+1)
	for {
		c := startCanvas(profile.maxRowCount, profile.maxColumnCount, words, source)
		for len(c.entries) < targetCount {
			if !c.addFiller(words, source) {
				break
			}
		}
		if len(c.entries) >= profile.minIdiomCount {
			return c.entries
		}
	}
}
