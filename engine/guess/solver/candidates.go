package solver

import (
	"context"
	"math"
	"slices"

	"chengyuwordle/engine/guess"
)

// outcome is a row of marks read as a number in base 3, with Absent as 0.
type outcome uint16

// part is one symbol of a guess, with a bit for each position that holds it.
// The marks of those positions do not depend on the rest of the guess, so an
// outcome is the sum of the outcomes of the parts. Thousands of words are made
// of a few hundred parts, and only the parts need scoring.
type part struct {
	symbol    rune
	positions uint32
}

// hit is what a part adds to the outcome for one candidate.
type hit struct {
	candidate int32
	outcome   outcome
}

// candidateSet is the candidates that are left, ready to be split by many guesses.
type candidateSet struct {
	words          []string
	symbols        [][]rune
	hits           map[part][]hit
	containingSets map[rune][]uint64
	// outcomes is what the last guess to be split shows for each candidate,
	// and sizes how many candidates each outcome leaves.
	outcomes []outcome
	sizes    []int
}

func newCandidateSet(words []string, length int) *candidateSet {
	outcomeCount := 1
	for range length {
		outcomeCount *= 3
	}
	s := &candidateSet{
		words: words, hits: map[part][]hit{}, containingSets: map[rune][]uint64{},
		outcomes: make([]outcome, len(words)), sizes: make([]int, outcomeCount),
	}
	for _, word := range words {
		s.symbols = append(s.symbols, []rune(word))
	}
	return s
}

// scorePart returns the candidates for which a part earns any mark but Absent.
func (s *candidateSet) scorePart(p part) []hit {
	if hits, scored := s.hits[p]; scored {
		return hits
	}
	const blank = -1 // is in no word
	length := len(s.symbols[0])
	alone, marks, used := slices.Repeat([]rune{blank}, length), make([]guess.Mark, length), make([]bool, length)
	for i := range alone {
		if p.positions>>i&1 == 1 {
			alone[i] = p.symbol
		}
	}
	var hits []hit
	for i, candidate := range s.symbols {
		if !slices.Contains(candidate, p.symbol) {
			continue
		}
		guess.ScoreGuessInto(marks, used, candidate, alone)
		var o outcome
		for _, mark := range marks {
			o = 3*o + outcome(mark-guess.Absent)
		}
		hits = append(hits, hit{int32(i), o})
	}
	s.hits[p] = hits
	return hits
}

// partitionBy sorts the candidates by what a guess would show, and returns how many
// it would leave, summed over every candidate as the answer.
func (s *candidateSet) partitionBy(word string) (total int) {
	outcomes, sizes := s.outcomes, s.sizes
	clear(outcomes)
	clear(sizes)
	symbols := []rune(word)
	for first, symbol := range symbols {
		if slices.Index(symbols, symbol) < first {
			continue
		}
		p := part{symbol: symbol}
		for i, other := range symbols {
			if other == symbol {
				p.positions |= 1 << i
			}
		}
		for _, h := range s.scorePart(p) {
			outcomes[h.candidate] += h.outcome
		}
	}
	for _, o := range outcomes {
		sizes[o]++
	}
	sizes[len(sizes)-1] = 0 // all Correct: a win
	for _, size := range sizes {
		total += size * size
	}
	return total
}

// findBestGuess returns the guess whose split is least, with that total.
func (s *candidateSet) findBestGuess(ctx context.Context, played string, allowed []string) (best string, minTotal int, err error) {
	// The first of equals is kept, so this is the order of preference.
	preferred := slices.Concat(s.words, []string{played}, allowed)
	if slices.Contains(s.words, played) {
		preferred = slices.Insert(preferred, 0, played)
	}
	minTotal = math.MaxInt
	for _, word := range preferred {
		if err := ctx.Err(); err != nil {
			return "", 0, err
		}
		if s.computeLowerBound(word) >= minTotal {
			continue
		}
		if total := s.partitionBy(word); total < minTotal {
			best, minTotal = word, total
		}
		if minTotal == len(s.words)-1 {
			break // Nothing beats a candidate that tells all the others apart.
		}
	}
	return best, minTotal, nil
}

// computeLuck is the percentage of answers for which the last guess to be split would
// have left more candidates than it did. Those that leave as many count half.
func (s *candidateSet) computeLuck(actual outcome) int {
	halves := 0
	for _, o := range s.outcomes {
		switch {
		case s.sizes[o] > s.sizes[actual]:
			halves += 2
		case s.sizes[o] == s.sizes[actual]:
			halves++
		}
	}
	return (50*halves + len(s.words)/2) / len(s.words)
}

// listByOutcome returns the candidates for which the last guess to be split shows o.
func (s *candidateSet) listByOutcome(o outcome) []string {
	var words []string
	for i, word := range s.words {
		if s.outcomes[i] == o {
			words = append(words, word)
		}
	}
	return words
}
