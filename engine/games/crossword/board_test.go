package crossword

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// openBoard returns a game on this grid, in which 画蛇添足 is selected:
//
//	画蛇添足
//	龙　　智
//	点　　多此一举
//	睛　　谋
func openBoard(level guess.Level) (*Board, *guess.Game) {
	game := guess.NewGame(Rules{}, guess.Puzzle{Kind: Kind, Level: level, Keys: "画足龙睛多谋举此晴话一", Clues: []string{
		"画蛇添足 0 0 across _蛇添_", "画龙点睛 0 0 down __点_", "足智多谋 0 3 down _智__", "多此一举 2 3 across ____",
	}})
	return Rules{}.NewBoard(&game).(*Board), &game
}

func typeText(t *testing.T, b *Board, text string) {
	for _, typed := range text {
		require.NoError(t, b.TypeRune(typed), text)
	}
}

func TestTypingFillsTheBlanksOrTheWholeIdiom(t *testing.T) {
	for _, typed := range []string{"hz", "hstz", "huazu", "huashetianzu", "hua4 she2 tian1 zu2", "ㄏㄗ", "ㄏㄨㄚˋㄕㄜˊㄊㄧㄢㄗㄨˊ", "画足", "畫蛇添足", "ＨＺ"} {
		b, _ := openBoard(guess.Normal)
		typeText(t, b, typed)
		assert.Equal(t, "画蛇添足", b.GetWord(), typed)
	}
}

func TestArrowsCycleTheKeysOfALetterAndBackspaceTakesBackARune(t *testing.T) {
	b, _ := openBoard(guess.Normal)
	typeText(t, b, "hu")
	assert.Equal(t, []rune("画话"), b.ListChoices())
	b.DeleteBackward()
	b.CycleChoice(1)
	assert.Equal(t, "话蛇添", b.GetWord())
	b.DeleteBackward()
	assert.Empty(t, b.GetDraft())
	assert.Equal(t, guess.Refusal{Reason: guess.NoSuchKey, Text: "x"}, b.TypeRune('x'))
	assert.Equal(t, guess.Refusal{Reason: guess.NotOnKeys, Text: "好"}, b.TypeRune('好'))
}

func TestAKeyIsUsedOnce(t *testing.T) {
	b, _ := openBoard(guess.Normal)
	require.NoError(t, b.PressKey('画'))
	assert.Equal(t, guess.Refusal{Reason: guess.NotOnKeys, Text: "画"}, b.PressKey('画'))
}

func TestSelectionFollowsTapsAndArrows(t *testing.T) {
	b, _ := openBoard(guess.Normal)
	assertSelection := func(idiom string, cursor Cell) {
		t.Helper()
		entry, actualCursor := b.GetSelection()
		assert.Equal(t, []any{idiom, cursor}, []any{entry.Idiom.String(), actualCursor})
	}
	b.SelectCell(Cell{0, 0})
	assertSelection("画龙点睛", Cell{0, 0})
	b.MoveCursor(Cell{Column: 1})
	assertSelection("画蛇添足", Cell{0, 0})
	b.MoveCursor(Cell{Column: 1})
	assertSelection("画蛇添足", Cell{0, 3})
	b.SelectCell(Cell{1, 3})
	assertSelection("足智多谋", Cell{0, 3})
	require.NoError(t, b.TypeRune(' '))
	assertSelection("多此一举", Cell{2, 3})
}

