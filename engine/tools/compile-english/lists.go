package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"

	"chengyuwordle/engine/games/english/letters"
)

// The games' own constants are not imported: their packages embed these lists,
// and so would not build without them.
const (
	englishLength      = 5
	minClueLength      = 4
	pangramLetterCount = 7
)

// wordList is one compiled file: the words that it keeps, and their order.
type wordList struct {
	path      string
	predicate func(w *word) bool
	compare   func(a, b *word) int
}

var wordLists = []wordList{
	{"english/data/guesses.txt", func(w *word) bool {
		return len(w.text) == englishLength && !w.hasLabel(slur)
	}, compareAlphabetically},
	{"english/data/answers.txt", func(w *word) bool {
		return len(w.text) == englishLength && w.isEligible() && !w.hasLabel(inflected) &&
			(w.hasLabel(familiar) || w.isWellKnown() && !w.isRegularInflection())
	}, compareByHash},
	{"pangram/data/guesses.txt.zst", func(w *word) bool {
		return w.countDistinctLetters() == pangramLetterCount && !w.hasLabel(slur)
	}, compareAlphabetically},
	{"pangram/data/answers.txt", func(w *word) bool {
		return w.countDistinctLetters() == pangramLetterCount && len(w.text) <= letters.MaxWordLength && w.isEligible() && w.isCommon()
	}, compareByFormAndFrequency},
	{"pangram/data/clues.txt", func(w *word) bool {
		return w.countDistinctLetters() < pangramLetterCount && len(w.text) >= minClueLength && w.isEligible() && w.isCommon()
	}, func(a, b *word) int {
		return cmp.Or(len(a.text)-len(b.text), b.countDistinctLetters()-a.countDistinctLetters(), compareByFormAndFrequency(a, b))
	}},
}

func (l wordList) selectWords(words lexicon) []string {
	var kept []*word
	for _, w := range words {
		if l.predicate(w) {
			kept = append(kept, w)
		}
	}
	slices.SortFunc(kept, l.compare)
	texts := make([]string, len(kept))
	for i, w := range kept {
		texts[i] = w.text
	}
	return texts
}

func compareAlphabetically(a, b *word) int { return strings.Compare(a.text, b.text) }

// compareByHash is a deterministic pseudorandom order.
func compareByHash(a, b *word) int {
	first, second := sha256.Sum256([]byte(a.text)), sha256.Sum256([]byte(b.text))
	return bytes.Compare(first[:], second[:])
}

// compareByFormAndFrequency puts uninflected words ahead of inflected ones, then the commoner first.
func compareByFormAndFrequency(a, b *word) int {
	return cmp.Or(cmp.Compare(a.getForm(), b.getForm()), a.band-b.band, a.size-b.size, compareAlphabetically(a, b))
}
