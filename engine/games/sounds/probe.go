package sounds

import (
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/pool"
)

// ParseProbe implements guess.ProbeParser. It accepts any four characters, and returns them in Simplified.
func (Rules) ParseProbe(typed string) (string, bool) {
	chars, ok := pool.ParseIdiom(dictionary.NormalizeText(typed))
	if !ok {
		return "", false
	}
	for i, char := range chars {
		forms := dictionary.ListSimplifiedForms(char)
		chars[i] = forms[max(slices.IndexFunc(forms, dictionary.IsSimplified), 0)]
	}
	return chars.String(), true
}

// loadSyllableChars maps a toneless syllable, in pinyin and in zhuyin, to its first character in the pool.
var loadSyllableChars = sync.OnceValue(func() map[string]rune {
	chars, isSeen := map[string]rune{}, map[rune]bool{}
	for _, idiom := range pool.ListIdioms()[:pool.WellKnownCount] {
		for _, char := range idiom {
			if isSeen[char] {
				continue
			}
			isSeen[char] = true
			syllable := pinyin.Parse(dictionary.GetCharacter(char).Reading)
			for _, spelling := range []string{strings.ReplaceAll(syllable.Letters, "ü", "v"), pinyin.FoldZhuyin(syllable.Format(pinyin.Zhuyin))} {
				if chars[spelling] == 0 {
					chars[spelling] = char
				}
			}
		}
	}
	return chars
})

// composeProbe returns count common characters whose syllables spell reading, longest syllables first.
func composeProbe(reading string, count int) (string, bool) {
	reading = strings.TrimLeftFunc(reading, func(r rune) bool { return r == ' ' || pinyin.ParseZhuyinTone(r) != 0 })
	if count == 0 || reading == "" {
		return "", count == 0 && reading == ""
	}
	for length := len(reading); length > 0; length-- {
		if char := loadSyllableChars()[strings.ReplaceAll(reading[:length], "ü", "v")]; char != 0 {
			if rest, ok := composeProbe(reading[length:], count-1); ok {
				return string(char) + rest, true
			}
		}
	}
	return "", false
}

// suggestProbe returns a probe for four whole syllables, so that one can be typed without an input method.
func suggestProbe(reading string) []*dictionary.Entry {
	if probe, ok := composeProbe(reading, dictionary.Length); ok {
		return []*dictionary.Entry{dictionary.DescribeText(probe)}
	}
	return nil
}
