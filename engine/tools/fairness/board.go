package main

import (
	"slices"
	"sync"
	"time"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/chengyu/generator"
	"chengyuwordle/engine/guess"
)

// board is a keyboard as a player sees it. It is worked out from the keys
// alone, so that the measurement shares no code with the generator.
type board struct {
	answer *dictionary.Entry
	keys   []rune
	// validGuesses is every valid guess on the keys, and candidates those that are answers.
	validGuesses, candidates []*dictionary.Entry
	duration                 time.Duration
}

var loadFirstCharIndex = sync.OnceValue(func() map[rune][]*dictionary.Entry {
	index, all := map[rune][]*dictionary.Entry{}, dictionary.ListEntries()
	for i := range all {
		index[all[i].Chars[0]] = append(index[all[i].Chars[0]], &all[i])
	}
	return index
})

func isDaily(entry *dictionary.Entry) bool { return entry.IsDaily }

func dealBoard(answer *dictionary.Entry, level guess.Level) *board {
	start := time.Now()
	keys := generator.GenerateKeys(answer.Text, level)
	took := time.Since(start)
	b := newBoard(answer, keys)
	b.duration = took
	return b
}

func newBoard(answer *dictionary.Entry, keys []rune) *board {
	b := &board{answer: answer, keys: keys}
	offKeys := func(char rune) bool { return !slices.Contains(keys, char) }
	for _, key := range keys {
		for _, entry := range loadFirstCharIndex()[key] {
			if !slices.ContainsFunc(entry.Chars[:], offKeys) {
				b.validGuesses = append(b.validGuesses, entry)
			}
		}
	}
	b.candidates = filterSlice(b.validGuesses, func(entry *dictionary.Entry) bool { return entry.IsAnswer })
	return b
}

func (b *board) hasUnusedKey() bool {
	return slices.ContainsFunc(b.keys, func(key rune) bool { return countUsers(b.candidates, key) == 0 })
}

// countUsers counts the idioms that have a character.
func countUsers(idioms []*dictionary.Entry, char rune) (n int) {
	for _, entry := range idioms {
		if slices.Contains(entry.Chars[:], char) {
			n++
		}
	}
	return n
}

// scoreEntry is the marks that a guess earns against an answer.
func scoreEntry(answer, word *dictionary.Entry) (marks [dictionary.Length]guess.Mark) {
	var used [dictionary.Length]bool
	guess.ScoreGuessInto(marks[:], used[:], answer.Chars[:], word.Chars[:])
	return marks
}

// computeWinProbability is the exact chance of finding the answer within the tries, for a
// player who picks at random among the candidates that fit every mark so far.
func computeWinProbability(left []*dictionary.Entry, answer *dictionary.Entry, tries int) float64 {
	if len(left) <= tries {
		return 1
	}
	wins := 1.0
	for _, word := range left {
		if word != answer && tries > 1 {
			marks := scoreEntry(answer, word)
			fits := func(other *dictionary.Entry) bool { return scoreEntry(other, word) == marks }
			wins += computeWinProbability(filterSlice(left, fits), answer, tries-1)
		}
	}
	return wins / float64(len(left))
}

func filterSlice[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
