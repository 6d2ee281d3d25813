package chengyu

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// typeText types text and returns the draft. < is Backspace, and a digit after @ moves the cursor.
func typeText(t *testing.T, typist *Typist, text string) string {
	t.Helper()
	previous := ' '
	for _, r := range text {
		switch {
		case r == '<':
			typist.DeleteBackward()
		case previous == '@':
			typist.SetCursor(int(r - '0'))
		case r != '@':
			require.NoError(t, typist.TypeRune(r), "typing %q", text)
		}
		previous = r
	}
	return typist.GetDraft()
}

// cycleTo cycles the tile at index until it is char, and reports whether it ever was.
func cycleTo(typist *Typist, index int, char rune, step int) bool {
	for range typist.Keyboard.Keys {
		if typist.GetChars()[index] == char {
			return true
		}
		typist.CycleChoice(step)
	}
	return false
}

func listInitials(entry *dictionary.Entry) (initials string) {
	for _, syllable := range entry.GetSyllables() {
		initials += syllable.Letters[:1]
	}
	return initials
}

func TestEveryKeyIsReachedByItsInitialAndEitherArrow(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles() {
		keyboard := NewKeyboard(puzzle.Keys)
		known := newTestGame(puzzle.Answer, puzzle.Keys, keyboard.Idioms[0].Text, keyboard.Idioms[1].Text).GetKeyMarks()
		for _, key := range keyboard.Keys {
			for _, reading := range key.Readings {
				for _, step := range []int{1, -1} {
					typist := NewTypist(keyboard)
					typist.Known = known
					typeText(t, typist, reading.Letters[:1])
					require.True(t, cycleTo(typist, 0, key.Char, step), "%c on %s", key.Char, puzzle.Keys)
				}
			}
		}
	}
}

func TestEveryIdiomIsTypedByInitialsAndArrows(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles() {
		keyboard := NewKeyboard(puzzle.Keys)
		for _, entry := range keyboard.Idioms {
			typist := NewTypist(keyboard)
			for i, initial := range listInitials(entry) {
				typeText(t, typist, string(initial))
				cycleTo(typist, i, entry.Chars[i], 1)
			}
			require.Equal(t, entry.Text, typist.GetWord(), "on %s", puzzle.Keys)
		}
	}
}

func TestUniqueInitialsBecomeTheirIdiom(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles() {
		keyboard := NewKeyboard(puzzle.Keys)
		for _, entry := range keyboard.Idioms {
			isRival := func(other *dictionary.Entry) bool {
				return other != entry && listInitials(other) == listInitials(entry)
			}
			if !slices.ContainsFunc(keyboard.Idioms, isRival) {
				typist := NewTypist(keyboard)
				typeText(t, typist, listInitials(entry))
				require.Equal(t, entry.Text, typist.GetWord(), "on %s", puzzle.Keys)
			}
		}
	}
}

func TestArrowsDoNotStickOnAHeteronym(t *testing.T) {
	for letter, expected := range map[string]string{"x": "行效心行", "h": "行好行好"} {
		typist := NewTypist(NewKeyboard("行好里间字效心之有"))
		actual := typeText(t, typist, letter)
		for range 3 {
			typist.CycleChoice(1)
			actual += typist.GetDraft()
		}
		assert.Equal(t, expected, actual)
	}
}

func TestWholeSyllablesTypeEveryIdiom(t *testing.T) {
	for _, puzzle := range loadSamplePuzzles() {
		keyboard := NewKeyboard(puzzle.Keys)
		for _, entry := range keyboard.Idioms {
			var syllables []string
			for _, syllable := range entry.GetSyllables() {
				syllables = append(syllables, syllable.Letters)
			}
			joined := strings.Join(syllables, "")
			homophones := keyboard.FindHomophones(joined)
			for _, typed := range []string{
				joined, strings.ReplaceAll(joined, "ü", "v"), strings.ToUpper(strings.ReplaceAll(joined, "ü", "u")),
				strings.Join(syllables, " "), pinyin.Join(entry.GetSyllables(), pinyin.Numbers, ""),
				pinyin.Join(entry.GetSyllables(), pinyin.Numbers, " "), entry.Reading,
				pinyin.Join(entry.GetSyllables(), pinyin.Zhuyin, " "),
			} {
				draft := typeText(t, NewTypist(keyboard), typed)
				require.True(t, slices.Contains(homophones, dictionary.FindEntry(draft)), "%q on %s gave %s", typed, puzzle.Keys, draft)
			}
		}
	}
}

