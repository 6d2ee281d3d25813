package pangram

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/games/english/letters"
)

const (
	// LetterCount is the number of different letters in a pangram.
	LetterCount = 7

	minClueCount      = 15
	maxCluesPerLength = 5
)

// clueSelector chooses centres and clues. It keeps its slices, so that trying
// thousands of letter sets allocates little.
type clueSelector struct {
	candidates, selected []clue
}

// selectCentre finds a centre that makes a fair puzzle of the letters, and leaves its
// clues in selector.selected. The first centre tried varies, or most would be a or e.
func (selector *clueSelector) selectCentre(set letters.Set) (centre string, isFair bool) {
	selector.candidates = loadClueIndex().appendSpelledClues(selector.candidates[:0], set)
	keys := set.String()
	first := int(cipher.ScrambleWord(keys) % LetterCount)
	for i := range len(keys) {
		index := (first + i) % len(keys)
		centre = keys[index : index+1]
		if coveredLetters := selector.selectClues(letters.NewSet(centre)); coveredLetters == set && len(selector.selected) >= minClueCount {
			return centre, true
		}
	}
	return centre, false
}

// selectClues takes the first few clues of each length that have the centre,
// and returns the letters that they show.
func (selector *clueSelector) selectClues(centre letters.Set) (coveredLetters letters.Set) {
	selector.selected = selector.selected[:0]
	for _, c := range selector.candidates {
		n := len(selector.selected)
		lengthIsFull := n >= maxCluesPerLength && len(selector.selected[n-maxCluesPerLength].word) == len(c.word)
		if c.set&centre != 0 && !lengthIsFull {
			selector.selected = append(selector.selected, c)
			coveredLetters |= c.set
		}
	}
	return coveredLetters
}

var loadDailies = sync.OnceValue(findDailies)

// findDailies returns the best answer of every letter set that makes a fair puzzle,
// in a pseudorandom order.
func findDailies() []string {
	type entry struct {
		sortKey uint64
		answer  string
	}
	var (
		selector clueSelector
		entries  []entry
		seen     = map[letters.Set]bool{}
	)
	for answer := range strings.FieldsSeq(answersList) {
		set := letters.NewSet(answer)
		if seen[set] {
			continue
		}
		seen[set] = true
		if _, isFair := selector.selectCentre(set); isFair {
			entries = append(entries, entry{cipher.ScrambleWord(answer), answer})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.sortKey, b.sortKey) })
	answers := make([]string, len(entries))
	for i, e := range entries {
		answers[i] = e.answer
	}
	return answers
}
