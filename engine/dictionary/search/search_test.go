package search

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

func findIndex(results []*dictionary.Entry, text string) int {
	return slices.IndexFunc(results, func(e *dictionary.Entry) bool { return e.Text == text })
}

func isSortedByRank(results []*dictionary.Entry) bool {
	return slices.IsSortedFunc(results, func(a, b *dictionary.Entry) int { return int(a.Rank - b.Rank) })
}

func TestFindPutsAWholeMatchFirst(t *testing.T) {
	for expected, queries := range map[string][]string{
		"未雨绸缪": {
			"未雨绸缪", "未雨綢繆", " “未雨绸缪” ", "未雨绸缪？", "未雨choumou",
			"weiyuchoumou", "wei yu chou mou", "WeiYu ChouMou", "wei'yu’chouʼmou", "wei-yu-chou-mou", "weiyvchoumou",
			"wèi yǔ chóu móu", "WÈIYǓCHÓUMÓU", "we\u0300iyu\u030cchoumou", "wei4yu3chou2mou2", "wei4 yu chóu mou", "ｗｅｉｙｕｃｈｏｕｍｏｕ",
		},
		"深思熟虑": {"shensishulv", "shensishulu", "shensishulü", "shen si shu lu:4", "shēn sī shú lǜ"},
		"一心一意": {"yīxīnyīyì", "yì xīn yí yì", "yi4xin1yi2yi4"},
		"不速之客": {"bù sù zhī kè", "bú sù zhī kè"},
		"走投无路": {"走头无路", "走頭無路", "zoutouwulu"},
		"画蛇添足": {"huà shé tiān zú", "huɑ she tiɑn zu"},
	} {
		for _, query := range queries {
			assert.Zero(t, findIndex(FindEntries(query), expected), query)
		}
	}
}

func TestFindMatchesParts(t *testing.T) {
	for expected, queries := range map[string][]string{
		"未雨绸缪": {"绸缪", "綢繆", "雨", "wycm", "WYCM", "wychm", "w y c m", "weiyuch", "weiyucho", "weiyu ", "choumou", "wyuchoum", "wei?chou?"},
		"一字千金": {"一?千?", "一？千？", "一_千_", "一*千*", "一.千.", "一□千□", "?字", "字?金", "????"},
		"画蛇添足": {"snake", "SNAK", "feet snake", "snake?"},
	} {
		for _, query := range queries {
			assert.NotEqual(t, -1, findIndex(FindEntries(query), expected), query)
		}
	}
}

func TestFindLeavesOut(t *testing.T) {
	for excluded, queries := range map[string][]string{
		"未雨绸缪": {"wei3yuchoumou", "wěi yǔ", "weiyucho2", "we i yu", "wei yu cho mou", "weiyuchoumoua", "缪绸", "?未", "wei7"},
		"画蛇添足": {"nake", "snake zebra", "画 snake"},
		"走投无路": {"zoutouwulv"},
		"衣食住行": {"yí shí"},
		"先发制人": {"xi'an"},
	} {
		for _, query := range queries {
			result := Search(query, Filter{})
			assert.True(t, result.IsSuggestion || findIndex(result.Entries, excluded) < 0, query)
		}
	}
}

func TestFindNothing(t *testing.T) {
	for _, query := range []string{strings.Repeat("?", 30), ",", "\xff", "🐍", "ぬ", strings.Repeat("a ", 1<<20)} {
		assert.Empty(t, FindEntries(query), "%.20q", query)
	}
}

func TestAnEmptyQueryBrowses(t *testing.T) {
	for _, query := range []string{"", " \u3000"} {
		assert.Len(t, FindEntries(query), dictionary.CountEntries())
		assert.True(t, isSortedByRank(FindEntries(query)))
	}
}

func TestAPatternFindsJustWhatFits(t *testing.T) {
	var expected []*dictionary.Entry
	for _, entry := range FindEntries("") {
		if entry.Chars[0] == '一' && entry.Chars[2] == '千' {
			expected = append(expected, entry)
		}
	}
	assert.NotEmpty(t, expected)
	assert.Equal(t, expected, Search("一?千?", Filter{Predicate: func(e *dictionary.Entry) bool { return !e.IsSaying }}).Entries)
}

func TestPinyinAtTheStartComesFirst(t *testing.T) {
	results := FindEntries("tian")
	inside := slices.IndexFunc(results, func(e *dictionary.Entry) bool { return !strings.HasPrefix(pinyin.FoldLetters(e.Reading), "tian") })
	require.Positive(t, inside)
	assert.Less(t, findIndex(results, "天长地久"), inside)
	assert.GreaterOrEqual(t, findIndex(results, "惊天动地"), inside)
}

