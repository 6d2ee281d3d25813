package search

import (
	"slices"
	"sort"
	"strings"

	"golang.org/x/text/unicode/norm"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/table"
)

// term is a row of the inverted index that a word of the query matches.
type term struct {
	index int
	// similarity is 1 for the word itself, and less for an inflection, a completion or a part of the query.
	similarity float32
}

// queryWord is a word of the query with the terms that it matches.
type queryWord struct {
	terms []term
	// isOptional is set for a stop word, which affects the order of results but excludes none.
	isOptional bool
}

const (
	inflectionSimilarity = 0.9
	completionSimilarity = 0.45
	// characterSimilarity is for one character of a Chinese word.
	characterSimilarity = 0.45
	// minCompletionLength is the shortest unfinished English word that is completed.
	minCompletionLength = 3
	// maxChineseTermLength is the number of characters in the longest term that is looked up.
	maxChineseTermLength = 4
	// maxPhraseLength is the number of words or characters in the longest phrase that is looked up.
	maxPhraseLength = 10
)

var chineseStopWords = strings.Fields(`形容 比喻 表示 描写 描述 关于 有关 成语 词语 意思 一个 别人 事情 样子 的 地 得 了 太 真 人 我 他 她 和 与 是 指`)

func getTerms() table.Rows { return dictionary.GetSearchTables().GetRows(table.TermRows) }

// findTerm returns the index of the first term that is not less than text.
func findTerm(text string) (index int, found bool) {
	terms := getTerms()
	return sort.Find(terms.Len(), func(i int) int { return strings.Compare(text, terms.Get(i)) })
}

// findPhrases returns the indexed phrases among the runs of a query's units, which are words or characters.
// The similarity of each is its share of the units. formatTerms returns the terms that units[start:end] may have.
func findPhrases(unitCount int, formatTerms func(start, end int) []string) []term {
	var phrases []term
	for length := max(2, (unitCount+1)/2); length <= min(unitCount, maxPhraseLength); length++ {
		for start := range unitCount - length + 1 {
			for _, text := range formatTerms(start, start+length) {
				if index, found := findTerm(text); found {
					phrases = append(phrases, term{index, float32(length) / float32(unitCount)})
				}
			}
		}
	}
	return phrases
}

// parseEnglishWords returns the distinct words of query, and the indexed phrases that it contains.
func parseEnglishWords(query string) (words []queryWord, phrases []term) {
	texts := table.SplitEnglishTerms(norm.NFKC.String(query))
	phrases = findPhrases(len(texts), func(start, end int) []string { return []string{table.FormatPhraseTerm(texts[start:end])} })
	isContentWord := func(text string) bool { return !table.IsEnglishStopWord(text) }
	hasContentWord := slices.ContainsFunc(texts, isContentWord)
	for i, text := range texts {
		if !slices.Contains(texts[:i], text) {
			isOptional := hasContentWord && !isContentWord(text)
			// Only the last word can be unfinished.
			words = append(words, queryWord{findEnglishTerms(text, i == len(texts)-1 && !isOptional), isOptional})
		}
	}
	return words, phrases
}

func findEnglishTerms(word string, includeCompletions bool) []term {
	var found []term
	terms, stem := getTerms(), table.StemWord(word)
	for index, _ := findTerm(stem); index < terms.Len() && strings.HasPrefix(terms.Get(index), stem); index++ {
		switch text := terms.Get(index); {
		case text == word:
			found = append(found, term{index, 1})
		case len(stem) > 2 && table.StemWord(text) == stem:
			found = append(found, term{index, inflectionSimilarity})
		case includeCompletions && len(word) >= minCompletionLength && strings.HasPrefix(text, word):
			found = append(found, term{index, completionSimilarity})
		}
	}
	return found
}

// findCharacterTerms returns the terms of char, the first character of a word, which let 胆子 match 胆小.
func findCharacterTerms(char rune) []term {
	var terms []term
	for _, spelling := range dictionary.ExpandSpellings(string(char)) {
		if index, found := findTerm(spelling); found {
			terms = append(terms, term{index, characterSimilarity})
		}
	}
	return terms
}

// parseChineseWords segments query, in either script, by the longest term or stop word at each character.
// A character that starts neither is a word without terms. It also returns the indexed phrases that query contains.
func parseChineseWords(query string) (words []queryWord, phrases []term) {
	chars := []rune(table.RemoveIntensifiers(dictionary.NormalizeText(query)))
	phrases = findPhrases(len(chars), func(start, end int) []string {
		return dictionary.ExpandSpellings(table.PhrasePrefix + string(chars[start:end]))
	})
	for len(chars) > 0 {
		var word queryWord
		length := min(len(chars), maxChineseTermLength)
		for ; ; length-- {
			for _, spelling := range dictionary.ExpandSpellings(string(chars[:length])) {
				word.isOptional = word.isOptional || slices.Contains(chineseStopWords, spelling)
				if index, found := findTerm(spelling); found {
					word.terms = append(word.terms, term{index, 1})
				}
			}
			if word.terms != nil || word.isOptional || length == 1 {
				break
			}
		}
		if length > 1 && !word.isOptional {
			word.terms = append(word.terms, findCharacterTerms(chars[0])...)
		}
		words, chars = append(words, word), chars[length:]
	}
	return words, phrases
}
