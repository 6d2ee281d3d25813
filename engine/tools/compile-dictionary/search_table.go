package main

import (
	"maps"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary/table"
)

// interner numbers distinct values in order of first use.
type interner[T comparable] struct {
	values  []T
	indexes map[T]int
}

func (n *interner[T]) getIndex(value T) int {
	index, found := n.indexes[value]
	if !found {
		index = len(n.values)
		n.indexes[value], n.values = index, append(n.values, value)
	}
	return index
}

// encodeSearch returns search.bin.
func (c *compiler) encodeSearch(prose []proseRow) table.Rows {
	syllables, positions := interner[string]{indexes: map[string]int{}}, interner[[2]int]{indexes: map[[2]int]int{}}
	postings, lastIndexes := map[string][]int{}, map[string]int{}
	var positionRows []string
	for index, e := range c.entries {
		mainland := strings.Fields(e.reading.value)
		taiwan := c.listTaiwanSyllables(e)
		var sequence []int
		for i, char := range listHan(e.text) {
			// 血 is xiě on both sides in 一针见血, but those who read it xuè elsewhere type that.
			if standalone := c.getStandaloneReading(char); mainland[i] == c.taiwanSyllables[characterReading{char, standalone}] {
				taiwan[i] = standalone
			}
			sequence = append(sequence, positions.getIndex([2]int{int(char), syllables.getIndex(mainland[i])<<16 | syllables.getIndex(taiwan[i])}))
		}
		positionRows = append(positionRows, table.EncodeSequence(sequence))
		for term, weight := range c.collectTerms(e, &prose[index]) {
			postings[term], lastIndexes[term] = append(postings[term], (index-lastIndexes[term])*table.WeightLimit+weight), index
		}
	}
	var positionValues []int
	for _, pair := range positions.values {
		positionValues = append(positionValues, pair[:]...)
	}
	terms := slices.Sorted(maps.Keys(postings))
	postingRows := make([]string, len(terms))
	for i, term := range terms {
		postingRows[i] = table.EncodeSequence(postings[term])
	}
	sections := [table.SearchSectionCount]string{
		table.SyllableRows:   string(table.EncodeRows(syllables.values)),
		table.PositionValues: string(table.EncodeIntegers(positionValues)),
		table.PositionRows:   string(table.EncodeRows(positionRows)),
		table.TermRows:       string(table.EncodeRows(terms)),
		table.PostingRows:    string(table.EncodeRows(postingRows)),
	}
	return table.EncodeRows(sections[:])
}
