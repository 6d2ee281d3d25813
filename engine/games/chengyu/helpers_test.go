package chengyu

import (
	"math/rand/v2"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

// loadSamplePuzzles are puzzles at every level. Their keys come from the generator, so no test names them.
var loadSamplePuzzles = sync.OnceValue(func() []guess.Puzzle {
	answers := []string{"行之有效", "未雨绸缪", "一发千钧", "百发百中", "清清楚楚", "深恶痛绝", "绿水青山", "雄才大略"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		answers = append(answers, dictionary.ListAnswers()[random.IntN(len(dictionary.ListAnswers()))].Text)
	}
	var puzzles []guess.Puzzle
	for _, answer := range answers {
		for _, level := range guess.Levels {
			puzzles = append(puzzles, Rules{}.DealPuzzle(answer, level))
		}
	}
	return puzzles
})

func newTestGame(answer, keys string, guesses ...string) *guess.Game {
	game := &guess.Game{Rules: Rules{}, Kind: Kind, Level: guess.Normal, Answer: answer, Keys: keys}
	for _, word := range guesses {
		game.Moves = append(game.Moves, guess.Move{Action: guess.Guess, Text: word})
	}
	return game
}
