package chengyu

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/guess"
)

// takeHints plays hints until they run out.
func takeHints(t *testing.T, game *guess.Game) (actions []guess.Action) {
	t.Helper()
	for {
		hint, err := (Rules{}).FindNextHint(game)
		if err != nil {
			require.Equal(t, error(guess.Refusal{Reason: guess.NoHintsLeft}), err, "refusal")
			return actions
		}
		require.NoError(t, game.PlayMove(hint), "hint refused")
		actions = append(actions, hint.Action)
	}
}

func TestHintsComeMildestFirst(t *testing.T) {
	const present = guess.HintPresent
	game := newTestGame("未雨绸缪", "未雨绸缪画蛇添足")
	require.Equal(t, []guess.Action{guess.HintAbsent, guess.HintMeaning, present, present, present, present, guess.HintInitials}, takeHints(t, game), "hints")
	require.Equal(t, []string{"w y ch m"}, game.GetMoveTexts(guess.HintInitials), "initials")

	game = newTestGame("清清楚楚", "清楚动人")
	game.Level = guess.Learner
	require.Equal(t, []guess.Action{guess.HintAbsent, present, present, guess.HintInitials}, takeHints(t, game), "hints at Learner")
}

func TestHardHasNoHints(t *testing.T) {
	_, err := (Rules{}).FindNextHint(&guess.Game{Rules: Rules{}, Puzzle: Rules{}.DealPuzzle("未雨绸缪", guess.Hard)})
	require.Equal(t, error(guess.Refusal{Reason: guess.NoHintsOnHard}), err, "refusal")
}

func TestInitialsAreNotGivenOnceTheyCanBeWorkedOut(t *testing.T) {
	for _, c := range []struct {
		answer, tried string
		given         bool
	}{
		{"千军万马", "万马千军", true},
		{"千军万马", "千山万水", true},
		{"三心二意", "二心三意", false}, // two greens, so the yellows change places
		{"一心一意", "一心一德", false},
		{"千辛万苦", "千难万苦", false},
		{"心想事成", "画蛇事成", false}, // either order of the rest starts x x
	} {
		game := newTestGame(c.answer, c.answer+strings.Trim(c.tried, c.answer), c.tried)
		takeHints(t, game)
		require.Equal(t, c.given, game.HasMove(guess.HintInitials), c.answer+" after "+c.tried)
	}
}

func TestHintsAreTrueAndNew(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, puzzle := range loadSamplePuzzles() {
		game, idioms := &guess.Game{Rules: Rules{}, Puzzle: puzzle}, NewKeyboard(puzzle.Keys).Idioms
		for puzzle.Level != guess.Hard && !game.IsOver() {
			if random.IntN(3) == 0 {
				require.NoError(t, game.PlayMove(guess.Move{Action: guess.Guess, Text: idioms[random.IntN(len(idioms))].Text}), "guess refused")
				continue
			}
			hint, err := (Rules{}).FindNextHint(game)
			if err != nil {
				break
			}
			switch hint.Action {
			case guess.HintAbsent, guess.HintPresent:
				require.NotEmpty(t, hint.Text)
				for _, key := range hint.Text {
					require.Equal(t, guess.Unknown, game.GetKeyMarks()[key], "known of "+string(key))
					require.Equal(t, hint.Action == guess.HintPresent, strings.ContainsRune(puzzle.Answer, key), string(key)+" is in "+puzzle.Answer)
				}
			case guess.HintMeaning:
				require.False(t, game.IsMeaningShown(), "meaning already shown")
			default:
				require.False(t, game.HasMove(hint.Action), "given twice")
			}
			require.NoError(t, game.PlayMove(hint), "hint refused")
		}
	}
}
