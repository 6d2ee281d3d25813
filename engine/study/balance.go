package study

import (
	"math/rand/v2"
	"slices"
)

// distractorCount is the number of wrong options.
const distractorCount = OptionCount - 1

// comparison holds a candidate's sign, -1, 0 or 1, against the answer in each measure that a
// player could apply without knowing the meaning.
type comparison [measureCount]int

// The indexes of a comparison. A character's rank is its frequency.
const (
	rankMeasure = iota
	lengthMeasure
	measureCount
)

// quota holds the comparison that each distractor must have. A sign of 0, on either side, matches any.
type quota [distractorCount]comparison

// drawQuota draws the answer's index in the order of each measure uniformly, without the first and last margin indexes.
// With no margin, choosing the longest, the rarest or a median option does no better than chance.
func drawQuota(random *rand.Rand, margin int) (q quota) {
	for measure := range measureCount {
		lesserCount := margin + random.IntN(OptionCount-2*margin)
		for i, slot := range random.Perm(distractorCount) {
			if q[slot][measure] = 1; i < lesserCount {
				q[slot][measure] = -1
			}
		}
	}
	return q
}

// omitMeasure returns q without its constraint on one measure.
func (q quota) omitMeasure(measure int) quota {
	for slot := range q {
		q[slot][measure] = 0
	}
	return q
}

// listQuotas returns quotas to try in turn. The first fails only for an answer near the end of a scale,
// such as the first in rank or the longest. The others avoid that end where they can.
func listQuotas(random *rand.Rand) []quota {
	first := drawQuota(random, 0)
	return []quota{first, drawQuota(random, 1), drawQuota(random, 1), first.omitMeasure(lengthMeasure), first.omitMeasure(rankMeasure), {}}
}

// fillQuota returns the first candidates that satisfy q, or nil if there are too few. compare returns false for
// an unrelated candidate. isAcceptable, the slower test, is called only for one that would fill a slot.
func fillQuota[T any](q quota, candidates []T, compare func(T) (comparison, bool), isAcceptable func(candidate T, selected []T) bool) (selected []T) {
	unfilled := q[:]
	for _, candidate := range candidates {
		signs, isRelated := compare(candidate)
		if !isRelated {
			continue
		}
		slot := slices.IndexFunc(unfilled, func(required comparison) bool {
			return signs[rankMeasure]*required[rankMeasure] >= 0 && signs[lengthMeasure]*required[lengthMeasure] >= 0
		})
		if slot < 0 || !isAcceptable(candidate, selected) {
			continue
		}
		if unfilled, selected = slices.Delete(unfilled, slot, slot+1), append(selected, candidate); len(unfilled) == 0 {
			return selected
		}
	}
	return nil
}
