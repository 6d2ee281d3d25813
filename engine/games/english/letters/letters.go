// Package letters holds what the games played on English words share:
// reading typed letters, sets of letters, and IDs that hide a word.
package letters

import (
	"math/bits"
	"strings"

	"golang.org/x/text/width"
)

// Count is the size of the alphabet.
const Count = 26

// FoldText trims what was typed and makes it lower case. It also narrows
// the full-width letters that a Chinese input method produces.
func FoldText(typed string) string {
	return strings.ToLower(strings.TrimSpace(width.Fold.String(typed)))
}

// HasOnlyLetters reports whether text has nothing but the letters a to z.
func HasOnlyLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
}

// Set is a set of letters, with a as its lowest bit.
type Set uint32

// NewSet returns the letters a to z that text contains.
func NewSet(text string) Set {
	var set Set
	for i := range len(text) {
		if bitIndex := text[i] - 'a'; bitIndex < Count {
			set |= 1 << bitIndex
		}
	}
	return set
}

// Len returns the number of letters in the set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// String returns the letters in alphabetical order.
func (s Set) String() string {
	text := make([]byte, 0, Count)
	for ; s != 0; s &= s - 1 {
		text = append(text, 'a'+byte(bits.TrailingZeros32(uint32(s))))
	}
	return string(text)
}
