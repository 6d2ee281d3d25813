package crossword

import (
	"cmp"
	"slices"

	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
)

// The number of idioms in any crossword.
const (
	MinIdiomCount = 6
	MaxIdiomCount = 14
)

// ListOptions controls BuildFromList. The zero value suits a phone at level Normal.
type ListOptions struct {
	// Level decides the givens and the decoys.
	Level guess.Level
	// Seed selects one of the list's many crosswords.
	Seed uint64
	// MaxRowCount and MaxColumnCount are raised to 8, and lowered to MaxGridSize.
	MaxRowCount, MaxColumnCount int
}

// ListCrossword is the result of BuildFromList.
type ListCrossword struct {
	*Grid
	// Omitted is the list's items that are not in the grid, in list order: those that are not
	// four Chinese characters, and those that did not fit. It can be passed to BuildFromList again.
	Omitted []string
	// Fillers is the well-known idioms that were added where the list does not cross.
	Fillers []string
}

// The bounds of the search for a list's layout.
const (
	listAttemptCount  = 100
	maxListAttempts   = 1000
	maxBridgesPerSlot = 3
	phoneGridSize     = 8
)

// BuildFromList makes a crossword, with exactly one solution, of as many idioms of a list as fit.
// They are in Simplified characters, and need not be in the dictionary. The result depends only on the
// arguments. It returns a guess.Refusal with reason NoCrossing if no idiom of the list can be crossed.
func BuildFromList(idioms []string, options ListOptions) (ListCrossword, error) {
	var listed []pool.Idiom
	isListed := map[pool.Idiom]bool{}
	for _, text := range idioms {
		if idiom, ok := pool.ParseIdiom(text); ok && !isListed[idiom] {
			listed, isListed[idiom] = append(listed, idiom), true
		}
	}
	entries := generateListLayout(listed, isListed, options)
	if entries == nil {
		return ListCrossword{}, guess.Refusal{Reason: NoCrossing}
	}
	result, isReported := ListCrossword{Grid: dealLayout(entries, options.Level)}, map[string]bool{}
	for _, entry := range result.Entries {
		if isReported[entry.Idiom.String()] = true; !isListed[entry.Idiom] {
			result.Fillers = append(result.Fillers, entry.Idiom.String())
		}
	}
	for _, text := range idioms {
		if !isReported[text] {
			result.Omitted, isReported[text] = append(result.Omitted, text), true
		}
	}
	return result, nil
}

// listBuilder grows one layout from a list.
type listBuilder struct {
	*canvas
	listed, fillers *lexicon
	isListed        map[pool.Idiom]bool
	source          *prng.Source
}

// generateListLayout returns the layout with the most listed idioms and then the fewest fillers, or nil.
func generateListLayout(listed []pool.Idiom, isListed map[pool.Idiom]bool, options ListOptions) (best []Entry) {
	if len(listed) == 0 {
		return nil
	}
	clampSize := func(size int) int { return min(max(size, phoneGridSize), MaxGridSize) }
	builder := listBuilder{listed: newLexicon(listed), fillers: loadWellKnown(), isListed: isListed, source: new(prng.Source(options.Seed))}
	bestListedCount := 0
	for attempt := 0; attempt < listAttemptCount || best == nil && attempt < maxListAttempts; attempt++ {
		builder.canvas = startCanvas(clampSize(options.MaxRowCount), clampSize(options.MaxColumnCount), builder.listed, builder.source)
		builder.growLayout()
		if listedCount := builder.countListed(); len(builder.entries) >= MinIdiomCount && cmp.Or(listedCount-bestListedCount, len(best)-len(builder.entries)) > 0 {
			best, bestListedCount = builder.entries, listedCount
		}
		if bestListedCount == min(len(listed), MaxIdiomCount) && len(best) == max(bestListedCount, MinIdiomCount) {
			break
		}
	}
	return best
}

func (b *listBuilder) countListed() (count int) {
	for _, entry := range b.entries {
		if b.isListed[entry.Idiom] {
			count++
		}
	}
	return count
}

func (b *listBuilder) addListed() bool {
	return b.addIdiom(b.listed, b.source, func(pool.Idiom) bool { return true })
}

func (b *listBuilder) growLayout() {
	for len(b.entries) < MaxIdiomCount && b.countListed() < len(b.listed.idioms) {
		if !b.addListed() && !b.addBridge() && !b.addFiller(b.fillers, b.source) {
			break
		}
	}
	// A filler with one crossing connects nothing.
	for index := len(b.entries) - 1; index >= 0; index-- {
		if entry := b.entries[index]; !b.isListed[entry.Idiom] && b.countCrossings(entry) == 1 {
			b.removeEntry(index)
		}
	}
	for len(b.entries) < MinIdiomCount {
		if !b.addFiller(b.fillers.limitTo(pool.LearnerCount), b.source) && !b.addFiller(b.fillers, b.source) {
			break
		}
	}
}

// addBridge adds a filler and a listed idiom that crosses it, and reports whether it found such a pair.
func (b *listBuilder) addBridge() bool {
	if len(b.entries)+2 > MaxIdiomCount {
		return false
	}
	isNeeded := map[rune]bool{}
	for _, idiom := range b.listed.idioms {
		if !b.hasIdiom(idiom) {
			for _, char := range idiom {
				isNeeded[char] = true
			}
		}
	}
	isBridge := func(idiom pool.Idiom) bool {
		return slices.ContainsFunc(idiom[:], func(char rune) bool { return isNeeded[char] })
	}
	for _, bridge := range b.listPlacements(b.fillers, b.source, maxBridgesPerSlot, isBridge) {
		if !b.agreesInTraditional(bridge.Entry) {
			continue
		}
		if b.pushEntry(bridge.Entry); b.addListed() {
			return true
		}
		b.removeEntry(len(b.entries) - 1)
	}
	return false
}
