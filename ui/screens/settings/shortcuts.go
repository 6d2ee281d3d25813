package settings

import (
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// plainKeys is the keys that are no command's, with the message that explains each.
var plainKeys = [][2]string{
	{"A–Z", "shortcuts.letters"}, {"← →", "shortcuts.arrows"}, {"Shift+← →", "shortcuts.cursor"}, {"Space", "shortcuts.space"},
	{"Enter", "shortcuts.enter"}, {"Backspace", "shortcuts.backspace"}, {"Esc", "shortcuts.escape"}, {"Tab", "shortcuts.tab"},
	{"1–9", "shortcuts.digits"},
}

// ShowShortcuts opens the list of keys.
func ShowShortcuts(services screens.Services) {
	var rows []widgets.Object
	addRow := func(keys, messageKey string) {
		if keys != "" {
			rows = append(rows, widgets.NewRow(8, widgets.NewFixedSize(100, 0, widgets.NewLabel(keys, widgets.Note)),
				widgets.Grow(widgets.NewText(services.Translate(messageKey), widgets.Style{Size: widgets.BodySize - 1}))))
		}
	}
	for _, key := range plainKeys {
		addRow(key[0], key[1])
	}
	for _, binding := range navigation.Bindings {
		addRow(binding.FormatKeys(), string(binding.Command))
	}
	services.ShowDialog(screens.Dialog{
		Title: services.Translate("shortcuts.title"), Body: widgets.NewColumn(4, rows...),
		Actions: []screens.Action{{Text: services.Translate("notice.ok"), Emphasis: widgets.Primary}},
	})
}
