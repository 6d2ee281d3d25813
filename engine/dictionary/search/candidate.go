package search

import (
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/table"
)

// syllable is a pinyin.Syllable that is prepared for comparison with typed letters.
type syllable struct {
	// letters has v for every ü, even the one that ju, qu, xu and yu write as u.
	letters string
	// zhuyin holds values of encodeZhuyin.
	zhuyin string
	// fuzzyLetters is letters after foldConfusions.
	fuzzyLetters string
	tone         pinyin.Tone
	// initialLength is 2 for zh, ch and sh, and otherwise 1.
	initialLength int
	// firstLetters is the first of letters and of zhuyin.
	firstLetters [2]byte
}

func (s *syllable) startsWith(letter byte) bool {
	return letter == s.firstLetters[0] || letter == s.firstLetters[1]
}

func parseSyllable(text string) syllable {
	parsed := pinyin.Parse(text)
	initial, final := parsed.SplitParts()
	letters := strings.ReplaceAll(parsed.Letters, "ü", "v")
	if strings.HasPrefix(final.Name, "ü") {
		letters = strings.ReplaceAll(letters, "u", "v")
	}
	var zhuyin []byte
	for _, letter := range pinyin.FoldZhuyin(parsed.Format(pinyin.Zhuyin)) {
		zhuyin = append(zhuyin, encodeZhuyin(letter))
	}
	return syllable{letters, string(zhuyin), foldConfusions(letters), parsed.Tone, max(1, len(initial.Name)), [2]byte{letters[0], zhuyin[0]}}
}

// position is one Chinese character of an entry, with indexes in candidateIndex.syllables.
type position struct {
	char             rune
	mainland, taiwan uint16
}

// candidate is an entry to compare with a pattern.
type candidate []position

// candidateIndex holds every entry's candidate in one array without pointers.
type candidateIndex struct {
	syllables []syllable
	positions []position
	offsets   []int32
}

func (x *candidateIndex) getCandidate(entryIndex int) candidate {
	return x.positions[x.offsets[entryIndex]:x.offsets[entryIndex+1]]
}

// isSyllable reports whether p is exactly one pinyin syllable.
func (x *candidateIndex) isSyllable(p pattern) bool {
	return slices.ContainsFunc(x.syllables, func(s syllable) bool {
		return slices.EqualFunc(p, []byte(s.letters), func(typed symbol, letter byte) bool { return typed.letter == letter })
	})
}

func (x *candidateIndex) countCandidates() int { return len(x.offsets) - 1 }

var loadCandidates = sync.OnceValue(func() *candidateIndex {
	syllableRows := dictionary.GetSearchTables().GetRows(table.SyllableRows)
	rows := dictionary.GetSearchTables().GetRows(table.PositionRows)
	index := &candidateIndex{
		syllables: make([]syllable, syllableRows.Len()),
		positions: make([]position, 0, (rows.Len()+rows.Len()/16)*dictionary.Length),
		offsets:   make([]int32, rows.Len()+1),
	}
	for i := range index.syllables {
		index.syllables[i] = parseSyllable(syllableRows.Get(i))
	}
	values := dictionary.GetSearchTables().GetIntegers(table.PositionValues)
	for entryIndex := range rows.Len() {
		for value := range table.DecodeSequence(rows.Get(entryIndex)) {
			char, syllables := values.Get(2*value), values.Get(2*value+1)
			index.positions = append(index.positions, position{rune(char), uint16(syllables >> 16), uint16(syllables)})
		}
		index.offsets[entryIndex+1] = int32(len(index.positions))
	}
	return index
})
