package main

import (
	"maps"
	"slices"
	"strings"
)

type source struct {
	paragraph
	isOrigin bool
}

// The verdicts of source-reviews.tsv.
const (
	acceptedVerdict = "accept"
	rejectedVerdict = "reject"
)

// sourceQuery is a headword with its evidence in the corpus.
type sourceQuery struct {
	headword string
	// cited is nil if the reference has no citation for headword.
	cited *citation
	// found is keyed by paragraph index.
	found map[int]evidence
}

type corpus struct {
	paragraphs []paragraph
}

// hasAllCharacters reports whether one short span of text has every character of headword.
func hasAllCharacters(text []rune, headword string) bool {
	const maxSpanLength = 20
	chars := listHan(headword)
	for start := range text {
		span := text[start:min(start+maxSpanLength, len(text))]
		if !slices.ContainsFunc(chars, func(char rune) bool { return !slices.Contains(span, char) }) {
			return true
		}
	}
	return false
}

// findCitedParagraph returns the paragraph that best confirms query.cited, or nil.
func (c corpus) findCitedParagraph(query sourceQuery) *paragraph {
	var best *paragraph
	bestScore := 0
	for _, index := range slices.Sorted(maps.Keys(query.found)) {
		p, e := &c.paragraphs[index], query.found[index]
		if query.cited == nil || p.isHidden || !query.cited.citesLocation(p.location) {
			continue
		}
		hasWording := e.isVerbatim || query.cited.isReviewed ||
			hasAllCharacters(query.cited.quotation, query.headword) && hasAllCharacters(listHan(p.text), query.headword)
		if score := e.scoreCitation(query.headword, query.cited, p.location); hasWording && score > bestScore {
			best, bestScore = p, score
		}
	}
	return best
}

// mayPrecede reports whether l is older than other, or is by another author of the same period.
func (l location) mayPrecede(other location) bool {
	if l.author != "" && other.author != "" && l.work.period == other.work.period {
		return l.author != other.author
	}
	return l.work.year < other.work.year
}

// chooseSource returns the cited paragraph if the corpus confirms it: as the origin if the corpus has no earlier use
// of the headword, and otherwise if it has the exact wording. A match in an uncited work is never a source,
// because the corpus mixes in editors' notes and corrupt passages.
func (c corpus) chooseSource(query sourceQuery) (source, bool) {
	confirmed := c.findCitedParagraph(query)
	if confirmed == nil {
		return source{}, false
	}
	isOrigin := confirmed.work.year < firstLateYear
	for index, e := range query.found {
		if e.isVerbatim && c.paragraphs[index].mayPrecede(confirmed.location) {
			isOrigin = false
		}
	}
	return source{*confirmed, isOrigin}, isOrigin || strings.Contains(confirmed.text, query.headword)
}

// findSources returns the source of each entry that has a meaning and a source.
func (c *compiler) findSources(referenceDirectory, data *directory) map[string]source {
	var headwords []string
	for _, e := range c.entries {
		if c.getMeaning(e.text).english != "" && c.labels[e.text] != phrase && c.sourceReviews[e.text] != rejectedVerdict {
			headwords = append(headwords, e.text)
		}
	}
	citations, classics := loadCitations(referenceDirectory), corpus{loadParagraphs(referenceDirectory, loadWorks(data))}
	for headword, cited := range citations {
		if phrase, found := c.sourcePhrases[headword]; found {
			cited.quotation, cited.isCorrected = listHan(phrase), true
		}
		cited.isReviewed = cited.isCorrected || c.sourceReviews[headword] == acceptedVerdict
	}
	sources := map[string]source{}
	for headword, found := range collectEvidence(headwords, citations, classics.paragraphs) {
		if s, ok := classics.chooseSource(sourceQuery{headword, citations[headword], found}); ok {
			sources[headword] = s
		}
	}
	return sources
}
