package navigation

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Command is an action of the menu or of a shortcut. Its value is the catalogue key of its name.
type Command string

// Commands that screens handle.
const (
	TakeHint   Command = "game.stuck"
	Undo       Command = "game.undo"
	ListIdioms Command = "spelt.title"
	ShowSheet  Command = "sheet.title"
	SetLevel   Command = "setting.level"
	GiveUp     Command = "give-up.title"
	Restart    Command = "restart.title"
	Analyze    Command = "analysis.title"
	SaveImage  Command = "result.image"
	ToggleStar Command = "entry.star"
	OpenWords  Command = "words.title"
	Speak      Command = "entry.speak"
	Copy       Command = "field.copy"
	Paste      Command = "open.paste"
)

// Commands that the window handles.
const (
	PlayToday      Command = "menu.today"
	PlayRandom     Command = "menu.random"
	OpenPuzzle     Command = "open.title"
	OpenPlay       Command = "section.play"
	OpenLearn      Command = "section.learn"
	OpenDictionary Command = "section.dictionary"
	OpenLists      Command = "section.lists"
	OpenProgress   Command = "section.progress"
	OpenSettings   Command = "section.settings"
	OpenCalendar   Command = "calendar.title"
	OpenHistory    Command = "history.title"
	Present        Command = "present.title"
	ShowHelp       Command = "help.title"
	ShowShortcuts  Command = "shortcuts.title"
	ShowMenu       Command = "menu.title"
)

// Binding is the keys of a command.
type Binding struct {
	Command Command
	// ControlKey is pressed with Ctrl, or ⌘ on a Mac. FunctionKey is pressed alone. Either may be empty.
	ControlKey, FunctionKey fyne.KeyName
}

// Bindings lists every command in menu order.
var Bindings = []Binding{
	{TakeHint, fyne.KeyI, ""}, {Undo, fyne.KeyZ, ""}, {ListIdioms, fyne.KeyE, ""}, {ShowSheet, fyne.KeyE, ""}, {OpenWords, fyne.KeyF, ""},
	{SetLevel, fyne.KeyU, ""},
	{GiveUp, fyne.KeyG, ""}, {Restart, "", ""}, {Analyze, fyne.KeyE, ""}, {SaveImage, "", ""},
	{ToggleStar, fyne.KeyD, ""}, {Speak, fyne.KeyP, ""}, {Copy, fyne.KeyC, ""}, {Paste, fyne.KeyV, ""},
	{PlayToday, fyne.KeyT, ""}, {PlayRandom, fyne.KeyN, ""}, {OpenPuzzle, fyne.KeyO, ""},
	{OpenPlay, fyne.Key1, ""}, {OpenLearn, fyne.KeyR, ""}, {OpenDictionary, fyne.KeyF, ""}, {OpenLists, fyne.KeyL, ""},
	{OpenProgress, fyne.KeyS, ""}, {OpenCalendar, fyne.KeyK, ""}, {OpenHistory, fyne.KeyJ, ""}, {OpenSettings, fyne.KeyComma, ""},
	{Present, "", fyne.KeyF11}, {ShowHelp, "", fyne.KeyF1}, {ShowShortcuts, fyne.KeySlash, fyne.KeyF2}, {ShowMenu, "", fyne.KeyF10},
}

// ListShortcuts returns the key combinations of the binding's ControlKey.
func (b Binding) ListShortcuts() []fyne.Shortcut {
	const control, controlShift = fyne.KeyModifierShortcutDefault, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift
	switch b.ControlKey {
	case "":
		return nil
	case fyne.KeyC:
		return []fyne.Shortcut{&fyne.ShortcutCopy{}}
	case fyne.KeyZ:
		return []fyne.Shortcut{&fyne.ShortcutUndo{}}
	case fyne.KeyV:
		return []fyne.Shortcut{&fyne.ShortcutPaste{}}
	}
	shortcuts := []fyne.Shortcut{&desktop.CustomShortcut{KeyName: b.ControlKey, Modifier: control}}
	if b.ControlKey == fyne.KeySlash {
		// A slash is Shift+7 on QWERTZ, and on AZERTY Shift with the key where QWERTY has its full stop.
		for _, key := range []fyne.KeyName{fyne.Key7, fyne.KeyPeriod, fyne.KeySlash} {
			shortcuts = append(shortcuts, &desktop.CustomShortcut{KeyName: key, Modifier: controlShift})
		}
	}
	return shortcuts
}

// FormatKeys names the binding's keys, or returns "" if it has none or the device has no keyboard.
func (b Binding) FormatKeys() string {
	switch {
	case fyne.CurrentDevice().IsMobile():
		return ""
	case b.FunctionKey != "" || b.ControlKey == "":
		return string(b.FunctionKey)
	case runtime.GOOS == "darwin":
		return "⌘" + string(b.ControlKey)
	}
	return "Ctrl+" + string(b.ControlKey)
}
