package format

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
	"chengyuwordle/i18n"
)

func newLanguageFormatter(language i18n.Language) *Formatter {
	return &Formatter{Catalogue: i18n.LoadCatalogue(language), Language: language, Traditional: language == i18n.Traditional, Style: pinyin.Marks}
}

func TestReadingsFollowTheStandard(t *testing.T) {
	formatter, entry := newLanguageFormatter(i18n.English), dictionary.FindEntry("微不足道")
	assert.Equal(t, "wēi bù zú dào", formatter.FormatReading(entry))
	assert.Equal(t, "In Taiwan: wéi bù zú dào", formatter.FormatOtherReading(entry))
	formatter.Standard = guess.Taiwan
	assert.Equal(t, "wéi bù zú dào", formatter.FormatReading(entry))
	assert.Equal(t, "On the mainland: wēi bù zú dào", formatter.FormatOtherReading(entry))
	assert.Empty(t, formatter.FormatOtherReading(dictionary.FindEntry("画蛇添足")))
	assert.Contains(t, formatter.AnnotateProse(entry.GetDetails().Example.Chinese), AnnotatedWord{"微不足道", "wéibùzúdào"})
}

func TestFormatSource(t *testing.T) {
	source := dictionary.FindEntry("守株待兔").GetDetails().Source
	assert.Equal(t, "From 《韩非子·五蠹》 (Warring States period)", newLanguageFormatter(i18n.English).FormatSource(source))
	source.IsOrigin = false
	assert.Equal(t, "見於《韓非子·五蠹》（戰國）", newLanguageFormatter(i18n.Traditional).FormatSource(source))
	assert.Empty(t, newLanguageFormatter(i18n.English).FormatSource(dictionary.Source{}))
}

func TestEveryLabelHasAText(t *testing.T) {
	formatter := newLanguageFormatter(i18n.Simplified)
	for _, topic := range dictionary.Topics {
		assert.NotContains(t, formatter.FormatTopic(topic), i18n.MissingPrefix)
	}
	assert.Equal(t, "褒义贬义中性", formatter.FormatConnotation(dictionary.Positive)+formatter.FormatConnotation(dictionary.Negative)+formatter.FormatConnotation(dictionary.Neutral))
	assert.Equal(t, "口语常用书面语文言", formatter.FormatRegister(dictionary.Everyday)+formatter.FormatRegister(dictionary.Written)+formatter.FormatRegister(dictionary.Literary))
}

func TestTraditionalLinksToTheMinistryDictionary(t *testing.T) {
	link := newLanguageFormatter(i18n.Traditional).ListLinks("画蛇添足")[0]
	assert.Equal(t, "教育部成語典", link.Name)
	assert.Equal(t, "畫蛇添足", link.URL.Query().Get("idiom"))
	assert.Len(t, newLanguageFormatter(i18n.Simplified).ListLinks("画蛇添足"), 2)
}

func TestStandardFollowsTheLocale(t *testing.T) {
	for locale, expected := range map[string]guess.Standard{
		"zh_TW": guess.Taiwan, "en-TW": guess.Taiwan, "zh-Hant": guess.Taiwan,
		"zh-HK": guess.Mainland, "zh_CN": guess.Mainland, "en_GB": guess.Mainland, "": guess.Mainland,
	} {
		assert.Equal(t, expected, matchStandard(locale, i18n.MatchLocale(locale)), locale)
	}
	assert.Equal(t, guess.Taiwan, matchStandard("en_US", i18n.Traditional))
}
