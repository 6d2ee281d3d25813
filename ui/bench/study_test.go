package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/e2e"
)

// BenchmarkStudy times each operation over e2e.FillSaves in a newly opened App, including New and Close.
func BenchmarkStudy(b *testing.B) {
	// recentAnswerCount is about as many answers as can follow the index before it is rebuilt.
	const recentAnswerCount = 350
	dataDirectory := b.TempDir()
	require.NoError(b, e2e.FillSaves(dataDirectory))
	runOperation := func(name string, run func(*app.App)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				a := app.New(dataDirectory, time.Now)
				run(a)
				require.NoError(b, a.Close())
			}
		})
	}
	runOperation("due count", func(a *app.App) { a.CountDueReviews() })
	runOperation("first question", func(a *app.App) { a.StartDailyRound(app.StudyOptions{}).GetQuestion() })
	a := app.New(dataDirectory, time.Now)
	for round := a.StartIdiomRound(app.StudyOptions{}, dictionary.CollectTexts(dictionary.ListAnswers()[:recentAnswerCount])...); !round.IsOver(); {
		round.SubmitAnswer(true)
	}
	require.NoError(b, a.Close())
	runOperation("due count with unindexed answers", func(a *app.App) { a.CountDueReviews() })
}
