// Package pangram is the game of finding a hidden word of seven different letters
// from clue words made of the same letters. Its word lists are made by the command
// compile-english, and parsed when first needed.
package pangram

import (
	_ "embed" // the word lists
	"fmt"
	"math/bits"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"

	"chengyuwordle/engine/games/english/letters"
)

var (
	// answersList is the familiar pangrams, the best answers first.
	//go:embed data/answers.txt
	answersList string
	// cluesList is in the order that clues are offered: shortest first,
	// then by most different letters, then the plainest and commonest.
	//go:embed data/clues.txt
	cluesList string
	//go:embed data/guesses.txt.zst
	compressedGuesses []byte
)

// loadGuessesList returns every word with seven different letters, one to a line.
var loadGuessesList = sync.OnceValue(func() string {
	list, err := zstd.DecodeTo(nil, compressedGuesses)
	if err != nil {
		panic(fmt.Errorf("decoding the embedded guesses.txt.zst: %w", err))
	}
	return string(list)
})

// containsWord reports whether a word is a line of a list. One scan per guess
// is cheaper than parsing the list.
func containsWord(list, word string) bool {
	return letters.HasOnlyLetters(word) && (strings.HasPrefix(list, word+"\n") || strings.Contains(list, "\n"+word+"\n"))
}

type clue struct {
	word string
	set  letters.Set
}

const blockSize = 64

// clueIndex finds the clues that a set of letters can spell, 64 clues at a time.
type clueIndex struct {
	clues []clue
	// masksByLetter has, for each block of clues and each letter, a bit for each clue that uses it.
	masksByLetter [][letters.Count]uint64
}

var loadClueIndex = sync.OnceValue(newClueIndex)

func newClueIndex() *clueIndex {
	words := strings.Fields(cluesList)
	x := &clueIndex{
		clues:         make([]clue, len(words)),
		masksByLetter: make([][letters.Count]uint64, (len(words)+blockSize-1)/blockSize),
	}
	for i, word := range words {
		x.clues[i] = clue{word, letters.NewSet(word)}
		for _, letter := range []byte(word) {
			x.masksByLetter[i/blockSize][letter-'a'] |= 1 << (i % blockSize)
		}
	}
	return x
}

// appendSpelledClues appends the clues that use no letter outside the set, in list order.
func (x *clueIndex) appendSpelledClues(clues []clue, set letters.Set) []clue {
	outside := []byte((^set & (1<<letters.Count - 1)).String())
	for block := range x.masksByLetter {
		masks := &x.masksByLetter[block]
		var excludedMask uint64
		for _, letter := range outside {
			excludedMask |= masks[letter-'a']
		}
		for includedMask := ^excludedMask; includedMask != 0; includedMask &= includedMask - 1 {
			if i := block*blockSize + bits.TrailingZeros64(includedMask); i < len(x.clues) {
				clues = append(clues, x.clues[i])
			}
		}
	}
	return clues
}
