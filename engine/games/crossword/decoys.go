package crossword

import (
	_ "embed" // the look-alikes
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/games/prng"
)

// lookAlikesText is model-written groups of characters with similar shapes, separated by white space.
// Changing it changes the decoys of Hard puzzles.
//
//go:embed data/look-alikes.txt
var lookAlikesText string

var loadLookAlikes = sync.OnceValue(func() map[rune][]rune {
	groups := map[rune][]rune{}
	for group := range strings.FieldsSeq(lookAlikesText) {
		chars := []rune(group)
		for _, char := range chars {
			groups[char] = append(groups[char], chars...)
		}
	}
	return groups
})

// chooseDecoys returns a look-alike for each of at most maxCount blank cells. None is in the grid.
func (g *Grid) chooseDecoys(maxCount int, source *prng.Source) (decoys []rune) {
	isUsed := map[rune]bool{}
	for _, cell := range g.Cells {
		isUsed[g.Solution[cell]] = true
	}
	cells := slices.Clone(g.Cells)
	prng.ShuffleItems(source, cells)
	for _, cell := range cells {
		if len(decoys) == maxCount || g.Given[cell] {
			continue
		}
		if candidates := slices.DeleteFunc(slices.Clone(loadLookAlikes()[g.Solution[cell]]), func(char rune) bool { return isUsed[char] }); len(candidates) > 0 {
			decoy := prng.DrawItem(source, candidates)
			decoys, isUsed[decoy] = append(decoys, decoy), true
		}
	}
	return decoys
}
