package solver

import (
	"math/bits"
	"slices"
)

// getContainingSet returns a bit for each candidate that contains symbol.
func (s *candidateSet) getContainingSet(symbol rune) []uint64 {
	set, isCached := s.containingSets[symbol]
	if !isCached {
		set = make([]uint64, (len(s.words)+63)/64)
		for i, symbols := range s.symbols {
			if slices.Contains(symbols, symbol) {
				set[i/64] |= 1 << (i % 64)
			}
		}
		s.containingSets[symbol] = set
	}
	return set
}

// computeLowerBound returns at most what partitionBy returns for word, at a small part of the cost.
// The candidates that share no symbol with word all have one outcome. Those that share one symbol,
// which word has at m positions, have at most 3^m - 1 outcomes, and at best are spread evenly over them.
func (s *candidateSet) computeLowerBound(word string) int {
	var sets [maxLength][]uint64
	var outcomeCounts, soleMatchCounts [maxLength]int
	var symbols [maxLength]rune
	symbolCount := 0
	for _, symbol := range word {
		index := slices.Index(symbols[:symbolCount], symbol)
		if index < 0 {
			index, symbols[symbolCount], sets[symbolCount] = symbolCount, symbol, s.getContainingSet(symbol)
			symbolCount++
		}
		outcomeCounts[index] = 3*outcomeCounts[index] + 2
	}
	noMatchCount := len(s.words)
	for block := range sets[0] {
		var matched, matchedTwice uint64
		for _, set := range sets[:symbolCount] {
			matched, matchedTwice = matched|set[block], matchedTwice|matched&set[block]
		}
		noMatchCount -= bits.OnesCount64(matched)
		for i, set := range sets[:symbolCount] {
			soleMatchCounts[i] += bits.OnesCount64(set[block] &^ matchedTwice)
		}
	}
	bound := noMatchCount * noMatchCount
	for i, count := range soleMatchCounts[:symbolCount] {
		// One of them may be word itself, which leaves none.
		count = max(count-1, 0)
		bound += count * count / outcomeCounts[i]
	}
	return bound
}
