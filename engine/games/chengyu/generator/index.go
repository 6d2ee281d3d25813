package generator

import (
	"math"
	"slices"
	"sync"

	"chengyuwordle/engine/dictionary"
)

// A char is a character's number in the index, and a wordID an index in dictionary.ListAnswers.
type (
	char   uint16
	wordID uint16
)

// Numbers below firstChar belong to no listed answer. Padding fills out a word
// with repeated characters, and the rest are reserved for an unlisted answer.
const (
	padding   char = 0
	firstChar char = 1 + dictionary.Length
)

// poolSet is a bit set of the pools that dailies are drawn from.
type poolSet uint8

const (
	currentPool poolSet = 1 << iota
	firstCyclePool
)

// word is an idiom as the search sees it.
type word struct {
	// chars starts with its size different characters.
	chars [dictionary.Length]char
	size  uint8
	// pools is the set of daily pools that have it.
	pools    poolSet
	isMature bool
	rank     int32
	// These say how many answers have its characters: the minimum, the maximum, the sum, and the sum of log2.
	minFrequency, maxFrequency, frequency, logFrequency int32
}

func (w *word) listDistinctChars() []char { return w.chars[:w.size] }

// addChar adds a character to the word, and reports whether it was new.
func (w *word) addChar(c char) bool {
	if slices.Contains(w.listDistinctChars(), c) {
		return false
	}
	w.chars[w.size] = c
	w.size++
	return true
}

// index is the answer list arranged for the search. It never changes once built.
type index struct {
	words []word
	chars map[rune]char
	// These are by char: the character, the answers that have it, and the inverse of their number.
	runes            []rune
	wordsByChar      [][]wordID
	rarity           []int32
	conflictingPairs [][2]rune
	// matureWords has every mature valid guess, answer or not, that indexed characters can spell.
	matureWords []word
}

var loadIndex = sync.OnceValue(buildIndex)

func buildIndex() *index {
	answers := dictionary.ListAnswers()
	x := &index{
		words: make([]word, len(answers)), chars: make(map[rune]char, len(answers)/2),
		runes: make([]rune, firstChar), wordsByChar: make([][]wordID, firstChar),
	}
	for id := range answers {
		w := &x.words[id]
		w.rank, w.isMature = answers[id].Rank, answers[id].IsMature
		if answers[id].IsDaily {
			w.pools = currentPool
		}
		for _, r := range answers[id].Chars {
			if c := x.internChar(r); w.addChar(c) {
				x.wordsByChar[c] = append(x.wordsByChar[c], wordID(id))
			}
		}
	}
	for id := range x.words {
		x.computeFrequencies(&x.words[id])
	}
	for _, text := range dictionary.ListFirstCycle() {
		if w := x.findListedWord(text); w != nil {
			w.pools |= firstCyclePool
		}
	}
	for _, entry := range dictionary.ListMatureEntries() {
		var w word
		for i, r := range entry.Chars {
			w.chars[i] = x.chars[r]
		}
		if !slices.Contains(w.chars[:], padding) {
			x.matureWords = append(x.matureWords, w)
		}
	}
	x.rarity = make([]int32, len(x.runes))
	for c := padding + 1; int(c) < len(x.runes); c++ {
		x.rarity[c] = int32(1 << 16 / x.getFrequency(c))
	}
	return x
}

// internChar returns a character's number, giving it one if it has none.
func (x *index) internChar(r rune) char {
	c, known := x.chars[r]
	if !known {
		c = char(len(x.runes))
		x.chars[r], x.runes, x.wordsByChar = c, append(x.runes, r), append(x.wordsByChar, nil)
		x.conflictingPairs = append(x.conflictingPairs, listConflictingPairs(r)...)
	}
	return c
}

// listConflictingPairs pairs r with each other character that it, or its Traditional form,
// can stand for. With both on a keyboard, one typed character could mean two keys.
func listConflictingPairs(r rune) (pairs [][2]rune) {
	for _, form := range [...]rune{r, dictionary.GetCharacter(r).Traditional} {
		for _, other := range dictionary.ListSimplifiedForms(form) {
			if other != r && other != form {
				pairs = append(pairs, [2]rune{r, other})
			}
		}
	}
	return pairs
}

func (x *index) getFrequency(c char) int { return max(1, len(x.wordsByChar[c])) }

// computeFrequencies fills in how common the word's characters are.
func (x *index) computeFrequencies(w *word) {
	w.minFrequency = math.MaxInt32
	for _, c := range w.listDistinctChars() {
		n := x.getFrequency(c)
		w.minFrequency, w.maxFrequency = min(w.minFrequency, int32(n)), max(w.maxFrequency, int32(n))
		w.frequency += int32(n)
		w.logFrequency += int32(computeLog2(n))
	}
}

// findListedWord returns the word for text, or nil if text is not in the answer list.
func (x *index) findListedWord(text string) *word {
	if entry := dictionary.FindEntry(text); entry != nil && entry.IsAnswer {
		return &x.words[entry.Rank-1]
	}
	return nil
}

// findWord returns the word for an answer, and whether it is in the answer list.
func (x *index) findWord(answer []rune) (w *word, listed bool) {
	if w := x.findListedWord(string(answer)); w != nil {
		return w, true
	}
	w = &word{rank: int32(len(x.words) + 1)}
	for _, r := range answer {
		c, known := x.chars[r]
		if !known {
			c = padding + 1 + char(slices.Index(answer, r))
		}
		w.addChar(c)
	}
	x.computeFrequencies(w)
	return w, false
}
