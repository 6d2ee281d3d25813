package dictionary

import (
	"iter"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/table"
)

// IterateDisplayText yields, with repeats, all the text that an entry can display: spellings, prose and
// glosses in both scripts, and every syllable in every style. It defines the font's repertoire.
func IterateDisplayText() iter.Seq[string] {
	return func(yield func(string) bool) {
		var texts []string
		syllables := map[string]bool{}
		addReadings := func(readings ...string) {
			for syllable := range strings.FieldsSeq(strings.Join(readings, " ")) {
				syllables[syllable] = true
			}
		}
		for index := range CountEntries() {
			entry := GetEntryAt(index)
			details := entry.GetDetails()
			texts = append(texts, entry.Text, entry.Traditional, details.Meaning.English, details.Literal, details.Example.English,
				details.Equivalent, details.Source.Period.English, details.Story.English, details.Note.English)
			texts = append(texts, details.Glosses...)
			addReadings(entry.Reading, entry.TaiwanReading)
			for _, char := range entry.Text {
				character := GetCharacter(char)
				texts = append(texts, string(character.Traditional), character.Gloss)
				addReadings(character.Reading, character.TaiwanReading)
			}
		}
		for index := range proseFile.GetRows(table.WordRows).Len() {
			for _, traditional := range []bool{false, true} {
				text, mainland, taiwan := decodeWord(proseFile.GetRows(table.WordRows).Get(index), traditional)
				texts = append(texts, text)
				addReadings(mainland, taiwan)
			}
		}
		for misspelling := range GetMisspellings() {
			texts = append(texts, misspelling)
		}
		for text := range syllables {
			for _, style := range []pinyin.Style{pinyin.Marks, pinyin.Numbers, pinyin.Zhuyin} {
				syllable := pinyin.Parse(text)
				initial, final, tone := syllable.FormatParts(style)
				texts = append(texts, syllable.Format(style), initial, final, tone)
			}
		}
		slices.Values(texts)(yield)
	}
}
