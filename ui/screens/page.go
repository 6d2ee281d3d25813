package screens

import (
	"errors"

	"fyne.io/fyne/v2"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/widgets"
)

// Widths at scale 1.
const (
	// PageWidth limits a single column.
	PageWidth = 680
	// WidePageWidth limits a page of two columns.
	WidePageWidth = 1080
	// ListPaneWidth is the list beside a detail.
	ListPaneWidth = 320
)

// NewTitleBar returns the bar at the top of a section's first screen.
func NewTitleBar(title string, actions ...widgets.Object) widgets.Object {
	return NewBar(widgets.NewPadding(10, 0, widgets.NewLabel(title, widgets.Title)), actions...)
}

// NewBackBar returns the bar at the top of any other screen.
func (s Services) NewBackBar(title string, actions ...widgets.Object) widgets.Object {
	return NewBar(widgets.NewRow(0, s.NewBackButton(), widgets.Grow(widgets.NewLabel(title, widgets.Large))), actions...)
}

// NewBackButton returns the arrow that goes back.
func (s Services) NewBackButton() widgets.Object {
	return widgets.NewIconButton(widgets.BackIcon, s.Translate("menu.back"), widgets.Quiet, s.Router.GoBack)
}

// NewBar returns a top bar with leading at its start and actions at its end.
func NewBar(leading widgets.Object, actions ...widgets.Object) widgets.Object {
	return widgets.NewFixedSize(0, 52, widgets.NewPadding(6, 0, widgets.NewRow(4, append([]widgets.Object{widgets.Grow(leading)}, actions...)...)))
}

// NewPage returns bar over a scrolling column of children that is at most maxWidth wide.
func NewPage(maxWidth float32, scroll *widgets.Scroll, bar widgets.Object, children ...widgets.Object) widgets.Object {
	body := widgets.NewCentered(maxWidth, widgets.NewPadding(14, 6, widgets.NewColumn(10, children...)))
	return widgets.NewColumn(0, widgets.NewCentered(maxWidth, bar), widgets.Grow(scroll.Wrap(body)))
}

// NewListPage returns bar and header over list, which takes the remaining height.
func NewListPage(bar, header, list widgets.Object) widgets.Object {
	return widgets.NewCentered(PageWidth, widgets.NewColumn(0, bar, widgets.NewPadding(14, 2, header), widgets.Grow(widgets.NewPadding(8, 0, list))))
}

// NewColumns puts two columns side by side where they fit, and otherwise one under the other.
func NewColumns(first, second []widgets.Object) widgets.Object {
	return widgets.NewGrid(2, 340, 12, widgets.NewColumn(10, first...), widgets.NewColumn(10, second...))
}

// NewEmptyState says what to do where there is nothing to show.
func NewEmptyState(text string) widgets.Object {
	return widgets.NewPadding(16, 28, widgets.NewText(text, widgets.Style{Muted: true, Centered: true}))
}

// NewGameChoice returns a chip for each game. Choosing one sets kind and refreshes.
func (s Services) NewGameChoice(kind *guess.Kind) widgets.Object {
	return widgets.NewChoice(games.ListKinds(), *kind, s.FormatGameName, func(selected guess.Kind) {
		*kind = selected
		s.Router.Refresh()
	})
}

// CopyText puts text on the clipboard, and shows message.
func (s Services) CopyText(text, message string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	s.ShowToast(message)
}

// ShareText offers text to other apps. Where the system has no share sheet, it copies text and shows copiedMessage.
func (s Services) ShareText(text, copiedMessage string) {
	if err := s.OpenShareSheet(text); errors.Is(err, errors.ErrUnsupported) {
		s.CopyText(text, copiedMessage)
	} else {
		s.ShowError(err)
	}
}

// FormatShareLabel returns the label of a button that calls ShareText: Share on a phone, or else the message copyKey.
func (s Services) FormatShareLabel(copyKey string) string {
	if fyne.CurrentDevice().IsMobile() {
		return s.Translate("result.share")
	}
	return s.Translate(copyKey)
}

// maxNoticeLineCount bounds a report, which can have a line for each row of a file.
const maxNoticeLineCount = 60

// NewLines returns a paragraph for each line, up to a limit.
func (s Services) NewLines(style widgets.Style, lines ...string) widgets.Object {
	var texts []widgets.Object
	for _, line := range lines[:min(len(lines), maxNoticeLineCount)] {
		texts = append(texts, widgets.NewText(line, style))
	}
	if omittedCount := len(lines) - maxNoticeLineCount; omittedCount > 0 {
		texts = append(texts, widgets.NewText(s.Translate("notice.more", "Number", omittedCount), widgets.Note))
	}
	return widgets.NewColumn(6, texts...)
}

// ShowNotice opens a dialog that has only an OK button.
func (s Services) ShowNotice(title string, lines ...string) {
	s.ShowDialog(Dialog{Title: title, Body: s.NewLines(widgets.Body, lines...), Actions: []Action{{s.Translate("notice.ok"), widgets.Primary, nil}}})
}

// ConfirmAction asks the question whose messages are key.title, key.ask and key.yes. args fill key.ask.
func (s Services) ConfirmAction(key string, emphasis widgets.Emphasis, run func(), args ...any) {
	s.ShowDialog(Dialog{
		Title: s.Translate(key + ".title"), Body: widgets.NewText(s.Translate(key+".ask", args...), widgets.Body),
		Actions: []Action{{s.Translate("notice.cancel"), widgets.Plain, nil}, {s.Translate(key + ".yes"), emphasis, run}},
	})
}
