package letters

import (
	"math/big"
	"math/bits"
	"strings"

	"chengyuwordle/engine/guess"
)

// MaxWordLength is the length of the longest word that an ID can hold.
const MaxWordLength = 12

// multiplier shares no factor with 61, so that multiplying by it modulo a power
// of 61 can be undone. Changing it would break every ID that has been shared.
const multiplier = 0x9e3779b97f4a7c15

// Cipher turns words into IDs and back. It needs no word list, so IDs outlive
// changes to the lists. It obfuscates a word, and is not encryption.
type Cipher struct {
	Prefix string
	// Modulus is a power of 61, the base of IDs. The further it exceeds the
	// number of words, the less likely a mistyped ID is to name another.
	Modulus uint64
}

// FormatID returns the ID of a lower-case word.
func (c Cipher) FormatID(word string) string { return c.Prefix + guess.FormatID(c.ScrambleWord(word)) }

// ScrambleWord returns the number that a word's ID spells.
func (c Cipher) ScrambleWord(word string) uint64 {
	// Letters count from 1, so that words of different lengths never collide.
	var n uint64
	for i := range len(word) {
		n = n*Count + uint64(word[i]-'a') + 1
	}
	return c.multiplyModulo(n, multiplier)
}

// ParseID reverses FormatID. The caller checks that the letters make a word.
func (c Cipher) ParseID(id string) (word string, ok bool) {
	scrambled, ok := guess.ParseID(strings.TrimPrefix(id, c.Prefix))
	if !ok {
		return "", false
	}
	inverse := new(big.Int).SetUint64(multiplier)
	inverse.ModInverse(inverse, new(big.Int).SetUint64(c.Modulus))
	for n := c.multiplyModulo(scrambled, inverse.Uint64()); n > 0; n = (n - 1) / Count {
		word = string(rune('a'+(n-1)%Count)) + word
	}
	return word, word != "" && c.FormatID(word) == id
}

func (c Cipher) multiplyModulo(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return bits.Rem64(high, low, c.Modulus)
}
