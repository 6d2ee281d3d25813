package dictionary

import (
	"strings"
	"sync"

	"chengyuwordle/engine/dictionary/table"
)

// getSpelling returns the text of an entry or, from index CountEntries on, of an alias.
func getSpelling(index int) string {
	rows := headwordsFile.GetRows(table.HeadwordRows)
	if entryCount := rows.Len(); index >= entryCount {
		rows, index = headwordsFile.GetRows(table.AliasRows), index-entryCount
	}
	text, _, _ := strings.Cut(rows.Get(index), "\t")
	return text
}

// findSpellingIndex is the inverse of getSpelling. It returns -1 for unknown text.
func findSpellingIndex(text string) int {
	return headwordsFile.GetIntegers(table.SpellingSlots).FindKey(HashText(text), func(index int) bool {
		return getSpelling(index) == text
	})
}

func decodeAlias(aliasIndex int) (fields [table.AliasFieldCount]string) {
	table.SplitFields(headwordsFile.GetRows(table.AliasRows).Get(aliasIndex), fields[:])
	return fields
}

// findSpelling returns the entry that the Simplified text stands for, or nil.
// aliasKind is empty if text is the entry's own spelling.
func findSpelling(text string) (entry *Entry, aliasKind string) {
	switch index := findSpellingIndex(text); {
	case index < 0:
		return nil, ""
	case index < CountEntries():
		return GetEntryAt(index), ""
	default:
		alias := decodeAlias(index - CountEntries())
		return FindEntry(alias[table.AliasTarget]), alias[table.AliasKind]
	}
}

// GetMisspellings maps each known misspelling to the right spelling. Callers must not modify it.
var GetMisspellings = sync.OnceValue(func() map[string]string {
	corrections := map[string]string{}
	for index := range headwordsFile.GetRows(table.AliasRows).Len() {
		if alias := decodeAlias(index); alias[table.AliasKind] != table.AliasUnpunctuated {
			corrections[alias[table.AliasText]] = alias[table.AliasTarget]
		}
	}
	return corrections
})
