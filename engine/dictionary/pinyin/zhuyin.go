package pinyin

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// zhuyinToneMarks holds the marks of tones 1 to 4, then Neutral.
var zhuyinToneMarks = []rune("ˉˊˇˋ˙")

// IsZhuyin reports whether r is one of the 37 zhuyin letters.
func IsZhuyin(r rune) bool { return r >= 'ㄅ' && r <= 'ㄩ' }

// ParseZhuyinTone returns the tone of a zhuyin tone mark, or 0 for any other r.
func ParseZhuyinTone(r rune) Tone { return Tone(slices.Index(zhuyinToneMarks, r) + 1) }

// FoldZhuyin reduces text to its zhuyin letters; tones, spaces and punctuation are removed.
func FoldZhuyin(text string) string {
	return strings.Map(func(r rune) rune {
		if IsZhuyin(r) {
			return r
		}
		return -1
	}, text)
}

// MatchesReading reports whether typed is the whole of syllables in pinyin or in zhuyin, ignoring tones.
func MatchesReading(typed string, syllables []Syllable) bool {
	if letters := FoldZhuyin(typed); letters != "" {
		return FoldLetters(typed) == "" && letters == FoldZhuyin(Join(syllables, Zhuyin, ""))
	}
	return FoldLetters(typed) == FoldLetters(Join(syllables, Marks, ""))
}

// ZhuyinKeyRows is the standard (大千) zhuyin keyboard: the 37 letters and the marks of tones 2 to 5.
var ZhuyinKeyRows = []string{"ㄅㄉˇˋㄓˊ˙ㄚㄞㄢㄦ", "ㄆㄊㄍㄐㄔㄗㄧㄛㄟㄣ", "ㄇㄋㄎㄑㄕㄘㄨㄜㄠㄤ", "ㄈㄌㄏㄒㄖㄙㄩㄝㄡㄥ"}

// FoldInput is FoldZhuyin for text that has a zhuyin letter, and otherwise FoldLetters.
func FoldInput(text string) string { return cmp.Or(FoldZhuyin(text), FoldLetters(text)) }

// FoldLike returns a pinyin syllable as FoldInput would, in the alphabet that typed starts in.
func FoldLike(syllable, typed string) string {
	if first, _ := utf8.DecodeRuneInString(typed); IsZhuyin(first) {
		return FoldZhuyin(Parse(syllable).formatZhuyin())
	}
	return FoldLetters(syllable)
}
