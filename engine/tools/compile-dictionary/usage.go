package main

import (
	"fmt"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// The columns of entries/part-*.tsv.
const (
	usageHeadword = iota
	usageExampleChinese
	usageExampleEnglish
	usageGlosses
	usageConnotation
	usageRegister
	usageFamiliarity
	usageSimilar
	usageOpposite
	usageTopics
	usageChineseTerms
	usageEnglishTerms
	usageEquivalent
	usageFieldCount
)

// usage is a row of entries/part-*.tsv.
type usage struct {
	example                          passage
	glosses                          []string
	connotation                      dictionary.Connotation
	register                         dictionary.Register
	familiarity                      int
	isFragment, isOfficial, isMature bool
	similar, opposite                []string
	// topicNumbers holds indexes in dictionary.Topics plus one, or 0.
	topicNumbers               [2]int
	chineseTerms, englishTerms []string
	equivalent                 string
}

var (
	connotations = map[string]dictionary.Connotation{"褒": dictionary.Positive, "贬": dictionary.Negative, "中": dictionary.Neutral}
	registers    = map[string]dictionary.Register{"E": dictionary.Everyday, "W": dictionary.Written, "L": dictionary.Literary}
)

func splitList(text string, separator rune) []string {
	items := strings.FieldsFunc(text, func(r rune) bool { return r == separator })
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

func parseUsage(fields []string) (usage, error) {
	headword, familiarity := fields[usageHeadword], fields[usageFamiliarity]
	example, err := parsePassage(fields[usageExampleChinese:])
	u := usage{
		example: example, glosses: splitList(fields[usageGlosses], '|'),
		connotation: connotations[fields[usageConnotation]], register: registers[fields[usageRegister]],
		isFragment: strings.Contains(familiarity, "f"), isOfficial: strings.Contains(familiarity, "o"), isMature: strings.Contains(familiarity, "m"),
		similar: strings.Fields(fields[usageSimilar]), opposite: strings.Fields(fields[usageOpposite]),
		chineseTerms: strings.Fields(fields[usageChineseTerms]), englishTerms: splitList(fields[usageEnglishTerms], ';'),
		equivalent: fields[usageEquivalent],
	}
	u.familiarity = slices.Index([]string{"1", "2", "3", "4", "5"}, strings.TrimRight(familiarity, "fom")) + 1
	topics := strings.Fields(fields[usageTopics])
	for i, topic := range topics[:min(len(topics), len(u.topicNumbers))] {
		if u.topicNumbers[i] = slices.Index(dictionary.Topics, dictionary.Topic(topic)) + 1; u.topicNumbers[i] == 0 {
			return u, fmt.Errorf("unknown topic %q", topic)
		}
	}
	switch {
	case err != nil:
		return u, err
	case strings.Count(example.chinese, headword) != 1:
		return u, fmt.Errorf("example %q must contain the headword once", example.chinese)
	case len(u.glosses) != len(listHan(headword)):
		return u, fmt.Errorf("%d glosses for %d characters", len(u.glosses), len(listHan(headword)))
	case u.connotation == "" || u.register == "" || u.familiarity == 0:
		return u, fmt.Errorf("invalid connotation, register or familiarity in %q", fields[usageConnotation:usageSimilar])
	}
	return u, nil
}
