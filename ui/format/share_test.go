package format

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
	"chengyuwordle/i18n"
)

var shares = []struct {
	puzzle          guess.Puzzle
	day             int
	moves, expected string
}{
	{newChengyuPuzzle(guess.Normal), 0, "柳暗花明 雨过天晴 风雨同舟 未雨绸缪", "Chengyu Wordle [Xzq2i] 4/6\n\n⬜⬜⬜⬜\n🟧⬜⬜⬜\n⬜🟩⬜⬜\n🟩🟩🟩🟩"},
	{newChengyuPuzzle(guess.Hard), 0, "未雨绸缪", "Chengyu Wordle [Xzq2i] 🔥1/6\n\n🟩🟩🟩🟩"},
	{newChengyuPuzzle(guess.Hard), 0, strings.Repeat("雨过天晴 ", 6), "Chengyu Wordle [Xzq2i] 🔥X/6\n" + strings.Repeat("\n🟧⬜⬜⬜", 6)},
	{newChengyuPuzzle(guess.Normal), 12, "hint-meaning: hint-present:雨 未雨绸缪", "Chengyu Wordle [Xzq2i] 1/6\n\n🟩🟩🟩🟩\nDaily 12 · 2 hints"},
	{newChengyuPuzzle(guess.Learner), 0, "hint-absent:花 give-up:", "Chengyu Wordle [Xzq2i] X/6\n\nLearner · 1 hint"},
	// wēi has the final of wèi, and shǒu that of chóu.
	{soundsPuzzle, 3, "危机四伏 人多手杂 未雨绸缪", "Chengyu Wordle Sounds [Xzq2i] 3/10\n\n🟩🟩⬜ ⬜⬜⬜ ⬜⬜🟧 ⬜⬜🟩\n⬜⬜🟧 ⬜⬜⬜ ⬜🟩🟧 ⬜⬜🟩\n🟩🟩🟩 🟩🟩🟩 🟩🟩🟩 🟩🟩🟩\nDaily 3"},
	{englishPuzzle, 0, "silly hotel", "Chengyu Wordle English [en-Ez76R8] 2/6\n\n⬜⬜🟨⬜⬜\n🟩🟩🟩🟩🟩"},
	{pangramPuzzle, 0, "reveal:girl upgrade gingerly", "Chengyu Wordle Pangram [pg-lcIPEJOBKY] 95/100\n\n🟨⬜🟩"},
	{pangramPuzzle, 0, "reveal:girl give-up:", "Chengyu Wordle Pangram [pg-lcIPEJOBKY] X/100\n\n🟨"},
}

func TestShareText(t *testing.T) {
	b, a := newTestFormatter(t, i18n.English)
	for _, c := range shares {
		assert.Equal(t, c.expected, b.BuildShare(openPlayedGame(a, c.puzzle, c.day, c.moves)).String())
	}
}

func TestAShareSpoilsNothingAndOpensItsPuzzle(t *testing.T) {
	for _, lang := range i18n.Languages {
		b, a := newTestFormatter(t, lang)
		for _, c := range shares {
			s := openPlayedGame(a, c.puzzle, c.day, c.moves)
			text := b.BuildShare(s).String()
			for _, move := range append(s.Game.Moves, guess.Move{Text: c.puzzle.Answer}) {
				if move.Text != "" {
					assert.NotContains(t, strings.ToLower(text), move.Text)
				}
				if s.Game.Rules.GetSpec().UsesIdioms {
					assert.False(t, strings.ContainsAny(text, move.Text+b.FormatWord(move.Text)), "%q shows %s", text, move.Text)
				}
			}
			reference, err := games.ParseReference(text, sounds.Kind)
			require.NoError(t, err)
			assert.Equal(t, games.Reference{Kind: c.puzzle.Kind, Answer: c.puzzle.Answer, Level: guess.Level(strings.TrimPrefix(string(c.puzzle.Level), "normal"))}, reference, text)
		}
	}
}
