package dictionary

import (
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Entry is the screen of one idiom.
type Entry struct {
	screens.Services
	audio  screens.Audio
	entry  *dictionary.Entry
	scroll widgets.Scroll
}

// NewEntry returns the screen of the idiom spelt text.
func NewEntry(services screens.Services, audio screens.Audio, text string) *Entry {
	return &Entry{Services: services, audio: audio, entry: services.App.DescribeIdiom(text)}
}

// Render implements navigation.Screen.
func (e *Entry) Render(navigation.Viewport) widgets.Object {
	entries := e.GetEntryView()
	return screens.NewPage(screens.PageWidth, &e.scroll, e.NewBackBar("", e.NewEntryButtons(e.audio, e.entry, widgets.Quiet), e.newStudyButton(widgets.Quiet)),
		entries.NewHeadword(e.entry, 88), entries.NewBody(e.entry), e.newFooter())
}

// newPane returns the entry as the detail beside a list.
func (e *Entry) newPane() widgets.Object {
	entries := e.GetEntryView()
	heading := widgets.NewRow(8, widgets.Grow(entries.NewHeadword(e.entry, 92)), e.NewEntryButtons(e.audio, e.entry, widgets.Plain), e.newStudyButton(widgets.Plain))
	return e.scroll.Wrap(widgets.NewCentered(820, widgets.NewPadding(20, 12, widgets.NewColumn(10, heading, entries.NewBody(e.entry), e.newFooter()))))
}

// newStudyButton returns the button that starts a round of this idiom, or nil if it has no meaning to learn.
func (e *Entry) newStudyButton(emphasis widgets.Emphasis) widgets.Object {
	if !e.entry.HasMeaning() {
		return nil
	}
	return widgets.NewButton(e.Translate("study.start"), emphasis, func() { e.Router.Open(navigation.Study{Idioms: []string{e.entry.Text}}) })
}

// ListCommands implements navigation.CommandHandler.
func (e *Entry) ListCommands() map[navigation.Command]func() {
	commands := e.ListEntryCommands(e.audio, e.entry)
	commands[navigation.Copy] = e.copyEntry
	return commands
}

func (e *Entry) copyEntry() {
	details := e.entry.GetDetails()
	lines := []string{
		e.FormatWord(e.entry.Text) + " " + e.FormatReading(e.entry), e.FormatProse(details.Meaning.Chinese), details.Meaning.English,
		e.FormatProse(details.Example.Chinese), details.Example.English,
	}
	e.CopyText(strings.TrimSpace(strings.Join(lines, "\n")), e.Translate("entry.copied"))
}

// newFooter returns the spellings and rank, the player's games with the idiom, and links.
func (e *Entry) newFooter() widgets.Object {
	facts := []string{e.FormatRank(e.entry)}
	if e.entry.Text != e.entry.Traditional {
		facts = append(facts, e.Translate("entry.scripts", "Simplified", e.entry.Text, "Traditional", e.entry.Traditional))
	}
	if e.entry.Standard != "" {
		facts = append(facts, e.Translate("entry.variant", "Idiom", e.FormatWord(e.entry.Standard)))
	}
	chips := []widgets.Object{widgets.NewChip(e.Translate("field.copy"), false, e.copyEntry)}
	// A rare idiom can lose its ID to a commoner one.
	id := dictionary.FormatID(e.entry.Text)
	if opened, _ := (dictionary.IDs{}).ParseID(id); opened == e.entry.Text {
		chips = append(chips, widgets.NewChip(e.Translate("entry.copy-id"), false, func() { e.CopyText(id, e.Translate("entry.id-copied", "ID", id)) }))
	}
	for _, link := range e.ListLinks(e.entry.Text) {
		chips = append(chips, widgets.NewChip(link.Name+" ↗", false, func() {
			if fyne.CurrentApp().OpenURL(link.URL) != nil {
				e.CopyText(link.URL.String(), e.Translate("link.copied"))
			}
		}))
	}
	var provenance widgets.Object
	if e.entry.HasMeaning() {
		provenance = widgets.NewText(e.Translate("entry.provenance"), widgets.Style{Size: widgets.CaptionSize, Muted: true})
	}
	return widgets.NewColumn(6, widgets.NewDivider(), e.NewLines(widgets.Note, facts...), widgets.NewFlow(6, chips...), e.newGames(), provenance)
}

func (e *Entry) newGames() widgets.Object {
	const maxGameCount = 5
	records := e.App.ListGamesWithAnswer(e.entry.Text)
	if len(records) == 0 {
		return nil
	}
	rows := []widgets.Object{widgets.NewHeading(e.Translate("entry.history"))}
	for _, record := range records[:min(len(records), maxGameCount)] {
		rows = append(rows, widgets.NewLinkRow(e.FormatGameName(record.Key.Kind)+" · "+e.FormatPuzzleTitle(record), e.FormatResult(record), "›", func() {
			e.Router.Open(navigation.Game{Session: e.App.ReopenGame(*record)})
		}))
	}
	return widgets.NewColumn(0, rows...)
}
