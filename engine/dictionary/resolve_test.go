package dictionary

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/guess"
)

func TestResolveText(t *testing.T) {
	for _, c := range []struct {
		typed, expected string
		misspelt        bool
	}{
		{"与时俱进", "与时俱进", false},
		{"畫蛇添足", "画蛇添足", false},
		{"一髮千鈞", "一发千钧", false},
		{"為所欲爲", "为所欲为", false},    // Taiwan and Hong Kong shapes
		{"表裏如一", "表里如一", false},    // Hong Kong
		{"画龍点睛", "画龙点睛", false},    // mixed scripts
		{"「⼀⼼　⼀意」", "一心一意", false}, // radicals, as copied from a PDF
		{"水洩不通", "水泄不通", false},    // wrong in Simplified text, but standard in Taiwan
		{"走头无路", "走投无路", true},
		{"走頭無路", "走投无路", true},
		{"甘败下风", "甘拜下风", true},
		{"盗墓笔记", "", false},
		{"一二三四", "", false},
		{"画蛇添", "", false},
		{"画蛇添足了", "", false},
		{"", "", false},
		{"⻢到成功", "马到成功", false},
		{"五十步笑百步", "五十步笑百步", false},
		{"星星之火,可以燎原", "星星之火，可以燎原", false},
		{"星星之火可以燎原", "星星之火，可以燎原", false},
	} {
		entry, misspelt := ResolveText(c.typed)
		assert.Equal(t, FindEntry(c.expected), entry, c.typed)
		assert.Equal(t, c.expected == "", entry == nil, c.typed)
		assert.Equal(t, c.misspelt, misspelt, c.typed)
	}
}

func TestRegionalSpellingsAreRightInTraditional(t *testing.T) {
	for typed, expected := range map[string]string{"破釜沈舟": "破釜沉舟", "按步就班": "按部就班"} {
		entry, misspelt := ResolveTextIn(typed, true)
		assert.Same(t, requireEntry(t, expected), entry)
		assert.False(t, misspelt, typed)
	}
	_, misspelt := ResolveTextIn("按步就班", false)
	assert.True(t, misspelt)
	_, misspelt = ResolveTextIn("甘敗下風", true)
	assert.True(t, misspelt)
}

func TestEveryIdiomResolvesInBothScripts(t *testing.T) {
	for _, entry := range listAllEntries() {
		actual, misspelt := ResolveText(entry.Text)
		require.True(t, actual == entry && !misspelt, entry.Text)
		// Two Simplified spellings can share a Traditional one.
		actual, misspelt = ResolveText(entry.Traditional)
		require.True(t, actual != nil && actual.Traditional == entry.Traditional && !misspelt, entry.Traditional)
	}
}

func TestEveryMisspellingIsCorrected(t *testing.T) {
	for misspelling, correction := range GetMisspellings() {
		expected := requireEntry(t, correction)
		actual, misspelt := ResolveText(misspelling)
		assert.Same(t, expected, actual, misspelling)
		assert.Equal(t, misspelling != expected.Traditional, misspelt, misspelling)
	}
}

func TestParseGuess(t *testing.T) {
	entry, err := ParseGuess(" 未雨綢繆\n")
	require.NoError(t, err)
	assert.Equal(t, "未雨绸缪", entry.Text)
	for typed, expected := range map[string]guess.Refusal{
		"未雨绸":    {Reason: guess.TooShort, Number: Length},
		"五十步笑百步": {Reason: guess.TooLong, Number: Length},
		"啊啊啊啊":   {Reason: guess.NotAnIdiom},
		"汗流夹背":   {Reason: guess.Misspelt, Text: "汗流浃背"},
	} {
		_, err := ParseGuess(typed)
		assert.ErrorIs(t, err, expected, typed)
	}
}

func FuzzResolveText(f *testing.F) {
	for _, seed := range []string{"画蛇添足", "畫蛇，添足！", "走頭無路", "ＡＢＣＤ", "\xff\xfe乾幹", "㍿", "五十步笑百步", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		entry, misspelt := ResolveText(typed)
		require.True(t, entry == nil && !misspelt || entry != nil && FindEntry(entry.Text) == entry)
		_, err := ParseGuess(typed)
		require.Equal(t, entry != nil && !misspelt && !entry.IsSaying, err == nil)
	})
}
