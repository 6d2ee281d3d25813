package chain

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// testAnswer has par 4: 风云人物 物是人非 非同小可 可有可无.
const testAnswer = "树大招风 无边无际"

func openBoard(rules board.Definition, answer string, level guess.Level) (*Board, *guess.Game) {
	game := guess.NewGame(rules, rules.DealPuzzle(answer, level))
	return rules.NewBoard(&game).(*Board), &game
}

func submitGuesses(t *testing.T, game *guess.Game, guesses ...string) {
	for _, typed := range guesses {
		require.NoError(t, game.SubmitGuess(typed, false), typed)
	}
}

func getReason(err error) guess.Reason {
	refusal, _ := errors.AsType[guess.Refusal](err)
	return refusal.Reason
}

// measureShortestChain is independent of the package's graph: it searches forwards over every answer.
func measureShortestChain(start, goal pool.Idiom) (length int) {
	for reached := map[rune]bool{getLastChar(start): true}; !reached[goal[0]]; length++ {
		next := map[rune]bool{}
		for i := range dictionary.ListAnswers() {
			if chars := dictionary.ListAnswers()[i].Chars; reached[chars[0]] {
				next[getLastChar(chars)] = true
			}
		}
		reached = next
	}
	return length
}

func TestParIsTheShortestChainAndWellKnownIdiomsReachIt(t *testing.T) {
	for day := daily.Number(1800); day < 1900; day++ {
		for _, answer := range []string{Rules{}.GetDailyAnswer(day), Rules{}.GenerateAnswer(uint64(day), guess.Levels[day%3])} {
			_, game := openBoard(Rules{}, answer, guess.Normal)
			start, goal, _ := parseAnswer(answer)
			require.Len(t, game.Clues, measureShortestChain(start, goal), answer)
			assert.True(t, MinPar <= len(game.Clues) && len(game.Clues) <= MaxPar, answer)
			submitGuesses(t, game, game.Clues...)
			assert.Equal(t, guess.MaxScore, Rules{}.ComputeScore(game.GetOutcome()), answer)
			for _, idiom := range game.ListPlayedIdioms() {
				assert.Contains(t, pool.ListIdioms()[:pool.WellKnownCount], pool.Idiom([]rune(idiom.Text)))
			}
			parsed, ok := Rules{}.ParseID(Rules{}.FormatID(answer))
			assert.Equal(t, []any{answer, true}, []any{parsed, ok})
		}
	}
}

func TestALinkIsReadInAnyFormAndMustConnect(t *testing.T) {
	for _, typed := range []string{"风云人物", "風雲人物", "feng yun ren wu", "yunrenwu", "fyrw", "ㄈㄥㄩㄣˊㄖㄣˊㄨˋ"} {
		_, game := openBoard(Rules{}, testAnswer, guess.Normal)
		submitGuesses(t, game, typed)
		assert.Equal(t, []string{"风云人物"}, game.GetMoveTexts(guess.Guess), typed)
	}
	_, game := openBoard(Rules{}, testAnswer, guess.Normal)
	for typed, expected := range map[string]guess.Reason{
		"画蛇添足": WrongStart, "丰衣足食": WrongStart, "风啊啊啊": guess.NotAnIdiom, "huashetianzu": NoSuchLink, "feng": NoSuchLink, "": guess.TooShort,
	} {
		assert.Equal(t, expected, getReason(game.SubmitGuess(typed, false)), typed)
	}
}

func TestUndoIsFreeAndALinkOverParIsNot(t *testing.T) {
	b, game := openBoard(Rules{}, testAnswer, guess.Normal)
	assert.Equal(t, NothingToUndo, getReason(Rules{}.UndoGuess(game)))
	submitGuesses(t, game, "风云人物")
	require.NoError(t, Rules{}.UndoGuess(game))
	submitGuesses(t, game, "风和日丽")
	require.NoError(t, Rules{}.UndoGuess(game))
	submitGuesses(t, game, "风云人物", "物是人非", "非同小可", "可想而知", "知足常乐")
	for range 2 {
		require.NoError(t, Rules{}.UndoGuess(game))
	}
	assert.Equal(t, 1, b.GetGuidance().Distance)
	submitGuesses(t, game, "可乘之机", "机不可失", "失而复得", "得寸进尺")
	for !game.IsOver() {
		submitGuesses(t, game, Rules{}.computeAdvice(new(b.GetPosition())).Choices[0].Text)
	}
	linkCount, par := Rules{}.CountProgress(game)
	assert.Equal(t, guess.MaxScore-extraLinkCost*(linkCount-par), Rules{}.ComputeScore(game.GetOutcome()))
	assert.Equal(t, []guess.Mark{guess.Correct, guess.Present}, b.ListShareRows()[0][par-1:par+1])
}

