package main

import (
	"bytes"
	"encoding/csv"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// citation is the first work that chinese-idiom-db cites for an idiom.
type citation struct {
	// attribution is the text before the title, such as a dynasty and an author.
	attribution, title, chapter string
	quotation                   []rune
	// isCorrected is set if quotation is from source-phrases.tsv.
	isCorrected bool
	// isReviewed is set if source-reviews.tsv accepts the cited passage although its wording differs.
	isReviewed bool
}

var citationPattern = regexp.MustCompile(`^([^《“]*)《([^》·]+)·?([^》]*)》[^《“]*(?:“([^”]*))?`)

func loadCitations(d *directory) map[string]*citation {
	const name, idiomField, sourceField = "chinese-idiom-db/chinese-idioms-12976.txt.gz", 1, 4
	reader := csv.NewReader(bytes.NewReader(d.readFile(name)))
	reader.LazyQuotes = true
	rows, err := reader.ReadAll()
	d.addError(name, err)
	citations := map[string]*citation{}
	for _, row := range rows {
		if match := citationPattern.FindStringSubmatch(row[sourceField]); match != nil {
			citations[row[idiomField]] = &citation{attribution: match[1], title: match[2], chapter: match[3], quotation: listHan(match[4])}
		}
	}
	return citations
}

func (c *citation) citesLocation(l location) bool {
	if l.author != "" {
		return strings.Contains(c.attribution, l.author)
	}
	return slices.Contains(l.work.citedTitles, c.title)
}

// gram is a run of characters as long as an idiom.
type gram [dictionary.Length]rune

// maxGramCount is how many grams of a quotation are compared, one for each bit of evidence.matchedGrams.
const maxGramCount = 64

func (c *citation) countGrams() int { return min(len(c.quotation)-dictionary.Length+1, maxGramCount) }

// evidence is what one paragraph shows about one headword.
type evidence struct {
	isVerbatim bool
	// matchedGrams has a bit for each gram of the cited quotation that the paragraph has.
	matchedGrams uint64
}

// collectEvidence returns, for each headword, its evidence by paragraph index.
func collectEvidence(headwords []string, citations map[string]*citation, paragraphs []paragraph) map[string]map[int]evidence {
	type quotedGram struct {
		headword string
		index    int
	}
	byPrefix, byGram, found := map[gram][]string{}, map[gram][]quotedGram{}, map[string]map[int]evidence{}
	for _, headword := range headwords {
		found[headword] = map[int]evidence{}
		if chars := []rune(headword); len(chars) >= dictionary.Length {
			byPrefix[gram(chars)] = append(byPrefix[gram(chars)], headword)
		}
		if cited := citations[headword]; cited != nil {
			for index := range cited.countGrams() {
				key := gram(cited.quotation[index:])
				byGram[key] = append(byGram[key], quotedGram{headword, index})
			}
		}
	}
	for index, p := range paragraphs {
		// Punctuation is kept here, so that a headword cannot match across two clauses.
		for chars := []rune(p.text); len(chars) >= dictionary.Length; chars = chars[1:] {
			for _, headword := range byPrefix[gram(chars)] {
				if strings.Contains(p.text, headword) {
					found[headword][index] = evidence{isVerbatim: true}
				}
			}
		}
		for chars := listHan(p.text); len(chars) >= dictionary.Length; chars = chars[1:] {
			for _, quoted := range byGram[gram(chars)] {
				if citations[quoted.headword].citesLocation(p.location) {
					previous := found[quoted.headword][index]
					found[quoted.headword][index] = evidence{previous.isVerbatim, previous.matchedGrams | 1<<quoted.index}
				}
			}
		}
	}
	return found
}

const (
	// firstLateYear starts the Ming dynasty. A later work is usually only the oldest use that a compiler found.
	firstLateYear = 1368
	// minQuotationPercent is the share of a quotation's grams that must match, since editions differ.
	minQuotationPercent = 45
	// minSharedCharacterCount is how many of a headword's characters a quotation must have to be about it.
	minSharedCharacterCount = 2
)

// scoreCitation returns 0 unless the evidence from a cited paragraph confirms the citation; more is better.
func (e evidence) scoreCitation(headword string, cited *citation, l location) int {
	gramCount := bits.OnesCount64(e.matchedGrams)
	sharedCount := len(slices.DeleteFunc(listHan(headword), func(char rune) bool { return !slices.Contains(cited.quotation, char) }))
	isQuoted := gramCount > 0 && 100*gramCount >= minQuotationPercent*cited.countGrams() && (cited.isCorrected || sharedCount >= minSharedCharacterCount)
	// In an anthology the author alone is cited, so only the quotation can identify the piece.
	if !isQuoted && (!e.isVerbatim || l.author != "") {
		return 0
	}
	isCitedChapter := cited.chapter != "" && l.chapter != "" && (strings.Contains(l.chapter, cited.chapter) || strings.Contains(cited.chapter, l.chapter))
	return 1 + gramCount + maxGramCount*toInt(isQuoted) + maxGramCount*toInt(isCitedChapter)
}
