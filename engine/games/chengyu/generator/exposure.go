package generator

// The traits by which a player might rank candidates. Those in a group are signed
// so that an answer tends to come low: decoys are chosen to fit the keys, and it is not.
const (
	// How well it fits the other candidates.
	overlap = iota
	neighbours
	closeNeighbours
	keySharing
	fewPrivateKeys
	peerNeighbours
	peerKeySharing

	// How common its characters are.
	logFrequency
	rarestFrequency
	commonestFrequency
	totalFrequency

	// How little others use its rare characters. Sharing the answer's keys would show here.
	rareKeysAlone
	peerRareKeysAlone

	allKeysShared
	repeats
	popularity
	traitCount
)

// traitGroups lists the first and last of each run of traits that are correlated.
var traitGroups = [][2]int{{overlap, peerKeySharing}, {logFrequency, totalFrequency}, {rareKeysAlone, peerRareKeysAlone}}

type traits [traitCount]int32

// weights is what it costs for the answer to be alone at either end of each trait.
// A trait with few values weighs more, as its cost is split among many ties.
var weights = [traitCount]int{
	overlap: 60, neighbours: 60, closeNeighbours: 100, keySharing: 80, fewPrivateKeys: 60, peerNeighbours: 60, peerKeySharing: 80,
	logFrequency: 60, rarestFrequency: 60, commonestFrequency: 80, totalFrequency: 70,
	rareKeysAlone: 60, peerRareKeysAlone: 60,
	allKeysShared: 600, repeats: 600, popularity: 60,
}

// These are percentages of a trait's weight.
const (
	// The cost of the second and third positions from an end.
	secondPercent = 50
	thirdPercent  = 25
	// percentileMissPercent is the cost of each peer too few below the answer.
	percentileMissPercent = 9
)

const (
	// The target percentile is drawn for each puzzle, so that no position identifies the answer.
	minTargetPercentile = 30
	maxTargetPercentile = 80
	// keyShareCost is for each of the answer's keys, split among the peers that use it.
	keyShareCost = 100
	// shareDenominator is one key, to be split among its users. Most small numbers divide it.
	shareDenominator = 840
)

func drawTargetPercentiles(rng *random) (percentiles [traitCount]int) {
	for _, group := range traitGroups {
		percent := minTargetPercentile + rng.drawBelow(maxTargetPercentile-minTargetPercentile)
		for t := group[0]; t <= group[1]; t++ {
			percentiles[t] = percent
		}
	}
	return percentiles
}

// sharesByUserCount is each user's share of a key, by how many users there are. A table is quicker than dividing.
var sharesByUserCount = func() (shares [maxCandidates + 1]int32) {
	for users := int32(1); users <= maxCandidates; users++ {
		shares[users] = shareDenominator / users
	}
	return shares
}()

// measureTraits finds a candidate's traits on the last keyboard tallied.
func (e *evaluator) measureTraits(t *traits, w *word, peers candidateSet) {
	var once, twice candidateSet
	var use, private, share, peerShare, rareUse, peerRareUse int32
	for _, c := range w.listDistinctChars() {
		users := e.usersByChar[c]
		once, twice = once|users, twice|once&users
		n, peerN := int32(users.countMembers()), int32((users & peers).countMembers())
		use += n - 1
		private += compareLess(n, 2)
		share += sharesByUserCount[n]
		peerShare += sharesByUserCount[peerN]
		rareUse += (n - 1) * e.rarityByChar[c]
		peerRareUse += (peerN - 1) * e.rarityByChar[c]
	}
	t[overlap], t[neighbours], t[closeNeighbours], t[keySharing] = use, int32(once.countMembers()), int32(twice.countMembers()), -share
	t[fewPrivateKeys] = w.logFrequency - private<<10
	t[peerNeighbours], t[peerKeySharing] = int32((once & peers).countMembers()), -peerShare
	t[logFrequency], t[rarestFrequency], t[commonestFrequency], t[totalFrequency] = w.logFrequency, w.minFrequency, w.maxFrequency, w.frequency
	t[rareKeysAlone], t[peerRareKeysAlone] = -rareUse, -peerRareUse
	t[allKeysShared], t[repeats], t[popularity] = -min(private, 1), -int32(w.size), -w.rank
}

// computeExposure measures how far the answer stands out among its peers on the last keyboard tallied.
func (e *evaluator) computeExposure(candidates []*word) int {
	var peers candidateSet
	for i, w := range candidates {
		if e.isPeer(w) {
			peers |= 1 << i
		}
	}
	var answer, decoy, below, above traits
	e.measureTraits(&answer, e.answer, peers)
	for _, w := range candidates[1:] {
		if e.isPeer(w) {
			e.measureTraits(&decoy, w, peers)
			for t, value := range &decoy {
				below[t] += compareLess(value, answer[t])
				above[t] += compareLess(answer[t], value)
			}
		}
	}
	n, cost := peers.countMembers(), 0
	for t, weight := range &weights {
		low, high := int(below[t]), int(above[t])
		// The answer may be at any of the positions it ties for.
		tied := n - low - high
		percent := (sumPositionCosts(n-high) - sumPositionCosts(low) + sumPositionCosts(n-low) - sumPositionCosts(high)) * int(sharesByUserCount[tied]) / shareDenominator
		uncoveredHalves := 2*(e.targetPercentiles[t]*n/100-low) - (tied - 1)
		percent += percentileMissPercent * max(0, uncoveredHalves) / 2
		cost += weight * percent
	}
	cost = cost/100 - keyShareCost*int(answer[peerKeySharing])/shareDenominator
	return cost * e.exposurePercent / 100 >> e.attempt
}

// compareLess is 1 if a < b, else 0. A branch here would be mispredicted half the time.
func compareLess(a, b int32) int32 { return int32(uint32(a-b) >> 31) }

// cumulativePositionCosts is the running total of the costs of the positions from an end.
var cumulativePositionCosts = [...]int{0, 100, 100 + secondPercent, 100 + secondPercent + thirdPercent}

// sumPositionCosts sums the costs of the first so many positions from an end.
func sumPositionCosts(positions int) int {
	return cumulativePositionCosts[min(positions, len(cumulativePositionCosts)-1)]
}
