package chengyu

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

func formatReadings(glyphs ...dictionary.Glyph) string {
	var each []string
	for _, glyph := range glyphs {
		each = append(each, pinyin.Join(glyph.Readings, pinyin.Marks, "/"))
	}
	return strings.Join(each, " ")
}

func TestKeyboardFindsEveryIdiomItSpells(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles()[:12] {
		var expected, actual []string
		for _, entry := range dictionary.ListEntries() {
			if strings.Trim(entry.Text, puzzle.Keys) == "" {
				expected = append(expected, entry.Text)
			}
		}
		for _, entry := range NewKeyboard(puzzle.Keys).Idioms {
			actual = append(actual, entry.Text)
		}
		require.Equal(t, expected, actual, puzzle.Keys)
	}
}

func TestAKeyHasOnlyTheReadingsAndFormsOfItsKeyboard(t *testing.T) {
	require.Equal(t, "è/wù", formatReadings(NewKeyboard("深恶痛绝贯满盈").GetKey('恶')), "恶 in two idioms")
	require.Equal(t, "wù", formatReadings(NewKeyboard("深恶痛绝").GetKey('恶')), "恶 in one")
	require.Equal(t, "發髮", string(NewKeyboard("一发千钧百中").GetKey('发').Traditional), "发 in two idioms")
	require.Equal(t, "髮", string(NewKeyboard("一发千钧").GetKey('发').Traditional), "发 in one")
	require.Equal(t, "shé", formatReadings(NewKeyboard("蛇").Keys...), "a key in no idiom")
	require.Equal(t, "tù", formatReadings(NewKeyboard("蛇").GetKey('兔')), "a character on no key")
}

func TestTilesChangeReadingAsTheRowIsTyped(t *testing.T) {
	keyboard := NewKeyboard("未雨绸缪深恶痛绝贯满盈一发千钧百中")
	for row, expected := range map[string]string{
		"": "", "未雨绸缪": "wèi yǔ chóu móu", "深恶": "shēn wù", "恶贯": "è guàn",
		"未恶": "wèi è/wù", "深恶雨": "shēn wù yǔ", "百发": "bǎi fā", "一发千": "yī fà qiān",
	} {
		require.Equal(t, expected, formatReadings(keyboard.DescribeRow([]rune(row))...), row)
	}
	require.Equal(t, "發", string(keyboard.DescribeRow([]rune("百发"))[1].Traditional), "发 after 百")
	require.Equal(t, "髮", string(keyboard.DescribeRow([]rune("一发千"))[1].Traditional), "发 before 千")
}

func TestAWholeIdiomIsSpeltAsInTheDictionary(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles() {
		keyboard := NewKeyboard(puzzle.Keys)
		for _, entry := range keyboard.Idioms {
			require.Equal(t, entry.GetGlyphs(), keyboard.DescribeRow(entry.Chars[:]), entry.Text)
		}
	}
}

func TestSpeltIsInPinyinOrder(t *testing.T) {
	keyboard := NewKeyboard("未雨绸缪画蛇添足守株待兔")
	before := slices.Clone(keyboard.Idioms)
	var actual []string
	for _, entry := range keyboard.ListIdioms() {
		actual = append(actual, entry.Text)
	}
	require.Equal(t, []string{"待兔守株", "画蛇添足", "守株待兔", "未雨绸缪"}, actual, "order")
	require.Equal(t, before, keyboard.Idioms, "Idioms afterwards")
}

func TestEveryGuessOnAKeyboardHasAMeaning(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles() {
		for _, entry := range NewKeyboard(puzzle.Keys).Idioms {
			meaning := entry.GetMeaning()
			assert.NotEmpty(t, meaning.Chinese, "%s on the %s keyboard of %s", entry.Text, puzzle.Level, puzzle.Answer)
			assert.NotEmpty(t, meaning.English, entry.Text)
		}
	}
}
