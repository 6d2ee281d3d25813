package format

import (
	"slices"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/lists"
)

// FormatAnkiFile writes a list for Anki.
func (f *Formatter) FormatAnkiFile(list app.List) []byte {
	return lists.FormatAnki(f.FormatListName(list), f.listFlashcards(list))
}

// FormatPlecoFile writes a list for Pleco.
func (f *Formatter) FormatPlecoFile(list app.List) []byte {
	return lists.FormatPleco(f.FormatListName(list), f.listFlashcards(list))
}

func (f *Formatter) listFlashcards(list app.List) (cards []lists.Flashcard) {
	// Hiding the reading is for play; the back of a card needs it.
	style := f.Style
	if style == pinyin.Hidden {
		style = pinyin.Marks
	}
	for _, entry := range list.ListEntries() {
		syllables, paragraphs := entry.GetSyllablesIn(f.Standard), f.ListDetailParagraphs(entry)
		if meaning := entry.GetMeaningPassage(); !meaning.IsEmpty() {
			paragraphs = slices.Insert(paragraphs, 0, slices.Compact([]string{f.FormatProse(meaning.Chinese), meaning.English}))
		}
		if entry.Text != entry.Traditional {
			paragraphs = append(paragraphs, []string{f.Translate("entry.scripts", "Simplified", entry.Text, "Traditional", entry.Traditional)})
		}
		cards = append(cards, lists.Flashcard{
			Entry: entry, Headword: f.FormatHeadword(entry), Reading: pinyin.Join(syllables, style, " "), Syllables: syllables, Paragraphs: paragraphs,
		})
	}
	return cards
}
