package main

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/table"
)

// The weight of a term, by where it occurs in the entry.
const (
	mainTermWeight  = table.WeightLimit - 1
	otherTermWeight = 6
	// phraseWordWeight is for one word of a search term or equivalent that has several.
	phraseWordWeight = 5
	meaningWeight    = 4
	topicWeight      = 3
	// characterWeight is for one character of a Chinese search term.
	characterWeight = 4
	// similarTermWeight is for the first search terms of a similar idiom.
	similarTermWeight = 4
	exampleWeight     = 2
)

// searchContent is the model-written vocabulary that only search uses.
type searchContent struct {
	// everydayQueries holds, by headword, the queries in either language that it answers.
	everydayQueries map[string][]string
	// synonyms holds the group of each word, which includes the word.
	synonyms map[string][]string
}

func loadSearchContent(d *directory) searchContent {
	s := searchContent{map[string][]string{}, map[string][]string{}}
	for _, row := range d.readRows("search-queries.tsv", 3, splitTabs) {
		for _, headword := range strings.Fields(row[0]) {
			s.everydayQueries[headword] = slices.Concat(s.everydayQueries[headword], strings.Fields(row[1]), splitList(row[2], ';'))
		}
	}
	for _, group := range d.readRows("search-synonyms.txt", 2, strings.Fields) {
		for _, word := range group {
			s.synonyms[word] = group
		}
	}
	return s
}

// termWeights holds the weight of each term that finds one entry.
type termWeights map[string]int

func (w termWeights) addTerms(weight int, terms ...string) {
	for _, term := range terms {
		w[term] = max(w[term], weight)
	}
}

// addEnglishTerm adds text as a word or, if it has several, as a phrase. It returns the words.
func (w termWeights) addEnglishTerm(weight int, text string) []string {
	words := table.SplitEnglishTerms(text)
	if len(words) == 1 {
		w.addTerms(weight, words...)
	} else if len(words) > 1 {
		w.addTerms(weight, table.FormatPhraseTerm(words))
	}
	return words
}

// addChineseTerm is addEnglishTerm for Chinese. A text of over two characters is always a phrase,
// so that a query which contains it is still segmented into words that other entries have.
func (c *compiler) addChineseTerm(w termWeights, weight int, text string) []string {
	text = cmp.Or(table.RemoveIntensifiers(text), text)
	words := c.segmentText(text, nil)
	if len(listHan(text)) > 2 {
		w.addTerms(weight, table.PhrasePrefix+text)
	}
	if len(listHan(text)) <= 2 || len(words) == 1 {
		w.addTerms(weight, text)
	}
	return words
}

// collectTerms returns the weight of each term that finds the entry.
func (c *compiler) collectTerms(e entry, prose *proseRow) termWeights {
	// A variant would only repeat its standard spelling in the results.
	if c.variants[e.text] != "" {
		return nil
	}
	w := termWeights{}
	w.addTerms(meaningWeight, table.SplitEnglishTerms(prose.fields[table.ProseMeaningEnglish]+" "+prose.fields[table.ProseLiteral])...)
	for _, word := range prose.words[table.ProseMeaningChinese] {
		if text := word[table.WordSimplified]; len(listHan(text)) > 1 {
			w.addTerms(meaningWeight, text)
		} else if isAllHan(text) {
			w.addTerms(meaningWeight-1, text)
		}
	}
	usage := c.usages[e.text]
	w.addTerms(exampleWeight, slices.DeleteFunc(table.SplitEnglishTerms(usage.example.english), table.IsEnglishStopWord)...)
	for _, word := range prose.words[table.ProseExampleChinese] {
		if text := word[table.WordSimplified]; len(listHan(text)) == 2 {
			w.addTerms(exampleWeight, text)
		}
	}
	for _, text := range usage.similar {
		if terms := c.usages[text].chineseTerms; len(terms) > 0 {
			c.addChineseTerm(w, similarTermWeight, terms[0])
		}
		if terms := c.usages[text].englishTerms; len(terms) > 0 {
			w.addEnglishTerm(similarTermWeight, terms[0])
		}
	}
	for i, term := range usage.chineseTerms {
		w.addTerms(phraseWordWeight, c.addChineseTerm(w, max(mainTermWeight-i, otherTermWeight), term)...)
		for j, translation := range c.listTranslations(term) {
			w.addTerms(phraseWordWeight, w.addEnglishTerm(max(mainTermWeight-min(i, 1)-min(j, 1), phraseWordWeight), translation)...)
		}
		w.addTerms(characterWeight-min(i, 1), strings.Split(term, "")...)
	}
	for i, term := range usage.englishTerms {
		w.addTerms(phraseWordWeight, w.addEnglishTerm(max(mainTermWeight-i, otherTermWeight), term)...)
	}
	w.addTerms(phraseWordWeight, w.addEnglishTerm(mainTermWeight, usage.equivalent)...)
	// The words of an everyday query are not added: many are figurative, as in "spill the beans".
	for _, query := range c.everydayQueries[e.text] {
		if strings.ContainsFunc(query, dictionary.IsHan) {
			c.addChineseTerm(w, mainTermWeight, query)
		} else {
			w.addEnglishTerm(mainTermWeight, query)
		}
	}
	for term, weight := range maps.Clone(w) {
		w.addTerms(weight-1, c.synonyms[term]...)
	}
	for _, number := range usage.topicNumbers {
		if number > 0 {
			w.addTerms(topicWeight, c.topicNames[dictionary.Topics[number-1]]...)
		}
	}
	return w
}

var (
	glossRemarkPattern = regexp.MustCompile(`\([^)]*\)|\bto (be )?`)
	keywordPattern     = regexp.MustCompile(`^[a-z-]+( [a-z-]+)?$`)
)

// listTranslations returns the first senses of a Chinese search term that are one or two English words.
// They find an idiom by an ordinary word (happy) that its own English terms (elated) lack.
func (r *references) listTranslations(term string) []string {
	const maxTranslationCount = 3
	var translations []string
	for _, sense := range splitList(strings.ReplaceAll(glossRemarkPattern.ReplaceAllString(r.cedictGlosses[term], ""), ";", "/"), '/') {
		if keywordPattern.MatchString(sense) && len(translations) < maxTranslationCount {
			translations = append(translations, sense)
		}
	}
	return translations
}
