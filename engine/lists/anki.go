package lists

import (
	"html"
	"strings"
	"unicode"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// Flashcard is an entry as plain text, ready to export.
type Flashcard struct {
	Entry *dictionary.Entry
	// Headword and Reading are in the player's script and style. Syllables is the same reading.
	Headword, Reading string
	Syllables         []pinyin.Syllable
	// Paragraphs is the rest of the entry, starting with its meanings. Each has one or more lines.
	Paragraphs [][]string
}

// flattenText returns text on one line, without control or private-use characters, which the importers read as markup.
func flattenText(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Co) }), " ")
}

// ankiEscaper escapes what html.EscapeString leaves: Anki's [sound:…] and [latex] tags and its cloze deletions.
var ankiEscaper = strings.NewReplacer("[", "&#91;", "{", "&#123;")

func escapeAnkiField(text string) string {
	return ankiEscaper.Replace(html.EscapeString(flattenText(text)))
}

// FormatAnki writes cards as Basic notes of a deck, with the file headers that Anki 2.1.55 and later read.
// The front is the bare headword, by which Anki updates a note that was imported before.
func FormatAnki(deckName string, cards []Flashcard) []byte {
	// Two colons would start a subdeck, and a quote a quoted value.
	deckName = strings.NewReplacer("::", "：：", `"`, "＂").Replace(flattenText(deckName))
	file := []byte("#separator:tab\n#html:true\n#notetype:Basic\n#deck:" + deckName + "\n#columns:Front\tBack\n")
	for _, card := range cards {
		file = append(file, escapeCell(escapeAnkiField(card.Headword))+"\t<p><b>"+escapeAnkiField(card.Reading)+"</b></p>"...)
		for _, paragraph := range card.Paragraphs {
			lines := make([]string, len(paragraph))
			for i, line := range paragraph {
				lines[i] = escapeAnkiField(line)
			}
			file = append(file, "<p>"+strings.Join(lines, "<br>")+"</p>"...)
		}
		file = append(file, '\n')
	}
	return file
}
