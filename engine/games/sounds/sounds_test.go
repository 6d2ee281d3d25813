package sounds

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// formatMarks writes the characters' marks, then the initials', the finals' and the tones'.
func formatMarks(marks []board.SoundMarks) string {
	var rows [4]string
	for _, m := range marks {
		for i, mark := range []guess.Mark{m.Character, m.Initial, m.Final, m.Tone} {
			rows[i] += string("_.YG"[mark])
		}
	}
	return strings.Join(rows[:], " ")
}

func TestScoreGuess(t *testing.T) {
	for _, test := range []struct{ name, answer, word, expected string }{
		{"each part is scored separately", "画蛇添足", "守株待兔", ".... Y..Y ...G .YY."},
		{"a repeated sound is matched once", "画蛇添足", "堂堂正正", ".... Y... .... YGY."},
		{"y and w are no initials", "未雨绸缪", "未雨绸缪", "GGGG __GG GGGG GGGG"},
		{"the u of ju and yu is ü", "举世闻名", "绿水青山", ".... .G.. G.Y. YY.."},
	} {
		assert.Equal(t, test.expected, formatMarks(ScoreGuess(&guess.Puzzle{Answer: test.answer}, test.word)), test.name)
	}
}

func TestTextOutsideTheDictionaryIsScored(t *testing.T) {
	for _, word := range []string{"足添蛇画", "ab", "a b c", ""} {
		assert.Len(t, ScoreGuess(&guess.Puzzle{Answer: "画蛇添足"}, word), len([]rune(word)), word)
	}
}

func TestKnownSoundsAreTrueOfTheAnswer(t *testing.T) {
	random, entries := rand.New(rand.NewPCG(1, 7)), dictionary.ListEntries()
	for range 500 {
		answer, word := &entries[random.IntN(len(entries))], &entries[random.IntN(len(entries))]
		game := guess.Game{Rules: Rules{}, Puzzle: Rules{}.DealPuzzle(answer.Text, guess.Normal), Moves: []guess.Move{{Action: guess.Guess, Text: word.Text}}}
		initials, finals := GetKnownSounds(&game)
		for partIndex, known := range []guess.Knowledge[string]{initials, finals} {
			for _, name := range listSoundNames(word)[partIndex] {
				isInAnswer := name != "" && slices.Contains(listSoundNames(answer)[partIndex], name)
				require.Equal(t, name == "", known[name] == guess.Unknown, "answer %s, guess %s, sound %q", answer.Text, word.Text, name)
				require.Equal(t, isInAnswer, known[name] > guess.Absent, "answer %s, guess %s, sound %q", answer.Text, word.Text, name)
			}
		}
	}
}

// listSoundNames returns the initials, then the finals.
func listSoundNames(entry *dictionary.Entry) (names [2][]string) {
	for _, syllable := range entry.GetSyllables() {
		initial, final := syllable.SplitParts()
		if syllable.HasApicalFinal() {
			final = pinyin.ApicalFinal
		}
		names[0], names[1] = append(names[0], initial.Name), append(names[1], final.Name)
	}
	return names
}

func TestKnownSoundsKeepTheBestMark(t *testing.T) {
	_, game := openBoard("画蛇添足", guess.Normal)
	for _, word := range []string{"胡说八道", "守株待兔"} {
		require.NoError(t, game.SubmitGuess(word, false))
	}
	initials, finals := GetKnownSounds(game)
	assert.Subset(t, initials, guess.Knowledge[string]{"sh": guess.Correct, "t": guess.Present, "b": guess.Absent})
	assert.Equal(t, guess.Correct, finals["u"])
}

func TestParseGuess(t *testing.T) {
	puzzle := Rules{}.DealPuzzle("守株待兔", guess.Hard)
	assert.Equal(t, guess.Normal, puzzle.Level)
	for _, typed := range []string{"画蛇添足", "畫蛇添足", "huashetianzu", "Hua She Tian Zu.", "huà shé tiān zú", "hua4she2tian1zu2"} {
		word, err := Rules{}.ParseGuess(puzzle, typed)
		require.NoError(t, err, typed)
		assert.Equal(t, "画蛇添足", word, typed)
	}
	for typed, expected := range map[string]guess.Reason{
		"": guess.TooShort, "画蛇": guess.TooShort, "画蛇添足了": guess.TooLong, "啊啊啊啊": guess.NotAnIdiom,
		"hstz": guess.NotAnIdiom, "hua1shetianzu": guess.NotAnIdiom, "走头无路": guess.Misspelt,
	} {
		_, err := Rules{}.ParseGuess(puzzle, typed)
		refusal, _ := errors.AsType[guess.Refusal](err)
		assert.Equal(t, expected, refusal.Reason, typed)
	}
}

