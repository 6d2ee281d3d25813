package main

import (
	"cmp"
	"strings"

	"chengyuwordle/engine/dictionary/table"
)

// word is a row of table.WordRows.
type word [table.WordFieldCount]string

// convertWords writes tokens in Taiwan's forms a word at a time, so that no phrase is matched across words.
// Only a correction can span several.
func (c *compiler) convertWords(tokens []token) []string {
	var converted []rune
	for _, segment := range c.segmentText(joinTokens(tokens), c.proseForms) {
		converted = append(converted, []rune(cmp.Or(c.proseForms[segment], c.chooseTraditional(segment).value))...)
	}
	forms := make([]string, len(tokens))
	for i, t := range tokens {
		length := len([]rune(t.text))
		forms[i], converted = cmp.Or(t.form, string(converted[:length])), converted[length:]
	}
	return forms
}

// typographyReplacer gives prose the quotation marks and the character variants that Taiwan prefers.
var typographyReplacer = strings.NewReplacer("賬", "帳", "嚐", "嘗", "“", "「", "”", "」", "‘", "『", "’", "』")

// annotateText returns the words of Simplified text with their forms and readings.
// Each occurrence of headword, which may be the zero entry, is written and read as the entry is.
func (c *compiler) annotateText(text string, headword entry) []word {
	parts := []string{text}
	if headword.text != "" {
		parts = strings.Split(text, headword.text)
	}
	var tokens []token
	for i, part := range parts {
		if i > 0 {
			tokens = append(tokens, c.tokenizeHeadword(headword)...)
		}
		tokens = c.appendTokens(tokens, part)
	}
	c.applyContextRules(tokens)
	words := make([]word, len(tokens))
	for i, traditional := range c.convertWords(tokens) {
		t, w, reading := tokens[i], &words[i], strings.Join(tokens[i].syllables, " ")
		w[table.WordSimplified], w[table.WordReading] = t.text, reading
		w[table.WordTaiwanReading] = omitDefault(cmp.Or(t.taiwanReading, c.chooseTaiwanReading(t.text, reading)), reading)
		if reworded := c.taiwanWording[t.text]; reworded != "" && reworded != t.text && t.form == "" {
			var syllables []string
			rewordedTokens := c.appendTokens(nil, reworded)
			for _, t := range rewordedTokens {
				syllables = append(syllables, t.syllables...)
			}
			traditional, w[table.WordRewordedReading] = strings.Join(c.convertWords(rewordedTokens), ""), strings.Join(syllables, " ")
			w[table.WordRewordedTaiwanReading] = c.chooseTaiwanReading(reworded, w[table.WordRewordedReading])
		}
		w[table.WordTraditional] = omitDefault(typographyReplacer.Replace(traditional), t.text)
	}
	return words
}

// annotateTitle is annotateText for the name of a work or a chapter, whose rules match it inside title marks.
func (c *compiler) annotateTitle(title string) []word {
	words := c.annotateText("《"+title+"》", entry{})
	return words[1 : len(words)-1]
}

// tokenizeHeadword returns a token for each clause of e, and for each comma between them.
func (c *compiler) tokenizeHeadword(e entry) []token {
	var tokens []token
	forms, mainland, taiwan := strings.Split(e.traditional.value, "，"), strings.Fields(e.reading.value), c.listTaiwanSyllables(e)
	for i, clause := range strings.Split(e.text, "，") {
		if i > 0 {
			tokens = append(tokens, token{text: "，"})
		}
		length := len([]rune(clause))
		tokens = append(tokens, token{
			text: clause, form: forms[i], syllables: mainland[:length], taiwanReading: strings.Join(taiwan[:length], " "), isCorrected: true,
		})
		mainland, taiwan = mainland[length:], taiwan[length:]
	}
	return tokens
}

// omitDefault returns "" if value equals defaultValue.
func omitDefault(value, defaultValue string) string {
	if value == defaultValue {
		return ""
	}
	return value
}
