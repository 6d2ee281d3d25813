package dictionary

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/guess"
)

func TestAnAnnotationReplacesOnlyItsOwnFields(t *testing.T) {
	base := FindEntry("画蛇添足")
	entry := DescribeAnnotated(base.Text, Annotation{Meaning: "画蛇添足就是多事。", Example: "別畫蛇添足了。"})
	assert.Equal(t, Meaning{Chinese: "～就是多事。", English: base.GetMeaning().English, Literal: base.GetMeaning().Literal}, entry.GetMeaning())
	assert.Equal(t, Word{base.Text, base.GetSyllables()}, entry.GetDetails().Example.Chinese.ListWords(false, guess.Mainland)[1])
	assert.Equal(t, base.GetDetails().Story, entry.GetDetails().Story)
	assert.Zero(t, base.GetAnnotation())
}

func TestAnOwnEntryHasItsMeaningInBothLanguages(t *testing.T) {
	entry := DescribeAnnotated("长乐，银行", Annotation{Reading: "cháng lè yín háng", English: "A bank.", Example: "去长乐，银行吧"})
	assert.True(t, entry.HasMeaning() && entry.IsOwn() && entry.IsSaying)
	assert.Equal(t, Meaning{Chinese: "A bank.", English: "A bank."}, entry.GetMeaning())
	assert.Equal(t, "háng", entry.GetGlyphs()[3].Readings[0].String())
	assert.Equal(t, "去長樂，銀行吧", entry.GetDetails().Example.Chinese.GetText(true))
}

func TestAnOwnEntryHasReadingsForRareCharacters(t *testing.T) {
	assert.Equal(t, "dá qiū", DescribeText("龘㐀").Reading)
}
