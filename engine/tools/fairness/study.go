package main

import (
	"cmp"
	"math"
	"slices"

	"chengyuwordle/engine/dictionary"
)

// The players in this file are not blind: they have studied the answers to
// thousands of other keyboards. They show how much a determined cheat could gain.

// countFillers counts the puzzles in which each idiom is a wrong candidate.
func countFillers(puzzles []puzzle) map[*dictionary.Entry]int {
	counts := map[*dictionary.Entry]int{}
	for _, p := range puzzles {
		for _, entry := range p.candidates {
			if entry != p.answer {
				counts[entry]++
			}
		}
	}
	return counts
}

// computeRarestFillerWinRate is the first-guess win rate of a player who picks the
// candidate that is least often a filler in all the other puzzles.
func computeRarestFillerWinRate(puzzles []puzzle, viewIndex int) float64 {
	counts := countFillers(puzzles)
	return computeMean(puzzles, func(p puzzle) float64 {
		v := p.views[viewIndex]
		return computePositionProbability(0, mapSlice(v.idioms, func(entry *dictionary.Entry) float64 {
			if entry == p.answer {
				return -float64(counts[entry])
			}
			return -float64(counts[entry] - 1)
		}), v.answer)
	})
}

// computeFittedWinRate fits a weighted sum of all the traits to half of the puzzles (a
// conditional logit, by gradient ascent), and returns its win rate on the other half.
func computeFittedWinRate(puzzles []puzzle, viewIndex int) float64 {
	const passes, firstStep = 20, 0.02
	var halves [2][]view
	for i, p := range puzzles {
		halves[i%2] = append(halves[i%2], p.views[viewIndex].standardizeValues())
	}
	weights := make([]float64, len(traits))
	score := func(row []float64) (total float64) {
		for t, value := range row {
			total += weights[t] * value
		}
		return total
	}
	for pass := range passes {
		step := firstStep / float64(1+pass)
		for _, v := range halves[0] {
			odds := mapSlice(mapSlice(v.values, score), math.Exp)
			total := computeSum(odds)
			for i, row := range v.values {
				for t, value := range row {
					weights[t] += step * odds[i] / total * (v.values[v.answer][t] - value)
				}
			}
		}
	}
	return computeMean(halves[1], func(v view) float64 { return computePositionProbability(0, mapSlice(v.values, score), v.answer) })
}

// standardizeValues replaces each value by its position among the candidates, from -1 to 1.
func (v view) standardizeValues() view {
	raw := v.values
	v.values = mapSlice(raw, func(row []float64) []float64 {
		positions := slices.Clone(row)
		for t := range row {
			positions[t] = computeMean(raw, func(other []float64) float64 { return float64(cmp.Compare(row[t], other[t])) })
		}
		return positions
	})
	return v
}

func computeMean[T any](items []T, value func(T) float64) float64 {
	return computeSum(mapSlice(items, value)) / float64(len(items))
}
