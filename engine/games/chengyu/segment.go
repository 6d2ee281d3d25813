package chengyu

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// setRun replaces the run with the likeliest segmentation of letters, and reports whether there
// is one. Segmenting afresh lets "yin" become "yi nian", or "sh" two initials, at the next letter.
func (t *Typist) setRun(letters string, wholeSyllablesOnly bool) bool {
	var best typedRow
	bestCost := -1
	for segments := range t.iterateSegmentations(letters, len(t.beforeRun.row.ListOpenIndexes())) {
		if wholeSyllablesOnly && !t.areSyllables(segments) {
			continue
		}
		candidate := typedRow{t.beforeRun.row.Clone(), t.beforeRun.strokes}
		for _, segment := range segments {
			candidate.insertChar(t.findMatchingKeys(segment)[0], stroke{letters: segment})
		}
		if cost := t.computeCost(segments, candidate, wholeSyllablesOnly); bestCost < 0 || cost < bestCost {
			best, bestCost = candidate, cost
		}
	}
	if bestCost < 0 {
		return false
	}
	t.typedRow, t.run = best, letters
	t.resolveHomophones()
	return true
}

// iterateSegmentations yields each way to cut letters into at most maxCount starts of keys' readings,
// those with the longest first segment first.
func (t *Typist) iterateSegmentations(letters string, maxCount int) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if letters == "" {
			yield(nil)
			return
		}
		for length := len(letters); length > 0 && maxCount > 0; length-- {
			if _, isPrefix := t.prefixes[letters[:length]]; !isPrefix {
				continue
			}
			for rest := range t.iterateSegmentations(letters[length:], maxCount-1) {
				if !yield(append([]string{letters[:length]}, rest...)) {
					return
				}
			}
		}
	}
}

// computeCost ranks a segmentation, lowest first. One that can become an idiom on the keys
// beats one that cannot; then initials beat whole syllables, which beat a mixture.
func (t *Typist) computeCost(segments []string, candidate typedRow, wholeSyllablesOnly bool) int {
	const initials, syllables, mixture, noIdiom = 0, 1, 2, 3
	cost := mixture
	// In zhuyin a single letter can be a whole syllable, so ㄓㄨˇ could also be read as two initials.
	if !wholeSyllablesOnly && !slices.ContainsFunc(segments, func(segment string) bool { return !isInitial(segment) }) {
		cost = initials
	} else if t.areSyllables(segments[:len(segments)-1]) {
		cost = syllables
	}
	if len(t.findFittingIdioms(candidate)) == 0 {
		cost += noIdiom
	}
	return cost
}

// findFittingIdioms returns the idioms on the keys that agree with every filled tile of candidate:
// by character where it was chosen, and otherwise by the letters typed.
func (t *Typist) findFittingIdioms(candidate typedRow) []*dictionary.Entry {
	return slices.DeleteFunc(slices.Clone(t.Keyboard.Idioms), func(entry *dictionary.Entry) bool {
		for i, syllable := range strings.Fields(entry.GetReadingIn(t.Keyboard.Standard)) {
			char, input := candidate.row.Chars[i], candidate.strokes[i]
			if char != 0 && char != entry.Chars[i] && (input.chosen || !strings.HasPrefix(pinyin.FoldLike(syllable, input.letters), input.letters)) {
				return true
			}
		}
		return false
	})
}

// resolveHomophones turns a full row of whole syllables into an idiom that is read so.
// Of several, it takes the one that shares the longest prefix with the row.
func (t *Typist) resolveHomophones() {
	if slices.Contains(t.row.Chars, 0) {
		return
	}
	typedChars, longestPrefix := slices.Clone(t.row.Chars), -1
	for _, entry := range t.findFittingIdioms(t.typedRow) {
		isExact, prefixLength := true, 0
		for i, syllable := range strings.Fields(entry.GetReadingIn(t.Keyboard.Standard)) {
			isExact = isExact && (t.strokes[i].chosen || t.strokes[i].letters == pinyin.FoldLike(syllable, t.strokes[i].letters))
			if prefixLength == i && typedChars[i] == entry.Chars[i] {
				prefixLength++
			}
		}
		if isExact && prefixLength > longestPrefix {
			copy(t.row.Chars, entry.Chars[:])
			longestPrefix = prefixLength
		}
	}
}

func (t *Typist) areSyllables(segments []string) bool {
	return !slices.ContainsFunc(segments, func(segment string) bool { return !t.prefixes[segment] })
}

func isInitial(letters string) bool { return utf8.RuneCountInString(letters) == 1 }

func hasReading(key dictionary.Glyph, letters string) bool {
	return slices.ContainsFunc(key.Readings, func(s pinyin.Syllable) bool { return pinyin.FoldLike(s.Letters, letters) == letters })
}
