package lists

import (
	"iter"
	"math/bits"
	"strings"
	"sync"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
)

// resolution is the entry that a spelling stands for.
type resolution struct {
	entry      *dictionary.Entry
	isMisspelt bool
}

// spellingIndex finds spellings in either script, whole or inside other text.
type spellingIndex struct {
	resolutions map[string]resolution
	// lengthMasks has, for the first two characters of a spelling, a bit for each length in characters.
	lengthMasks map[[2]rune]uint32
}

var loadSpellingIndex = sync.OnceValue(func() *spellingIndex {
	index := &spellingIndex{make(map[string]resolution, 2*dictionary.CountEntries()), make(map[[2]rune]uint32, dictionary.CountEntries())}
	// The first spelling wins: Simplified over Traditional, then the better rank.
	for _, isTraditional := range []bool{false, true} {
		for entryIndex := range dictionary.CountEntries() {
			entry := dictionary.GetEntryAt(entryIndex)
			spelling := entry.Text
			if isTraditional {
				spelling = entry.Traditional
			}
			if index.addSpelling(spelling, resolution{entry: entry}); entry.IsSaying {
				index.addSpelling(strings.ReplaceAll(spelling, clauseSeparator, ""), resolution{entry: entry})
			}
		}
	}
	for misspelling, correction := range dictionary.GetMisspellings() {
		index.addSpelling(misspelling, resolution{dictionary.FindEntry(correction), true})
	}
	return index
})

func (x *spellingIndex) addSpelling(spelling string, result resolution) {
	if _, exists := x.resolutions[spelling]; !exists {
		first, size := utf8.DecodeRuneInString(spelling)
		second, _ := utf8.DecodeRuneInString(spelling[size:])
		x.resolutions[spelling] = result
		x.lengthMasks[[2]rune{first, second}] |= 1 << utf8.RuneCountInString(spelling)
	}
}

// occurrence is a spelling at a range of byte offsets.
type occurrence struct {
	resolution
	start, end int
}

// findOccurrences yields the longest spellings in text that do not overlap, from left to right.
func (x *spellingIndex) findOccurrences(text string) iter.Seq[occurrence] {
	return func(yield func(occurrence) bool) {
		for start := 0; start < len(text); {
			first, size := utf8.DecodeRuneInString(text[start:])
			match := occurrence{start: start, end: start + size}
			if isHan(first) {
				second, _ := utf8.DecodeRuneInString(text[start+size:])
				mask := x.lengthMasks[[2]rune{first, second}]
				for length, end := 1, start; length < bits.Len32(mask) && end < len(text); length++ {
					_, size := utf8.DecodeRuneInString(text[end:])
					if end += size; mask&(1<<length) != 0 {
						if result, exists := x.resolutions[text[start:end]]; exists {
							match.resolution, match.end = result, end
						}
					}
				}
			}
			if start = match.end; match.entry != nil && !yield(match) {
				return
			}
		}
	}
}

func (x *spellingIndex) hasOccurrence(text string) bool {
	for range x.findOccurrences(text) {
		return true
	}
	return false
}
