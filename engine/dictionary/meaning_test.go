package dictionary

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A meaning is also a hint.
func TestEveryAnswerHasAMeaningWithAtMostTwoOfItsCharacters(t *testing.T) {
	for _, entry := range ListAnswers() {
		meaning := entry.GetMeaning()
		require.True(t, entry.HasMeaning() && meaning.Chinese != "" && meaning.English != "", entry.Text)
		usedChars := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(entry.Chars[:]))), func(char rune) bool {
			return !strings.ContainsRune(meaning.Chinese, char)
		})
		assert.LessOrEqual(t, len(usedChars), 2, entry.Text)
	}
}

// Each phrase has a character that is read or written differently by itself.
func TestMeaningAidsFollowTheContext(t *testing.T) {
	for _, c := range []struct{ phrase, traditional, reading string }{
		{"说得很", "說得很", "shuō de hěn"},
		{"不停地", "不停地", "bù tíng de"},
		{"长得", "長得", "zhǎng de"},
		{"很长", "很長", "hěn cháng"},
		{"得不到", "得不到", "dé bù dào"},
		{"改变不了", "改變不了", "gǎi biàn bù liǎo"},
		{"头发和", "頭髮和", "tóu fa hé"},
		{"轻松", "輕鬆", "qīng sōng"},
	} {
		texts := SelectAnswers(CountEntries(), func(entry *Entry) bool { return strings.Contains(entry.GetMeaning().Chinese, c.phrase) })
		assert.NotEmpty(t, texts, c.phrase)
		for _, text := range texts {
			aids := FindEntry(text).GetMeaningAids()
			assert.Contains(t, aids.Traditional, c.traditional, text)
			assert.Contains(t, aids.Reading, c.reading, text)
		}
	}
}

func TestVariantBorrowsTheStandardMeaning(t *testing.T) {
	for _, entry := range ListEntries() {
		if entry.Standard != "" && requireEntry(t, entry.Standard).IsAnswer {
			assert.NotZero(t, entry.GetMeaning(), entry.Text)
		}
	}
}
