package app

import (
	"chengyuwordle/app/schema"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// CountFinishedGames returns how many games of a kind were finished on each day from first to last.
func (a *App) CountFinishedGames(kind guess.Kind, first, last daily.Number) []int {
	counts := make([]int, last-first+1)
	for summary := range schema.ReadSummaries(a.store, kind) {
		if summary.Finished >= first && summary.Finished <= last {
			counts[summary.Finished-first]++
		}
	}
	return counts
}
