package chain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
)

// measureWinRate returns the percentage of duels won by a player who plays at random among the idioms
// of rank up to maxRank, and gives up when none of them links.
func measureWinRate(t *testing.T, duel Duel, level guess.Level, maxRank int) int {
	const duelCount = 100
	winCount := 0
	for seed := range uint64(duelCount) {
		b, game := openBoard(duel, duel.GenerateAnswer(seed, level), level)
		for source := new(prng.Source(seed)); !game.IsOver(); {
			position := b.GetPosition()
			if known := position.listPlayable(position.getLastEntry(), maxRank, maxRank); len(known) > 0 {
				submitGuesses(t, game, prng.DrawItem(source, known).Text)
			} else {
				require.NoError(t, game.PlayMove(guess.Move{Action: guess.GiveUp}))
			}
		}
		if game.GetOutcome().Status == guess.Won {
			winCount++
		}
	}
	return 100 * winCount / duelCount
}

// With -v it prints the table of docs/games.md.
func TestAStrongerComputerWinsMoreOften(t *testing.T) {
	for _, duel := range []Duel{{}, {IsBySound: true}} {
		var winRates []int
		for _, level := range guess.Levels {
			winRates = append(winRates, measureWinRate(t, duel, level, pool.WellKnownCount))
		}
		t.Log(duel.GetSpec().Kind, winRates)
		assert.IsDecreasing(t, winRates)
	}
}
