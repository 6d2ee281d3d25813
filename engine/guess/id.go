package guess

import "strings"

// idDigits is base 61, as in the web game: there is no Z.
const idDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY"

// maxIDDigits keeps every ID inside a uint64.
const maxIDDigits = 10

// FormatID writes a number as the digits of a puzzle ID.
func FormatID(n uint64) string {
	const base = uint64(len(idDigits))
	if n < base {
		return idDigits[n : n+1]
	}
	return FormatID(n/base) + FormatID(n%base)
}

// ParseID reverses FormatID.
func ParseID(id string) (n uint64, ok bool) {
	if id == "" || len(id) > maxIDDigits {
		return 0, false
	}
	for _, r := range id {
		digit := strings.IndexRune(idDigits, r)
		if digit < 0 {
			return 0, false
		}
		n = n*uint64(len(idDigits)) + uint64(digit)
	}
	return n, true
}
