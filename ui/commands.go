package ui

import (
	"maps"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/screens/play"
	"chengyuwordle/ui/screens/settings"
	"chengyuwordle/ui/widgets"
)

// listCommands returns what each command does now: the current screen's commands over the window's.
func (w *Window) listCommands() map[navigation.Command]func() {
	player, kind := w.services.App, w.getCurrentKind()
	open := func(route navigation.Route) func() { return func() { w.Open(route) } }
	playToday := func() { w.Open(navigation.Game{Session: player.OpenTodaysDaily(kind)}) }
	commands := map[navigation.Command]func(){
		navigation.PlayToday:  playToday,
		navigation.PlayRandom: func() { w.Open(navigation.Game{Session: player.OpenRandom(kind, app.Level.Get(player))}) },
		navigation.OpenPuzzle: func() { play.ShowOpenDialog(w.services, kind) },
		navigation.OpenPlay:   open(navigation.Play), navigation.OpenLearn: open(navigation.Learn),
		navigation.OpenDictionary: open(navigation.Dictionary), navigation.OpenLists: open(navigation.Lists),
		navigation.OpenProgress: open(navigation.Progress), navigation.OpenSettings: open(navigation.Settings),
		navigation.OpenCalendar: open(navigation.Calendar{Kind: kind}), navigation.OpenHistory: open(navigation.History{Kind: kind}),
		navigation.Present:       open(navigation.Presentation{ListID: w.getCurrentListID()}),
		navigation.ShowShortcuts: func() { settings.ShowShortcuts(w.services) }, navigation.ShowMenu: w.showMenu,
		navigation.ShowHelp: func() {
			if !w.returnToGame(navigation.ShowHelp) {
				playToday()
				w.RunCommand(navigation.ShowHelp)
			}
		},
	}
	if handler, ok := w.stack.GetTop().Screen.(navigation.CommandHandler); ok {
		maps.Copy(commands, handler.ListCommands())
	}
	return commands
}

// returnToGame goes back to the open game and runs command there, if it has that command. It reports whether it did.
func (w *Window) returnToGame(command navigation.Command) bool {
	index := w.stack.FindGameIndex()
	if index < 0 || w.stack.ListFrames()[index].Screen.(navigation.CommandHandler).ListCommands()[command] == nil {
		return false
	}
	w.navigate(func() { w.stack.Truncate(index + 1) })
	w.RunCommand(command)
	return true
}

// RunCommand implements navigation.Router. A command that does not apply does nothing.
func (w *Window) RunCommand(command navigation.Command) {
	selection := widgets.GetSelectedText(w.content)
	switch run := w.listCommands()[command]; {
	case w.notifier.isBlocked():
	case command == navigation.Copy && selection != "":
		fyne.CurrentApp().Clipboard().SetContent(selection)
	case run != nil:
		w.notifier.closeAll()
		run()
	case command == navigation.TakeHint || command == navigation.GiveUp:
		w.returnToGame(command)
	}
}

// runBoundCommand runs the first command that applies among those whose binding matches. Several can share a key.
func (w *Window) runBoundCommand(matches func(navigation.Binding) bool) {
	bindings := slices.DeleteFunc(slices.Clone(navigation.Bindings), func(b navigation.Binding) bool { return !matches(b) })
	if len(bindings) > 0 {
		commands := w.listCommands()
		w.RunCommand(bindings[max(slices.IndexFunc(bindings, func(b navigation.Binding) bool { return commands[b.Command] != nil }), 0)].Command)
	}
}

func (w *Window) showMenu() {
	commands := w.listCommands()
	var rows []widgets.Object
	for _, binding := range navigation.Bindings {
		isHidden := binding.Command == navigation.ShowMenu || binding.Command == navigation.ShowShortcuts && fyne.CurrentDevice().IsMobile()
		if commands[binding.Command] != nil && !isHidden {
			rows = append(rows, widgets.NewLinkRow(w.services.Translate(string(binding.Command)), "", binding.FormatKeys(), func() { w.RunCommand(binding.Command) }))
		}
	}
	w.services.ShowDialog(screens.Dialog{Title: w.services.Translate("menu.title"), Body: widgets.NewGrid(2, 200, 0, rows...)})
}

// setNativeMenu fills macOS's menu bar. Elsewhere Fyne would draw a bar inside the window.
func (w *Window) setNativeMenu() {
	if runtime.GOOS == "darwin" {
		w.window.SetMainMenu(w.newNativeMenu())
	}
}

// newNativeMenu has the window's own commands, which always apply, and no separators.
func (w *Window) newNativeMenu() *fyne.MainMenu {
	menu := fyne.NewMenu(w.services.Translate("menu.go"))
	first := slices.IndexFunc(navigation.Bindings, func(b navigation.Binding) bool { return b.Command == navigation.PlayToday })
	for _, binding := range navigation.Bindings[first:] {
		item := fyne.NewMenuItem(w.services.Translate(string(binding.Command)), func() { w.RunCommand(binding.Command) })
		if shortcuts := binding.ListShortcuts(); len(shortcuts) > 0 {
			item.Shortcut = shortcuts[0]
		}
		menu.Items = append(menu.Items, item)
	}
	return fyne.NewMainMenu(menu)
}
