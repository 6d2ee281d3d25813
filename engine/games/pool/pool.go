// Package pool is the idioms that Crossword and Chain deal from: a frozen copy of the dictionary's
// answers in rank order, so that a later ranking cannot change a daily or what an ID opens.
package pool

import (
	_ "embed" // the pool
	"strings"
	"sync"

	"chengyuwordle/engine/dictionary"
)

// Sizes of prefixes of the pool. No idiom below WellKnownCount is mature, a fragment, jargon or a variant.
const (
	LearnerCount   = 1000
	EverydayCount  = 2000
	WellKnownCount = 3000
)

// Idiom is the Simplified characters of an idiom.
type Idiom [dictionary.Length]rune

// ParseIdiom reports false unless text is exactly four Chinese characters.
func ParseIdiom(text string) (idiom Idiom, ok bool) {
	length := 0
	for _, char := range text {
		if length == len(idiom) || !dictionary.IsHan(char) {
			return Idiom{}, false
		}
		idiom[length] = char
		length++
	}
	return idiom, length == len(idiom)
}

func (i Idiom) String() string { return string(i[:]) }

//go:embed data/idioms.txt
var idiomsText string

var loadIdioms = sync.OnceValue(func() []Idiom {
	idioms := make([]Idiom, 0, strings.Count(idiomsText, "\n"))
	for line := range strings.FieldsSeq(idiomsText) {
		idioms = append(idioms, Idiom([]rune(line)))
	}
	return idioms
})

// ListIdioms returns the pool, best known first. Callers must not modify it.
func ListIdioms() []Idiom { return loadIdioms() }
