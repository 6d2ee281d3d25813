package dictionary

import (
	"cmp"
	_ "embed" // the readings
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary/table"
)

// Character is how a character is read, written and glossed outside any idiom.
type Character struct {
	Reading string
	// TaiwanReading is empty unless it differs from Reading.
	TaiwanReading string
	Traditional   rune
	// Gloss is the character's commonest senses over all idioms ("heart; mind"), so it says
	// nothing about a puzzle's answer. It is empty for a character that no glossed idiom has.
	Gloss string
}

// findCharacterRow returns the row of CharacterRows for char, or "".
func findCharacterRow(char rune) string {
	keys := headwordsFile.GetIntegers(table.CharacterKeys)
	index, found := sort.Find(keys.Len(), func(i int) int { return int(char) - keys.Get(i) })
	if !found {
		return ""
	}
	return headwordsFile.GetRows(table.CharacterRows).Get(index)
}

// rareReadings has a line for each syllable: the syllable, a tab, and the characters whose usual reading it is.
//
//go:embed data/compiled/readings.txt
var rareReadings string

var loadRareReadings = sync.OnceValue(func() map[rune]string {
	readings := make(map[rune]string, len(rareReadings)/3)
	for line := range strings.Lines(rareReadings) {
		reading, chars, _ := strings.Cut(strings.TrimSpace(line), "\t")
		for _, char := range chars {
			readings[char] = reading
		}
	}
	return readings
})

// findRareReading returns go-pinyin's reading of a character that only a teacher's own entry has, or "?".
func findRareReading(char rune) string {
	if !IsHan(char) {
		return "?"
	}
	return cmp.Or(loadRareReadings()[char], "?")
}

// GetCharacter describes a Simplified character by itself. An unknown one is read "?".
func GetCharacter(char rune) Character {
	var fields [table.CharacterFieldCount]string
	table.SplitFields(findCharacterRow(char), fields[:])
	if fields[table.CharacterReading] == "" {
		return Character{Reading: findRareReading(char), Traditional: char}
	}
	traditional, _ := utf8.DecodeRuneInString(fields[table.CharacterTraditional])
	return Character{
		Reading: fields[table.CharacterReading], TaiwanReading: fields[table.CharacterTaiwanReading],
		Traditional: traditional, Gloss: fields[table.CharacterGloss],
	}
}

// ListSimplifiedForms returns char itself, then each Simplified character it can stand for.
func ListSimplifiedForms(char rune) []rune {
	var fields [table.CharacterSimplified + 1]string
	table.SplitFields(findCharacterRow(char), fields[:])
	forms := []rune{char}
	for _, form := range fields[table.CharacterSimplified] {
		forms = append(forms, form)
	}
	return forms
}

// IsSimplified reports whether char occurs in the dictionary's Simplified text.
func IsSimplified(char rune) bool {
	var fields [table.CharacterFieldCount]string
	table.SplitFields(findCharacterRow(char), fields[:])
	return fields[table.CharacterReading] != ""
}
