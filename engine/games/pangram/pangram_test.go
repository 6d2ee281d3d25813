package pangram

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

func TestEveryDailySatisfiesTheInvariants(t *testing.T) {
	days := len(rules.ListAnswers(guess.Normal))
	require.GreaterOrEqual(t, days, 3660)
	seen := map[letters.Set]bool{}
	for day := range daily.Number(days) {
		p := rules.DealPuzzle(rules.GetDailyAnswer(day+1), guess.Normal)
		set := letters.NewSet(p.Answer)
		require.Equal(t, 7, set.Len(), p.Answer)
		require.Len(t, p.Keys, 7)
		require.Equal(t, set, letters.NewSet(p.Keys), p.Answer)
		require.False(t, seen[set], "the letters of %s are repeated", p.Answer)
		seen[set] = true
		assert.GreaterOrEqual(t, len(p.Clues), 15, p.Answer)
		assert.Equal(t, set, letters.NewSet(strings.Join(p.Clues, "")), p.Answer)
		checkClues(t, p)
		id := rules.FormatID(p.Answer)
		actual, ok := rules.ParseID(id)
		assert.True(t, ok, id)
		assert.Equal(t, p.Answer, actual)
		assert.NotContains(t, strings.ToLower(id), p.Answer)
	}
}

// checkClues compares the clues with a plain scan of the whole list.
func checkClues(t *testing.T, p guess.Puzzle) {
	t.Helper()
	set, centre := letters.NewSet(p.Keys), letters.NewSet(p.Keys[:1])
	var candidates []clue
	for _, c := range loadClueIndex().clues {
		if c.set&^set == 0 && c.set&centre != 0 {
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b clue) int {
		if len(a.word) != len(b.word) {
			return len(a.word) - len(b.word)
		}
		return b.set.Len() - a.set.Len()
	})
	var expected []string
	perLength := map[int]int{}
	for _, c := range candidates {
		assert.GreaterOrEqual(t, len(c.word), 4, c.word)
		assert.NotEqual(t, set, c.set, c.word)
		if perLength[len(c.word)]++; perLength[len(c.word)] <= 5 {
			expected = append(expected, c.word)
		}
	}
	assert.Equal(t, expected, p.Clues, p.Answer)
}

func TestLists(t *testing.T) {
	guesses := map[string]bool{}
	for word := range strings.FieldsSeq(loadGuessesList()) {
		guesses[word] = true
		assert.True(t, letters.HasOnlyLetters(word), word)
		assert.Equal(t, LetterCount, letters.NewSet(word).Len(), word)
	}
	for word := range strings.FieldsSeq(answersList) {
		assert.True(t, guesses[word], word)
		assert.LessOrEqual(t, len(word), letters.MaxWordLength, word)
	}
	const unfit = "rape raped rapist slut sluts whore retarded murdered suicides bastards tortured racists properer dinnered"
	for word := range strings.FieldsSeq(unfit) {
		assert.False(t, containsWord(answersList, word), word)
		assert.False(t, containsWord(cluesList, word), word)
	}
}

// Players compare dailies and share IDs, so these must not change by accident.
func TestPinnedDailiesAndIDs(t *testing.T) {
	for _, c := range []struct {
		day              daily.Number
		answer, keys, id string
	}{
		{1, "nullifies", "uefilns", "pg-KymqXvK6"},
		{1803, "bureaucracy", "baceruy", "pg-pzOJjOLWBd"},
		{4000, "embarrassed", "bademrs", "pg-V4gT2abBhL"},
	} {
		p := rules.DealPuzzle(rules.GetDailyAnswer(c.day), guess.Normal)
		assert.Equal(t, c.answer, p.Answer)
		assert.Equal(t, c.keys, p.Keys)
		assert.Equal(t, c.id, rules.FormatID(p.Answer))
	}
}

