package speech

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

func TestApplySandhi(t *testing.T) {
	for _, testCase := range []struct{ text, citation, expected string }{
		{"画蛇添足", "huà shé tiān zú", "huà shé tiān zú"},
		{"一心一意", "yī xīn yī yì", "yì xīn yí yì"},
		{"一举一动", "yī jǔ yī dòng", "yì jǔ yí dòng"},
		{"一丝不苟", "yī sī bù gǒu", "yì sī bù gǒu"},
		{"一成不变", "yī chéng bù biàn", "yì chéng bú biàn"},
		{"表里不一", "biǎo lǐ bù yī", "biáo lǐ bù yī"},
		{"举一反三", "jǔ yī fǎn sān", "jǔ yī fǎn sān"},
		{"数一数二", "shǔ yī shǔ èr", "shǔ yī shǔ èr"},
		{"说一不二", "shuō yī bù èr", "shuō yī bú èr"},
		{"捏一把汗", "niē yī bǎ hàn", "niē yì bǎ hàn"},
		{"略知一二", "lüè zhī yī èr", "lüè zhī yī èr"},
		{"天下第一关", "tiān xià dì yī guān", "tiān xià dì yī guān"},
		{"一个巴掌", "yī ge bā zhǎng", "yí ge bā zhǎng"},
		{"衣不蔽体", "yī bù bì tǐ", "yī bú bì tǐ"},
		{"步步为营", "bù bù wéi yíng", "bù bù wéi yíng"},
		{"岂有此理", "qǐ yǒu cǐ lǐ", "qí yǒu cí lǐ"},
		{"千里马到", "qiān lǐ mǎ dào", "qiān lí mǎ dào"},
		{"有板有眼", "yǒu bǎn yǒu yǎn", "yóu bǎn yóu yǎn"},
		{"小巧可人", "xiǎo qiǎo kě rén", "xiáo qiáo kě rén"},
		{"万一，不怕", "wàn yī bù pà", "wàn yī|bú pà"},
		{"好，好", "hǎo hǎo", "hǎo|hǎo"},
		{"一心", "yī", ""},
		{"一", "yī xīn", ""},
	} {
		citation := pinyin.ParseAll(testCase.citation)
		var clauses []string
		for _, clause := range ApplySandhi(testCase.text, citation) {
			clauses = append(clauses, pinyin.Join(clause, pinyin.Marks, " "))
		}
		assert.Equal(t, testCase.expected, strings.Join(clauses, "|"), testCase.text)
		assert.Equal(t, pinyin.ParseAll(testCase.citation), citation, "the argument was modified")
	}
}

func findEntryUtterance(entry *dictionary.Entry, standard guess.Standard) (Utterance, bool) {
	return FindUtterance(entry.Text, entry.GetSyllablesIn(standard))
}

func TestUtteranceFollowsTheStandard(t *testing.T) {
	entry := dictionary.FindEntry("微不足道")
	for standard, expected := range map[guess.Standard]string{guess.Mainland: "ㄨㄟ1.opus", guess.Taiwan: "ㄨㄟ2.opus"} {
		utterance, _ := findEntryUtterance(entry, standard)
		assert.Equal(t, Utterance{{expected, "ㄅㄨ4.opus", "ㄗㄨ2.opus", "ㄉㄠ4.opus"}}, utterance)
	}
}

func TestNoUtteranceWithoutEveryClip(t *testing.T) {
	for _, reading := range []string{"tiān de", "tiān ?", "tiān shx1", "tiān kí", "tiān", ""} {
		_, isFound := FindUtterance("天地", pinyin.ParseAll(reading))
		assert.False(t, isFound, reading)
	}
}

func TestMostAnswersAreSpoken(t *testing.T) {
	for _, standard := range []guess.Standard{guess.Mainland, guess.Taiwan} {
		answers, spokenCount := dictionary.ListAnswers(), 0
		for index := range answers {
			if _, isFound := findEntryUtterance(&answers[index], standard); isFound {
				spokenCount++
			}
		}
		t.Logf("standard %q: %d of %d answers", standard, spokenCount, len(answers))
		assert.Greater(t, spokenCount, len(answers)*9/10)
	}
}

func TestEveryClipDecodesAtAnEvenLevel(t *testing.T) {
	assert.LessOrEqual(t, len(clipArchive), 2<<20)
	fileNames, err := fs.Glob(openClips(), "*")
	require.NoError(t, err)
	require.NotEmpty(t, fileNames)
	for _, fileName := range fileNames {
		samples, err := Utterance{{fileName}}.Synthesize()
		require.NoError(t, err)
		var energy float64
		for _, sample := range samples {
			energy += float64(sample * sample)
		}
		assert.InDelta(t, 0.4, float64(len(samples))/SampleRate, 0.3, "duration of %s", fileName)
		assert.InDelta(t, 0.11, math.Sqrt(energy/float64(len(samples))), 0.07, "RMS of %s", fileName)
		assert.Less(t, max(slices.Max(samples), -slices.Min(samples)), float32(1), "peak of %s", fileName)
	}
}

func TestSynthesizeOverlapsSyllablesAndSeparatesClauses(t *testing.T) {
	synthesize := func(utterance Utterance) []float32 {
		samples, err := utterance.Synthesize()
		require.NoError(t, err)
		assert.Zero(t, samples[0])
		assert.Zero(t, samples[len(samples)-1])
		return samples
	}
	const fileName = "ㄇㄚ1.opus"
	clipLength := len(synthesize(Utterance{{fileName}}))
	assert.Len(t, synthesize(Utterance{{fileName, fileName}}), 2*clipLength-overlapLength)
	assert.Len(t, synthesize(Utterance{{fileName}, {fileName}}), 2*clipLength+clausePauseLength-overlapLength)
}

func BenchmarkSynthesize(b *testing.B) {
	utterance, isFound := findEntryUtterance(dictionary.FindEntry("画蛇添足"), guess.Mainland)
	require.True(b, isFound)
	for b.Loop() {
		_, err := utterance.Synthesize()
		require.NoError(b, err)
	}
}
