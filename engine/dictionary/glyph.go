package dictionary

import (
	"slices"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

// Glyph is a character with the ways it may be written and read where it stands.
type Glyph struct {
	Char        rune
	Traditional []rune
	Readings    []pinyin.Syllable
}

// GetStandaloneGlyph describes a character outside any idiom, with its mainland reading.
func GetStandaloneGlyph(char rune) Glyph { return GetStandaloneGlyphIn(char, guess.Mainland) }

// GetStandaloneGlyphIn describes a character outside any idiom, with its reading in standard.
func GetStandaloneGlyphIn(char rune, standard guess.Standard) Glyph {
	character := GetCharacter(char)
	return Glyph{char, []rune{character.Traditional}, pinyin.ParseAll(selectReading(standard, character.Reading, character.TaiwanReading))}
}

// GetGlyphs returns the entry's Chinese characters, each with its one form and mainland reading.
func (e *Entry) GetGlyphs() []Glyph { return e.GetGlyphsIn(guess.Mainland) }

// GetGlyphsIn returns the entry's Chinese characters, each with its one form and its reading in standard.
// The commas of a saying are omitted.
func (e *Entry) GetGlyphsIn(standard guess.Standard) []Glyph {
	simplified, traditional, syllables := []rune(e.Text), []rune(e.Traditional), e.GetSyllablesIn(standard)
	if e.IsSaying {
		simplified, traditional = []rune(NormalizeText(e.Text)), []rune(NormalizeText(e.Traditional))
	}
	glyphs := make([]Glyph, min(len(simplified), len(traditional), len(syllables)))
	for i := range glyphs {
		glyphs[i] = Glyph{simplified[i], []rune{traditional[i]}, []pinyin.Syllable{syllables[i]}}
	}
	return glyphs
}

// Merge adds the forms and readings of other. They are kept sorted, so that
// their order says nothing about which idiom they came from.
func (g *Glyph) Merge(other Glyph) {
	g.Char = other.Char
	g.Traditional = slices.Compact(slices.Sorted(slices.Values(slices.Concat(g.Traditional, other.Traditional))))
	g.Readings = slices.Compact(slices.SortedFunc(slices.Values(slices.Concat(g.Readings, other.Readings)), pinyin.Compare))
}
