package lists

import (
	"math"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// Builtin names a list that comes with the game.
type Builtin string

// Builtins lists them in the order that menus show.
var Builtins = []Builtin{"hsk", "top100", "top500", "numbers", "animals"}

// themeSize keeps a themed list to idioms that a class would meet.
const themeSize = 150

// ListIdioms returns the list in rank order. All are answers, so each has a meaning.
func (b Builtin) ListIdioms() []string {
	switch b {
	case "hsk":
		return dictionary.SelectAnswers(math.MaxInt, func(e *dictionary.Entry) bool { return e.HSK > 0 })
	case "top100":
		return dictionary.SelectAnswers(100, (*dictionary.Entry).IsGeneralPurpose)
	case "top500":
		return dictionary.SelectAnswers(500, (*dictionary.Entry).IsGeneralPurpose)
	case "numbers":
		return dictionary.SelectAnswers(themeSize, numbers.matchesEntry)
	case "animals":
		return dictionary.SelectAnswers(themeSize, animals.matchesEntry)
	}
	return nil
}

// theme picks idioms by their characters.
type theme struct {
	chars string
	// minMatchCount is how many of an idiom's characters must be among chars.
	minMatchCount int
	// excludedWords lists words in which those characters mean something else, or are abuse.
	excludedWords []string
}

var (
	// A lone numeral is seldom a count (一 is "once" or "whole", 万 "all"), so it takes two.
	numbers = theme{
		chars: "一二两三四五六七八九十百千万", minMatchCount: 2,
		excludedWords: []string{"万一", "万万", "一一", "十分"},
	}
	animals = theme{
		chars:         "鼠牛虎兔龙蛇马羊猴鸡狗犬猪猫狼狐鹿豹熊狮猿驴象鸟雀鸦鹤燕雁鹰凤鹏莺鸿鹊鸭鹅鸥鸠鹬鹦鱼虾蟹龟鳖蛙蚕蜂蝶蝉蚁蝇蛛蛾螳蜻虫",
		minMatchCount: 1,
		excludedWords: []string{
			"马上", "马虎", "马马", "龙钟", "狼藉", "狼狈", "燕尔", "鸿篇", "鸿图", "鸿运", "雀跃",
			"万象", "气象", "象征", "形象", "景象", "想象", "现象", "天象", "险象", "委蛇", "狐疑", "鹊起", "鱼肉", "狗血", "狗屁",
		},
	}
)

func (t theme) matchesEntry(e *dictionary.Entry) bool {
	matchCount := 0
	for _, char := range e.Chars {
		if strings.ContainsRune(t.chars, char) {
			matchCount++
		}
	}
	containsWord := func(word string) bool { return strings.Contains(e.Text, word) }
	return matchCount >= t.minMatchCount && e.IsGeneralPurpose() && !slices.ContainsFunc(t.excludedWords, containsWord)
}
