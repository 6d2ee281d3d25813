package search

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

const (
	maxSuggestionCount = 5
	// minSuggestionLetters keeps short English words from being corrected to pinyin.
	minSuggestionLetters = 8
	// noSuggestion is the cost of a candidate that is too far from the query.
	noSuggestion = 1 << 8
)

// confusionReplacer merges the sounds that learners and southern speakers confuse.
var confusionReplacer = strings.NewReplacer("zh", "z", "ch", "c", "sh", "s", "ng", "n", "l", "n", "v", "u")

func foldConfusions(letters string) string { return confusionReplacer.Replace(letters) }

// FindNearMisses returns the entries that text, in characters or as a reading, may be a mistake for.
func FindNearMisses(text string) []*dictionary.Entry {
	if len(text) > maxQueryBytes {
		return nil
	}
	return Filter{}.collectEntries(loadCandidates().findNearMisses(parsePattern(text, "")))
}

// findNearMisses returns the indexes of the entries that p may be a mistake for, likeliest first.
func (x *candidateIndex) findNearMisses(p pattern) []int {
	computeCost := x.newCostFunction(p)
	if computeCost == nil {
		return nil
	}
	var byCost [4][]int
	for index := range x.countCandidates() {
		if cost := computeCost(x.getCandidate(index)); cost < len(byCost) && len(byCost[cost]) < maxSuggestionCount {
			byCost[cost] = append(byCost[cost], index)
		}
	}
	indexes := slices.Concat(byCost[:]...)
	return indexes[:min(len(indexes), maxSuggestionCount)]
}

// newCostFunction returns nil unless p is all characters or all pinyin, and long enough to correct.
func (x *candidateIndex) newCostFunction(p pattern) func(candidate) int {
	var letters []byte
	var readings []string
	for _, typed := range p {
		switch {
		case typed.isCharacter():
			simplified := typed.chars[len(typed.chars)-1]
			readings = append(readings, foldConfusions(pinyin.FoldLetters(dictionary.GetCharacter(simplified).Reading)))
		case typed.isLetter():
			letters = append(letters, typed.letter)
		}
	}
	switch {
	case len(readings) == len(p) && len(p) >= dictionary.Length-1:
		return func(c candidate) int { return x.computeSpellingCost(p, readings, c) }
	case len(letters) == len(p) && len(p) >= minSuggestionLetters:
		typed := foldConfusions(string(letters))
		var buffer []byte
		return func(c candidate) int {
			// With one edit, the first syllable or the last is intact.
			if first, last := &x.syllables[c[0].mainland], &x.syllables[c[len(c)-1].mainland]; typed[0] < firstZhuyinLetter &&
				!strings.HasPrefix(typed, first.fuzzyLetters) && !strings.HasSuffix(typed, last.fuzzyLetters) {
				return noSuggestion
			}
			buffer = buffer[:0]
			for _, position := range c {
				if s := &x.syllables[position.mainland]; typed[0] >= firstZhuyinLetter {
					buffer = append(buffer, s.zhuyin...)
				} else {
					buffer = append(buffer, s.fuzzyLetters...)
				}
			}
			return computeEditCost(len(typed), len(buffer), func(i, j int) bool { return typed[i] == buffer[j] })
		}
	}
	return nil
}

// computeSpellingCost is lowest where every wrong character of p is a homophone of the right one.
func (x *candidateIndex) computeSpellingCost(p pattern, readings []string, c candidate) int {
	isSameCharacter := func(i, j int) bool { return slices.Contains(p[i].chars, c[j].char) }
	if len(p) == len(c) {
		wrongCount, areHomophones := 0, true
		for i := 0; i < len(p) && areHomophones; i++ {
			if !isSameCharacter(i, i) {
				wrongCount++
				areHomophones = readings[i] == x.syllables[c[i].mainland].fuzzyLetters
			}
		}
		if areHomophones {
			return min(wrongCount-1, 2)
		}
	}
	return 1 + computeEditCost(len(p), len(c), isSameCharacter)
}

// computeEditCost compares two sequences by index. It returns 0 if they are equal, 1 for one substitution or
// transposition, 2 for one insertion or deletion, and otherwise noSuggestion.
func computeEditCost(typedLength, expectedLength int, isEqual func(typedIndex, expectedIndex int) bool) int {
	if max(typedLength-expectedLength, expectedLength-typedLength) > 1 {
		return noSuggestion
	}
	start, typedEnd, expectedEnd := 0, typedLength, expectedLength
	for start < min(typedEnd, expectedEnd) && isEqual(start, start) {
		start++
	}
	for start < min(typedEnd, expectedEnd) && isEqual(typedEnd-1, expectedEnd-1) {
		typedEnd, expectedEnd = typedEnd-1, expectedEnd-1
	}
	switch typedCount, expectedCount := typedEnd-start, expectedEnd-start; {
	case typedCount == expectedCount && typedCount <= 1:
		return typedCount
	case typedCount == 2 && expectedCount == 2 && isEqual(start, start+1) && isEqual(start+1, start):
		return 1
	case typedCount+expectedCount == 1:
		return 2
	}
	return noSuggestion
}
