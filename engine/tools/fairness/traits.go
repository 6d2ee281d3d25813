package main

import (
	"math"
	"slices"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

// candidate is one candidate, seen among the others that a player is weighing.
type candidate struct {
	*dictionary.Entry
	board  *board
	others []*dictionary.Entry
	// chars is its different characters. For each, use counts the idioms being
	// weighed that have it, and frequency the answers that do.
	chars          []rune
	use, frequency []float64
	// shared counts the characters it has in common with each of the others.
	shared []float64
}

var loadFrequencies = sync.OnceValue(func() map[rune]float64 {
	counts := map[rune]float64{}
	for _, entry := range dictionary.ListAnswers() {
		for _, char := range listDistinctChars(&entry) {
			counts[char]++
		}
	}
	return counts
})

func listDistinctChars(entry *dictionary.Entry) []rune {
	chars := entry.Chars
	slices.Sort(chars[:])
	return slices.Compact(chars[:])
}

func newCandidate(b *board, among []*dictionary.Entry, entry *dictionary.Entry) *candidate {
	s := &candidate{Entry: entry, board: b, chars: listDistinctChars(entry)}
	s.others = filterSlice(among, func(other *dictionary.Entry) bool { return other != entry })
	s.use = mapSlice(s.chars, func(char rune) float64 { return float64(countUsers(among, char)) })
	s.frequency = mapSlice(s.chars, func(char rune) float64 { return loadFrequencies()[char] })
	s.shared = mapSlice(s.others, func(other *dictionary.Entry) float64 {
		return countMatches(s.chars, func(char rune) bool { return slices.Contains(other.Chars[:], char) })
	})
	return s
}

// trait is something about a candidate that can be known before the first guess.
type trait struct {
	name         string
	computeValue func(s *candidate) float64
}

var traits = []trait{
	{"overlap with the others", func(s *candidate) float64 { return computeSum(s.shared) }},
	{"number of others that share a character", func(s *candidate) float64 { return countMatches(s.shared, newMinimumPredicate(1)) }},
	{"number of others that share two characters", func(s *candidate) float64 { return countMatches(s.shared, newMinimumPredicate(2)) }},
	{"overlap with its closest twin", func(s *candidate) float64 { return slices.Max(append(s.shared, 0)) }},
	{"overlap in position", func(s *candidate) float64 { return s.countMarks(guess.Correct) }},
	{"overlap out of position", func(s *candidate) float64 { return s.countMarks(guess.Present) }},
	{"candidates left if guessed", (*candidate).sumRemainingCandidates},
	{"use of its keys, repeats counted", func(s *candidate) float64 {
		return computeSum(mapSlice(s.Chars[:], func(char rune) float64 { return s.use[slices.Index(s.chars, char)] }))
	}},
	{"mean use of its keys", func(s *candidate) float64 { return computeSum(s.use) / float64(len(s.use)) }},
	{"product of its keys' use", func(s *candidate) float64 { return computeProduct(s.use) }},
	{"use of its least used key", func(s *candidate) float64 { return slices.Min(s.use) }},
	{"use of its most used key", func(s *candidate) float64 { return slices.Max(s.use) }},
	{"use of its keys by all valid guesses", func(s *candidate) float64 {
		return computeSum(mapSlice(s.chars, func(char rune) float64 { return float64(countUsers(s.board.validGuesses, char)) }))
	}},
	{"share of its keys", func(s *candidate) float64 { return computeSum(mapSlice(s.use, computeInverse)) }},
	{"number of private keys", (*candidate).countPrivateKeys},
	{"private keys, then rarity", func(s *candidate) float64 { return 100*s.countPrivateKeys() - math.Log(computeProduct(s.frequency)) }},
	{"private keys, then popularity", func(s *candidate) float64 { return s.countPrivateKeys() + computeInverse(float64(s.Rank)) }},
	{"sum of character frequencies", func(s *candidate) float64 { return computeSum(s.frequency) }},
	{"product of character frequencies", func(s *candidate) float64 { return computeProduct(s.frequency) }},
	{"frequency of its rarest character", func(s *candidate) float64 { return slices.Min(s.frequency) }},
	{"frequency of its commonest character", func(s *candidate) float64 { return slices.Max(s.frequency) }},
	{"use of its keys for their frequency", func(s *candidate) (lift float64) {
		for i, use := range s.use {
			lift += (use - 1) / s.frequency[i]
		}
		return lift
	}},
	{"popularity", func(s *candidate) float64 { return -math.Log(float64(s.Rank)) }},
	{"distance from the others' mean rank", func(s *candidate) float64 {
		return math.Abs(computeSum(mapSlice(s.others, func(other *dictionary.Entry) float64 { return float64(other.Rank - s.Rank) })))
	}},
	{"being in an HSK list", func(s *candidate) float64 { return float64(min(s.HSK, 1)) }},
	{"number of different characters", func(s *candidate) float64 { return float64(len(s.chars)) }},
	{"position of its first key", func(s *candidate) float64 { return float64(s.Chars[0]) }},
	{"spread of its keys", func(s *candidate) float64 {
		return float64(slices.Index(s.board.keys, slices.Max(s.chars)) - slices.Index(s.board.keys, slices.Min(s.chars)))
	}},
}

// countPrivateKeys counts the keys that would spell nothing without this idiom.
func (s *candidate) countPrivateKeys() float64 {
	return float64(len(s.use)) - countMatches(s.use, newMinimumPredicate(2))
}

// countMarks counts one kind of mark over all the others as answers.
func (s *candidate) countMarks(target guess.Mark) float64 {
	return computeSum(mapSlice(s.others, func(other *dictionary.Entry) float64 {
		marks := scoreEntry(other, s.Entry)
		return countMatches(marks[:], func(mark guess.Mark) bool { return mark == target })
	}))
}

// sumRemainingCandidates sums the candidates that guessing it leaves, over all the others as answers.
func (s *candidate) sumRemainingCandidates() (left float64) {
	alike := map[[dictionary.Length]guess.Mark]float64{}
	for _, other := range s.others {
		alike[scoreEntry(other, s.Entry)]++
	}
	for _, n := range alike {
		left += n * n
	}
	return left
}

func newMinimumPredicate(floor float64) func(float64) bool {
	return func(x float64) bool { return x >= floor }
}

func computeInverse(x float64) float64 { return 1 / x }

func mapSlice[T, U any](items []T, value func(T) U) []U {
	values := make([]U, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	return values
}

func countMatches[T any](items []T, counts func(T) bool) (n float64) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func computeSum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func computeProduct(values []float64) float64 {
	total := 1.0
	for _, value := range values {
		total *= value
	}
	return total
}
