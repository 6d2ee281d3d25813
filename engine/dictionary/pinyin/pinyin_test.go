package pinyin

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachStyle(t *testing.T) {
	for _, c := range []struct{ marks, numbers, zhuyin string }{
		{"mā", "ma1", "ㄇㄚ"}, {"ma", "ma5", "˙ㄇㄚ"}, {"ér", "er2", "ㄦˊ"},
		// Where the mark goes.
		{"xiǎo", "xiao3", "ㄒㄧㄠˇ"}, {"móu", "mou2", "ㄇㄡˊ"}, {"guó", "guo2", "ㄍㄨㄛˊ"},
		{"liú", "liu2", "ㄌㄧㄡˊ"}, {"guì", "gui4", "ㄍㄨㄟˋ"}, {"jiē", "jie1", "ㄐㄧㄝ"},
		// ü, written and unwritten.
		{"lǜ", "lü4", "ㄌㄩˋ"}, {"nüè", "nüe4", "ㄋㄩㄝˋ"}, {"lù", "lu4", "ㄌㄨˋ"},
		{"qù", "qu4", "ㄑㄩˋ"}, {"juǎn", "juan3", "ㄐㄩㄢˇ"}, {"xún", "xun2", "ㄒㄩㄣˊ"},
		// y and w.
		{"yī", "yi1", "ㄧ"}, {"yǒu", "you3", "ㄧㄡˇ"}, {"yuè", "yue4", "ㄩㄝˋ"},
		{"yòng", "yong4", "ㄩㄥˋ"}, {"wèi", "wei4", "ㄨㄟˋ"}, {"wēng", "weng1", "ㄨㄥ"},
		// The empty rime.
		{"zhī", "zhi1", "ㄓ"}, {"rì", "ri4", "ㄖˋ"}, {"sì", "si4", "ㄙˋ"}, {"xī", "xi1", "ㄒㄧ"},
		{"zhuàng", "zhuang4", "ㄓㄨㄤˋ"}, {"yái", "yai2", "ㄧㄞˊ"},
	} {
		s := Parse(c.numbers)
		actual := []string{s.Format(Marks), s.Format(Numbers), s.Format(Zhuyin), s.Format(Hidden)}
		assert.Equal(t, []string{c.marks, c.numbers, c.zhuyin, ""}, actual)
		assert.Equal(t, s, Parse(c.marks))
	}
}

func TestEverySoundAndToneRoundTrips(t *testing.T) {
	for _, initial := range append([]Sound{{}}, Initials...) {
		for _, final := range Finals {
			letters := initial.Name + final.Name
			if initial.Name == "" && final.Alone != "" {
				letters = final.Alone
			}
			for tone := Tone(1); tone <= Neutral; tone++ {
				s := Syllable{letters, tone}
				assert.Equal(t, s, Parse(s.Format(Marks)))
				assert.Equal(t, s, Parse(s.Format(Numbers)))
			}
			hiddenUmlaut := strings.ContainsAny(initial.Name, "jqx") && final.Name[0] == 'u'
			if actualInitial, actualFinal := Parse(letters).SplitParts(); !hiddenUmlaut {
				assert.Equal(t, [2]Sound{initial, final}, [2]Sound{actualInitial, actualFinal}, letters)
			}
		}
	}
}

func TestParseTakesEverySpellingOfUmlaut(t *testing.T) {
	for _, text := range []string{"lǜ", "lü4", "lv4", "lu:4", "LǛ", "Lu:4"} {
		assert.Equal(t, Syllable{"lü", 4}, Parse(text), text)
	}
}

func TestFormatParts(t *testing.T) {
	for _, c := range []struct {
		syllable string
		style    Style
		expected [3]string
	}{
		{"zhuàng", Marks, [3]string{"zh", "uang", "4"}},
		{"yuè", Numbers, [3]string{"", "yue", "4"}},
		{"shī", Zhuyin, [3]string{"ㄕ", "ㄭ", "ˉ"}},
		{"de", Zhuyin, [3]string{"ㄉ", "ㄜ", "˙"}},
	} {
		initial, final, tone := Parse(c.syllable).FormatParts(c.style)
		assert.Equal(t, c.expected, [3]string{initial, final, tone})
	}
}

func TestJoin(t *testing.T) {
	syllables := ParseAll(" chéng\u3000yǔ ")
	for style, expected := range map[Style]string{Marks: "chéng/yǔ", Numbers: "cheng2/yu3", Zhuyin: "ㄔㄥˊ/ㄩˇ", Hidden: ""} {
		assert.Equal(t, expected, Join(syllables, style, "/"))
	}
}

func TestCompareIsDictionaryOrder(t *testing.T) {
	syllables := ParseAll("lǜ ma mà mā lù mài ā")
	slices.SortFunc(syllables, Compare)
	assert.Equal(t, "ā lù lǜ mā mà ma mài", Join(syllables, Marks, " "))
}

func TestFold(t *testing.T) {
	for _, typed := range []string{"lǜ lín hǎo hàn", "LV4lin2-hao3'han4", "lü lin hao han", "lulinhaohan"} {
		assert.Equal(t, "lulinhaohan", FoldLetters(typed), typed)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"lǜ", "lu:4", "ZHUANG1", "r5", "ǎà9", "?", "\xff", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s := Parse(text)
		require.True(t, s.Tone >= 1 && s.Tone <= Neutral)
		require.True(t, s.Letters != "" || s.Format(Zhuyin) == "")
		if _, final := s.SplitParts(); final.Name != "" {
			require.Equal(t, s, Parse(s.String()))
		}
		require.Equal(t, FoldLetters(text), FoldLetters(s.String()))
	})
}

func TestJoinWord(t *testing.T) {
	assert.Equal(t, "kě'ài", JoinWord(ParseAll("kě ài"), Marks))
	assert.Equal(t, "ānjìng", JoinWord(ParseAll("ān jìng"), Marks))
	assert.Equal(t, "ke3 ai4", JoinWord(ParseAll("kě ài"), Numbers))
}

func TestMatchesReading(t *testing.T) {
	for typed, expected := range map[string]bool{"chengyu": true, "chéng yǔ": true, "ㄔㄥˊㄩˇ": true, "ㄔㄥ": false, "ㄔㄥㄩa": false, "": false} {
		assert.Equal(t, expected, MatchesReading(typed, ParseAll("chéng yǔ")), typed)
	}
}

func TestZhuyinKeyRowsHaveEveryLetterOnce(t *testing.T) {
	keys := strings.Join(ZhuyinKeyRows, "")
	for letter := 'ㄅ'; letter <= 'ㄩ'; letter++ {
		assert.Equal(t, 1, strings.Count(keys, string(letter)), string(letter))
	}
	assert.Len(t, []rune(keys), 37+4)
}
