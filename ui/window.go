// Package ui is the window's shell: it installs the theme, turns routes into screens, and dispatches input.
package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/i18n"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
	"chengyuwordle/ui/widgets"
)

// Window is the shell around the screens. It implements navigation.Router.
type Window struct {
	services screens.Services
	files    screens.Files
	audio    screens.Audio
	notifier *notifier
	window   fyne.Window
	platform Platform
	theme    *theme.Theme
	stack    *navigation.Stack
	// pendingTaskCount counts the work that runInBackground has not finished.
	pendingTaskCount int

	// content holds the current screen, rendered for layoutClass, with the tabs or the rail.
	content     *fyne.Container
	layoutClass layoutClass
	keys        keyState
	saves       savesMonitor
	memory      memoryMonitor
	// titleLanguage is the language of the title and the native menu.
	titleLanguage i18n.Language
	// isFullScreen is true while the current screen is a navigation.FullScreen one.
	isFullScreen bool
	// isSystemDark is the system's preference; with none it is false.
	isSystemDark bool
}

// newWindow returns an empty window, which takes no input until start. runOnUIThread is fyne.Do outside tests.
func newWindow(window fyne.Window, platform Platform, player *app.App, formatter *format.Formatter, runOnUIThread func(func())) *Window {
	fyneApp := fyne.CurrentApp()
	w := &Window{theme: theme.New(), window: window, platform: platform, isSystemDark: isSystemDarkAtLaunch(fyneApp.Settings())}
	fyneApp.Settings().SetTheme(w.theme)
	w.notifier = newNotifier(w.window.Canvas(), formatter, player.Now, runOnUIThread)
	w.services = screens.Services{Formatter: formatter, Notifier: w.notifier, App: player, Router: w, RunInBackground: w.runInBackground, OpenShareSheet: platform.OpenShareSheet}
	w.files, w.audio = &fileService{Services: w.services, window: w.window, platform: platform, runOnUIThread: runOnUIThread}, &audioService{player: player, formatter: formatter}
	w.saves = savesMonitor{Services: w.services, files: w.files, closeWindow: w.window.Close}
	w.applySettings()
	w.window.SetPadded(false)
	w.window.Resize(w.getInitialSize())
	return w
}

var defaultWindowSize = fyne.NewSize(900, 720)

func (w *Window) runInBackground(work func() (finish func())) {
	w.pendingTaskCount++
	go func() {
		finish := work()
		w.notifier.runOnUIThread(func() {
			if w.pendingTaskCount--; finish != nil {
				finish()
			}
		})
	}()
}

// start shows the first screen: first, if it is not nil, or else Play.
func (w *Window) start(first *app.Session) {
	w.stack, w.content, w.layoutClass = navigation.NewStack(w.newScreen), widgets.NewStack(), selectLayoutClass(w.window.Canvas().Size())
	if first != nil {
		w.stack.Open(navigation.Game{Session: first})
	}
	w.renderScreen()
	w.window.SetContent(w.newRoot())
	w.activateScreen()
	w.listenToKeys()
	w.window.SetOnDropped(w.handleDrop)
	w.window.SetCloseIntercept(w.saves.requestClose)
	fyne.CurrentApp().Settings().AddListener(func(settings fyne.Settings) {
		w.isSystemDark = isSystemDark(settings)
		w.Refresh()
	})
	w.saves.checkHealth()
}

// applySettings updates the formatter and the theme, which hold copies of the settings.
func (w *Window) applySettings() {
	player := w.services.App
	if w.services.ApplySettings(player); w.services.Language != w.titleLanguage {
		w.titleLanguage = w.services.Language
		w.window.SetTitle(w.services.Translate("app.name"))
		w.setNativeMenu()
	}
	choice := app.Theme.Get(player)
	w.theme.Palette = palette.New(choice == app.Dark || choice == app.System && w.isSystemDark, app.ColourBlind.IsOn(player))
	w.theme.Scale, w.theme.TextScale, w.theme.ReducedMotion = max(w.layoutClass.scale, 1), 1, app.ReducedMotion.IsOn(player)
	if app.LargeText.IsOn(player) {
		w.theme.TextScale = 1.25
	}
}

