package pinyin

import (
	"cmp"
	"slices"
	"strings"
)

// Sound is an initial or a final, named as in the Hanyu Pinyin scheme.
type Sound struct {
	Name   string
	Zhuyin string
	// Alone is how a final is spelt when it has no initial, where that differs.
	Alone string
}

// Initials lists every initial in the order that schools teach.
var Initials = []Sound{
	{"b", "ㄅ", ""}, {"p", "ㄆ", ""}, {"m", "ㄇ", ""}, {"f", "ㄈ", ""},
	{"d", "ㄉ", ""}, {"t", "ㄊ", ""}, {"n", "ㄋ", ""}, {"l", "ㄌ", ""},
	{"g", "ㄍ", ""}, {"k", "ㄎ", ""}, {"h", "ㄏ", ""},
	{"j", "ㄐ", ""}, {"q", "ㄑ", ""}, {"x", "ㄒ", ""},
	{"zh", "ㄓ", ""}, {"ch", "ㄔ", ""}, {"sh", "ㄕ", ""}, {"r", "ㄖ", ""},
	{"z", "ㄗ", ""}, {"c", "ㄘ", ""}, {"s", "ㄙ", ""},
}

// Finals lists the finals of the standard chart.
var Finals = []Sound{
	{"a", "ㄚ", ""}, {"o", "ㄛ", ""}, {"e", "ㄜ", ""}, {"er", "ㄦ", ""},
	{"ai", "ㄞ", ""}, {"ei", "ㄟ", ""}, {"ao", "ㄠ", ""}, {"ou", "ㄡ", ""},
	{"an", "ㄢ", ""}, {"en", "ㄣ", ""}, {"ang", "ㄤ", ""}, {"eng", "ㄥ", ""},
	{"i", "ㄧ", "yi"}, {"ia", "ㄧㄚ", "ya"}, {"ie", "ㄧㄝ", "ye"}, {"iao", "ㄧㄠ", "yao"},
	{"iu", "ㄧㄡ", "you"}, {"ian", "ㄧㄢ", "yan"}, {"in", "ㄧㄣ", "yin"},
	{"iang", "ㄧㄤ", "yang"}, {"ing", "ㄧㄥ", "ying"}, {"iong", "ㄩㄥ", "yong"},
	{"u", "ㄨ", "wu"}, {"ua", "ㄨㄚ", "wa"}, {"uo", "ㄨㄛ", "wo"}, {"uai", "ㄨㄞ", "wai"},
	{"ui", "ㄨㄟ", "wei"}, {"uan", "ㄨㄢ", "wan"}, {"un", "ㄨㄣ", "wen"},
	{"uang", "ㄨㄤ", "wang"}, {"ong", "ㄨㄥ", "weng"},
	{"ü", "ㄩ", "yu"}, {"üe", "ㄩㄝ", "yue"}, {"üan", "ㄩㄢ", "yuan"}, {"ün", "ㄩㄣ", "yun"},
}

// allFinals adds the finals that no chart lists: Taiwan's yái (崖), and the interjection yo.
var allFinals = slices.Concat(Finals, []Sound{{"iai", "ㄧㄞ", "yai"}, {"io", "ㄧㄛ", "yo"}})

// SplitParts splits a syllable by sound, so that pinyin and zhuyin agree: y and w are
// spellings of the final, and the u of ju, qu and xu is ü. A part that is missing is zero.
func (s Syllable) SplitParts() (initial, final Sound) {
	for _, sound := range Initials {
		if strings.HasPrefix(s.Letters, sound.Name) && len(sound.Name) > len(initial.Name) {
			initial = sound
		}
	}
	rest := s.Letters[len(initial.Name):]
	if strings.ContainsAny(initial.Name, "jqx") && strings.HasPrefix(rest, "u") {
		rest = "ü" + rest[1:]
	}
	for _, sound := range allFinals {
		if rest != "" && (rest == sound.Name || rest == sound.Alone) {
			final = sound
		}
	}
	return initial, final
}

// emptyRime stands for the i of zhi and zi, which zhuyin normally leaves unwritten.
const emptyRime = "ㄭ"

// ApicalFinal is the i of zhi, chi, shi, ri, zi, ci and si. SplitParts reports it as the i of qi, as it is spelt.
var ApicalFinal = Sound{"-i", emptyRime, ""}

// HasApicalFinal reports whether the syllable ends in ApicalFinal.
func (s Syllable) HasApicalFinal() bool {
	initial, final := s.SplitParts()
	return final.Name == "i" && strings.ContainsAny(initial.Name, "zcsr")
}

// JoinInitials writes the initial of each syllable, or its first letter if it has none, with spaces between.
func JoinInitials(syllables []Syllable) string {
	var letters []string
	for _, syllable := range syllables {
		initial, _ := syllable.SplitParts()
		letters = append(letters, cmp.Or(initial.Name, syllable.Letters[:1]))
	}
	return strings.Join(letters, " ")
}

// FormatParts writes the initial, final and tone separately, in zhuyin or else in pinyin.
func (s Syllable) FormatParts(style Style) (initial, final, tone string) {
	first, last := s.SplitParts()
	if style != Zhuyin {
		return first.Name, s.Letters[len(first.Name):], string(rune('0' + s.Tone))
	}
	if s.HasApicalFinal() {
		last = ApicalFinal
	}
	return first.Zhuyin, last.Zhuyin, string(zhuyinToneMarks[s.Tone-1])
}

func (s Syllable) formatZhuyin() string {
	initial, final, tone := s.FormatParts(Zhuyin)
	sounds := initial + strings.TrimSuffix(final, emptyRime)
	switch s.Tone {
	case 1:
		return sounds
	case Neutral:
		return tone + sounds
	}
	return sounds + tone
}
