package search

import (
	"slices"

	"chengyuwordle/engine/dictionary/pinyin"
)

// tier is a group of results: the lower, the earlier.
type tier uint8

// How a pattern matches the start of an idiom. A mix of syllables and initials comes last,
// because most pinyin can also be read that way: xiang as xi, a, n and g.
const (
	exactMatch tier = iota
	completeMatch
	prefixMatch
	mixedCompleteMatch
	mixedPrefixMatch
	noMatch
)

// syllableForms is a set of ways to type a syllable.
type syllableForms uint8

const (
	fullForm syllableForms = 1 << iota
	// unfinishedForm is any prefix of the last syllable typed.
	unfinishedForm
	initialForm
)

// isToneAllowed reports whether typedTone may be typed for char, which is read in tone.
func isToneAllowed(char rune, tone, typedTone pinyin.Tone) bool {
	// Dictionaries disagree on which syllables are neutral.
	if typedTone == 0 || typedTone == tone || tone == pinyin.Neutral {
		return true
	}
	// These two change tone with the syllable that follows.
	switch char {
	case '一':
		return typedTone != 3
	case '不':
		return typedTone != 1 && typedTone != 3
	}
	return false
}

// matchFrom matches p against c from character index start, in either standard's reading.
// It returns the greatest index at which p can end, or 0 if it does not match.
func (x *candidateIndex) matchFrom(p pattern, c candidate, start int, allowed syllableForms) int {
	switch {
	case len(p) == 0:
		return start
	case start == len(c):
		return 0
	case !p[0].isLetter():
		if p[0].isCharacter() && !slices.Contains(p[0].chars, c[start].char) {
			return 0
		}
		return x.matchFrom(p[1:], c, start+1, allowed)
	}
	end := x.matchSyllable(p, c, start, &x.syllables[c[start].mainland], allowed)
	if c[start].taiwan != c[start].mainland {
		end = max(end, x.matchSyllable(p, c, start, &x.syllables[c[start].taiwan], allowed))
	}
	return end
}

// matchSyllable is matchFrom for a p that starts with a letter, with c[start] read as s.
func (x *candidateIndex) matchSyllable(p pattern, c candidate, start int, s *syllable, allowed syllableForms) (end int) {
	letters, initialLength := s.letters, s.initialLength
	if p[0].letter >= firstZhuyinLetter {
		letters, initialLength = s.zhuyin, 1
	}
	for i := range min(len(p), len(letters)) {
		typed, length := &p[i], i+1
		// People type u for ü, but never ü for u.
		isSameLetter := typed.letter == letters[i] || typed.letter == 'u' && letters[i] == 'v'
		if !isSameLetter || !isToneAllowed(c[start].char, s.tone, typed.tone) {
			break
		}
		var forms syllableForms
		if length == len(letters) {
			forms |= fullForm
		}
		if length == len(p) && !typed.endsSyllable {
			forms |= unfinishedForm
		}
		if length <= initialLength {
			forms |= initialForm
		}
		if forms&allowed != 0 {
			end = max(end, x.matchFrom(p[length:], c, start+1, allowed))
		}
		if typed.endsSyllable {
			break
		}
	}
	return end
}

// canStartAt is a quick necessary condition for p, which must not be empty, to match from at.
func (x *candidateIndex) canStartAt(p pattern, at position) bool {
	return !p[0].isLetter() || x.syllables[at.mainland].startsWith(p[0].letter) || x.syllables[at.taiwan].startsWith(p[0].letter)
}

// matchPrefix returns how well p matches the start of c.
func (x *candidateIndex) matchPrefix(p pattern, c candidate) tier {
	if len(p) == 0 || !x.canStartAt(p, c[0]) {
		return noMatch
	}
	mixedEnd := x.matchFrom(p, c, 0, fullForm|unfinishedForm|initialForm)
	if mixedEnd == 0 {
		return noMatch
	}
	switch end := max(x.matchFrom(p, c, 0, fullForm|unfinishedForm), x.matchFrom(p, c, 0, initialForm)); {
	case end == len(c) && x.matchFrom(p, c, 0, fullForm) == len(c):
		return exactMatch
	case end == len(c):
		return completeMatch
	case end > 0:
		return prefixMatch
	case mixedEnd == len(c):
		return mixedCompleteMatch
	}
	return mixedPrefixMatch
}

// matchesInside reports whether p matches from a later character of c than the first.
// Initials do not count there: nearly any few letters would match.
func (x *candidateIndex) matchesInside(p pattern, c candidate) bool {
	for start := 1; start < len(c) && len(p) > 0; start++ {
		if x.canStartAt(p, c[start]) && x.matchFrom(p, c, start, fullForm|unfinishedForm) > 0 {
			return true
		}
	}
	return false
}
