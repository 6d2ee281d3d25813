// Package generator makes the keyboard for an answer: keys that spell many
// idioms, among which the answer does not stand out. docs/fairness.md explains
// the method and gives the measurements.
//
// A keyboard depends only on the answer, the level and the dictionary. To keep
// it the same on every machine, all arithmetic is in integers that fit 32 bits
// unless their type says otherwise, and no map is ever ranged over.
package generator

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

// levelConfig is what a level asks of its keyboard.
type levelConfig struct {
	keys int
	// minCandidateCount is how many candidates there must be, and targetCandidateCount how many there should be.
	minCandidateCount, targetCandidateCount int
	// targetPeerCount is how many of them should seem as likely as the answer.
	targetPeerCount int
	// These are the costs of a candidate too few, of a decoy from outside the
	// daily pool, and of a wrong guess that a sound player can expect to make.
	shortfallCost, obscureDecoyCost, wrongGuessCost int
	// exposurePercent scales the cost of an answer that stands out.
	exposurePercent int
	// maxExclusionPercent is the percentage of keyboards that the commonest characters are kept off.
	maxExclusionPercent int
	stepCount           int
	// excludesMature forbids keys that spell a mature idiom.
	excludesMature bool
}

var levelConfigs = map[guess.Level]levelConfig{
	guess.Learner: {
		keys: 12, minCandidateCount: 4, targetCandidateCount: 6, targetPeerCount: 6,
		shortfallCost: 100, obscureDecoyCost: 200, exposurePercent: 200, maxExclusionPercent: 50, stepCount: 7000, excludesMature: true,
	},
	guess.Normal: {
		keys: 20, minCandidateCount: 8, targetCandidateCount: 14, targetPeerCount: 11,
		shortfallCost: 100, exposurePercent: 100, maxExclusionPercent: 60, stepCount: 10000,
	},
	guess.Hard: {
		keys: 40, minCandidateCount: 20, targetCandidateCount: 33, targetPeerCount: 22,
		shortfallCost: 140, wrongGuessCost: 1700, exposurePercent: 250, maxExclusionPercent: 40, stepCount: 7000,
	},
}

// GenerateKeys returns 12 (Learner), 20 (Normal) or 40 (Hard) different characters, in
// code-point order, that spell a four-character answer. The answer need not be
// in the dictionary. An unknown level is taken as Normal.
func GenerateKeys(answer string, level guess.Level) []rune {
	r, known := levelConfigs[level]
	if !known {
		r = levelConfigs[guess.Normal]
	}
	own := []rune(answer)
	own = own[:min(len(own), dictionary.Length)]
	x := loadIndex()
	rng := random(dictionary.HashText(answer)<<8 | uint64(r.keys))
	// Nearly every first attempt succeeds. Each further one halves the soft costs;
	// the hard constraints alone are easy to satisfy.
	for attempt := 0; ; attempt++ {
		if decoyKeys := newSearch(x, r, own, &rng, attempt).runAnnealing(); decoyKeys != nil {
			for _, c := range decoyKeys {
				own = append(own, x.runes[c])
			}
			slices.Sort(own)
			return slices.Compact(own)
		}
	}
}
