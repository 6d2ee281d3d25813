package main

import (
	"fmt"
	"slices"
	"strings"

	gopinyin "github.com/mozillazg/go-pinyin"

	"chengyuwordle/engine/dictionary/pinyin"
)

// listKnownReadings returns the readings that a source may give a character.
func (r *references) listKnownReadings(char rune) []string {
	if standard := r.standardReadings[char]; standard != nil {
		return standard
	}
	return r.anyReadings[char]
}

// isAttested is looser than listKnownReadings: a correction may use a classical reading.
func (r *references) isAttested(char rune, syllable string) bool {
	return slices.Contains(r.standardReadings[char], syllable) || slices.Contains(r.anyReadings[char], syllable)
}

// isAttestedOrNeutral also allows a reading without its tone, as running text needs.
func (r *references) isAttestedOrNeutral(char rune, syllable string) bool {
	return r.isAttested(char, syllable) ||
		slices.ContainsFunc(r.listKnownReadings(char), func(reading string) bool { return pinyin.Parse(reading).Letters == syllable })
}

// getStandaloneReading returns how a character is read with no context.
func (r *references) getStandaloneReading(char rune) string { return r.selectKnownReading(char, nil) }

// selectKnownReading returns the first offered syllable that char can have, or else go-pinyin's.
func (r *references) selectKnownReading(char rune, offered []string) string {
	known := r.listKnownReadings(char)
	usual := gopinyin.SinglePinyin(char, gopinyin.Args{Style: gopinyin.Tone, Fallback: gopinyin.Fallback})
	for _, syllable := range slices.Concat(offered, usual, known) {
		if slices.Contains(known, syllable) {
			return syllable
		}
	}
	return "?"
}

// listOfferedReadings returns the readings that tables give the character at index in word, best first.
func listOfferedReadings(word string, index int, tables ...readingTable) []string {
	var offered []string
	for _, readings := range tables {
		for _, syllables := range readings[word] {
			offered = appendNew(offered, syllables[index])
		}
	}
	return offered
}

// chooseReading picks each syllable from the most trusted source. Sources share typos, so they get no vote.
func (c *compiler) chooseReading(text string) choice {
	if corrected := c.readings[text]; corrected != "" {
		return choice{value: corrected}
	}
	if supplied := c.supplements[text].reading; supplied != "" {
		return choice{value: supplied}
	}
	var syllables, conflicts []string
	for index, char := range []rune(text) {
		offered := listOfferedReadings(text, index, c.cedict, c.phrases, c.zdic, c.xinhua)
		switch {
		case len(offered) > 1:
			conflicts = append(conflicts, fmt.Sprintf("sources differ on %c: %s", char, strings.Join(offered, " ")))
		case len(c.listKnownReadings(char)) != 1 && listOfferedReadings(text, index, c.cedict, c.phrases) == nil:
			conflicts = append(conflicts, fmt.Sprintf("no strong source for %c: %s", char, strings.Join(c.listKnownReadings(char), " ")))
		}
		syllables = append(syllables, c.selectKnownReading(char, offered))
	}
	return choice{strings.Join(syllables, " "), strings.Join(conflicts, "; ")}
}
