package study

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
)

// stemLength is how many letters of an English word are compared, which ignores most suffixes.
const stemLength = 5

// stopWords are too frequent in meanings to show that two are alike.
var stopWords = strings.Fields(`about after again been before being even every from have into just more most much once only
other over same some someone something than that their them then there they thing things very what when where which while with without
一个 一样 一点 不是 东西 事情 什么 别人 已经 形容 自己 没有 比喻 非常 起来 出来 的人 的事 的样 样子 得很`)

// sense is what is known of an idiom's meaning, for comparison with others.
type sense struct {
	entry       *dictionary.Entry
	connotation dictionary.Connotation
	topics      []dictionary.Topic
	// synonyms holds the idiom, its similar idioms and theirs, and the opposites of its opposites.
	synonyms, antonyms []string
	keywords           []string
}

func describeSense(entry *dictionary.Entry) sense {
	details := entry.GetDetails()
	s := sense{
		entry: entry, connotation: details.Connotation, topics: entry.ListTopics(),
		synonyms: []string{entry.Text, entry.Standard}, keywords: listKeywords(&details),
	}
	for _, similar := range details.Similar {
		s.synonyms = appendTexts(append(s.synonyms, similar.Text), similar.GetDetails().Similar)
	}
	for _, opposite := range details.Opposite {
		s.antonyms, s.synonyms = append(s.antonyms, opposite.Text), appendTexts(s.synonyms, opposite.GetDetails().Opposite)
	}
	return s
}

func appendTexts(texts []string, entries []*dictionary.Entry) []string {
	for _, entry := range entries {
		texts = append(texts, entry.Text)
	}
	return texts
}

// listKeywords returns the English stems and the pairs of adjacent Chinese characters of a meaning.
func listKeywords(details *dictionary.Details) (keywords []string) {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(details.Meaning.English+" "+details.Equivalent), isSeparator) {
		if len(word) >= stemLength-1 && !slices.Contains(stopWords, word) {
			keywords = append(keywords, word[:min(len(word), stemLength)])
		}
	}
	for clause := range strings.FieldsFuncSeq(details.Meaning.Chinese.GetText(false), isSeparator) {
		characters := []rune(clause)
		for i := range len(characters) - 1 {
			if pair := string(characters[i : i+2]); !slices.Contains(stopWords, pair) {
				keywords = append(keywords, pair)
			}
		}
	}
	return keywords
}

func containsAny[T comparable](items, others []T) bool {
	return slices.ContainsFunc(others, func(other T) bool { return slices.Contains(items, other) })
}

// differByOneCharacter reports whether at most one character of x is missing from y, as in a variant or a reordering.
func differByOneCharacter(x, y *dictionary.Entry) bool {
	missingCount := 0
	for _, character := range x.Text {
		if !strings.ContainsRune(y.Text, character) {
			missingCount++
		}
	}
	return missingCount <= 1 && utf8.RuneCountInString(x.Text) > 2
}

// canBeConfusedWith reports whether entry might be a second correct answer. It prefers false positives.
func (s *sense) canBeConfusedWith(entry *dictionary.Entry) bool {
	if slices.Contains(s.synonyms, entry.Text) || differByOneCharacter(s.entry, entry) || entry.Reading == s.entry.Reading {
		return true
	}
	details := entry.GetDetails()
	if containsAny(s.synonyms, appendTexts(nil, details.Similar)) || containsAny(s.antonyms, appendTexts(nil, details.Opposite)) {
		return true
	}
	if !s.isContraryTo(details.Connotation) && (containsAny(s.topics, entry.ListTopics()) || countSharedCharacters(s.entry.Text, entry.Text) > 1) {
		return true
	}
	return containsAny(s.keywords, listKeywords(&details))
}

func (s *sense) isContraryTo(other dictionary.Connotation) bool {
	return s.connotation == dictionary.Positive && other == dictionary.Negative || s.connotation == dictionary.Negative && other == dictionary.Positive
}

// topicFamilies groups the topics whose idioms fit the same sentences, such as any state of mind after "all day she was".
var topicFamilies = [][]dictionary.Topic{
	{"joy", "sorrow", "anger", "worry", "fear", "pride", "love", "thought"},
	{"appearance", "nature", "quantity", "travel", "arts", "society"},
	{"effort", "work", "conduct", "character", "learning", "courage", "friendship"},
	{"wisdom", "folly", "thought", "strategy", "conduct"},
	{"success", "failure", "change", "danger", "hardship", "time"},
	{"speech", "writing", "arts"},
}

// canShareSentenceWith reports whether entry might fit the same sentence, which accepts more than synonyms. It prefers false positives.
func (s *sense) canShareSentenceWith(entry *dictionary.Entry) bool {
	connotation, topics := entry.GetDetails().Connotation, entry.ListTopics()
	return connotation == s.connotation || !s.isContraryTo(connotation) && slices.ContainsFunc(topicFamilies, func(family []dictionary.Topic) bool {
		return containsAny(family, s.topics) && containsAny(family, topics)
	})
}

// AreSimilar reports whether either idiom might be accepted for the other, so that an exercise should not offer both.
func AreSimilar(x, y *dictionary.Entry) bool {
	return new(describeSense(x)).canBeConfusedWith(y) || new(describeSense(y)).canBeConfusedWith(x)
}
