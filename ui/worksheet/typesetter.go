package worksheet

import (
	"fmt"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/fonts"
)

type printFont struct {
	*sfnt.Font
	file []byte
}

var loadFont = sync.OnceValue(func() (loaded printFont) {
	var err error
	if loaded.file, err = fonts.LoadPrintFont(); err == nil {
		loaded.Font, err = sfnt.Parse(loaded.file)
	}
	if err != nil {
		panic(fmt.Sprintf("load embedded print font: %v", err))
	}
	return loaded
})

// replacementChar is printed for a character that the font lacks.
const replacementChar = '□'

// glyphMetrics has advance as a fraction of the text size.
type glyphMetrics struct {
	char    rune
	advance float64
}

// typesetter turns text into boxes, and records the characters that the font lacks.
type typesetter struct {
	buffer       sfnt.Buffer
	metrics      map[rune]glyphMetrics
	missingChars []rune
}

func (t *typesetter) findGlyph(char rune) glyphMetrics {
	if metrics, isCached := t.metrics[char]; isCached {
		return metrics
	}
	if glyphIndex, err := loadFont().GlyphIndex(&t.buffer, char); err == nil && glyphIndex != 0 {
		unitsPerEm := fixed.Int26_6(loadFont().UnitsPerEm())
		if advance, err := loadFont().GlyphAdvance(&t.buffer, glyphIndex, unitsPerEm, font.HintingNone); err == nil {
			t.metrics[char] = glyphMetrics{char, float64(advance) / float64(unitsPerEm)}
			return t.metrics[char]
		}
	}
	t.missingChars = append(t.missingChars, char)
	t.metrics[char] = t.findGlyph(replacementChar)
	return t.metrics[char]
}

// newText returns one line of text, as high as size.
func (t *typesetter) newText(text string, size float64, gray uint8) box {
	const ascent = 0.86
	result := box{height: size, axis: size / 2}
	for _, char := range norm.NFC.String(text) {
		if unicode.IsSpace(char) && char != '　' {
			char = ' '
		}
		if unicode.In(char, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
			continue
		}
		glyph := t.findGlyph(char)
		result.addRun(textRun{result.width, size * ascent, glyph.advance * size, size, gray, string(glyph.char)})
		result.width += glyph.advance * size
	}
	return result
}

// newFittedText is newText at a smaller size if it would be wider than maxWidth.
func (t *typesetter) newFittedText(text string, size float64, gray uint8, maxWidth float64) box {
	result := t.newText(text, size, gray)
	if result.width > maxWidth {
		return t.newText(text, size*maxWidth/result.width, gray)
	}
	return result
}

// token is a part of a paragraph that is never broken. text decides whether a line may break beside it.
type token struct {
	box
	text string
}

// maxWordLength is the number of letters after which a word without spaces may be broken.
const maxWordLength = 15

// splitTokens returns a token for each Chinese character, mark and word of text.
func (t *typesetter) splitTokens(text string, size float64, gray uint8) (tokens []token) {
	chars, start := []rune(text), 0
	isWide := func(char rune) bool {
		return char >= '⺀' || dictionary.IsHan(char) || strings.ContainsRune("“”…", char)
	}
	for index, char := range chars {
		if end := index + 1; end == len(chars) || char == ' ' || isWide(char) || isWide(chars[end]) || end-start == maxWordLength {
			word := string(chars[start:end])
			tokens, start = append(tokens, token{t.newText(word, size, gray), word}), end
		}
	}
	return tokens
}

// Punctuation that may not start a line, and that may not end one.
const closingMarks, openingMarks = "，。、；：？！）》」』”…,.;:?!)", "（《「『“"

// lineGap separates the lines of a paragraph.
const lineGap = 5

// wrapTokens returns a paragraph of at most maxWidth, with Chinese line breaking.
func wrapTokens(tokens []token, maxWidth float64) box {
	var units []box
	for index, next := range tokens {
		isBound := index > 0 && (strings.TrimLeft(next.text, closingMarks) != next.text || strings.TrimRight(tokens[index-1].text, openingMarks) != tokens[index-1].text)
		if last := len(units) - 1; isBound && units[last].width+next.width <= maxWidth {
			units[last] = joinRow(0, units[last], next.box)
		} else {
			units = append(units, next.box)
		}
	}
	return joinColumn(lineGap, wrapRows(maxWidth, 0, units)...)
}

func (t *typesetter) newParagraph(text string, size float64, gray uint8, maxWidth float64) box {
	return wrapTokens(t.splitTokens(text, size, gray), maxWidth)
}
