// Package english is the classic game: five letters, six tries.
// Its word lists are made by the command compile-english, and parsed when first needed.
package english

import (
	_ "embed" // the word lists
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/games/english/letters"
)

// Length is the number of letters in a word.
const Length = 5

var (
	//go:embed data/answers.txt
	answersList string
	//go:embed data/guesses.txt
	guessesList string

	loadDailies = sync.OnceValue(func() []string { return strings.Fields(answersList) })
	loadAnswers = sync.OnceValue(func() []string { return slices.Sorted(slices.Values(loadDailies())) })
	loadWords   = sync.OnceValue(func() []string { return strings.Fields(guessesList) })
)

// ListAnswers returns the familiar words that dailies and random play use, sorted.
// Callers must not change it.
func ListAnswers() []string { return loadAnswers() }

// ListWords returns every valid guess, sorted. Callers must not change it.
func ListWords() []string { return loadWords() }

// IsAnswer reports whether a lower-case word is in ListAnswers.
func IsAnswer(word string) bool {
	_, found := slices.BinarySearch(loadAnswers(), word)
	return found
}

func isWord(word string) bool {
	_, found := slices.BinarySearch(loadWords(), word)
	return found
}

// wildcards each stand for one letter in a search.
const wildcards = "?_."

// SearchWords returns the valid guesses that contain the query, those that start with
// it first. In the query ?, _ and . match any one letter. An empty query matches all.
func SearchWords(query string) []string {
	query = letters.FoldText(query)
	var starting, containing []string
	for _, word := range loadWords() {
		switch index := findPatternIndex(word, query); {
		case index == 0:
			starting = append(starting, word)
		case index > 0:
			containing = append(containing, word)
		}
	}
	return append(starting, containing...)
}

// findPatternIndex is strings.Index with wildcards.
func findPatternIndex(word, query string) int {
	for start := 0; start+len(query) <= len(word); start++ {
		n := 0
		for n < len(query) && (query[n] == word[start+n] || strings.IndexByte(wildcards, query[n]) >= 0) {
			n++
		}
		if n == len(query) {
			return start
		}
	}
	return -1
}
