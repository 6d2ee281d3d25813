package lists

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
)

func TestParseItem(t *testing.T) {
	for typed, expected := range map[string]Item{
		"畫蛇添足": {Text: "画蛇添足"}, "走头无路": {Text: "走投无路"}, " 銀行 ": {Text: "银行"}, "吃苹果, 不生病": {Text: "吃苹果，不生病"},
		"頭髮": {"头发", dictionary.Annotation{Traditional: "頭髮"}},
	} {
		item, err := ParseItem(typed)
		require.NoError(t, err)
		assert.Equal(t, expected, item)
	}
	for _, typed := range []string{"", "好", "good", strings.Repeat("好", dictionary.MaxSayingLength+1)} {
		_, err := ParseItem(typed)
		assert.ErrorIs(t, err, ErrEntryText, typed)
	}
}

func TestAnnotateCleansAndChecksItsFields(t *testing.T) {
	item := Item{Text: "行长"}
	annotated, err := item.Annotate(dictionary.Annotation{Reading: "Hang2  zhǎng", Meaning: " 银行的\x1b\n领导 "})
	require.NoError(t, err)
	assert.Equal(t, dictionary.Annotation{Reading: "háng zhǎng", Meaning: "银行的 领导"}, annotated.Annotation)
	for expected, annotation := range map[error]dictionary.Annotation{
		ErrReading: {Reading: "hang2"}, ErrExample: {Example: "他来了。"}, ErrAnnotationLength: {English: strings.Repeat("a", MaxAnnotationLength+1)},
	} {
		_, err := item.Annotate(annotation)
		assert.ErrorIs(t, err, expected)
	}
}
