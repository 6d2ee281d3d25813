package lists

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary/pinyin"
)

// plecoLineBreak is the private-use character that Pleco displays as a new line.
const plecoLineBreak = "\uEAB1"

// FormatPleco writes cards in Pleco's text format: a category line, then a line for each card
// with Simplified[Traditional], numbered pinyin and the definition, separated by tabs.
func FormatPleco(categoryName string, cards []Flashcard) []byte {
	// A slash would start a subcategory.
	file := []byte("//" + strings.ReplaceAll(flattenText(categoryName), "/", "／") + "\n")
	for _, card := range cards {
		lines := slices.Concat(card.Paragraphs...)
		for i := range lines {
			lines[i] = flattenText(lines[i])
		}
		definition := strings.Join(lines, plecoLineBreak)
		if strings.IndexAny(definition, `=+-@"`) == 0 {
			// A spreadsheet would read the cell as a formula, or as quoted.
			definition = "'" + definition
		}
		headword := flattenText(card.Entry.Text) + "[" + flattenText(card.Entry.Traditional) + "]"
		file = append(file, headword+"\t"+pinyin.Join(card.Syllables, pinyin.Numbers, "")+"\t"+definition+"\n"...)
	}
	return file
}
