package search

import (
	"math"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/table"
)

const (
	// minCoverage is the share of a query's information that an entry must match.
	minCoverage = 0.55
	// minFallbackCoverage replaces minCoverage if no entry reaches that and the query has minFallbackWordCount words.
	minFallbackCoverage  = 0.35
	minFallbackWordCount = 3
	// stopWordImportance is the importance of a stop word; that of any other word is at least 1.
	stopWordImportance = 0.3
	// phraseBonus is added for a query that is a whole equivalent or search term of several words.
	phraseBonus = 0.35
)

// meaningMatch is how well an entry's meaning and search terms match a query.
type meaningMatch struct {
	// relevance is 0 for no match, and 1 where every word is the entry's main search term.
	relevance float32
	// coverage is the share of the required words that match, by importance.
	coverage float32
}

func (m meaningMatch) isComplete() bool { return m.coverage > 0.999 }

// isKeyword reports whether the query is one of the entry's search terms.
func (m meaningMatch) isKeyword() bool { return m.relevance > 0.8 }

// matchMeanings returns a meaningMatch for each entry index, or nil if query has no words.
func matchMeanings(query string) []meaningMatch {
	var words []queryWord
	var phrases []term
	switch hasHan := strings.ContainsFunc(query, dictionary.IsHan); {
	case !hasHan:
		words, phrases = parseEnglishWords(query)
	case !strings.ContainsAny(strings.TrimRight(query, "?？"), wildcards+"？＿＊．"):
		words, phrases = parseChineseWords(query)
	}
	if len(words) == 0 {
		return nil
	}
	matches := make([]meaningMatch, dictionary.CountEntries())
	scorer := termScorer{weights: make([]float32, len(matches))}
	var totalImportance, requiredImportance float32
	for _, word := range words {
		indexes := scorer.scoreTerms(word.terms)
		// The inverse document frequency: a rarer word says more.
		importance, required := float32(stopWordImportance), float32(0)
		if !word.isOptional {
			importance = float32(1 + math.Log(float64(len(matches))/float64(len(indexes)+1)))
			required = importance
		}
		totalImportance, requiredImportance = totalImportance+importance, requiredImportance+required
		for _, index := range indexes {
			matches[index].relevance += importance * scorer.weights[index]
			matches[index].coverage += required
		}
	}
	threshold := minCoverage * requiredImportance
	if len(words) >= minFallbackWordCount && !slices.ContainsFunc(matches, func(m meaningMatch) bool { return m.coverage >= threshold }) {
		threshold = minFallbackCoverage * requiredImportance
	}
	for i := range matches {
		if match := &matches[i]; match.coverage > 0 && match.coverage >= threshold {
			match.coverage /= requiredImportance
			match.relevance *= match.coverage / totalImportance
		} else {
			*match = meaningMatch{}
		}
	}
	for _, phrase := range phrases {
		for _, index := range scorer.scoreTerms([]term{phrase}) {
			match := &matches[index]
			match.relevance = max(match.relevance, (1+phraseBonus)*phrase.similarity*scorer.weights[index])
			match.coverage = max(match.coverage, phrase.similarity)
		}
	}
	return matches
}

// termScorer reuses its buffers for each word of a query.
type termScorer struct {
	// weights is by entry index: the greatest weight of any term of the last call, from 0 to 1.
	weights []float32
	indexes []int32
}

// scoreTerms sets weights, and returns the indexes of the entries that have any of terms.
func (s *termScorer) scoreTerms(terms []term) []int32 {
	for _, index := range s.indexes {
		s.weights[index] = 0
	}
	s.indexes = s.indexes[:0]
	postings := dictionary.GetSearchTables().GetRows(table.PostingRows)
	for _, term := range terms {
		index := 0
		for posting := range table.DecodeSequence(postings.Get(term.index)) {
			index += posting / table.WeightLimit
			if s.weights[index] == 0 {
				s.indexes = append(s.indexes, int32(index))
			}
			s.weights[index] = max(s.weights[index], term.similarity*float32(posting%table.WeightLimit)/(table.WeightLimit-1))
		}
	}
	return s.indexes
}
