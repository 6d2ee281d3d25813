package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
)

// Emphasis is how much a button stands out.
type Emphasis uint8

// The emphases. A screen has one Primary button.
const (
	Plain Emphasis = iota
	Primary
	Quiet
	Danger
)

func (e Emphasis) getStyle() (box BoxStyle, ink color.NRGBA) {
	current, box := theme.GetCurrent(), GetPaperStyle()
	switch e {
	case Primary:
		return BoxStyle{Fill: current.Ink, Radius: box.Radius}, current.Ground
	case Quiet:
		return BoxStyle{Radius: box.Radius}, current.Muted
	case Danger:
		return BoxStyle{Fill: current.Accent, Radius: box.Radius}, current.Ground
	}
	return box, current.Ink
}

// Button is Fyne's button with any content. Enter activates it, and it leaves other keys to the window.
type Button struct {
	widget.Button
	// State is read out after the label, such as "selected".
	State string

	style   BoxStyle
	content Object
	// inset is the part of the touch target, above and below, that is not drawn.
	inset                float32
	isHovered, isFocused bool
	box, highlight       canvas.Rectangle
}

// NewContentButton returns a button that draws content on style, and is read out as label.
func NewContentButton(label string, style BoxStyle, content Object, onTapped func()) *Button {
	button := &Button{style: style, content: content}
	button.Text, button.OnTapped = label, onTapped
	button.ExtendBaseWidget(button)
	return button
}

// NewButton returns a button with a text.
func NewButton(text string, emphasis Emphasis, onTapped func()) *Button {
	style, ink := emphasis.getStyle()
	label := NewLabel(text, Style{Color: ink, Centered: true})
	// The padding is only preferred, so that a narrow button keeps its text.
	content := newContainer(func(_ []Object, size fyne.Size) fyne.Size {
		SetBounds(label, 4, 0, size.Width-8, size.Height)
		return label.MinSize()
	}, func([]Object) float32 { return label.MinSize().Width + theme.ScaleLength(32) }, []Object{label})
	return NewContentButton(text, style, content, onTapped)
}

// NewIconButton returns a button with an icon, which is read out as label.
func NewIconButton(icon Icon, label string, emphasis Emphasis, onTapped func()) *Button {
	style, ink := emphasis.getStyle()
	if icon == FilledStarIcon {
		ink = theme.GetCurrent().Accent
	}
	return NewContentButton(label, style, NewRow(0, NewSpacer(), NewIcon(icon, ink), NewSpacer()), onTapped)
}

// NewChip returns a small rounded button, in ink while it is selected.
func NewChip(text string, isSelected bool, onTapped func()) *Button {
	emphasis, state := Plain, ""
	if isSelected {
		emphasis, state = Primary, "✓"
	}
	style, ink := emphasis.getStyle()
	style.Radius = 16
	button := NewContentButton(text, style, NewPadding(13, 0, NewLabel(text, Style{Size: SmallSize + 1, Color: ink, Centered: true})), onTapped)
	button.State, button.inset = state, theme.ScaleLength(6)
	return button
}

// NewChoice returns a chip for each option, of which one is selected.
func NewChoice[T comparable](options []T, selected T, format func(T) string, onSelected func(T)) Object {
	var chips []Object
	for _, option := range options {
		chips = append(chips, NewChip(format(option), option == selected, func() { onSelected(option) }))
	}
	return NewFlow(6, chips...)
}

// NewCardButton returns a card that can be tapped.
func NewCardButton(label string, content Object, onTapped func()) *Button {
	style := GetPaperStyle()
	style.Radius = 14
	return NewContentButton(label, style, NewPadding(12, 10, content), onTapped)
}

// NewLinkRow returns a line of a menu, with an optional note under it and an optional text at its end.
func NewLinkRow(title, note, trailing string, onTapped func()) *Button {
	content := NewRow(8, Grow(NewColumn(0, NewText(title, Body), NewText(note, Note))), NewLabel(trailing, Note))
	return NewContentButton(title, BoxStyle{Radius: 10}, NewPadding(10, 6, content), onTapped)
}

