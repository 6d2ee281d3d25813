package games

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
)

var references = []struct {
	text      string
	preferred guess.Kind
	expected  Reference
}{
	{"NM8mn", Main, Reference{chengyu.Kind, "坚定不移", ""}},
	{" #Xzq2i\r\n", english.Kind, Reference{chengyu.Kind, answer, ""}},
	{"Xzq2i", sounds.Kind, Reference{sounds.Kind, answer, ""}},
	{"试试“Ｘｚｑ２ｉ”。", Main, Reference{chengyu.Kind, answer, ""}},
	{"https://example.org/chengyu-wordle/#Xzq2i", Main, Reference{chengyu.Kind, answer, ""}},
	{"Chengyu Wordle [Xzq2i] 🔥4/6\n\n🟩🟧⬜⬜\nDaily 12", sounds.Kind, Reference{chengyu.Kind, answer, guess.Hard}},
	{"Chengyu Wordle [Xzq2i] 1/6\r\n\r\n🟩🟩🟩🟩\r\n第 12 期 · 入門\r\n", Main, Reference{chengyu.Kind, answer, guess.Learner}},
	{"Chengyu Wordle [Xzq2i] 1/6 🟩🟩🟩🟩 Learner · 1 hint", Main, Reference{chengyu.Kind, answer, guess.Learner}},
	{"🔥 Chengyu Wordle [Xzq2i] 1/6\nNot bad for a Learner 🔥", Main, Reference{chengyu.Kind, answer, ""}},
	{"[10:32] Li: #1! Chengyu Wordle Sounds 【Xzq2i】 X/10", Main, Reference{sounds.Kind, answer, ""}},
	{"Chengyu Wordle English [en-Ez76R8] 2/6", Main, Reference{english.Kind, "hotel", ""}},
	{"pg-lcIPEJOBKY", Main, Reference{pangram.Kind, "gingerly", ""}},
	{"xzq2i", Main, Reference{}},
	{"", Main, Reference{}},
	{"en-", english.Kind, Reference{}},
	{strings.Repeat(" ", MaxPasteBytes) + "Xzq2i", Main, Reference{}},
}

func TestParseReference(t *testing.T) {
	for _, test := range references {
		actual, err := ParseReference(test.text, test.preferred)
		assert.Equal(t, test.expected, actual, strings.TrimSpace(test.text))
		assert.Equal(t, test.expected == Reference{}, err != nil)
	}
}

func FuzzParseReference(f *testing.F) {
	for _, test := range references {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		reference, err := ParseReference(text, Main)
		if err != nil {
			require.ErrorAs(t, err, new(guess.Refusal))
			return
		}
		rules := Find(reference.Kind)
		reparsed, err := ParseReference(rules.GetSpec().Title+" ["+rules.FormatID(reference.Answer)+"] 1/6", Main)
		require.NoError(t, err)
		require.Equal(t, Reference{Kind: reference.Kind, Answer: reference.Answer}, reparsed)
	})
}
