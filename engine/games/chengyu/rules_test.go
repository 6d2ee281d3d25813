package chengyu

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

func TestDealSortsTheLevelsKeysByPinyin(t *testing.T) {
	sizes := map[guess.Level]int{guess.Learner: 12, guess.Normal: 20, guess.Hard: 40}
	for _, puzzle := range loadSamplePuzzles() {
		keyboard := NewKeyboard(puzzle.Keys)
		require.Equal(t, sizes[puzzle.Level], len(slices.Compact(slices.Sorted(slices.Values([]rune(puzzle.Keys))))), "different keys in "+puzzle.Keys)
		require.True(t, slices.Contains(keyboard.Idioms, dictionary.FindEntry(puzzle.Answer)), puzzle.Keys+" spells its answer")
		byReading := func(a, b dictionary.Glyph) int { return pinyin.Compare(a.Readings[0], b.Readings[0]) }
		require.True(t, slices.IsSortedFunc(keyboard.Keys, byReading), puzzle.Keys+" is sorted")
	}
}

func TestAnAnswerOutsideTheDictionaryCanBeDealtAndWon(t *testing.T) {
	const answer = "龘龘一二"
	game := guess.Game{Rules: Rules{}, Puzzle: Rules{}.DealPuzzle(answer, guess.Normal)}
	for hint, err := (Rules{}).FindNextHint(&game); err == nil; hint, err = (Rules{}).FindNextHint(&game) {
		require.NoError(t, game.PlayMove(hint), "hint refused")
	}
	require.NoError(t, game.SubmitGuess(answer, true), "refusal")
	require.Equal(t, guess.Won, game.GetOutcome().Status, "status")
}

func TestDailiesWrapRoundAndLearnerDrawsOnTheBestKnown(t *testing.T) {
	dailies := dictionary.ListDailies()
	assert.Equal(t, "专横跋扈", Rules{}.GetDailyAnswer(1))
	assert.Equal(t, dailies[1], Rules{}.GetDailyAnswer(dictionary.LastFirstCycleDay+daily.Number(len(dailies))+2))
	assert.Len(t, Rules{}.ListAnswers(guess.Learner), learnerPoolSize)
	assert.Subset(t, Rules{}.ListAnswers(guess.Learner), []string{"画蛇添足", "守株待兔", "对牛弹琴", "马马虎虎"})
	assert.Greater(t, len(Rules{}.ListAnswers(guess.Hard)), 7000)
}

func TestRandomPlayDealsNoMatureIdiom(t *testing.T) {
	for _, level := range guess.Levels {
		for _, text := range (Rules{}).ListAnswers(level) {
			require.False(t, dictionary.FindEntry(text).IsMature, "%s at %s", text, level)
		}
	}
}

func TestParseGuessAcceptsEverySpelling(t *testing.T) {
	puzzle := newTestGame("未雨绸缪", "未雨绸缪一发千钧百中绿水青山外强干乾").Puzzle
	for expected, ways := range map[string][]string{
		"未雨绸缪": {"未雨绸缪", "未雨綢繆", " 未 雨 绸 缪。", "“未雨綢缪”", "weiyuchoumou", "Wei Yu Chou Mou", "wèi yǔ chóu móu", "wei4yu3chou2mou2", "ｗｅｉｙｕｃｈｏｕｍｏｕ"},
		"一发千钧": {"一髮千鈞"},
		"百发百中": {"百發百中"},
		"绿水青山": {"lvshuiqingshan", "lushuiqingshan", "lüshuiqingshan", "lu:shuiqingshan"},
		"外强中干": {"外強中乾"},
	} {
		for _, typed := range ways {
			actual, err := Rules{}.ParseGuess(puzzle, typed)
			require.NoError(t, err, typed+" refused")
			require.Equal(t, expected, actual, typed)
		}
	}
}

func TestParseGuessReturnsTheRefusalReason(t *testing.T) {
	puzzle := newTestGame("未雨绸缪", "未雨绸缪走投无路头微不至所").Puzzle
	for typed, expected := range map[string]guess.Refusal{
		"":             {Reason: guess.TooShort, Number: 4},
		"未雨绸":          {Reason: guess.TooShort, Number: 4},
		"未雨绸缪未":        {Reason: guess.TooLong, Number: 4},
		"缪绸雨未":         {Reason: guess.NotAnIdiom},
		"啊啊啊啊":         {Reason: guess.NotAnIdiom},
		"走头无路":         {Reason: guess.Misspelt, Text: "走投无路"},
		"走頭無路":         {Reason: guess.Misspelt, Text: "走投无路"},
		"甘败下风":         {Reason: guess.Misspelt, Text: "甘拜下风"},
		"画蛇添足":         {Reason: guess.NotOnKeys, Text: "画"},
		"畫蛇添足":         {Reason: guess.NotOnKeys, Text: "畫"},
		"huashetianzu": {Reason: guess.NoSuchReading},
		"weiyu":        {Reason: guess.NoSuchReading},
	} {
		_, err := Rules{}.ParseGuess(puzzle, typed)
		require.Equal(t, error(expected), err, typed)
	}
}

func TestParseGuessAcceptsEveryKeyboardIdiomInEitherScript(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles() {
		for _, entry := range NewKeyboard(puzzle.Keys).Idioms {
			for _, typed := range []string{entry.Text, entry.Traditional} {
				actual, err := Rules{}.ParseGuess(puzzle, typed)
				require.NoError(t, err, typed+" refused")
				// Two spellings of one idiom may share a Traditional form.
				if actual != entry.Text {
					require.NotEqual(t, entry.Text, typed, "parsed as %s on %s", actual, puzzle.Keys)
					require.Contains(t, []string{actual, dictionary.FindEntry(actual).Traditional}, typed, "keys %s", puzzle.Keys)
				}
			}
		}
	}
}

func TestPinyinThatFitsTwoIdiomsNamesBoth(t *testing.T) {
	_, err := Rules{}.ParseGuess(newTestGame("不负众望", "不负众望孚").Puzzle, "bufuzhongwang")
	require.Equal(t, error(guess.Refusal{Reason: guess.Ambiguous, Text: "不孚众望 不负众望"}), err, "refusal")
}
