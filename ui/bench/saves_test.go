package main

import (
	"bytes"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/e2e"
)

// BenchmarkSaves times each operation in a newly opened App, including New and Close.
func BenchmarkSaves(b *testing.B) {
	for _, historyName := range []string{"empty", "large"} {
		dataDirectory := b.TempDir()
		if historyName == "large" {
			require.NoError(b, e2e.FillSaves(dataDirectory))
		}
		var exported bytes.Buffer
		a := app.New(dataDirectory, time.Now)
		// These games are after the index, as recent ones are.
		for range 50 {
			require.NoError(b, a.OpenRandom(games.Main, guess.Normal).GiveUp())
		}
		require.NoError(b, a.Export(&exported, nil))
		require.NoError(b, a.Close())
		for _, operation := range []struct {
			name string
			run  func(*app.App)
		}{
			{"open", func(*app.App) {}},
			{"resume", func(a *app.App) { a.ResumeSession() }},
			{"dailies", func(a *app.App) {
				for _, kind := range games.ListKinds() {
					a.GetTodaysDaily(kind)
					a.GetCurrentStreak(kind)
				}
			}},
			{"statistics", func(a *app.App) { a.ComputeStats(games.Main, "") }},
			{"progress", func(a *app.App) { a.GetProgress(games.Main) }},
			{"history", func(a *app.App) { a.ListGames(games.Main) }},
			{"export", func(a *app.App) { require.NoError(b, a.Export(io.Discard, nil)) }},
			{"import", func(*app.App) {
				target := app.New(b.TempDir(), time.Now)
				report, err := target.Import(bytes.NewReader(exported.Bytes()), nil)
				require.NoError(b, err)
				require.Empty(b, report.Skipped)
				require.NoError(b, target.Close())
			}},
			{"write", func(a *app.App) { a.ToggleStar("画蛇添足") }},
		} {
			b.Run(historyName+"/"+operation.name, func(b *testing.B) {
				for b.Loop() {
					a := app.New(dataDirectory, time.Now)
					operation.run(a)
					require.NoError(b, a.Close())
				}
			})
		}
	}
}
