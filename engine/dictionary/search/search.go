// Package search finds idioms by characters, pinyin, zhuyin, initials, pattern, meaning or topic.
package search

import (
	"math"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// maxQueryBytes is longer than any idiom's reading or English meaning.
const maxQueryBytes = 200

// BuildIndex decodes ahead of time what the first search would. It is safe from any goroutine.
func BuildIndex() {
	loadCandidates()
	dictionary.ListEntries()
}

// Result is the answer to a query.
type Result struct {
	Entries []*dictionary.Entry
	// IsSuggestion is set if the query matches nothing, and Entries are near misses: "did you mean".
	IsSuggestion bool
}

// FindEntries returns the entries of Search without a filter.
func FindEntries(query string) []*dictionary.Entry { return Search(query, Filter{}).Entries }

// Search returns the idioms and sayings that query could mean, or all of them in rank order for an empty query.
// Whole matches come first, then (unless query is an English keyword) readings or initials that start an idiom, both in rank order.
// The rest follow by relevance and rank.
func Search(query string, filter Filter) Result {
	if len(query) > maxQueryBytes {
		return Result{}
	}
	if strings.TrimSpace(query) == "" {
		indexes := make([]int, dictionary.CountEntries())
		for i := range indexes {
			indexes[i] = i
		}
		return Result{Entries: filter.collectEntries(indexes)}
	}
	typed := parsePattern(query, wildcards)
	indexes, hasCompleteMatch := findMatches(query, typed)
	if !hasCompleteMatch {
		if entries := filter.collectEntries(loadCandidates().findNearMisses(typed)); len(entries) > 0 {
			return Result{Entries: entries, IsSuggestion: true}
		}
	}
	return Result{Entries: filter.collectEntries(indexes)}
}

// The relevance of a pattern that matches part of an idiom, on the scale of meaningMatch.relevance.
// Letters inside a reading are often an English word by coincidence.
const (
	characterRelevance = 1.1
	letterRelevance    = 0.3
)

// findMatches returns the entry indexes that match query in order, and whether any matches all of it.
func findMatches(query string, typed pattern) (indexes []int, hasCompleteMatch bool) {
	candidates, meanings := loadCandidates(), matchMeanings(query)
	resolvedIndex := -1
	if entry, _ := dictionary.ResolveText(query); entry != nil {
		resolvedIndex = int(entry.Rank - 1)
	}
	hasLetters, patternRelevance := slices.ContainsFunc(typed, symbol.isLetter), float32(characterRelevance)
	if hasLetters {
		patternRelevance = letterRelevance
	}
	// An English keyword can also be read as the start of several syllables: rich as ri, ch.
	isKeyword := hasLetters && !candidates.isSyllable(typed) && slices.ContainsFunc(meanings, meaningMatch.isKeyword)
	var whole, prefixes []int
	var sortKeys []uint64
	for index := range candidates.countCandidates() {
		var meaning meaningMatch
		if meanings != nil {
			meaning = meanings[index]
		}
		candidate := candidates.getCandidate(index)
		switch match := candidates.matchPrefix(typed, candidate); {
		case index == resolvedIndex, hasLetters && match == exactMatch:
			whole = append(whole, index)
		case hasLetters && !isKeyword && (match == completeMatch || match == prefixMatch):
			prefixes = append(prefixes, index)
		case match != noMatch, candidates.matchesInside(typed, candidate):
			sortKeys, hasCompleteMatch = append(sortKeys, computeSortKey(index, max(patternRelevance, meaning.relevance))), true
		case meaning.relevance > 0:
			sortKeys, hasCompleteMatch = append(sortKeys, computeSortKey(index, meaning.relevance)), hasCompleteMatch || meaning.isComplete()
		}
	}
	indexes = slices.Grow(slices.Concat(whole, prefixes), len(sortKeys))
	hasCompleteMatch = hasCompleteMatch || len(indexes) > 0
	slices.Sort(sortKeys)
	for _, key := range sortKeys {
		indexes = append(indexes, int(uint32(key)))
	}
	return indexes, hasCompleteMatch
}

// computeSortKey returns a key that sorts relevant and well-known entries first. Its low 32 bits are index.
func computeSortKey(index int, relevance float32) uint64 {
	// An entry needs about 0.2 more relevance to overtake one that ranks ten times better.
	const rankPenalty, rankOffset, maxRelevance, precision = 0.09, 150, 2, 1 << 20
	cost := maxRelevance - float64(relevance) + rankPenalty*math.Log(float64(index+rankOffset))
	return uint64(cost*precision)<<32 | uint64(index)
}

// FindByPinyin returns what an input method would offer: the valid guesses whose reading starts with what
// was typed, in pinyin or zhuyin syllables, initials or a mix. Complete matches come first, then by rank.
func FindByPinyin(typed string) []*dictionary.Entry {
	return findGuesses(typed, exactMatch, completeMatch, prefixMatch, mixedCompleteMatch, mixedPrefixMatch)
}

// FindCompleteMatches is FindByPinyin for input that reaches the last syllable of each result.
func FindCompleteMatches(typed string) []*dictionary.Entry {
	return findGuesses(typed, exactMatch, completeMatch, mixedCompleteMatch)
}

// FindHomophones returns the valid guesses whose whole reading is the typed pinyin or zhuyin, in rank order.
// Tones narrow the result where they are given.
func FindHomophones(typed string) []*dictionary.Entry { return findGuesses(typed, exactMatch) }

func findGuesses(typed string, acceptedTiers ...tier) []*dictionary.Entry {
	var tiers [noMatch][]int
	candidates, reading := loadCandidates(), parseReading(typed)
	for index := range candidates.countCandidates() {
		if candidate := candidates.getCandidate(index); len(candidate) == dictionary.Length {
			if match := candidates.matchPrefix(reading, candidate); match != noMatch && slices.Contains(acceptedTiers, match) {
				tiers[match] = append(tiers[match], index)
			}
		}
	}
	return Filter{}.collectEntries(slices.Concat(tiers[:]...))
}
