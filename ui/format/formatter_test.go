package format

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/guess"
	"chengyuwordle/i18n"
)

func TestScriptFollowsTheLanguageUntilChosen(t *testing.T) {
	for _, c := range []struct {
		lang     i18n.Language
		script   app.Option
		expected string
	}{
		{i18n.English, app.System, "一发千钧 百发百中"},
		{i18n.Traditional, app.System, "一髮千鈞 百發百中"},
		{i18n.Traditional, app.Simplified, "一发千钧 百发百中"},
		{i18n.Simplified, app.Traditional, "一髮千鈞 百發百中"},
	} {
		b, a := newTestFormatter(t, c.lang)
		app.Script.Set(a, c.script)
		b.ApplySettings(a)
		assert.Equal(t, c.expected, b.FormatWord("一发千钧")+" "+b.FormatWord("百发百中"))
	}
}

func TestReadingStyles(t *testing.T) {
	for style, expected := range map[pinyin.Style]string{
		pinyin.Marks: "wèi yǔ chóu móu", pinyin.Numbers: "wei4 yu3 chou2 mou2", pinyin.Zhuyin: "ㄨㄟˋ ㄩˇ ㄔㄡˊ ㄇㄡˊ", pinyin.Hidden: "",
	} {
		assert.Equal(t, expected, (&Formatter{Style: style}).FormatReading(dictionary.FindEntry("未雨绸缪")))
	}
}

func TestTheInitialsHintFollowsTheReadingStyle(t *testing.T) {
	formatter, player := newTestFormatter(t, i18n.English)
	session := openPlayedGame(player, newChengyuPuzzle(guess.Normal), 12, "hint-initials:")
	formatter.Style = pinyin.Zhuyin
	assert.Equal(t, []string{"Its syllables start: ㄨ ㄩ ㄔ ㄇ"}, formatter.FormatHints(session))
}

func TestGamesInWords(t *testing.T) {
	b, a := newTestFormatter(t, i18n.English)
	s := openPlayedGame(a, newChengyuPuzzle(guess.Normal), 12, "hint-absent:花柳 hint-meaning: hint-present:雨 hint-present:未 未雨绸缪")
	assert.Equal(t, "Daily 12 · Normal", b.FormatPuzzleTitle(&s.Record))
	assert.Equal(t, "Solved in 1 · 4 hints", b.FormatResult(&s.Record))
	assert.Equal(t, "Not in the answer: 花 柳|In the answer: 雨 未", strings.Join(b.FormatHints(s), "|"))

	s = openPlayedGame(a, pangramPuzzle, 0, "reveal:girl upgrade")
	assert.Equal(t, "GIRL|Tried: UPGRADE|Find it now for 95 points.", b.FormatClues(&s.Game, 4)+"|"+b.FormatWrongGuesses(&s.Game)+"|"+b.FormatPotentialScore(&s.Game))
	assert.Equal(t, "GIRL  RELY", b.FormatClues(&openPlayedGame(a, pangramPuzzle, 0, "give-up:").Game, 4))
	_, bands := b.FormatDistribution(pangram.Kind, 5)
	assert.Equal(t, "[81–100 61–80 41–60 21–40 1–20]", fmt.Sprint(bands))
}

// A web game's export can hold a guess of characters that no idiom has.
func TestUnknownCharactersStillMakeTiles(t *testing.T) {
	b, a := newTestFormatter(t, i18n.Traditional)
	var shown string
	for _, tile := range openPlayedGame(a, soundsPuzzle, 0, "龘雨𠮷缪").ListRows()[0] {
		b.FormatParts(tile)
		shown += strings.Join(b.FormatForms(tile.Glyph), "/")
	}
	assert.Equal(t, "龘雨𠮷繆", shown)
}

func TestDatesAndCountdown(t *testing.T) {
	b, _ := newTestFormatter(t, i18n.English)
	assert.Equal(t, "27 January 2022", b.FormatDate(1))
	assert.Equal(t, "Next daily in 1 h 2 min", b.FormatCountdown(time.Date(2026, time.March, 7, 22, 58, 30, 0, time.UTC)))
	b, _ = newTestFormatter(t, i18n.Simplified)
	assert.Equal(t, "2022 年 1 月 27 日", b.FormatDate(1))
}

func TestNamesMadeFromValuesHaveTexts(t *testing.T) {
	b, a := newTestFormatter(t, i18n.English)
	var names []string
	for _, kind := range games.ListKinds() {
		names = append(names, b.FormatGameName(kind))
	}
	for _, level := range guess.Levels {
		names = append(names, b.FormatLevelName(level))
	}
	for _, list := range a.GetLists() {
		names = append(names, b.FormatListName(list))
	}
	assert.NotContains(t, strings.Join(names, " "), i18n.MissingPrefix)
}
