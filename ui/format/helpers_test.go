package format

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
	"chengyuwordle/i18n"
)

// newTestFormatter returns a Formatter for lang, and the player whose settings it follows.
func newTestFormatter(t *testing.T, lang i18n.Language) (*Formatter, *app.App) {
	a := app.New(t.TempDir(), func() time.Time { return time.Date(2026, time.March, 7, 12, 0, 0, 0, time.UTC) })
	t.Cleanup(func() {
		assert.NoError(t, a.Close())
	})
	app.Language.Set(a, app.Option(lang))
	b := &Formatter{}
	b.ApplySettings(a)
	return b, a
}

// openPlayedGame opens a game of a daily, or a free one if day is 0. A move is a guess, or action:text.
func openPlayedGame(a *app.App, puzzle guess.Puzzle, day int, moves string) *app.Session {
	record := app.Record{Key: app.Key{Kind: puzzle.Kind, Mode: app.Daily, Number: day}, Game: guess.NewGame(games.Find(puzzle.Kind), puzzle)}
	if day == 0 {
		record.Key.Mode, record.Key.Name = app.Free, puzzle.Answer
	}
	for move := range strings.FieldsSeq(moves) {
		action, text, found := strings.Cut(move, ":")
		if !found {
			action, text = string(guess.Guess), move
		}
		record.Game.Moves = append(record.Game.Moves, guess.Move{Action: guess.Action(action), Text: text})
	}
	return a.ReopenGame(record)
}

func newChengyuPuzzle(level guess.Level) guess.Puzzle {
	return guess.Puzzle{Kind: chengyu.Kind, Level: level, Answer: "未雨绸缪", Keys: "暗绸过花柳明缪晴天未雨"}
}

var (
	soundsPuzzle  = guess.Puzzle{Kind: sounds.Kind, Answer: "未雨绸缪"}
	englishPuzzle = guess.Puzzle{Kind: english.Kind, Answer: "hotel"}
	pangramPuzzle = guess.Puzzle{Kind: pangram.Kind, Answer: "gingerly", Keys: "leginry", Clues: []string{"girl", "rely", "liner"}}
)
