package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/ui/theme"
)

// Field is Fyne's text entry, with a menu in our language. It leaves Enter, Escape, the vertical
// arrows and the window's shortcuts to the window. A screen keeps it across renders.
type Field struct {
	widget.Entry
	translate func(key string, args ...any) string
}

// NewField returns a one-line field whose placeholder is the message promptKey.
func NewField(promptKey string, translate func(key string, args ...any) string) *Field {
	field := &Field{translate: translate}
	field.PlaceHolder, field.Wrapping, field.TextStyle = translate(promptKey), fyne.TextWrap(fyne.TextTruncateClip), theme.TextStyle
	field.ExtendBaseWidget(field)
	return field
}

// ReplaceText sets the text, and puts the cursor after it.
func (f *Field) ReplaceText(text string) {
	f.SetText(text)
	// Unlike setting the cursor, the key also ends a selection.
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

// FocusAndType takes a rune that was typed while the field did not have the focus.
func (f *Field) FocusAndType(typed rune) {
	findWindowCanvas(f).Focus(f)
	f.TypedRune(typed)
}

// MinSize implements fyne.Widget.
func (f *Field) MinSize() fyne.Size {
	// Fyne measures a line in its plain font, which is lower than ours.
	height := MeasureText("M", Body.getSize()).Height + 2*fynetheme.InnerPadding()
	return f.Entry.MinSize().Max(fyne.NewSize(0, max(height, theme.ScaleLength(MinTouchTargetSize))))
}

// AccessibilityLabel implements fyne.Accessible.
func (f *Field) AccessibilityLabel() string { return JoinLabel(f.PlaceHolder, f.Text) }

// AccessibilityRole implements fyne.Accessible.
func (*Field) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// TappedSecondary implements fyne.SecondaryTappable. Fyne's own menu would be in the system's language.
func (f *Field) TappedSecondary(event *fyne.PointEvent) {
	canvas, clipboard := findWindowCanvas(f), fyne.CurrentApp().Clipboard()
	canvas.Focus(f)
	newItem := func(key string, shortcut fyne.Shortcut) MenuItem {
		return MenuItem{f.translate(key), func() { f.Entry.TypedShortcut(shortcut) }}
	}
	showContextMenu(canvas, event.AbsolutePosition,
		newItem("field.cut", &fyne.ShortcutCut{Clipboard: clipboard}), newItem("field.copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		newItem("open.paste", &fyne.ShortcutPaste{Clipboard: clipboard}), newItem("field.select-all", &fyne.ShortcutSelectAll{}))
}

// KeyDown implements desktop.Keyable.
func (f *Field) KeyDown(event *fyne.KeyEvent) {
	forwardKeyDown(f, event)
	f.Entry.KeyDown(event)
}

// KeyUp implements desktop.Keyable.
func (f *Field) KeyUp(event *fyne.KeyEvent) {
	forwardKeyUp(f, event)
	f.Entry.KeyUp(event)
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown,
		fyne.KeyF1, fyne.KeyF2, fyne.KeyF10, fyne.KeyF11, mobile.KeyBack:
		forwardKey(f, event)
	default:
		f.Entry.TypedKey(event)
	}
}

// TypedShortcut implements fyne.Shortcutable. With nothing selected, Copy is the window's.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	_, isCustom := shortcut.(*desktop.CustomShortcut)
	_, isCopy := shortcut.(*fyne.ShortcutCopy)
	f.Entry.TypedShortcut(shortcut)
	if isCustom || isCopy && f.SelectedText() == "" {
		forwardShortcut(f, shortcut)
	}
}