func TestEveryLevelIsToldOfADeadEnd(t *testing.T) {
	for _, level := range guess.Levels {
		b, game := openBoard(Rules{}, testAnswer, level)
		assert.False(t, b.GetGuidance().IsDeadEnd)
		submitGuesses(t, game, "风声鹤唳")
		assert.Equal(t, Guidance{IsDeadEnd: true}, b.GetGuidance())
	}
}

func TestGuidanceAndSuggestionsDependOnTheLevel(t *testing.T) {
	for level, expected := range map[guess.Level][]int{guess.Learner: {choiceCount, 3, 4, 1}, guess.Normal: {0, 0, 4, 1}, guess.Hard: {0, 0, 0, 0}} {
		b, _ := openBoard(Rules{}, testAnswer, level)
		guidance := b.GetGuidance()
		b.SetDraft("fengyun")
		assert.Equal(t, expected, []int{len(guidance.Choices), len(guidance.Waypoints), guidance.Distance, countTexts(b.Suggestions, "风云人物")}, level)
		b.SetDraft("fyrw")
		assert.Equal(t, "风云人物", b.GetWord(), level)
	}
}

func countTexts(entries []*dictionary.Entry, text string) int {
	return len(slices.DeleteFunc(slices.Clone(entries), func(entry *dictionary.Entry) bool { return entry.Text != text }))
}

func TestHintsGiveTheMeaningAndThenTheIdiom(t *testing.T) {
	b, game := openBoard(Rules{}, testAnswer, guess.Normal)
	for _, isRevealed := range []bool{false, true} {
		hint, err := Rules{}.FindNextHint(game)
		require.NoError(t, err)
		require.NoError(t, game.PlayMove(hint))
		assert.Equal(t, []any{game.Clues[0], isRevealed}, []any{b.GetGuidance().Hinted.Text, b.GetGuidance().IsRevealed})
	}
	_, err := Rules{}.FindNextHint(game)
	assert.Equal(t, guess.NoHintsLeft, getReason(err))
	submitGuesses(t, game, game.Clues[0])
	assert.Nil(t, b.GetGuidance().Hinted)
	require.NoError(t, game.PlayMove(guess.Move{Action: guess.GiveUp}))
	assert.Equal(t, []guess.PlayedIdiom{{Text: "树大招风"}, {Text: game.Clues[0], IsHinted: true}, {Text: game.Clues[1], IsMissed: true}}, game.ListPlayedIdioms()[:3])
}

func TestTheMovesOfTwoDevicesReplayAsOneChain(t *testing.T) {
	b, game := openBoard(Rules{}, testAnswer, guess.Normal)
	game.Moves = []guess.Move{
		{Action: guess.Guess, Text: "风云人物"}, {Action: guess.Guess, Text: "风和日丽"}, {Action: Undo, Text: "风和日丽"},
		{Action: guess.Guess, Text: "x"}, {Action: guess.Guess, Text: "物是人非"},
	}
	assert.Equal(t, []Link{{Text: "树大招风"}, {Text: "风云人物"}, {Text: "物是人非"}}, b.GetPosition().Links)
}

func FuzzParseID(f *testing.F) {
	for _, id := range []string{Rules{}.FormatID(testAnswer), "ch-", "ch-0WWQmX", "ch-0WWQmX0WWQmX", "du-Xzq2i", "ds-0"} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		for _, rules := range []board.Definition{Rules{}, Duel{}, Duel{IsBySound: true}} {
			if answer, ok := rules.ParseID(id); ok {
				b, _ := openBoard(rules, answer, guess.Learner)
				assert.False(t, b.GetGuidance().IsDeadEnd)
			}
		}
	})
}
