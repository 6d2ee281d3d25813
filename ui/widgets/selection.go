package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/ui/theme"
)

// labelSelection is the object that Fyne's label selects text with.
type labelSelection interface {
	Object
	fyne.Focusable
	fyne.Draggable
	fyne.DoubleTappable
	desktop.Mouseable
}

// wrappingLabel is Fyne's label. Its selection stays hidden until it is used, since it
// would be a Tab stop that swallows Escape and every shortcut.
type wrappingLabel struct {
	widget.Label
	selection labelSelection
}

func newWrappingLabel(text string, style Style, isSelectable bool) *wrappingLabel {
	label := &wrappingLabel{}
	label.Text, label.Wrapping, label.TextStyle, label.Selectable = text, fyne.TextWrapWord, theme.TextStyle, isSelectable
	label.SizeName = theme.FormatSizeName(style.getSize())
	if style.Centered {
		label.Alignment = fyne.TextAlignCenter
	}
	switch current := theme.GetCurrent(); style.getColor() {
	case current.Muted:
		label.Importance = widget.LowImportance
	case current.Accent:
		label.Importance = widget.DangerImportance
	}
	label.ExtendBaseWidget(label)
	return label
}

// CreateRenderer implements fyne.Widget.
func (l *wrappingLabel) CreateRenderer() fyne.WidgetRenderer {
	labelRenderer := l.Label.CreateRenderer()
	if selection, ok := labelRenderer.Objects()[0].(labelSelection); ok {
		l.selection = selection
		selection.Hide()
	}
	return labelRenderer
}

func (t *Text) getSelectedText() string {
	if t.wrapper == nil || t.wrapper.selection == nil || !t.wrapper.selection.Visible() {
		return ""
	}
	return t.wrapper.SelectedText()
}

// GetSelectedText returns the text that is selected under root, or "".
func GetSelectedText(root Object) string {
	for node := range WalkTree(root) {
		if text, ok := node.Object.(*Text); ok && text.getSelectedText() != "" {
			return text.getSelectedText()
		}
	}
	return ""
}

// copyArea offers a Text's Copy menu on a right click or a long press.
type copyArea struct {
	widget.BaseWidget
	text *Text
}

func (a *copyArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (a *copyArea) TappedSecondary(event *fyne.PointEvent) {
	content := cmp.Or(a.text.getSelectedText(), a.text.text)
	showContextMenu(findCanvas(a), event.AbsolutePosition, MenuItem{a.text.copyLabel, func() { fyne.CurrentApp().Clipboard().SetContent(content) }})
}

// mouseSelector passes the mouse to a Text's selection, and keeps the keyboard's focus away from it.
type mouseSelector struct{ copyArea }

// newSelector returns the object that lies over text. On a touch screen a drag must scroll, so it only copies.
func newSelector(text *Text) Object {
	selector := &mouseSelector{copyArea{text: text}}
	if fyne.CurrentDevice().IsMobile() {
		selector.ExtendBaseWidget(&selector.copyArea)
		return &selector.copyArea
	}
	selector.ExtendBaseWidget(selector)
	return selector
}

func (s *mouseSelector) getSelection() labelSelection { return s.text.wrapper.selection }

// convertPoint returns point relative to the label, which is offset by its padding.
func convertPoint(point fyne.PointEvent) fyne.PointEvent {
	point.Position = point.Position.AddXY(fynetheme.InnerPadding(), fynetheme.InnerPadding())
	return point
}

func (s *mouseSelector) MouseDown(event *desktop.MouseEvent) {
	if event.Button != desktop.MouseButtonPrimary {
		return
	}
	for node := range WalkTree(GetTopLayer(findCanvas(s))) {
		if text, ok := node.Object.(*Text); ok && text.getSelectedText() != "" {
			text.wrapper.selection.Hide()
		}
	}
	s.getSelection().Show()
	s.text.wrapper.Refresh()
	s.getSelection().MouseDown(&desktop.MouseEvent{PointEvent: convertPoint(event.PointEvent), Button: event.Button})
	s.releaseFocus()
}

// releaseFocus takes the focus that the selection has claimed, and leaves it drawn as if it still had it.
func (s *mouseSelector) releaseFocus() {
	findCanvas(s).Unfocus()
	s.getSelection().FocusGained()
}

func (s *mouseSelector) MouseUp(event *desktop.MouseEvent) {
	s.getSelection().MouseUp(&desktop.MouseEvent{PointEvent: convertPoint(event.PointEvent), Button: event.Button})
	s.releaseFocus()
	if s.text.getSelectedText() == "" {
		s.getSelection().Hide()
	}
}

func (s *mouseSelector) Dragged(event *fyne.DragEvent) {
	s.getSelection().Dragged(&fyne.DragEvent{PointEvent: convertPoint(event.PointEvent), Dragged: event.Dragged})
	s.releaseFocus()
}

func (s *mouseSelector) DragEnd() { s.getSelection().DragEnd() }

func (*mouseSelector) Cursor() desktop.Cursor { return desktop.TextCursor }
