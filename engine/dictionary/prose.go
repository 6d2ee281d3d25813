package dictionary

import (
	"cmp"
	_ "embed" // the tables
	"iter"
	"strings"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/table"
	"chengyuwordle/engine/guess"
)

//go:embed data/compiled/prose.bin
var proseFile table.Rows

// Prose is Chinese text that is segmented into words, in both scripts and with readings.
// The zero value is empty.
type Prose struct {
	// encoded is a sequence of indexes into WordRows, or inlinePrefix and rows of that form, one to a line.
	encoded string
}

const inlinePrefix = "\x00"

func (p Prose) iterateWordRows() iter.Seq[string] {
	if rows, isInline := strings.CutPrefix(p.encoded, inlinePrefix); isInline {
		return strings.SplitSeq(rows, "\n")
	}
	return func(yield func(string) bool) {
		for index := range table.DecodeSequence(p.encoded) {
			if !yield(proseFile.GetRows(table.WordRows).Get(index)) {
				return
			}
		}
	}
}

// Word is one word of Prose, or a run of characters that are not Chinese.
type Word struct {
	Text string
	// Syllables has one for each character of Text, or none for punctuation and for the text of an Annotation.
	Syllables []pinyin.Syllable
}

// Passage is the same text in Chinese and in English.
type Passage struct {
	Chinese Prose
	English string
}

// IsEmpty reports whether the passage is absent.
func (p Passage) IsEmpty() bool { return p.Chinese.IsEmpty() }

// IsEmpty reports whether there is no text.
func (p Prose) IsEmpty() bool { return p.encoded == "" }

// decodeWord returns a row of WordRows in one script.
func decodeWord(row string, traditional bool) (text, mainlandReading, taiwanReading string) {
	var fields [table.WordFieldCount]string
	table.SplitFields(row, fields[:])
	text = fields[table.WordSimplified]
	if traditional {
		text = cmp.Or(fields[table.WordTraditional], text)
		if fields[table.WordRewordedReading] != "" {
			return text, fields[table.WordRewordedReading], fields[table.WordRewordedTaiwanReading]
		}
	}
	return text, fields[table.WordReading], fields[table.WordTaiwanReading]
}

// GetText returns the Simplified text or, if traditional is set, Taiwan's characters and wording.
// The two can differ in length.
func (p Prose) GetText(traditional bool) string {
	var builder strings.Builder
	for row := range p.iterateWordRows() {
		text, _, _ := decodeWord(row, traditional)
		builder.WriteString(text)
	}
	return builder.String()
}

// ListWords returns the words of GetText(traditional), read in standard.
func (p Prose) ListWords(traditional bool, standard guess.Standard) []Word {
	var words []Word
	for row := range p.iterateWordRows() {
		text, mainland, taiwan := decodeWord(row, traditional)
		words = append(words, Word{text, pinyin.ParseAll(selectReading(standard, mainland, taiwan))})
	}
	return words
}

// proseFields is a row of ProseRows.
type proseFields [table.ProseFieldCount]string

func (f *proseFields) getPassage(chineseField, englishField int) Passage {
	return Passage{Prose{f[chineseField]}, f[englishField]}
}

// decodeProse returns the entry's row of ProseRows. The compiler has filled a variant's from its standard spelling.
func (e *Entry) decodeProse() (fields proseFields) {
	if e.Rank > 0 {
		table.SplitFields(proseFile.GetRows(table.ProseRows).Get(int(e.Rank-1)), fields[:])
	}
	if e.annotation != nil {
		e.applyAnnotation(&fields)
	}
	return fields
}