// NewSwitch returns a setting that is on or off.
func NewSwitch(title, note string, isOn bool, onChanged func(bool)) *Button {
	current := theme.GetCurrent()
	fill, knob, state := current.Muted, NewFixedSize(18, 18, NewBox(BoxStyle{Fill: current.Surface, Radius: 9})), ""
	knobRow := NewRow(0, knob, NewSpacer())
	if isOn {
		fill, knobRow, state = current.Correct, NewRow(0, NewSpacer(), knob), "✓"
	}
	track := NewFixedSize(42, 24, NewStack(NewBox(BoxStyle{Fill: fill, Radius: 12}), NewPadding(3, 0, knobRow)))
	content := NewRow(12, Grow(NewColumn(0, NewText(title, Body), NewText(note, Note))), track)
	button := NewContentButton(title, BoxStyle{Radius: 10}, NewPadding(0, 4, content), func() { onChanged(!isOn) })
	button.State = state
	return button
}

// NewTab returns a section's button: icon over text, in the accent while it is current. badge may be empty.
func NewTab(icon Icon, text, badge string, isCurrent bool, onTapped func()) *Button {
	current := theme.GetCurrent()
	ink, state := current.Muted, badge
	if isCurrent {
		ink, state = current.Accent, JoinLabel(badge, "✓")
	}
	var count Object
	if badge != "" {
		count = NewStack(NewBox(BoxStyle{Fill: current.Accent, Radius: 8}), NewPadding(4, 0, NewLabel(badge, Style{Size: 11, Color: current.Ground})))
	}
	content := NewColumn(2, NewRow(0, NewSpacer(), NewIcon(icon, ink), Grow(NewRow(0, count))), NewLabel(text, Style{Size: 13 / current.TextScale, Color: ink, Centered: true}))
	button := NewContentButton(text, BoxStyle{Radius: 10}, NewPadding(1, 8, content), onTapped)
	button.State = state
	return button
}

// MinSize implements fyne.Widget.
func (b *Button) MinSize() fyne.Size {
	return b.content.MinSize().Max(fyne.NewSquareSize(theme.ScaleLength(MinTouchTargetSize)))
}

// CreateRenderer implements fyne.Widget. Fyne's renderer has bold text, for which it would parse the font again.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return newRenderer(b, func(size fyne.Size) []Object {
		b.style.applyTo(&b.box)
		b.content.Resize(size)
		SetBounds(&b.box, 0, b.inset, size.Width, size.Height-2*b.inset)
		objects := []Object{&b.box, b.content}
		if b.isHovered || b.isFocused {
			getHighlightStyle(b.style.Radius, b.isFocused).applyTo(&b.highlight)
			SetBounds(&b.highlight, 0, b.inset, size.Width, size.Height-2*b.inset)
			objects = append(objects, &b.highlight)
		}
		return objects
	})
}

// getHighlightStyle returns what is drawn over a control: a ring if it has the focus, and otherwise the tint of hovering.
func getHighlightStyle(radius float32, isFocused bool) BoxStyle {
	if isFocused {
		return BoxStyle{Stroke: theme.GetCurrent().Accent, StrokeWidth: theme.ScaleLength(2), Radius: radius}
	}
	return BoxStyle{Fill: palette.ApplyAlpha(theme.GetCurrent().Muted, 0x1c), Radius: radius}
}

// AccessibilityLabel implements fyne.Accessible.
func (b *Button) AccessibilityLabel() string { return JoinLabel(b.Text, b.State) }

// ListChildren implements Parent.
func (b *Button) ListChildren() []Object { return []Object{b.content} }

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.isHovered = true; b.Refresh() }

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() { b.isHovered = false; b.Refresh() }

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.isFocused = true
	b.Refresh()
	ScrollIntoView(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.isFocused = false; b.Refresh() }

// TypedKey implements fyne.Focusable. The window activates the focused button, so that a held key acts once.
func (b *Button) TypedKey(event *fyne.KeyEvent) { forwardKey(b, event) }

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(typed rune) { forwardRune(b, typed) }

// KeyDown implements desktop.Keyable.
func (b *Button) KeyDown(event *fyne.KeyEvent) { forwardKeyDown(b, event) }

// KeyUp implements desktop.Keyable.
func (b *Button) KeyUp(event *fyne.KeyEvent) { forwardKeyUp(b, event) }
