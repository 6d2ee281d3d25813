package screens

import (
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/entryview"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

// GetEntryView returns a view whose links open entries.
func (s Services) GetEntryView() entryview.View {
	return entryview.New(s.Formatter, s.App, s.OpenEntry)
}

// OpenEntry opens an idiom's entry.
func (s Services) OpenEntry(text string) { s.Router.Open(navigation.Entry{Text: text}) }

// ListEntryCommands returns Speak and ToggleStar, where they apply to entry.
func (s Services) ListEntryCommands(audio Audio, entry *dictionary.Entry) map[navigation.Command]func() {
	commands := map[navigation.Command]func(){}
	if speak := audio.GetSpeech(entry); speak != nil {
		commands[navigation.Speak] = speak
	}
	// A guess imported from the web game may be in no dictionary of ours.
	if entry.Rank != 0 {
		commands[navigation.ToggleStar] = func() {
			s.App.ToggleStar(entry.Text)
			s.Router.Refresh()
		}
	}
	return commands
}

// NewEntryButtons returns the buttons of ListEntryCommands.
func (s Services) NewEntryButtons(audio Audio, entry *dictionary.Entry, emphasis widgets.Emphasis) widgets.Object {
	commands := s.ListEntryCommands(audio, entry)
	var buttons []widgets.Object
	if speak := commands[navigation.Speak]; speak != nil {
		buttons = append(buttons, widgets.NewIconButton(widgets.SpeakerIcon, s.Translate("entry.speak"), emphasis, speak))
	}
	if toggleStar := commands[navigation.ToggleStar]; toggleStar != nil {
		icon, label := widgets.StarIcon, s.Translate("entry.star")
		if s.App.IsStarred(entry.Text) {
			icon, label = widgets.FilledStarIcon, s.Translate("entry.starred")
		}
		buttons = append(buttons, widgets.NewIconButton(icon, label, emphasis, toggleStar))
	}
	return widgets.NewRow(6, buttons...)
}
