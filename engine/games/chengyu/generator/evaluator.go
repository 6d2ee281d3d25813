package generator

import "chengyuwordle/engine/dictionary"

// Costs, on the same scale as those in a levelConfig.
const (
	// targetMissCost is for having fewer candidates than targetCandidateCount, so that the search does not stop one short.
	targetMissCost = 140
	// belowMinimumCost is added for each candidate short of the hard minimum with one to spare.
	belowMinimumCost = 300
	// matureDecoyCost is for each mature decoy, where the levelConfig excludes them.
	matureDecoyCost = 1000
	// missingPeerCost is for each peer too few.
	missingPeerCost = 100
	// Idioms such as 一心一意 and 风风雨雨 need few keys. Without a cost, they would fill
	// every keyboard, and players would learn to skip them.
	oneRepeatCost  = 50
	twoRepeatsCost = 170
)

// repeatCosts is by a word's number of different characters.
var repeatCosts = [dictionary.Length + 1]int{1: twoRepeatsCost, 2: twoRepeatsCost, 3: oneRepeatCost}

// evaluator computes the cost of keyboards for one answer. Lower is better.
type evaluator struct {
	levelConfig
	answer   *word
	isListed bool
	// peerPool is the one pool that peers must be in, or empty.
	peerPool poolSet
	// targetPercentiles is, for each trait, the percentage of its peers that should come below the answer.
	targetPercentiles [traitCount]int
	// attempt is how many times the soft costs are halved.
	attempt int
	// usersByChar is, by char, the candidates of the last keyboard tallied that have each key.
	usersByChar  []candidateSet
	rarityByChar []int32
}

func newEvaluator(x *index, r levelConfig, answer []rune, rng *random, attempt int) *evaluator {
	e := &evaluator{levelConfig: r, attempt: attempt, usersByChar: make([]candidateSet, len(x.runes)), rarityByChar: x.rarity}
	e.answer, e.isListed = x.findWord(answer)
	e.peerPool = e.answer.pools & currentPool
	// Where decoys come from the current pool, a first-cycle answer would rank below all of its peers.
	if e.peerPool == 0 && r.obscureDecoyCost == 0 {
		e.peerPool = e.answer.pools
	}
	e.targetPercentiles = drawTargetPercentiles(rng)
	return e
}

// isPeer reports whether a player would think w as likely an answer as the real one.
// On a daily, a player can set aside every idiom from outside its pool.
func (e *evaluator) isPeer(w *word) bool { return w.pools&e.peerPool == e.peerPool }

// countListedCandidates is the number of candidates that are in the answer list.
func (e *evaluator) countListedCandidates(candidates []*word) int {
	if e.isListed {
		return len(candidates)
	}
	return len(candidates) - 1
}

// computeListCost returns the cost of the number and kind of the candidates.
func (e *evaluator) computeListCost(candidates []*word) int {
	soft, hard, peers := 0, 0, 1
	for _, w := range candidates[1:] {
		soft += repeatCosts[w.size]
		if w.isMature && e.excludesMature {
			hard += matureDecoyCost
		}
		if w.pools&currentPool == 0 {
			soft += e.obscureDecoyCost
		}
		if e.isPeer(w) {
			peers++
		}
	}
	soft += missingPeerCost * max(0, e.targetPeerCount-peers)
	count := e.countListedCandidates(candidates)
	if count < e.targetCandidateCount {
		soft += targetMissCost
	}
	return soft>>e.attempt + hard + e.shortfallCost*max(0, e.targetCandidateCount-count) + belowMinimumCost*max(0, e.minCandidateCount+1-count)
}

// computeWrongGuessCost penalizes a keyboard on which a sound player could run out of tries.
// A decoy wastes a guess only if it is tried before everything that would rule
// it out, so the sum of 1/(its refuters) estimates the wrong guesses in a game.
func (e *evaluator) computeWrongGuessCost(candidates []*word) int {
	if e.wrongGuessCost == 0 {
		return 0
	}
	wrong := 0
	for i, w := range candidates[1:] {
		self := candidateSet(2) << i
		refuters := self | 1
		for _, c := range w.chars {
			// Any guess with this key would show that the answer lacks it.
			if users := e.usersByChar[c]; users&1 == 0 {
				refuters |= users
			}
		}
		for _, c := range e.answer.chars {
			// Any guess with this key would show that the answer has it.
			if users := e.usersByChar[c]; users&self == 0 {
				refuters |= users
			}
		}
		wrong += int(sharesByUserCount[refuters.countMembers()])
	}
	return e.wrongGuessCost * wrong / shareDenominator >> e.attempt
}

// countKeyUsers finds the users of each key.
func (e *evaluator) countKeyUsers(k *keyboard) {
	for _, c := range k.keys {
		e.usersByChar[c] = 0
	}
	for i, w := range k.candidates {
		for _, c := range w.chars {
			e.usersByChar[c] |= 1 << i
		}
	}
	e.usersByChar[padding] = 0
	k.users, k.unused = k.users[:0], 0
	for _, c := range k.keys {
		k.users = append(k.users, e.usersByChar[c])
		if e.usersByChar[c] == 0 {
			k.unused++
		}
	}
}
