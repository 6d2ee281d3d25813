package ui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/e2e"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

// These time the window's own work: from an event to a picture that is ready to paint.

// measureEvents times each call of sendEvent, and also reports the 99th percentile.
func measureEvents(b *testing.B, sendEvent func(index int)) {
	var durations []time.Duration
	for index := 0; b.Loop(); index++ {
		start := time.Now()
		sendEvent(index)
		durations = append(durations, time.Since(start))
	}
	slices.Sort(durations)
	b.ReportMetric(durations[(len(durations)-1)*99/100].Seconds()*1000, "p99-ms")
}

func BenchmarkKeyPress(b *testing.B) {
	f := newFixture(b, desktopSize)
	f.submitGuesses(listDecoys(f.openGame(games.Main, testAnswer, guess.Hard))[:5]...)
	measureEvents(b, func(index int) {
		if index%2 == 0 {
			f.typeText("w")
		} else {
			f.press(fyne.KeyBackspace)
		}
	})
}

func BenchmarkGuess(b *testing.B) {
	f := newFixture(b, desktopSize)
	for b.Loop() {
		b.StopTimer()
		f.typeText(listDecoys(f.openGame(games.Main, f.player.OpenRandom(games.Main, guess.Hard).Game.Answer, guess.Hard))[0])
		b.StartTimer()
		f.press(fyne.KeyReturn)
	}
}

func BenchmarkNewPuzzle(b *testing.B) {
	for _, level := range guess.Levels {
		b.Run(string(level), func(b *testing.B) {
			f := newFixture(b, desktopSize)
			app.Level.Set(f.player, level)
			measureEvents(b, func(int) { f.pressControl(fyne.KeyN) })
		})
	}
}

func BenchmarkSearchKeystroke(b *testing.B) {
	f := newFixture(b, desktopSize)
	f.pressControl(fyne.KeyF)
	f.waitUntilIdle()
	field := f.window.Canvas().Focused().(*widgets.Field)
	queries := []string{"s", "sh", "shi", "r", "ra", "rain", "一", "一?", "一?千", "wycm", "高", "高兴", "very", "very happy"}
	measureEvents(b, func(index int) { field.SetText(queries[index%len(queries)]) })
}

func BenchmarkScrollStep(b *testing.B) {
	f := newFixture(b, phoneSize)
	f.pressControl(fyne.KeyF)
	measureEvents(b, func(int) { widgets.ScrollPages(f.content, 0.1) })
}

func BenchmarkResizeStep(b *testing.B) {
	f := newFixture(b, desktopSize)
	winGame(f)
	measureEvents(b, func(index int) { f.resize(desktopSize.AddWidthHeight(float32(-index%200), float32(-index%100))) })
}

// BenchmarkOpenScreen opens each screen over a long history that has not been read yet.
func BenchmarkOpenScreen(b *testing.B) {
	f := newFixture(b, desktopSize)
	require.NoError(b, f.player.Flush())
	require.NoError(b, e2e.FillSaves(f.dataDirectory))
	for _, command := range []navigation.Command{
		navigation.OpenPlay, navigation.OpenLearn, navigation.OpenDictionary, navigation.OpenLists, navigation.OpenProgress,
		navigation.OpenCalendar, navigation.OpenHistory, navigation.OpenSettings,
	} {
		b.Run(string(command), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				f.player = app.New(f.dataDirectory, f.player.Now)
				f.launch(desktopSize)
				b.StartTimer()
				f.RunCommand(command)
				b.StopTimer()
				require.NoError(b, f.player.Close())
				b.StartTimer()
			}
		})
	}
}
