package generator

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// A swap that adds this much to the cost is accepted half the time, at the first step and the last.
	initialTemperature = 60
	finalTemperature   = 10
	// An unused key is cheap at first, as it may be on the way to a new idiom.
	initialUnusedKeyCost = 60
	finalUnusedKeyCost   = 200
	// A character's chance of being excluded starts at a log2 frequency of
	// exclusionThreshold (six answers), and rises by exclusionSlope percent with each doubling.
	exclusionThreshold = 40
	exclusionSlope     = 16
	// evictionSampleSize is how many keys are drawn, for the least used to make room for a new one.
	evictionSampleSize = 6
	// These are the shares of the words tried that lack one key and two. The rest lack any number.
	oneAwayPercent = 45
	twoAwayPercent = 53
	// maxExposureGainPercent is the most that one swap is expected to take off the exposure.
	maxExposureGainPercent = 20
)

// candidateSet has a bit for each candidate of a keyboard, which may have no more than maxCandidates.
type candidateSet uint64

const maxCandidates = 64

func (s candidateSet) countMembers() int { return bits.OnesCount64(uint64(s)) }

// keyboard is one state of the search. The answer's keys come first, as does the answer.
type keyboard struct {
	keys       []char
	candidates []*word
	// users is the candidates that have each key.
	users []candidateSet
	// cost leaves out the unused keys, whose cost rises as the search goes on.
	cost, unused int
	// exposure is the part of cost that takes longest to find.
	exposure int
}

// search is simulated annealing: each step swaps in the keys that some word lacks.
type search struct {
	*frontier
	*evaluator
	rng *random
	// isOnKeyboard and isExcluded are by char. While a trial is being made, isOnKeyboard describes the trial.
	isOnKeyboard, isExcluded []bool
	current, trial           keyboard
}

func newSearch(x *index, r levelConfig, answer []rune, rng *random, attempt int) *search {
	s := &search{
		frontier: newFrontier(x), evaluator: newEvaluator(x, r, answer, rng, attempt), rng: rng,
		isOnKeyboard: make([]bool, len(x.runes)), isExcluded: make([]bool, len(x.runes)),
	}
	s.excludeChars(answer)
	s.initializeKeyboard()
	return s
}

// excludeChars chooses the characters that may not be added. Excluding common ones at
// random keeps the search from ending in the same local minimum for every answer.
func (s *search) excludeChars(answer []rune) {
	for c, words := range s.wordsByChar {
		s.isExcluded[c] = len(words) == 0 || s.rng.drawBernoulli(min(s.maxExclusionPercent, exclusionSlope*(computeLog2(len(words))-exclusionThreshold)/computeLog2(2)))
	}
	conflictingPairs := slices.Clip(s.conflictingPairs)
	for _, r := range answer {
		conflictingPairs = append(conflictingPairs, listConflictingPairs(r)...)
	}
	// Each pair has its own stream, so that a pair added to the dictionary leaves other keyboards as they are.
	seed := random(s.rng.drawBelow(math.MaxInt32))
	isAvailable := func(r rune) bool { return s.chars[r] != padding || slices.Contains(answer, r) }
	for _, pair := range conflictingPairs {
		slices.Sort(pair[:])
		pairRNG := seed ^ random(pair[0])<<32 ^ random(pair[1])
		excludedIndex := pairRNG.drawBelow(len(pair))
		if slices.Contains(answer, pair[excludedIndex]) {
			excludedIndex = 1 - excludedIndex
		}
		if isAvailable(pair[1-excludedIndex]) {
			s.isExcluded[s.chars[pair[excludedIndex]]] = true
		}
	}
}

// initializeKeyboard lays out the answer's keys and random others.
func (s *search) initializeKeyboard() {
	k := &s.current
	s.isOnKeyboard[padding] = true
	for len(k.keys) < s.keys {
		var c char
		if own := s.answer.listDistinctChars(); len(k.keys) < len(own) {
			c = own[len(k.keys)]
		} else if c = char(s.rng.drawBelow(len(s.runes))); s.isOnKeyboard[c] || s.isExcluded[c] {
			continue
		}
		k.keys, s.isOnKeyboard[c] = append(k.keys, c), true
		s.addKey(c)
	}
	k.candidates = []*word{s.answer}
	for _, id := range s.wordsByMissingCount[0] {
		if w := &s.words[id]; w != s.answer {
			k.candidates = append(k.candidates, w)
		}
	}
	s.countKeyUsers(k)
	k.exposure = s.computeExposure(k.candidates)
	k.cost = s.computeListCost(k.candidates) + s.computeWrongGuessCost(k.candidates) + k.exposure
}

// runAnnealing returns the keys to add to the answer's, from the cheapest keyboard met
// that keeps the hard rules, or nil if none did.
func (s *search) runAnnealing() (best []char) {
	bestCost := math.MaxInt
	for step := range s.stepCount {
		if !s.proposeSwap(s.pickNearbyWord()) {
			continue
		}
		temperature := initialTemperature - (initialTemperature-finalTemperature)*step/s.stepCount
		unusedKeyCost := initialUnusedKeyCost + (finalUnusedKeyCost-initialUnusedKeyCost)*step/s.stepCount
		if !s.isWithinLimit(s.current.cost+s.current.unused*unusedKeyCost+s.rng.drawExponential(temperature), unusedKeyCost) {
			s.switchKeys(s.trial.keys, s.current.keys)
			continue
		}
		s.acceptTrial()
		if k := &s.current; k.cost < bestCost && k.unused == 0 && s.countListedCandidates(k.candidates) >= s.minCandidateCount && !s.spellsExcludedWord() {
			best, bestCost = append(best[:0], k.keys[s.answer.size:]...), k.cost
		}
	}
	return best
}