func TestUnknownIDs(t *testing.T) {
	// The last two are real pangrams: one is obscure, and one has too few clues.
	ids := []string{
		"", "pg-", "pg-汉", rules.FormatID("painter")[3:], rules.FormatID("crane"), rules.FormatID("abcdefg"), rules.FormatID("repaint") + "0",
		rules.FormatID("patentor"), rules.FormatID("quickly"),
	}
	for _, id := range ids {
		word, ok := rules.ParseID(id)
		assert.False(t, ok, "%q opens %s", id, word)
	}
}

func TestSubmitGuess(t *testing.T) {
	g := guess.Game{Rules: Rules{}, Puzzle: rules.DealPuzzle("painter", guess.Normal)}
	for _, c := range []struct {
		typed    string
		expected error
	}{
		{"paint", guess.Refusal{Reason: guess.NotSeven, Number: 5}},
		{"painters", guess.Refusal{Reason: guess.NotSeven, Number: 8}},
		{"ptnraie", guess.Refusal{Reason: guess.NotAWord}},
		{"画家", guess.Refusal{Reason: guess.NotAWord}},
		{"painter\npaintier", guess.Refusal{Reason: guess.NotAWord}},
		{" Journal ", nil},
		{"JOURNAL", guess.Refusal{Reason: guess.Repeated}},
		{"ａｐｐｅｒｔａｉｎ", nil},
	} {
		assert.ErrorIs(t, g.SubmitGuess(c.typed, true), c.expected, c.typed)
	}
	assert.Equal(t, guess.Won, g.GetOutcome().Status)
	assert.Equal(t, 97, Rules{}.ComputeScore(g.GetOutcome()))
}

func TestParseGuessFindsTheFirstAndLastWords(t *testing.T) {
	words := strings.Fields(loadGuessesList())
	for _, word := range []string{words[0], words[len(words)-1]} {
		_, err := rules.ParseGuess(guess.Puzzle{}, word)
		assert.NoError(t, err, word)
	}
}

func TestSolutions(t *testing.T) {
	p := rules.DealPuzzle("pertain", guess.Normal)
	actual := ListSolutions(p)
	assert.Equal(t, "pertain", actual[0])
	assert.NotContains(t, actual[1:], "pertain")
	assert.Contains(t, actual, "painter")
	for _, word := range actual {
		assert.True(t, Rules{}.IsSolved(&p, []guess.Move{{Text: word}}), word)
	}
}

func TestRevealClue(t *testing.T) {
	g := &guess.Game{Rules: Rules{}, Kind: Kind, Answer: "painter", Clues: []string{"pint", "tent", "entrap"}}
	none := guess.Refusal{Reason: guess.NoCluesLeft}
	for _, c := range []struct {
		length   int
		expected error
		gathered string
	}{{5, none, ""}, {4, nil, "inpt"}, {4, nil, "einpt"}, {4, none, "einpt"}} {
		require.ErrorIs(t, Rules{}.RevealClue(g, c.length), c.expected)
		assert.Equal(t, c.gathered, string(ListGatheredLetters(g)))
	}
	require.NoError(t, g.PlayMove(guess.Move{Action: guess.GiveUp}))
	require.ErrorIs(t, Rules{}.RevealClue(g, 6), guess.Refusal{Reason: guess.GameOver})
	assert.Equal(t, []ClueGroup{{4, 2, 2}, {6, 1, 0}}, ListClueGroups(g))
}

func TestScore(t *testing.T) {
	for outcome, expected := range map[guess.Outcome]int{
		{Status: guess.Won, GuessCount: 1}:                   100,
		{Status: guess.Won, GuessCount: 3, RevealCount: 4}:   86,
		{Status: guess.Won, GuessCount: 30, RevealCount: 30}: 1,
		{Status: guess.Lost, RevealCount: 1}:                 0,
		{Status: guess.Playing}:                              0,
	} {
		assert.Equal(t, expected, Rules{}.ComputeScore(outcome), "%+v", outcome)
	}
}

// BenchmarkFirstUse is the work behind the first daily that is asked for.
func BenchmarkFirstUse(b *testing.B) {
	for b.Loop() {
		newClueIndex()
		findDailies()
	}
}

func BenchmarkDeal(b *testing.B) {
	for b.Loop() {
		rules.DealPuzzle("painter", guess.Normal)
	}
}
