package dictionary

import (
	"unicode/utf8"

	"chengyuwordle/engine/dictionary/table"
	"chengyuwordle/engine/guess"
)

// HashText folds the code points of text as the web game does.
func HashText(text string) uint64 {
	var hash uint64
	for _, r := range text {
		hash = 31*hash + uint64(r)
	}
	return hash
}

// FormatID returns the puzzle ID of an idiom.
func FormatID(text string) string { return guess.FormatID(HashText(text)) }

// FindSpelling returns the text that an ID was made from. Some of the web game's
// IDs were made from a misspelling.
func FindSpelling(id string) (string, bool) {
	hash, ok := guess.ParseID(id)
	index := headwordsFile.GetIntegers(table.SpellingSlots).FindKey(hash, func(index int) bool {
		spelling := getSpelling(index)
		return HashText(spelling) == hash && utf8.RuneCountInString(spelling) == Length
	})
	if !ok || index < 0 {
		return "", false
	}
	return getSpelling(index), true
}

// IDs gives the games that are played on idioms the ID half of guess.Rules.
type IDs struct{}

// FormatID returns the puzzle ID of an idiom.
func (IDs) FormatID(answer string) string { return FormatID(answer) }

// ParseID returns the idiom that an ID opens, rightly spelt.
func (IDs) ParseID(id string) (string, bool) {
	text, ok := FindSpelling(id)
	if !ok {
		return "", false
	}
	entry, _ := findSpelling(text)
	return entry.Text, true
}
