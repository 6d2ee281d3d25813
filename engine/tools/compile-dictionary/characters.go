package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/table"
)

// collectForms maps each character of a headword, a misspelling or the prose to the
// Traditional forms that stand for it, with the default first.
func (c *compiler) collectForms(prose []proseRow) map[rune][]rune {
	forms := map[rune][]rune{}
	addText := func(text string, spellings ...string) {
		for index, char := range []rune(text) {
			if !dictionary.IsHan(char) {
				continue
			}
			if forms[char] == nil {
				forms[char] = c.listForms(char)
			}
			for _, spelling := range spellings {
				forms[char] = appendNew(forms[char], []rune(spelling)[index])
			}
		}
	}
	for _, e := range c.entries {
		addText(e.text, slices.Concat([]string{e.traditional.value}, c.cedictForms[e.text], c.exams.ministryForms[e.text])...)
		addText(strings.Join(c.usages[e.text].chineseTerms, ""))
	}
	for misspelling := range c.misspelt {
		addText(misspelling, c.exams.ministryForms[misspelling]...)
	}
	for i := range prose {
		for _, w := range slices.Concat(prose[i].words[:]...) {
			addText(w[table.WordSimplified])
		}
	}
	return forms
}

// buildCharacterRows returns table.CharacterKeys and table.CharacterRows.
func (c *compiler) buildCharacterRows(prose []proseRow) (keys []int, rows []string) {
	forms, glosses := c.collectForms(prose), c.deriveCharacterGlosses()
	fieldsByChar := map[rune]*[table.CharacterFieldCount]string{}
	getFields := func(char rune) *[table.CharacterFieldCount]string {
		if fieldsByChar[char] == nil {
			fieldsByChar[char] = new([table.CharacterFieldCount]string)
		}
		return fieldsByChar[char]
	}
	for _, char := range slices.Sorted(maps.Keys(forms)) {
		fields, reading := getFields(char), c.getStandaloneReading(char)
		fields[table.CharacterTraditional], fields[table.CharacterGloss] = string(forms[char][0]), glosses[char]
		fields[table.CharacterReading], fields[table.CharacterTaiwanReading] = reading, c.chooseTaiwanReading(string(char), reading)
		for _, form := range forms[char] {
			if form != char {
				getFields(form)[table.CharacterSimplified] += string(char)
			}
		}
	}
	for _, char := range slices.Sorted(maps.Keys(fieldsByChar)) {
		keys, rows = append(keys, int(char)), append(rows, table.JoinFields(fieldsByChar[char][:]...))
	}
	return keys, rows
}

const (
	maxSenseCount = 3
	// A sense is listed if it has at least 1/minSenseShare of the uses of the commonest.
	minSenseShare = 5
)

// deriveCharacterGlosses returns each character's commonest glosses over all entries.
func (c *compiler) deriveCharacterGlosses() map[rune]string {
	counts := map[rune]map[string]int{}
	for text, usage := range c.usages {
		for index, char := range listHan(text) {
			if counts[char] == nil {
				counts[char] = map[string]int{}
			}
			counts[char][usage.glosses[index]]++
		}
	}
	glosses := map[rune]string{}
	for char, senseCounts := range counts {
		senses := slices.SortedFunc(maps.Keys(senseCounts), func(a, b string) int {
			return cmp.Or(senseCounts[b]-senseCounts[a], len(a)-len(b), strings.Compare(a, b))
		})
		var selected []string
		for _, sense := range senses {
			isRepeat := slices.ContainsFunc(selected, func(other string) bool { return isSameSense(sense, other) })
			if len(selected) < maxSenseCount && senseCounts[sense]*minSenseShare >= senseCounts[senses[0]] && !isRepeat {
				selected = append(selected, sense)
			}
		}
		glosses[char] = strings.Join(selected, "; ")
	}
	return glosses
}

// isSameSense reports whether one gloss extends the other, as "eyes" extends "eye".
func isSameSense(a, b string) bool {
	const minLength = 3
	return min(len(a), len(b)) >= minLength && (strings.Contains(a, b) || strings.Contains(b, a))
}