func TestEnglishThatIsAlsoPinyinFindsMeanings(t *testing.T) {
	for _, word := range []string{"rain", "change", "man", "like", "time"} {
		results, matchCount := FindEntries(word), 0
		for i := range dictionary.ListAnswers() {
			entry := &dictionary.ListAnswers()[i]
			if strings.Contains(entry.GetMeaning().English, " "+word+" ") {
				matchCount++
				assert.True(t, slices.Contains(results, entry), "%s: %s", word, entry.Text)
			}
		}
		assert.Positive(t, matchCount, word)
	}
}

func TestIdiomsAreFoundHoweverWritten(t *testing.T) {
	all := dictionary.ListEntries()
	for i := 0; i < len(all); i += 499 {
		entry, initials := &all[i], ""
		for _, syllable := range entry.GetSyllables() {
			initials += syllable.Letters[:1]
		}
		readings := []string{
			entry.Reading, pinyin.FoldLetters(entry.Reading), pinyin.Join(entry.GetSyllables(), pinyin.Numbers, ""),
			pinyin.Join(entry.GetSyllables(), pinyin.Zhuyin, " "), entry.GetReadingIn(guess.Taiwan),
		}
		for _, query := range append(readings, initials, entry.Text, string([]rune(entry.Traditional)[1:])) {
			assert.True(t, slices.Contains(FindEntries(query), entry), query)
		}
		for _, typed := range readings {
			assert.True(t, slices.Contains(FindHomophones(typed), entry) && slices.Contains(FindByPinyin(typed), entry), typed)
		}
	}
}

func TestByPinyin(t *testing.T) {
	for _, typed := range []string{"w", "wei", "weiy", "wycm", "wychm", "weiycm", "wyuchoumo", "wei4 yu3"} {
		assert.NotEqual(t, -1, findIndex(FindByPinyin(typed), "未雨绸缪"), typed)
	}
	for _, typed := range []string{"", " ", "?", "未雨", "choumou", "snake", strings.Repeat("wei", 1000)} {
		assert.Equal(t, -1, findIndex(FindByPinyin(typed), "未雨绸缪"), "%.20q", typed)
	}
}

func TestByPinyinPutsCompleteMatchesFirst(t *testing.T) {
	// Four initials such as s, h, w, j are also three: sh, w, j.
	reorderedCount := 0
	for _, entry := range FindByPinyin("s h") {
		syllables := entry.GetSyllables()
		results := FindByPinyin("sh" + syllables[2].Letters[:1] + syllables[3].Letters[:1])
		index := slices.Index(results, entry)
		require.NotEqual(t, -1, index, entry.Text)
		require.False(t, slices.ContainsFunc(results[:index], func(e *dictionary.Entry) bool { return e.GetSyllables()[1].Letters[0] != 'h' && e.TaiwanReading == "" }), entry.Text)
		if !isSortedByRank(results) {
			reorderedCount++
		}
	}
	assert.Positive(t, reorderedCount)
}

func TestByPinyinPrefersWholeSyllables(t *testing.T) {
	for _, typed := range []string{"sheng", "xiang", "zhan"} {
		first := FindByPinyin(typed)[:9]
		assert.True(t, isSortedByRank(first) && strings.HasPrefix(pinyin.FoldLetters(first[0].Reading), typed), typed)
	}
}

func TestHomophonesNeedTheWholeReading(t *testing.T) {
	for _, typed := range []string{"", "wycm", "weiyuchou", "weiyuchoum", "weiyuchoumou3", "未雨绸缪", "????"} {
		assert.Empty(t, FindHomophones(typed), typed)
	}
	both := FindHomophones("wuweibuzhi")
	assert.Zero(t, findIndex(both, "无微不至"))
}

func TestBuildIndexIsSafeDuringASearch(t *testing.T) {
	var group sync.WaitGroup
	for range 4 {
		group.Go(BuildIndex)
		group.Go(func() {
			assert.NotEqual(t, -1, findIndex(FindEntries("snake"), "画蛇添足"))
		})
	}
	group.Wait()
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{"wèi yǔ", "lu:4", "一?千?", "zh'sh", "\u0308", "5", "rain", "龘靐齉爩", "ㄕㄡˇㄓㄨ"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		offered := FindByPinyin(query)
		for _, entry := range FindHomophones(query) {
			assert.True(t, slices.Contains(offered, entry), entry.Text)
		}
		seen := map[*dictionary.Entry]bool{}
		for _, entry := range FindEntries(query) {
			require.False(t, seen[entry], entry.Text)
			seen[entry] = true
		}
	})
}

func BenchmarkFind(b *testing.B) {
	BuildIndex()
	for _, query := range []string{"", "s", "yi", "wycm", "weiyuchoumou", "天", "一?千?", "????", "change", "a t o the", "very happy", "形容很高兴", "鞭辟入理", "huashetianzhu", "ㄧ"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				FindEntries(query)
			}
		})
	}
}

func BenchmarkByPinyin(b *testing.B) {
	BuildIndex()
	for b.Loop() {
		FindByPinyin("y")
	}
}
