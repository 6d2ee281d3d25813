package table

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// englishRewrites maps colloquial quantifiers and contractions to the wording of the meanings.
	englishRewrites = [][2]string{
		{"a lot of", "many"}, {"lots of", "many"}, {"can not", "cannot"}, {"cant", "cannot"},
		{"dont", "not"}, {"doesnt", "not"}, {"didnt", "not"}, {"isnt", "not"}, {"wont", "not"},
	}
	apostropheRemover = strings.NewReplacer("'", "", "’", "")
	englishStopWords  = strings.Fields(`a about am an and are as at be been being but by describe do does else extremely for from get has have
		he her his i idiom im in into is it its me meaning my of on one ones oneself or person really s she so someone someones something such
		that the their them they thing things this to too very was what when which who with you your`)
	// intensifierRemover lets 人很多 match the term 人多.
	intensifierRemover = strings.NewReplacer("很", "", "非常", "", "十分", "", "特别", "", "特別", "")
)

// SplitEnglishTerms returns the normalized lower-case words of text, as the inverted index stores them.
func SplitEnglishTerms(text string) []string {
	words := strings.FieldsFunc(apostropheRemover.Replace(strings.ToLower(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	joined := " " + strings.Join(words, " ") + " "
	for _, pair := range englishRewrites {
		joined = strings.ReplaceAll(joined, " "+pair[0]+" ", " "+pair[1]+" ")
	}
	return strings.Fields(joined)
}

// IsEnglishStopWord reports whether word is too common to be required of a result.
func IsEnglishStopWord(word string) bool { return slices.Contains(englishStopWords, word) }

// RemoveIntensifiers returns Chinese text without its adverbs of degree.
func RemoveIntensifiers(text string) string { return intensifierRemover.Replace(text) }

// StemWord removes an English inflection, so that "worried", "worries" and "worry" are equal.
func StemWord(word string) string {
	const minStemLength = 3
	for _, suffixes := range [][]string{{"ness", "ing", "ed", "ly", "s"}, {"e"}, {"y", "i"}} {
		for _, suffix := range suffixes {
			if stem, ok := strings.CutSuffix(word, suffix); ok && len(stem) >= minStemLength && !strings.HasSuffix(word, "ss") ||
				ok && suffix == "ness" && len(stem) >= minStemLength {
				word = stem
				break
			}
		}
	}
	if length := len(word); length > minStemLength && word[length-1] == word[length-2] {
		return word[:length-1]
	}
	return word
}

// FormatPhraseTerm returns the term under which an English phrase is indexed. It ignores inflections and,
// if two other words remain, stop words: "wasting time" and "a waste of time" have the same term.
func FormatPhraseTerm(words []string) string {
	stems := slices.DeleteFunc(slices.Clone(words), IsEnglishStopWord)
	if len(stems) < 2 {
		stems = slices.Clone(words)
	}
	for i, word := range stems {
		stems[i] = StemWord(word)
	}
	return PhrasePrefix + strings.Join(stems, " ")
}
