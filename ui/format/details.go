package format

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// ListDetailParagraphs returns an entry as plain text, without its headword, reading and meanings.
// A paragraph has one line, or a Chinese line and its English.
func (f *Formatter) ListDetailParagraphs(entry *dictionary.Entry) (paragraphs [][]string) {
	removeEmpty := func(texts ...string) []string {
		return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	}
	addLines := func(lines ...string) {
		if lines = removeEmpty(lines...); len(lines) > 0 {
			paragraphs = append(paragraphs, lines)
		}
	}
	formatField := func(key, text string) string {
		if text == "" {
			return ""
		}
		return f.Translate(key, "Text", text)
	}
	addPassage := func(key string, passage dictionary.Passage) {
		addLines(formatField(key, f.FormatProse(passage.Chinese)), passage.English)
	}
	details := entry.GetDetails()
	addLines(strings.Join(removeEmpty(f.FormatRank(entry), f.FormatConnotation(details.Connotation), f.FormatRegister(details.Register)), " · "))
	if entry.Standard != "" {
		addLines(f.Translate("entry.variant", "Idiom", f.FormatWord(entry.Standard)))
	}
	addLines(f.FormatOtherReading(entry))
	var glosses []string
	for index, glyph := range f.ListGlyphs(entry)[:len(details.Glosses)] {
		glosses = append(glosses, f.FormatForms(glyph)[0]+" "+details.Glosses[index])
	}
	addLines(formatField("entry.field.glosses", strings.Join(glosses, " · ")))
	addLines(formatField("entry.literal", details.Literal))
	addLines(formatField("entry.field.equivalent", details.Equivalent))
	addPassage("entry.field.example", details.Example)
	addPassage("entry.field.note", details.Note)
	addLines(formatField("entry.field.similar", f.FormatEntries(details.Similar)))
	addLines(formatField("entry.field.opposite", f.FormatEntries(details.Opposite)))
	addPassage("entry.field.story", details.Story)
	addLines(f.FormatSource(details.Source))
	return paragraphs
}
