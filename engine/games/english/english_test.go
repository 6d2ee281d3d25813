package english

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/english/letters"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

var rules guess.Rules = Rules{}

func TestLists(t *testing.T) {
	assert.InDelta(t, 2200, len(ListAnswers()), 200)
	assert.GreaterOrEqual(t, len(ListWords()), 10000)
	for _, list := range [][]string{ListAnswers(), ListWords()} {
		for i, word := range list {
			assert.Len(t, word, Length)
			assert.True(t, letters.HasOnlyLetters(word), word)
			assert.True(t, isWord(word), word)
			if i > 0 {
				assert.Less(t, list[i-1], word)
			}
		}
	}
}

func TestListMembership(t *testing.T) {
	for _, c := range []struct {
		words         string
		answer, guess bool
	}{
		{"house crane speed glass focus wrote women emoji", true, true},
		{"books boxes tries baked dried dregs", false, true}, // plain inflections
		{"aalii apter piing fibre", false, true},             // obscure, or not American
		{"bitch sluts raped lynch slave tumor", false, true}, // offensive or distressing
		{"chink spics dykes kikes coons squaw", false, false},
		{"tokyo xxxxx", false, false},
	} {
		for word := range strings.FieldsSeq(c.words) {
			assert.Equal(t, c.answer, IsAnswer(word), word)
			assert.Equal(t, c.guess, isWord(word), word)
		}
	}
}

func TestDailiesUseEveryAnswerOnce(t *testing.T) {
	var seen []string
	for day := range daily.Number(len(ListAnswers())) {
		seen = append(seen, rules.GetDailyAnswer(day+1))
	}
	slices.Sort(seen)
	assert.Equal(t, rules.ListAnswers(guess.Normal), seen)
}

// Players compare dailies and share IDs, so these must not change by accident.
func TestPinnedDailiesAndIDs(t *testing.T) {
	for _, c := range []struct {
		day        daily.Number
		answer, id string
	}{
		{1, "heard", "en-eiN5Cx"},
		{1803, "gauze", "en-OvMTPQ"},
		{4000, "cloak", "en-7CnFXo"},
	} {
		assert.Equal(t, c.answer, rules.GetDailyAnswer(c.day))
		assert.Equal(t, c.id, rules.FormatID(c.answer))
	}
}

func TestEveryWordHasAnIDThatHidesIt(t *testing.T) {
	for _, word := range ListWords() {
		id := rules.FormatID(word)
		actual, ok := rules.ParseID(id)
		assert.True(t, ok, id)
		assert.Equal(t, word, actual)
		assert.NotContains(t, strings.ToLower(id), word)
	}
}

func TestMistypedIDsAreUnknown(t *testing.T) {
	mistakes := []string{"", "en-", rules.FormatID("xxxxx"), rules.FormatID("cat"), "pg-" + rules.FormatID("crane")[3:]}
	for _, word := range ListAnswers()[:100] {
		id := rules.FormatID(word)
		for i := range len(id) {
			mistakes = append(mistakes, id[:i]+id[i+1:])
			for digit := range uint64(61) {
				if changed := id[:i] + guess.FormatID(digit) + id[i+1:]; changed != id {
					mistakes = append(mistakes, changed)
				}
			}
		}
	}
	for _, id := range mistakes {
		word, ok := rules.ParseID(id)
		assert.False(t, ok, "%q opens %s", id, word)
	}
}

func TestSubmitGuess(t *testing.T) {
	g := guess.Game{Rules: Rules{}, Puzzle: rules.DealPuzzle("crane", guess.Hard)}
	require.Equal(t, Kind, g.Kind)
	require.Equal(t, guess.Normal, g.Level)
	for _, c := range []struct {
		typed    string
		expected error
	}{
		{"", guess.Refusal{Reason: guess.TooShort, Number: Length}},
		{"cranes", guess.Refusal{Reason: guess.TooLong, Number: Length}},
		{"xxxxx", guess.Refusal{Reason: guess.NotAWord}},
		{"一二三四五", guess.Refusal{Reason: guess.NotAWord}},
		{" Cloud ", nil},
		{"CLOUD", guess.Refusal{Reason: guess.Repeated}},
		{"house", guess.Refusal{Reason: guess.MustStay, Text: "c", Number: 1}},
		{"ＣＲＡＮＥ", nil},
	} {
		assert.ErrorIs(t, g.SubmitGuess(c.typed, true), c.expected, c.typed)
	}
	assert.Equal(t, guess.Won, g.GetOutcome().Status)
	assert.Equal(t, 2, g.GetOutcome().GuessCount)
}

func TestAnUnlistedAnswerStillWins(t *testing.T) {
	g := guess.Game{Rules: Rules{}, Puzzle: rules.DealPuzzle("xxxxx", guess.Normal)}
	require.NoError(t, g.SubmitGuess("xxxxx", false))
	assert.Equal(t, guess.Won, g.GetOutcome().Status)
}

func TestSearch(t *testing.T) {
	assert.Equal(t, ListWords(), SearchWords(" "))
	for query, expected := range map[string]string{
		"CRANE":  "crane",
		"ight":   "bight dight eight fight hight light might night pight right sight tight wight",
		"zeb?_":  "zebec zebra zebub zebus",
		"ｚ．ｂｒ？":  "zabra zebra",
		"oast":   "oasts boast coast hoast roast toast",
		"cranes": "",
		"a*":     "",
		"汉":      "",
	} {
		assert.Equal(t, expected, strings.Join(SearchWords(query), " "), query)
	}
}

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		SearchWords("a?e")
	}
}