// Open implements navigation.Router.
func (w *Window) Open(route navigation.Route) { w.navigate(func() { w.stack.Open(route) }) }

// Push implements navigation.Router.
func (w *Window) Push(screen navigation.Screen) { w.navigate(func() { w.stack.Push(screen) }) }

// GoBack implements navigation.Router. The control that opened the closed screen gets the focus back.
func (w *Window) GoBack() {
	hasPopped := false
	if w.navigate(func() { hasPopped = w.stack.Pop() }); hasPopped {
		w.focusControl(w.stack.GetTop().FocusIndex)
	}
}

// findControlIndex returns the index of control in the screen's Tab order, or -1.
func (w *Window) findControlIndex(control fyne.Focusable) int {
	return slices.IndexFunc(widgets.ListFocusable(w.content), func(node widgets.Node) bool { return node.Object.(fyne.Focusable) == control })
}

// focusControl focuses the control at index in the screen's Tab order, if there is one.
func (w *Window) focusControl(index int) {
	if nodes := widgets.ListFocusable(w.content); index >= 0 && index < len(nodes) {
		w.window.Canvas().Focus(nodes[index].Object.(fyne.Focusable))
	}
}

// IsCurrent implements navigation.Router.
func (w *Window) IsCurrent(screen navigation.Screen) bool { return w.stack.GetTop().Screen == screen }

func (w *Window) navigate(changeStack func()) {
	w.notifier.closeAll()
	w.stack.SetFocusIndex(w.findControlIndex(w.window.Canvas().Focused()))
	w.window.Canvas().Unfocus()
	changeStack()
	w.updateFullScreen()
	w.renderScreen()
	w.activateScreen()
}

// updateFullScreen fills the display for a navigation.FullScreen screen, and restores the window after it.
func (w *Window) updateFullScreen() {
	screen, ok := w.stack.GetTop().Screen.(navigation.FullScreen)
	if isFullScreen := ok && screen.IsFullScreen(); isFullScreen != w.isFullScreen {
		w.isFullScreen = isFullScreen
		w.window.SetFullScreen(isFullScreen)
	}
}

func (w *Window) activateScreen() {
	if activator, ok := w.stack.GetTop().Screen.(navigation.Activator); ok {
		activator.Activate(w.window.Canvas())
	}
}

// Refresh implements navigation.Router. The control in the focused one's position keeps the focus.
func (w *Window) Refresh() {
	canvas := w.window.Canvas()
	focused := canvas.Focused()
	focusIndex := w.findControlIndex(focused)
	w.renderScreen()
	if focusIndex >= 0 && w.findControlIndex(focused) < 0 {
		canvas.Unfocus()
		if _, wasButton := focused.(*widgets.Button); wasButton {
			w.focusControl(focusIndex)
		}
	}
}

func (w *Window) renderScreen() {
	w.applySettings()
	w.memory.recordUse(w.services.App.Now())
	widgets.ReplaceContent(w.content, w.newFrame())
}

// handleTick looks for changes that no input causes: a new day, a move made elsewhere, a failure to save.
func (w *Window) handleTick() {
	now := w.services.App.Now()
	hasChanged := w.services.App.ReloadIfChanged()
	hasChanged = w.saves.checkHealth() || hasChanged
	if ticker, ok := w.stack.GetTop().Screen.(navigation.Ticker); hasChanged || ok && ticker.IsStale() {
		// The player did nothing, so this is no use of the window.
		memory := w.memory
		w.Refresh()
		w.memory = memory
	}
	w.openSystemInput()
	w.notifier.hideExpiredToast()
	w.memory.releaseIdleMemory(now, w.window.Canvas(), w.services.App)
}
