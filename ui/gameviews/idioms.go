package gameviews

import (
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/widgets"
)

// formatMeaning returns one meaning, which is Chinese if English is hidden.
func (c Context) formatMeaning(entry *dictionary.Entry) string {
	return c.GetEntryView().NewItem(entry).Detail
}

// newIdiomCard returns the summary of an idiom, which opens its entry. tag may be empty.
func (c Context) newIdiomCard(text, tag string) widgets.Object {
	content := c.GetEntryView().NewSummary(c.Session.DescribeIdiom(text))
	if tag != "" {
		content = widgets.NewStack(content, widgets.NewColumn(0, widgets.NewRow(0, widgets.NewSpacer(), widgets.NewTag(tag, true))))
	}
	button := widgets.NewCardButton(c.FormatWord(text), content, func() { c.Host.OpenEntry(text) })
	button.State = tag
	return button
}

// newPlayedIdioms returns a card for each idiom of a finished game.
func (c Context) newPlayedIdioms() widgets.Object {
	var cards []widgets.Object
	for _, idiom := range c.Session.Game.ListPlayedIdioms() {
		cards = append(cards, c.newIdiomCard(idiom.Text, c.FormatPlayedState(idiom)))
	}
	return widgets.NewColumn(8, cards...)
}
