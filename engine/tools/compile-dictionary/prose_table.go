package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary/table"
)

// proseRow is a row of table.ProseRows before its words have indexes.
type proseRow struct {
	fields [table.ProseFieldCount]string
	// words holds the fields that are Chinese text.
	words [table.ProseFieldCount][]word
}

func (c *compiler) buildProseRows(sources map[string]source) []proseRow {
	rows := make([]proseRow, len(c.entries))
	for index, e := range c.entries {
		row := &rows[index]
		// A variant borrows the text of its standard spelling, whose example contains that spelling.
		standard := c.entries[c.entryIndexes[cmp.Or(c.variants[e.text], e.text)]]
		setPassage := func(chineseField, englishField int, text passage) {
			headword := standard
			if strings.Contains(text.chinese, e.text) {
				headword = e
			}
			row.words[chineseField], row.fields[englishField] = c.annotateText(text.chinese, headword), text.english
		}
		definition, usage := c.getMeaning(e.text), lookUpWithVariant(c, c.usages, e.text)
		setPassage(table.ProseMeaningChinese, table.ProseMeaningEnglish, definition.passage)
		setPassage(table.ProseExampleChinese, table.ProseExampleEnglish, usage.example)
		setPassage(table.ProseStoryChinese, table.ProseStoryEnglish, lookUpWithVariant(c, c.stories, e.text).passage)
		setPassage(table.ProseNoteChinese, table.ProseNoteEnglish, lookUpWithVariant(c, c.notes, e.text))
		row.fields[table.ProseLiteral], row.fields[table.ProseEquivalent] = definition.literal, usage.equivalent
		row.fields[table.ProseGlosses] = strings.Join(usage.glosses, "|")
		row.fields[table.ProseConnotation], row.fields[table.ProseRegister] = string(usage.connotation), string(usage.register)
		similar := c.resolveLinks(usage.similar, index, c.entryIndexes[standard.text])
		row.fields[table.ProseSimilar] = table.EncodeSequence(similar)
		row.fields[table.ProseOpposite] = table.EncodeSequence(c.resolveLinks(usage.opposite, append(similar, index, c.entryIndexes[standard.text])...))
		if s, found := sources[e.text]; found {
			row.words[table.ProseSourceAuthor] = c.annotateText(s.author, entry{})
			row.words[table.ProseSourceWork], row.words[table.ProseSourceChapter] = c.annotateTitle(s.title), c.annotateTitle(s.chapter)
			setPassage(table.ProseSourcePeriodChinese, table.ProseSourcePeriodEnglish, s.work.period)
			row.fields[table.ProseSourceIsOrigin] = strings.Repeat("1", toInt(s.isOrigin))
		}
	}
	return rows
}

// resolveLinks returns the distinct entry indexes of texts, in their standard spellings.
// It drops excluded indexes, and any text that is not a headword with a meaning.
func (c *compiler) resolveLinks(texts []string, excluded ...int) []int {
	var indexes []int
	for _, text := range texts {
		text = cmp.Or(c.misspelt[text], text)
		text = cmp.Or(c.variants[text], text)
		if index, found := c.entryIndexes[text]; found && c.getMeaning(text).english != "" && !slices.Contains(excluded, index) {
			indexes = appendNew(indexes, index)
		}
	}
	return indexes
}

// encodeProse returns prose.bin.
func encodeProse(rows []proseRow) table.Rows {
	counts := map[word]int{}
	for i := range rows {
		for _, words := range rows[i].words {
			for _, w := range words {
				counts[w]++
			}
		}
	}
	lexicon := slices.SortedFunc(maps.Keys(counts), func(a, b word) int { return cmp.Or(counts[b]-counts[a], slices.Compare(a[:], b[:])) })
	wordIndexes, wordRows := make(map[word]int, len(lexicon)), make([]string, len(lexicon))
	for index, w := range lexicon {
		wordIndexes[w], wordRows[index] = index, table.JoinFields(w[:]...)
	}
	encodedRows := make([]string, len(rows))
	for i := range rows {
		fields := rows[i].fields
		for field, words := range rows[i].words {
			for _, w := range words {
				fields[field] += table.EncodeSequence([]int{wordIndexes[w]})
			}
		}
		encodedRows[i] = table.JoinFields(fields[:]...)
	}
	sections := [table.ProseSectionCount]string{
		table.WordRows: string(table.EncodeRows(wordRows)), table.ProseRows: string(table.EncodeRows(encodedRows)),
	}
	return table.EncodeRows(sections[:])
}