func TestPinyinOfDifferentIdiomsIsAmbiguous(t *testing.T) {
	_, err := Rules{}.ParseGuess(Rules{}.DealPuzzle("不负众望", guess.Normal), "bufuzhongwang")
	refusal, _ := errors.AsType[guess.Refusal](err)
	assert.Equal(t, guess.Ambiguous, refusal.Reason)
	assert.Subset(t, strings.Fields(refusal.Text), []string{"不负众望", "不孚众望"})

	word, err := Rules{}.ParseGuess(guess.Puzzle{Answer: "画蛇添足"}, "bu4fu4zhong4wang4")
	require.NoError(t, err)
	assert.Equal(t, "不负众望", word)
}

func TestPinyinOfVariantsIsTheStandardUnlessTheVariantWins(t *testing.T) {
	const maxVariantCount = 40
	variantCount := 0
	for _, variant := range dictionary.ListEntries() {
		if variant.Standard == "" || variantCount == maxVariantCount {
			continue
		}
		typed := pinyin.FoldLetters(variant.Reading)
		if homophones := search.FindHomophones(typed); len(homophones) != 2 || !slices.Contains(homophones, dictionary.FindEntry(variant.Standard)) {
			continue
		}
		variantCount++
		for answer, expected := range map[string]string{"画蛇添足": variant.Standard, variant.Text: variant.Text} {
			word, err := Rules{}.ParseGuess(guess.Puzzle{Answer: answer}, typed)
			require.NoError(t, err, typed)
			assert.Equal(t, expected, word, answer)
		}
	}
	assert.Positive(t, variantCount)
}

func TestDailiesCoverThePoolAndDifferFromTheMainGame(t *testing.T) {
	pool, answers := Rules{}.ListAnswers(guess.Normal), []string{}
	for day := daily.Number(1); day <= dictionary.LastFirstCycleDay+daily.Number(len(pool)); day++ {
		answers = append(answers, Rules{}.GetDailyAnswer(day))
		require.NotEqual(t, dictionary.GetDailyAnswer(day, 0), answers[day-1], "daily %d", day)
	}
	assert.Equal(t, slices.Sorted(slices.Values(pool)), slices.Sorted(slices.Values(answers[dictionary.LastFirstCycleDay:])))
}

// The digest is of release 1.0.0's answers, a line each.
func TestReleasedDailiesKeepTheirAnswers(t *testing.T) {
	digest := sha256.New()
	for day := daily.Number(1); day <= dictionary.LastFirstCycleDay; day++ {
		digest.Write([]byte(Rules{}.GetDailyAnswer(day) + "\n"))
	}
	assert.Equal(t, "05c3c734604e0b63a79006757c70bb0aa014acd6f4837f612b36b86bde172ac1", hex.EncodeToString(digest.Sum(nil)))
}

func TestScoringFollowsThePuzzlesStandard(t *testing.T) {
	// 微 is wēi on the mainland and wéi in Taiwan; 为 is wéi in both.
	for standard, expected := range map[guess.Standard]bool{guess.Mainland: false, guess.Taiwan: true} {
		game := guess.NewGame(Rules{}, guess.Puzzle{Answer: "微不足道", Standard: standard})
		tile := Rules{}.NewBoard(&game).ScoreRow("为所欲为")[0]
		assert.Equal(t, expected, tile.Sound.Tone == guess.Correct, standard)
		assert.Equal(t, expected, Rules{}.NewBoard(&game).ScoreRow("微不足道")[0].Readings[0].Tone == 2, standard)
	}
}

func TestZhuyinIsAcceptedLikePinyin(t *testing.T) {
	for _, typed := range []string{"ㄏㄨㄚˋㄕㄜˊㄊㄧㄢ ㄗㄨˊ", "ㄏㄨㄚㄕㄜㄊㄧㄢㄗㄨ"} {
		word, err := Rules{}.ParseGuess(guess.Puzzle{Answer: "守株待兔"}, typed)
		require.NoError(t, err, typed)
		assert.Equal(t, "画蛇添足", word, typed)
	}
	for _, typed := range []string{"ㄏㄨㄚˋㄕㄜˊㄊㄧㄢ ㄗㄨˊ", "ㄏㄨㄚˋㄕㄜ", "ㄏㄕㄊㄗ"} {
		composer := Rules{}.NewBoard(&guess.Game{}).(*Board)
		for _, r := range typed {
			require.NoError(t, composer.TypeRune(r))
		}
		assert.Equal(t, typed, composer.GetLetters())
		assert.Equal(t, "画蛇添足", composer.GetWord(), typed)
	}
}