func TestMistakesAndHintsCostPointsAndAreAttributed(t *testing.T) {
	b, game := openBoard(guess.Normal)
	assert.Equal(t, guess.Refusal{Reason: EntryNotFull}, b.PlayDraft(game))
	typeText(t, b, "话足")
	require.NoError(t, b.PlayDraft(game))
	assert.Empty(t, b.GetDraft())
	typeText(t, b, "话足")
	assert.Equal(t, guess.Refusal{Reason: guess.NotAnIdiom}, b.PlayDraft(game), "a repeated mistake is free")
	assert.Equal(t, guess.Refusal{Reason: NotInGrid}, game.SubmitGuess("守株待兔", false))

	b.SelectCell(Cell{2, 6})
	require.NoError(t, b.PlayHint(game))
	assert.Nil(t, game.ListPlayedIdioms())
	for _, typed := range []string{"畫蛇添足", "hua long dian jing", "足智多谋"} {
		require.NoError(t, game.SubmitGuess(typed, false))
	}
	assert.Equal(t, guess.Refusal{Reason: guess.Repeated}, game.SubmitGuess("足智多谋", false))
	require.NoError(t, game.SubmitGuess("多此一举", false))

	assert.Equal(t, 90, Rules{}.ComputeScore(game.GetOutcome()))
	assert.Equal(t, []guess.PlayedIdiom{
		{Text: "画蛇添足", IsMissed: true}, {Text: "画龙点睛"}, {Text: "足智多谋"}, {Text: "多此一举", IsHinted: true},
	}, game.ListPlayedIdioms())
	assert.Equal(t, []guess.Mark{guess.Correct, 0, 0, guess.Correct, guess.Correct, guess.Correct, guess.Present}, b.ListShareRows()[2])
}

func TestHintsAloneFinishTheGridExceptOnHard(t *testing.T) {
	b, game := openBoard(guess.Learner)
	for !game.IsOver() {
		require.NoError(t, b.PlayHint(game))
	}
	assert.Equal(t, guess.Won, game.GetOutcome().Status)
	assert.Equal(t, 9, game.GetOutcome().HintCount)

	b, game = openBoard(guess.Hard)
	assert.Equal(t, guess.Refusal{Reason: guess.NoHintsOnHard}, b.PlayHint(game))
}

func TestEveryEntryOfADailyCanBeTypedInPinyin(t *testing.T) {
	for day := range daily.Number(20) {
		game := guess.NewGame(Rules{}, dealDaily(day, guess.Hard))
		b := Rules{}.NewBoard(&game).(*Board)
		for !game.IsOver() {
			entry, _ := b.GetSelection()
			for _, tile := range b.ScoreRow(entry.Idiom.String()) {
				typeText(t, b, tile.Readings[0].Letters)
			}
			// The keys may also spell a homophone, such as 合而为一 for 合二为一, that a crossing rules out.
			typed := dictionary.FindEntry(b.GetWord())
			require.NotNil(t, typed, "daily %d: %s", day, b.GetWord())
			require.True(t, typed.MatchesReading(dictionary.FindEntry(entry.Idiom.String()).Reading), "daily %d: %s", day, typed.Text)
			b.SetDraft(entry.Idiom.String())
			require.NoError(t, b.PlayDraft(&game))
		}
	}
}

func TestAnyInputKeepsTheDraftWithinTheBankAndRestorable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, game := openBoard(guess.Normal)
		var err error
		edit := func(apply func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				if !game.IsOver() {
					apply(t)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"type":   edit(func(t *rapid.T) { err = b.TypeRune(rapid.RuneFrom([]rune("hzljdmcyuai 画蛇睛ㄏ")).Draw(t, "rune")) }),
			"press":  edit(func(t *rapid.T) { err = b.PressKey(rapid.RuneFrom([]rune(game.Keys)).Draw(t, "key")) }),
			"tap":    edit(func(t *rapid.T) { b.SelectCell(rapid.SampledFrom(b.GetState().Cells).Draw(t, "cell")) }),
			"paste":  edit(func(*rapid.T) { err = board.PasteText(b, game, "画龙点晴") }),
			"cycle":  edit(func(*rapid.T) { b.CycleChoice(1) }),
			"delete": edit(func(*rapid.T) { b.DeleteBackward() }),
			"enter":  edit(func(*rapid.T) { err = b.PlayDraft(game) }),
			"hint":   edit(func(*rapid.T) { err = b.PlayHint(game) }),
			"": func(t *rapid.T) {
				if err != nil {
					require.ErrorAs(t, err, new(guess.Refusal))
				}
				restored := Rules{}.NewBoard(game)
				restored.SetDraft(b.GetDraft())
				require.Equal(t, b.GetDraft(), restored.GetDraft())
				for key, count := range b.countUnusedKeys() {
					require.GreaterOrEqual(t, count, 0, string(key))
				}
				_, cursor := b.GetSelection()
				require.Equal(t, game.IsOver(), b.GetState().Known[cursor])
			},
		})
	})
}
