package board

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

// Tile is a character or letter with its mark. Of several Traditional forms, the first is the one meant.
type Tile struct {
	dictionary.Glyph
	Mark guess.Mark
	// Sound is set where the parts of a syllable are scored.
	Sound *SoundMarks
}

// SoundMarks is what one syllable reveals. Initial is guess.Unknown for a syllable that has none.
type SoundMarks struct{ Character, Initial, Final, Tone guess.Mark }

// QwertyRows is the rows of the letter keyboard.
var QwertyRows = []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}

// NewTiles returns a tile for each glyph, marked from known, which may be nil.
func NewTiles(glyphs []dictionary.Glyph, known guess.Knowledge[rune]) []Tile {
	tiles := make([]Tile, len(glyphs))
	for i, glyph := range glyphs {
		tiles[i] = Tile{Glyph: glyph, Mark: known[glyph.Char]}
	}
	return tiles
}

// NewIdiomTiles returns the tiles of an idiom as it is read in standard, all with one mark.
func NewIdiomTiles(text string, standard guess.Standard, mark guess.Mark) []Tile {
	tiles := NewTiles(dictionary.DescribeText(text).GetGlyphsIn(standard), nil)
	for i := range tiles {
		tiles[i].Mark = mark
	}
	return tiles
}

// NewLetterTiles is NewTiles for letters.
func NewLetterTiles(letters []rune, known guess.Knowledge[rune]) []Tile {
	glyphs := make([]dictionary.Glyph, len(letters))
	for i, letter := range letters {
		glyphs[i].Char = letter
	}
	return NewTiles(glyphs, known)
}

// NewQwertyKeys returns the keys of QwertyRows.
func NewQwertyKeys(known guess.Knowledge[rune]) []Tile {
	return NewLetterTiles([]rune(strings.Join(QwertyRows, "")), known)
}

// NewZhuyinKeys returns the keys of pinyin.ZhuyinKeyRows.
func NewZhuyinKeys() []Tile {
	return NewLetterTiles([]rune(strings.Join(pinyin.ZhuyinKeyRows, "")), nil)
}

// ScoreIdiom returns the tiles of an idiom that was guessed. Scoring is on Simplified characters,
// so each tile also gets the Traditional forms that its character has in context: a green 發
// must show 髮 too where the answer could have that.
func ScoreIdiom(puzzle *guess.Puzzle, word string, context []dictionary.Glyph) []Tile {
	tiles, marks := NewTiles(dictionary.DescribeWord(puzzle, word).GetGlyphsIn(puzzle.Standard), nil), puzzle.ScoreWord(word)
	for i := range tiles {
		tile := &tiles[i]
		tile.Mark = marks[i]
		for _, other := range context {
			for _, form := range other.Traditional {
				if other.Char == tile.Char && !slices.Contains(tile.Traditional, form) {
					tile.Traditional = append(tile.Traditional, form)
				}
			}
		}
	}
	return tiles
}
