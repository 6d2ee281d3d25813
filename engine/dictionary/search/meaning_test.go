package search

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
)

func TestOrdinaryQueriesFindAnIdiomInTheFirstFive(t *testing.T) {
	for query, expected := range map[string]string{
		"better late than never": "亡羊补牢", "a piece of cake": "轻而易举 小菜一碟", "Love at first sight": "一见钟情",
		"very happy": "兴高采烈 欢天喜地", "very angry": "怒发冲冠 火冒三丈", "worried": "忧心忡忡 提心吊胆 忐忑不安",
		// Everyday queries match whatever their inflections, stop words, contractions and intensifiers.
		"spilling the beans": "走漏风声", "my best friends": "情同手足", "lots of people": "人山人海", "a waste of time": "虚度年华",
		"I can’t decide": "犹豫不决", "認真學習": "专心致志", "天气非常冷": "天寒地冻",
		// A phrase inside a longer query, and a synonym of an indexed word.
		"old friends meet again": "久别重逢", "坚持到底不放弃": "坚持不懈", "huge blunder": "铸成大错",
		// These are also the start of several pinyin syllables.
		"sad": "愁眉苦脸", "rich": "丰衣足食 腰缠万贯",
		"高兴": "兴高采烈", "生氣": "火冒三丈", "形容人很多": "人山人海", "形容风景优美": "山清水秀",
		"ㄕㄡˇ ㄓㄨ ㄉㄞˋ ㄊㄨˋ": "守株待兔", "ㄕㄓㄉㄊ": "守株待兔", "wéi bù zú dào": "微不足道", "yi zhen jian xue": "一针见血",
		"⻰⻜凤舞": "龙飞凤舞", "五十步": "五十步笑百步", "星星之火可以燎原": "星星之火，可以燎原",
	} {
		result := Search(query, Filter{})
		assert.False(t, result.IsSuggestion, query)
		assert.True(t, slices.ContainsFunc(result.Entries[:min(5, len(result.Entries))], func(e *dictionary.Entry) bool {
			return slices.Contains(strings.Fields(expected), e.Text)
		}), query)
	}
}

func TestNearMissesAreSuggested(t *testing.T) {
	for query, expected := range map[string]string{"鞭辟入理": "鞭辟入里", "画蛇天足": "画蛇添足", "守珠待免": "", "shouzudaitu": "守株待兔", "守株兔待": "守株待兔"} {
		if result := Search(query, Filter{}); expected == "" {
			assert.False(t, result.IsSuggestion, query)
		} else if assert.True(t, result.IsSuggestion, query) {
			assert.Equal(t, expected, result.Entries[0].Text)
			assert.Equal(t, result.Entries, FindNearMisses(query))
		}
	}
}

func TestFilters(t *testing.T) {
	for name, tc := range map[string]struct {
		filter             Filter
		included, excluded string
	}{
		"stories":   {Filter{StoriesOnly: true}, "守株待兔", "不可思议"},
		"any HSK":   {Filter{HSK: AnyHSKLevel}, "画蛇添足", "沐猴而冠"},
		"one level": {Filter{HSK: dictionary.AdvancedHSKLevel}, "画蛇添足", "沐猴而冠"},
		"topic":     {Filter{Topic: "joy"}, "兴高采烈", "画蛇添足"},
		"predicate": {Filter{Predicate: func(e *dictionary.Entry) bool { return e.Text == "守株待兔" }}, "守株待兔", "画蛇添足"},
	} {
		entries := Search("", tc.filter).Entries
		require.False(t, tc.filter.IsEmpty(), name)
		assert.NotEqual(t, -1, findIndex(entries, tc.included), name)
		assert.Equal(t, -1, findIndex(entries, tc.excluded), name)
		assert.Equal(t, -1, findIndex(Search(tc.excluded, tc.filter).Entries, tc.excluded), name)
	}
}

func TestSayingsAreNotOfferedAsGuesses(t *testing.T) {
	assert.Equal(t, -1, findIndex(FindByPinyin("wushibu"), "五十步笑百步"))
	assert.Empty(t, FindHomophones("wushibuxiaobaibu"))
}
