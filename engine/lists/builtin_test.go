package lists

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
)

func TestBuiltinsAreAnswersBestKnownFirst(t *testing.T) {
	for _, list := range Builtins {
		texts, rank := list.ListIdioms(), int32(0)
		assert.GreaterOrEqual(t, len(texts), 50, list)
		for _, text := range texts {
			entry := dictionary.FindEntry(text)
			assert.True(t, entry.IsAnswer && entry.Rank > rank && (list == "hsk" && entry.HSK > 0 || list != "hsk" && entry.IsGeneralPurpose()), "%s in %s", text, list)
			rank = entry.Rank
		}
	}
	assert.Nil(t, Builtin("other").ListIdioms())
}

func TestTopLists(t *testing.T) {
	for list, size := range map[Builtin]int{"top100": 100, "top500": 500} {
		assert.Len(t, list.ListIdioms(), size)
		assert.Subset(t, list.ListIdioms(), []string{"画蛇添足", "一心一意"})
	}
}

func TestThemes(t *testing.T) {
	for _, c := range []struct {
		list    Builtin
		in, out []string
	}{
		{"numbers", []string{"一心一意", "三心二意", "五颜六色", "七上八下", "九牛一毛"}, []string{"大吃一惊", "万不得已", "以防万一", "一帆风顺"}},
		{"animals", []string{"画蛇添足", "守株待兔", "亡羊补牢", "对牛弹琴", "井底之蛙", "狐假虎威", "盲人摸象"}, []string{"包罗万象", "马马虎虎", "老态龙钟", "声名狼藉", "险象环生", "虚与委蛇"}},
	} {
		texts := c.list.ListIdioms()
		for _, text := range slices.Concat(c.in, c.out) {
			assert.Equal(t, slices.Contains(c.in, text), slices.Contains(texts, text), "%s in %s", text, c.list)
		}
	}
}
