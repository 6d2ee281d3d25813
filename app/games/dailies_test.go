package games

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

const firstPinnedDay daily.Number = 1800

// A digest that differs means that players of two releases or platforms get different puzzles for one daily.
// Only a new valid guess that would give a crossword a second solution justifies updating one.
func TestDailiesAreStable(t *testing.T) {
	for kind, expected := range map[guess.Kind]string{
		crossword.Kind: "9cfeae9f7f3ba688", chain.Kind: "fc0d2f6ef2f5eb2c", chain.DuelKind: "5bda8a8490736350", chain.SoundDuelKind: "1e1c0a3f7cc9a7f1",
	} {
		digest := sha256.New()
		for day := firstPinnedDay; day < firstPinnedDay+90; day++ {
			game := DealGame(kind, Find(kind).GetDailyAnswer(day), guess.Levels[day%3])
			digest.Write(fmt.Append(nil, game.Rules.FormatID(game.Answer), game.Keys, game.Clues))
		}
		assert.Equal(t, expected, fmt.Sprintf("%x", digest.Sum(nil)[:8]), kind)
	}
}

// BenchmarkDealTenYears reports the median and the worst time to deal a daily. Run one case in a process
// with -benchtime 1x, so that first-ms includes loading the game's tables.
func BenchmarkDealTenYears(b *testing.B) {
	const dayCount = 3653
	for _, kind := range []guess.Kind{crossword.Kind, chain.Kind} {
		for _, level := range guess.Levels {
			b.Run(fmt.Sprint(kind, "-", level), func(b *testing.B) {
				var milliseconds []float64
				for b.Loop() {
					for day := firstPinnedDay; day < firstPinnedDay+dayCount; day++ {
						start := time.Now()
						DealGame(kind, Find(kind).GetDailyAnswer(day), level)
						milliseconds = append(milliseconds, time.Since(start).Seconds()*1000)
					}
				}
				b.ReportMetric(milliseconds[0], "first-ms")
				slices.Sort(milliseconds)
				b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
				b.ReportMetric(milliseconds[len(milliseconds)-1], "worst-ms")
			})
		}
	}
}