func TestZhuyinTyping(t *testing.T) {
	for typed, expected := range map[string]string{
		"ㄨㄟˋㄩˇㄔㄡˊㄇㄡˊ": "未雨绸缪", "ㄨㄟㄩㄔㄡㄇㄡ": "未雨绸缪", "ㄨㄔ": "未绸", "ㄧㄣ": "因", "ㄧㄣ<": "一", "ㄧ ㄋㄧㄢˊ": "一年", "ㄨㄟˋyuㄔㄡmou": "未雨绸缪",
	} {
		assert.Equal(t, expected, typeText(t, NewTypist(NewKeyboard("绸缪年未一因与雨")), typed), typed)
	}
}

func TestKeysAndTypingFollowThePuzzlesStandard(t *testing.T) {
	for standard, reading := range map[guess.Standard]string{guess.Mainland: "xuè", guess.Taiwan: "xiě"} {
		game := newTestGame("心血来潮", "来血心潮")
		game.Standard = standard
		gameBoard := Rules{}.NewBoard(game).(*Board)
		assert.Equal(t, reading, gameBoard.ListKeys()[1].Readings[0].String())
		assert.Equal(t, reading, gameBoard.ScoreRow("心血来潮")[1].Readings[0].String())
		assert.Equal(t, "心血来潮", typeText(t, gameBoard.Typist, "xin"+reading+"laichao"))
		for _, typed := range []string{"xin xue lai chao", "xin xie lai chao", "ㄒㄧㄣ ㄒㄧㄝˇ ㄌㄞˊ ㄔㄠˊ"} {
			word, err := Rules{}.ParseGuess(game.Puzzle, typed)
			require.NoError(t, err, typed)
			assert.Equal(t, "心血来潮", word)
		}
	}
}

func TestArrowsChooseBetweenHomophones(t *testing.T) {
	for _, keys := range []string{"不负孚众望", "不孚负众望"} {
		for _, char := range "负孚" {
			typist := NewTypist(NewKeyboard(keys))
			typeText(t, typist, "bufu")
			cycleTo(typist, 1, char, 1)
			assert.Equal(t, "不"+string(char)+"众望", typeText(t, typist, "zhongwang"))
		}
	}
}

func TestTyping(t *testing.T) {
	for typed, expected := range map[string]string{
		"wycm": "未一绸缪", "WＹ": "未一", "wwwwy雨": "未未未未", "未雨綢繆": "未雨绸缪", "w'1,c": "未绸",
		"yin": "因", "yinian": "一年", "weiyu": "未与", "wei yu chou mou": "未雨绸缪", "wei与choumou": "未与绸缪",
		"未yin<": "未一", "未yin<<<": "未", "未yin<<<<<": "",
		"w c": "未_绸", "wei  chou": "未_绸", "   m": "___缪", "   mw": "未__缪", "@2cm雨": "雨_绸缪", "@1雨wcm": "缪雨未绸",
		"wycm@1雨": "未雨绸缪", "wycm@1<": "未_绸缪", "w <c": "未绸", "w c<<<": "", "@1雨@0wcm": "未雨绸缪",
	} {
		assert.Equal(t, expected, typeText(t, NewTypist(NewKeyboard("绸缪年未一因与雨")), typed), typed)
	}
}

func TestRuledOutKeysComeLast(t *testing.T) {
	typist := NewTypist(NewKeyboard("一因雨"))
	typist.Known = guess.Knowledge[rune]{'一': guess.Absent, '雨': guess.Correct}
	assert.Equal(t, "因", typeText(t, typist, "y"))
	choices, _ := typist.ListChoices()
	assert.Equal(t, "因雨一", string(choices))
}

func TestARefusedKeyIsNamedAsTypedAndChangesNothing(t *testing.T) {
	typist := NewTypist(NewKeyboard("未雨绸缪"))
	typeText(t, typist, "we")
	assert.Equal(t, guess.Refusal{Reason: guess.NoSuchKey, Text: "v"}, typist.TypeRune('v'))
	assert.Equal(t, "未", typeText(t, typist, "i"))
	assert.Equal(t, guess.Refusal{Reason: guess.NotOnKeys, Text: "畫"}, typist.TypeRune('畫'))
}

func TestAnyKeystrokesLeaveARowOfKeysThatBackspaceEmpties(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, puzzle := range loadSamplePuzzles() {
		typist := NewTypist(NewKeyboard(puzzle.Keys))
		runes := []rune("aeiouvngzhsyjqxbdl 3'畫" + puzzle.Answer)
		for range 150 {
			switch n, before := random.IntN(20), typist.GetDraft(); {
			case n < 5:
				typist.DeleteBackward()
			case n < 7:
				typist.CycleChoice(2*n - 11)
			case n == 7:
				typist.SetCursor(random.IntN(6) - 1)
			case typist.TypeRune(runes[random.IntN(len(runes))]) != nil:
				require.Equal(t, before, typist.GetDraft())
			}
			require.Empty(t, strings.Trim(typist.GetDraft(), puzzle.Keys+string(board.Gap)))
		}
		require.Empty(t, typeText(t, typist, strings.Repeat("<", 40)))
	}
}
