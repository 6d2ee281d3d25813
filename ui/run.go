package ui

import (
	"errors"
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/ui/format"
)

// tickInterval is how soon the window notices a new day, or a move made elsewhere.
const tickInterval = time.Second

// Run shows the window until it is closed. It opens input, if that is not empty, as OpenInput does.
func Run(fyneApp fyne.App, platform Platform, input string) error {
	dataDirectory := app.GetDataDirectory()
	if isPhone {
		dataDirectory = fyneApp.Storage().RootURI().Path()
	}
	// Launch allocates little that dies, so collecting during it would only delay the first picture.
	gcPercent := debug.SetGCPercent(-1)
	player := app.New(dataDirectory, getCurrentTime)
	formatter := &format.Formatter{}
	formatter.ApplySettings(player)

	id := input
	if isFileOrCode(input) {
		id = ""
	}
	// The puzzle is dealt while Fyne connects to the display.
	var (
		first   *app.Session
		openErr error
		dealing sync.WaitGroup
	)
	dealing.Go(func() { first, openErr = openFirstGame(player, id) })
	window := fyneApp.NewWindow("")
	dealing.Wait()
	w := newWindow(window, platform, player, formatter, fyne.Do)
	w.start(first)
	if w.services.ShowError(openErr); id != input {
		// Until it runs, the mobile driver executes fyne.Do on the calling goroutine.
		fyneApp.Lifecycle().SetOnStarted(func() { w.OpenInput(input) })
	}
	// A window that has content is painted as it is shown, a frame before the event loop would do so.
	if err := showWindow(platform, window, formatter); err != nil {
		return errors.Join(err, player.Close())
	}
	go func() {
		debug.SetGCPercent(gcPercent)
		releaseMemory()
	}()

	fyneApp.Lifecycle().SetOnEnteredForeground(w.handleTick)
	if fyneApp.Driver().Device().IsMobile() {
		// A phone may end the process without warning once it is out of sight.
		fyneApp.Lifecycle().SetOnExitedForeground(func() { w.services.ShowError(player.Flush()) })
	}
	go func() {
		for range time.Tick(tickInterval) {
			fyne.Do(w.handleTick)
		}
	}()
	fyneApp.Run()
	w.saveSize()
	return player.Close()
}

// openFirstGame returns the puzzle that id names, or else the unfinished one to resume, or else nil.
func openFirstGame(player *app.App, id string) (first *app.Session, err error) {
	if id != "" {
		if first, err = player.OpenPuzzle(id, games.Main); err == nil {
			return first, nil
		}
	}
	if first = player.ResumeSession(); first.Game.IsOver() {
		return nil, err
	}
	return first, err
}
