package format

import (
	"fmt"
	"strconv"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
)

// Figure is a number with its caption.
type Figure struct{ Label, Value string }

// FormatFigures returns the headline statistics.
func (f *Formatter) FormatFigures(stats app.Stats) []Figure {
	return []Figure{
		{f.Translate("stats.played"), strconv.Itoa(stats.Played)},
		{f.Translate("stats.win-rate"), strconv.Itoa(stats.GetWinRate()) + "%"},
		{f.Translate("stats.streak"), strconv.Itoa(stats.CurrentStreak)},
		{f.Translate("stats.longest"), strconv.Itoa(stats.LongestStreak)},
		{f.Translate("stats.hints"), strconv.Itoa(stats.Hints)},
	}
}

// FormatDistribution returns the title of the chart of wins, and the label of each bar.
func (f *Formatter) FormatDistribution(kind guess.Kind, bars int) (title string, labels []string) {
	title = f.Translate("stats.guesses")
	for i := range bars {
		label := strconv.Itoa(i + 1)
		if _, isScored := games.Find(kind).(guess.Scorer); isScored {
			title, label = f.Translate("stats.scores"), fmt.Sprintf("%d–%d", 101-(i+1)*app.ScoreBand, 100-i*app.ScoreBand)
		}
		labels = append(labels, label)
	}
	return title, labels
}
