package letters

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"pgregory.net/rapid"
)

var cipher = Cipher{Prefix: "xx-", Modulus: 61 * 61 * 61 * 61 * 61 * 61 * 61 * 61 * 61 * 61}

func TestFold(t *testing.T) {
	for _, typed := range []string{"crane", "CRANE", " cRaNe\n", "ｃｒａｎｅ", "\u3000ＣＲａne\u3000"} {
		assert.Equal(t, "crane", FoldText(typed), "%q", typed)
	}
}

func TestSet(t *testing.T) {
	for text, expected := range map[string]string{"": "", "banana": "abn", "pizza": "aipz", "a-b 汉C{`": "ab"} {
		assert.Equal(t, expected, NewSet(text).String(), text)
		assert.Equal(t, len(expected), NewSet(text).Len(), text)
	}
}

func TestIDsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringOfN(rapid.RuneFrom([]rune("abcdefghijklmnopqrstuvwxyz")), 1, MaxWordLength, -1).Draw(t, "word")
		actual, ok := cipher.ParseID(cipher.FormatID(word))
		require.True(t, ok)
		require.Equal(t, word, actual)
	})
}

func TestTheLargestWordRoundTrips(t *testing.T) {
	word := "zzzzzzzzzzzz"
	require.Len(t, word, MaxWordLength)
	actual, _ := cipher.ParseID(cipher.FormatID(word))
	assert.Equal(t, word, actual)
}

// FuzzWord checks that a word has only one ID.
func FuzzWord(f *testing.F) {
	id := cipher.FormatID("crane")
	for _, seed := range []string{id, id[3:], "xx-0" + id[3:], "", "xx-", "xx-0", "xx-YYYYYYYYYYY", "xx-汉"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if word, ok := cipher.ParseID(id); ok {
			assert.Regexp(t, "^[a-z]+$", word)
			assert.Equal(t, id, cipher.FormatID(word))
		}
	})
}
