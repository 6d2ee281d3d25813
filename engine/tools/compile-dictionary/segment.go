package main

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

const (
	maxWordLength = 6
	// corpusSize is about the sum of jieba's counts.
	corpusSize = 60_000_000
	// correctionBonus, for each character, makes a corrected text beat any other segmentation.
	correctionBonus = 800
)

// segmentText splits text into its likeliest words. A word costs the bits it takes to name it in jieba's corpus.
// A key of forced is always one segment.
func (c *compiler) segmentText(text string, forced map[string]string) []string {
	chars := []rune(text)
	costs, ends := make([]int, len(chars)+1), make([]int, len(chars))
	for start := len(chars) - 1; start >= 0; start-- {
		for end := start + 1; end <= min(start+maxWordLength, len(chars)); end++ {
			word := string(chars[start:end])
			cost := costs[end] + computeLog2(corpusSize) - computeLog2(c.jieba[word])
			switch {
			case end == start+1:
			case forced[word] != "":
				cost -= correctionBonus * (end - start)
			case !c.isWord(word):
				continue
			}
			if end == start+1 || cost <= costs[start] {
				costs[start], ends[start] = cost, end
			}
		}
	}
	var words []string
	for start := 0; start < len(chars); start = ends[start] {
		words = append(words, string(chars[start:ends[start]]))
	}
	return words
}

// isWord reports whether text has a reading as a whole.
func (c *compiler) isWord(text string) bool {
	_, isHeadword := c.entryIndexes[text]
	return (isHeadword || c.cedict[text] != nil || c.phrases[text] != nil || c.taiwanWording[text] != "" || c.contextRules[text] != nil) &&
		!c.nonWords[text] && isAllHan(text)
}

// token is a word of prose with its mainland syllables. Punctuation has none.
type token struct {
	text      string
	syllables []string
	// form and taiwanReading are empty unless the context has decided them.
	form, taiwanReading string
	// isCorrected is set if syllables come from a correction, which no rule may change.
	isCorrected bool
}

// appendTokens segments and reads text, which follows tokens.
func (c *compiler) appendTokens(tokens []token, text string) []token {
	offset := 0
	for _, segment := range c.segmentText(text, c.proseReadings) {
		// After an idiom, 地 is the adverbial particle, and not the start of a word such as 地点.
		if rest, found := strings.CutPrefix(text[offset:], "地"); found && len(tokens) > 0 && c.isAdverbial(tokens[len(tokens)-1].text) {
			return c.appendTokens(append(tokens, token{text: "地", syllables: []string{"de"}, isCorrected: true}), rest)
		}
		offset += len(segment)
		corrected := strings.Fields(c.proseReadings[segment])
		if len(corrected) == 0 || len([]rune(segment)) == 1 {
			tokens = append(tokens, token{text: segment, syllables: c.readWord(segment)})
			continue
		}
		// A correction can span several words. One that is itself a word can still be changed by a rule.
		for _, word := range c.segmentText(segment, nil) {
			length := len([]rune(word))
			tokens, corrected = append(tokens, token{text: word, syllables: corrected[:length], isCorrected: word != segment}), corrected[length:]
		}
	}
	return tokens
}

// isAdverbial reports whether word is an idiom, or ends in a reduplication such as 慢慢.
func (c *compiler) isAdverbial(word string) bool {
	_, isHeadword := c.entryIndexes[word]
	chars := listHan(word)
	return isHeadword || len(chars) > 1 && chars[len(chars)-1] == chars[len(chars)-2]
}

// readWord returns the syllables of a word out of context. Unlike an idiom, a word keeps its neutral tones.
func (c *compiler) readWord(word string) []string {
	chars := []rune(word)
	index, isHeadword := c.entryIndexes[word]
	listed := slices.Concat(c.cedict[word], c.phrases[word])
	switch {
	case !dictionary.IsHan(chars[0]):
		return nil
	case c.proseReadings[word] != "":
		return strings.Fields(c.proseReadings[word])
	case isHeadword:
		return strings.Fields(c.entries[index].reading.value)
	case len(chars) > 1 && listed != nil:
		return slices.Clone(listed[0])
	}
	syllables := make([]string, len(chars))
	for i, char := range chars {
		syllables[i] = c.getStandaloneReading(char)
	}
	return syllables
}