// pickNearbyWord draws a word to try for, preferring a peer of the answer.
func (s *search) pickNearbyWord() *word {
	var ids []wordID
	switch draw := s.rng.drawBelow(100); {
	case draw < oneAwayPercent:
		ids = s.wordsByMissingCount[1]
	case draw < oneAwayPercent+twoAwayPercent:
		ids = s.wordsByMissingCount[2]
	}
	for len(ids) == 0 {
		ids = s.wordsByChar[pickRandom(s.rng, s.current.keys)]
	}
	if w := &s.words[pickRandom(s.rng, ids)]; s.isPeer(w) {
		return w
	}
	return &s.words[pickRandom(s.rng, ids)]
}

// proposeSwap makes the trial a keyboard that spells w, or reports that there is none to try.
func (s *search) proposeSwap(w *word) bool {
	if s.spellsWord(w) || slices.ContainsFunc(w.listDistinctChars(), func(c char) bool { return !s.isOnKeyboard[c] && s.isExcluded[c] }) {
		return false
	}
	t := &s.trial
	t.keys, t.candidates = append(t.keys[:0], s.current.keys...), t.candidates[:0]
	var added word
	var lost candidateSet
	for _, c := range w.listDistinctChars() {
		if !s.isOnKeyboard[c] {
			i := s.selectEviction(w, lost)
			lost |= s.current.users[i]
			s.isOnKeyboard[t.keys[i]], t.keys[i] = false, c
			added.addChar(c)
		}
	}
	for i, candidate := range s.current.candidates {
		if lost>>i&1 == 0 {
			t.candidates = append(t.candidates, candidate)
		}
	}
	// The keys go on one at a time, so a word is found only with the last that it needs.
	for i, c := range added.listDistinctChars() {
		s.isOnKeyboard[c] = true
		for _, id := range s.wordsByChar[c] {
			if int(s.missingCounts[id]) <= i+1 && s.spellsWord(&s.words[id]) {
				t.candidates = append(t.candidates, &s.words[id])
			}
		}
	}
	return true
}

func (s *search) spellsWord(w *word) bool {
	return s.isOnKeyboard[w.chars[0]] && s.isOnKeyboard[w.chars[1]] && s.isOnKeyboard[w.chars[2]] && s.isOnKeyboard[w.chars[3]]
}

// spellsExcludedWord reports whether the current keys spell a mature idiom that the levelConfig excludes.
// One that the answer's own characters spell cannot be avoided.
func (s *search) spellsExcludedWord() bool {
	isDecoyKey := func(c char) bool { return !slices.Contains(s.answer.listDistinctChars(), c) }
	return s.excludesMature && slices.ContainsFunc(s.matureWords, func(w word) bool {
		return s.spellsWord(&w) && slices.ContainsFunc(w.chars[:], isDecoyKey)
	})
}

// selectEviction picks the position of a trial key that neither the answer nor w needs,
// favouring one that takes few candidates with it beyond those already lost.
func (s *search) selectEviction(w *word, lost candidateSet) (position int) {
	own, least := int(s.answer.size), math.MaxInt
	for draws := 0; draws < evictionSampleSize || least == math.MaxInt; draws++ {
		i := own + s.rng.drawBelow(s.keys-own)
		if loss := (s.current.users[i] &^ lost).countMembers(); loss < least && !slices.Contains(w.chars[:], s.trial.keys[i]) {
			position, least = i, loss
		}
	}
	return position
}

// isWithinLimit evaluates the trial, quickest part first, and stops once it is over the limit.
func (s *search) isWithinLimit(limit, unusedKeyCost int) bool {
	t := &s.trial
	// Most trials can be refused without finding their exposure.
	minExposure := s.current.exposure * (100 - maxExposureGainPercent) / 100
	if t.cost = s.computeListCost(t.candidates); t.cost+minExposure > limit || len(t.candidates) > maxCandidates {
		return false
	}
	s.countKeyUsers(t)
	limit -= t.unused * unusedKeyCost
	if t.cost += s.computeWrongGuessCost(t.candidates); t.cost+minExposure > limit {
		return false
	}
	t.exposure = s.computeExposure(t.candidates)
	t.cost += t.exposure
	return t.cost <= limit
}

func (s *search) switchKeys(from, to []char) {
	for i, c := range from {
		if c != to[i] {
			s.isOnKeyboard[c], s.isOnKeyboard[to[i]] = false, true
		}
	}
}

func (s *search) acceptTrial() {
	for i, c := range s.current.keys {
		if c != s.trial.keys[i] {
			s.removeKey(c)
			s.addKey(s.trial.keys[i])
		}
	}
	s.current, s.trial = s.trial, s.current
}
