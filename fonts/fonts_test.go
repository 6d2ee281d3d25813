package fonts_test

import (
	"compress/bzip2"
	"errors"
	"io/fs"
	"os"
	"slices"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"

	"chengyuwordle/fonts"
	"chengyuwordle/fonts/repertoire"
)

func parseFont(t *testing.T) *sfnt.Font {
	font, err := sfnt.Parse(fonts.Kai)
	require.NoError(t, err)
	return font
}

// Fyne silently takes a missing glyph from a system font, so only the font's own table can tell.
func TestFontCoversTheRepertoire(t *testing.T) {
	runes, err := repertoire.CollectRunes(os.DirFS(".."))
	require.NoError(t, err)
	for _, r := range "缪繆ǚㄭ→" {
		assert.True(t, slices.Contains(runes, r), "the repertoire lacks %c", r)
	}
	font := parseFont(t)
	missing := slices.DeleteFunc(runes, func(r rune) bool {
		glyph, err := font.GlyphIndex(nil, r)
		return err == nil && glyph != 0
	})
	assert.Empty(t, string(missing), "run make font")
}

func TestFontDoesNotUseTheReservedName(t *testing.T) {
	for _, id := range []sfnt.NameID{sfnt.NameIDFamily, sfnt.NameIDFull, sfnt.NameIDPostScript} {
		name, err := parseFont(t).Name(nil, id)
		require.NoError(t, err)
		assert.Regexp(t, "^Chengyu", name)
	}
}

func TestThePrintFontCoversTheCharactersOfWorksheets(t *testing.T) {
	content, err := fonts.LoadPrintFont()
	require.NoError(t, err)
	font, err := sfnt.Parse(content)
	require.NoError(t, err)
	isCovered := func(char rune) bool {
		glyph, err := font.GlyphIndex(nil, char)
		return err == nil && glyph != 0
	}
	file, err := os.Open("/usr/share/unicode/Unihan_OtherMappings.txt.bz2")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("unicode-data is not installed")
	}
	require.NoError(t, err)
	defer func() { assert.NoError(t, file.Close()) }()
	runes, err := repertoire.CollectPrintRunes(bzip2.NewReader(file))
	require.NoError(t, err)
	characters := slices.DeleteFunc(runes, func(char rune) bool { return !unicode.Is(unicode.Ideographic, char) || char < '㐀' })
	assert.Len(t, characters, 5401+8105)
	assert.Empty(t, string(slices.DeleteFunc(characters, isCovered)), "run make font")
}
