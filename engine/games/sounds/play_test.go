package sounds

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

func openBoard(answer string, level guess.Level) (*Board, *guess.Game) {
	game := guess.NewGame(Rules{}, Rules{}.DealPuzzle(answer, level))
	return Rules{}.NewBoard(&game).(*Board), &game
}

func TestTheApicalFinalIsNotTheFinalOfQiExceptInAnEarlierGame(t *testing.T) {
	b, game := openBoard("首当其冲", guess.Normal)
	marks := ScoreGuess(&game.Puzzle, "参差不齐")
	assert.Equal(t, []guess.Mark{guess.Absent, guess.Present}, []guess.Mark{marks[1].Final, marks[3].Final})
	assert.Contains(t, b.ListFinals(), pinyin.ApicalFinal)

	game.Clues = nil
	marks = ScoreGuess(&game.Puzzle, "参差不齐")
	assert.Equal(t, []guess.Mark{guess.Present, guess.Absent}, []guess.Mark{marks[1].Final, marks[3].Final})
	assert.NotContains(t, b.ListFinals(), pinyin.ApicalFinal)

	assert.Equal(t, guess.Correct, ScoreGuess(new(Rules{}.DealPuzzle("自以为是", guess.Normal)), "日积月累")[0].Final)
}

func TestAnyFourCharactersAreAGuessUnlessTheRuleIsStrict(t *testing.T) {
	_, game := openBoard("画蛇添足", guess.Normal)
	assert.Equal(t, guess.Refusal{Reason: guess.NotAnIdiom}, game.SubmitGuess("东西南中", true))
	for _, typed := range []string{"東西南中", "春夏秋冬", "𠮷𠮷𠮷𠮷"} {
		require.NoError(t, game.SubmitGuess(typed, false), typed)
	}
	assert.Equal(t, []string{"东西南中", "春夏秋冬", "𠮷𠮷𠮷𠮷"}, game.GetMoveTexts(guess.Guess))
	assert.Equal(t, guess.Unknown, ScoreGuess(&game.Puzzle, "𠮷𠮷𠮷𠮷")[0].Tone, "a character without a reading reveals no sound")
	for _, typed := range []string{"春夏秋", "春夏秋a", "chunxiaqiutian"} {
		assert.Error(t, game.SubmitGuess(typed, false), typed)
	}
}

func TestFourSyllablesThatAreNoIdiomComposeAProbe(t *testing.T) {
	for _, typed := range []string{"mamamalv", "ma ma ma lü", "ㄇㄚㄇㄚˇㄇㄚㄌㄩˋ"} {
		b, _ := openBoard("画蛇添足", guess.Normal)
		for _, r := range typed {
			require.NoError(t, b.TypeRune(r))
		}
		var letters []string
		for _, tile := range b.GetDraftRow() {
			letters = append(letters, tile.Readings[0].Letters)
		}
		assert.Equal(t, []string{"ma", "ma", "ma", "lü"}, letters, typed)
	}
}

func TestHintsGoFromTheMeaningToEachCharacter(t *testing.T) {
	for level, expected := range map[guess.Level][]guess.Move{
		guess.Normal:  {{Action: guess.HintMeaning}, {Action: guess.HintInitials, Text: "h sh t z"}, {Action: guess.HintPresent, Text: "蛇"}},
		guess.Learner: {{Action: guess.HintInitials, Text: "h sh t z"}, {Action: guess.HintPresent, Text: "蛇"}, {Action: guess.HintPresent, Text: "添"}},
	} {
		b, game := openBoard("画蛇添足", level)
		require.NoError(t, game.SubmitGuess("画龙点睛", false))
		for _, move := range expected {
			hint, err := Rules{}.FindNextHint(game)
			require.NoError(t, err)
			assert.Equal(t, move, hint)
			require.NoError(t, game.PlayMove(hint))
		}
		initials, _ := b.GetKnownSounds()
		assert.Equal(t, guess.Correct, initials["z"])
	}
}

func TestAShareShowsInitialsFinalsAndTones(t *testing.T) {
	const a, p, c = guess.Absent, guess.Present, guess.Correct
	b, game := openBoard("画蛇添足", guess.Normal)
	require.NoError(t, game.SubmitGuess("守株待兔", false))
	assert.Equal(t, [][]guess.Mark{{p, a, a, a, a, p, a, a, p, p, c, a}}, b.ListShareRows())

	b, game = openBoard("未雨绸缪", guess.Normal)
	require.NoError(t, game.SubmitGuess("未雨绸缪", false))
	assert.NotContains(t, b.ListShareRows()[0], guess.Absent)
}

func TestShuangpinIsTypedTwoKeysASyllable(t *testing.T) {
	for layout, typed := range map[pinyin.Shuangpin]string{pinyin.Xiaohe: "hxlsdmjk", pinyin.Sogou: "hwlsdmj;"} {
		b, _ := openBoard("画蛇添足", guess.Normal)
		b.SetShuangpin(layout)
		for _, r := range typed {
			require.NoError(t, b.TypeRune(r))
		}
		assert.Equal(t, "画龙点睛", b.GetWord(), layout)
		b.DeleteBackward()
		assert.Equal(t, "画龙点睛", b.GetWord(), layout)
	}
}

func TestEverySyllableOfTheDictionaryRoundTripsThroughShuangpin(t *testing.T) {
	syllables := map[string]bool{}
	for _, entry := range dictionary.ListEntries() {
		for _, syllable := range entry.GetSyllables() {
			syllables[syllable.Letters] = true
		}
	}
	for _, layout := range []pinyin.Shuangpin{pinyin.Xiaohe, pinyin.Sogou} {
		for letters := range syllables {
			keys := layout.EncodeSyllable(pinyin.Syllable{Letters: letters})
			assert.Len(t, keys, 2, letters)
			assert.Equal(t, letters+" ", layout.DecodeKeys(keys), layout)
		}
	}
}
