package pool

import (
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

const (
	// hashWidth digits hold dictionary.HashText of any four characters, and charWidth digits any one.
	hashWidth, charWidth = 6, 3
	// unlistedPrefix is not a digit of an ID. It starts an idiom that is written as code points.
	unlistedPrefix = "Z"
)

// FormatNumber writes number as exactly width digits of an ID.
func FormatNumber(number uint64, width int) string {
	digits := guess.FormatID(number)
	return strings.Repeat("0", max(width-len(digits), 0)) + digits
}

// CutNumber reverses FormatNumber at the start of id.
func CutNumber(id string, width int) (number uint64, rest string, ok bool) {
	if len(id) < width {
		return 0, "", false
	}
	number, ok = guess.ParseID(id[:width])
	return number, id[width:], ok
}

// FormatID writes the idiom as a part of a longer ID. It need not be in the dictionary.
func (i Idiom) FormatID() string {
	if spelling, _ := dictionary.FindSpelling(dictionary.FormatID(i.String())); spelling == i.String() {
		return FormatNumber(dictionary.HashText(spelling), hashWidth)
	}
	id := unlistedPrefix
	for _, char := range i {
		id += FormatNumber(uint64(char), charWidth)
	}
	return id
}

// CutIdiom reverses Idiom.FormatID at the start of id.
func CutIdiom(id string) (idiom Idiom, rest string, ok bool) {
	var text string
	rest, isUnlisted := strings.CutPrefix(id, unlistedPrefix)
	if isUnlisted {
		for range idiom {
			var char uint64
			if char, rest, ok = CutNumber(rest, charWidth); ok {
				text += string(rune(char))
			}
		}
	} else if len(id) >= hashWidth {
		text, _ = dictionary.FindSpelling(id[:hashWidth])
		rest = id[hashWidth:]
	}
	idiom, ok = ParseIdiom(text)
	return idiom, rest, ok
}
