package worksheet

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

func (b *builder) buildMissingCharacters(entries []*dictionary.Entry) section {
	return b.buildCellSection(entries, 30, b.Style, func(entry *dictionary.Entry) uint64 { return selectBlanks(b.random, entry) })
}

func (b *builder) buildWriting(entries []*dictionary.Entry) section {
	style := b.Style
	if style == pinyin.Hidden {
		if style = pinyin.Marks; b.Standard == guess.Taiwan {
			style = pinyin.Zhuyin
		}
	}
	// A syllable that is unknown cannot be a prompt.
	entries = b.selectUsable(Writing, entries, func(entry *dictionary.Entry) bool {
		return !slices.ContainsFunc(entry.GetSyllablesIn(b.Standard), func(syllable pinyin.Syllable) bool { return !pinyin.IsWellFormed(syllable.String()) })
	})
	return b.buildCellSection(entries, 34, style, func(*dictionary.Entry) uint64 { return ^uint64(0) })
}

// buildCellSection returns each entry in cells of side. getBlankMask has a bit set for the index of each empty cell.
func (b *builder) buildCellSection(entries []*dictionary.Entry, side float64, style pinyin.Style, getBlankMask func(*dictionary.Entry) uint64) section {
	var items []box
	var answers []string
	// Sayings go last, so that the idioms stay in columns.
	slices.SortStableFunc(entries, func(x, y *dictionary.Entry) int {
		return max(len([]rune(x.Text)), dictionary.Length) - max(len([]rune(y.Text)), dictionary.Length)
	})
	for index, entry := range entries {
		blankMask := getBlankMask(entry)
		items = append(items, b.addNumber(index, b.newCellRow(b.listCharacters(entry), func(index int) bool { return blankMask>>index&1 == 1 }, side, style)))
		answers = append(answers, b.FormatHeadword(entry))
	}
	sample := b.newCellRow(slices.Repeat([]character{{isHan: true}}, dictionary.Length), func(int) bool { return true }, side, style)
	return section{wrapGrid(b.contentWidth, numberWidth+sample.width, items), b.listAnswerRows(answers), 12}
}

// selectBlanks returns a mask of the indexes of the characters to hide. For an idiom that is two, or
// one if that leaves fewer other idioms that fit. For other text it is a third of the characters.
func selectBlanks(random *rand.Rand, entry *dictionary.Entry) (blankMask uint64) {
	chars := []rune(entry.Text)
	if len(chars) != dictionary.Length {
		indexes := slices.DeleteFunc(random.Perm(len(chars)), func(index int) bool { return !dictionary.IsHan(chars[index]) })
		for _, index := range indexes[:(len(indexes)+2)/3] {
			blankMask |= 1 << index
		}
		return blankMask
	}
	masks := append(shuffleItems(random, []uint64{0b0101, 0b1010, 0b0110, 0b1001}), shuffleItems(random, []uint64{1, 2, 4, 8})...)
	var alternativeCounts [1 << dictionary.Length]int
	candidates := dictionary.ListEntries()
	for candidateIndex := range candidates {
		var differenceMask uint64
		for index, char := range &candidates[candidateIndex].Chars {
			if char != chars[index] {
				differenceMask |= 1 << index
			}
		}
		if differenceMask == 0 || bits.OnesCount64(differenceMask) > 2 {
			continue
		}
		for _, mask := range masks {
			if differenceMask&^mask == 0 {
				alternativeCounts[mask]++
			}
		}
	}
	return slices.MinFunc(masks, func(x, y uint64) int { return alternativeCounts[x] - alternativeCounts[y] })
}
