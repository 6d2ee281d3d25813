package speech

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// ApplySandhi returns the syllables of text as they are spoken, a slice for each clause.
// syllables has the dictionary reading of each Chinese character of text; if the counts differ, the result is nil.
func ApplySandhi(text string, syllables []pinyin.Syllable) [][]pinyin.Syllable {
	var clauses [][]pinyin.Syllable
	for clause := range strings.FieldsFuncSeq(text, func(r rune) bool { return !dictionary.IsHan(r) }) {
		chars := []rune(clause)
		if len(chars) > len(syllables) {
			return nil
		}
		clauses = append(clauses, applyClauseSandhi(chars, syllables[:len(chars)]))
		syllables = syllables[len(chars):]
	}
	if len(syllables) > 0 {
		return nil
	}
	return clauses
}

func applyClauseSandhi(chars []rune, citation []pinyin.Syllable) []pinyin.Syllable {
	spoken := slices.Clone(citation)
	for index := range len(chars) - 1 {
		isBeforeFourthTone := citation[index+1].Tone == 4
		switch {
		case chars[index] == '不' && citation[index] == pinyin.Syllable{Letters: "bu", Tone: 4} && isBeforeFourthTone:
			spoken[index].Tone = 2
		case chars[index] != '一' || citation[index].Tone != 1 || isCitationYi(chars, index):
		// The neutral syllable after 一 is nearly always 个, whose full tone is the fourth.
		case isBeforeFourthTone || citation[index+1].Tone == pinyin.Neutral:
			spoken[index].Tone = 2
		default:
			spoken[index].Tone = 4
		}
	}
	// Third tones change inside each two-syllable foot first, and then between feet: 岂有此理 is 2-3-2-3.
	for _, firstIndex := range []int{0, 1} {
		for index := firstIndex; index+1 < len(spoken); index += 2 {
			if spoken[index].Tone == 3 && spoken[index+1].Tone == 3 {
				spoken[index].Tone = 2
			}
		}
	}
	return spoken
}

// citationYiContexts are the words in which 一 is an ordinal, a numeral that counts nothing, or the last syllable.
var citationYiContexts = []string{
	"第一", "初一", "十一", "万一", "统一", "唯一", "惟一", "专一", "单一", "划一", "一一", "一二", "一五一十", "一品", "一流",
	"一把手", "一不做", "一是一", "一而再", "一传十", "一则",
}

// countedYiContexts are the idioms whose second character 一 counts the noun after it.
var countedYiContexts = []string{"一把", "一家", "一头", "一死战", "一胜负", "一雌雄", "一大白", "一口", "一身"}

// isCitationYi reports whether the 一 at chars[index], which is not the last character, keeps its first tone.
func isCitationYi(chars []rune, index int) bool {
	isInContext := func(context string) bool {
		contextChars := []rune(context)
		for start := max(index-len(contextChars)+1, 0); start <= index; start++ {
			if strings.HasPrefix(string(chars[start:]), context) {
				return true
			}
		}
		return false
	}
	// In 举一反三 and 独一无二, 一 ends the first of two feet.
	endsFoot := len(chars) == dictionary.Length && index == 1 && !slices.ContainsFunc(countedYiContexts, isInContext)
	return endsFoot || slices.ContainsFunc(citationYiContexts, isInContext)
}
