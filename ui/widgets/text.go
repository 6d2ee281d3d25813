package widgets

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/ui/theme"
)

// Text is wrapping text: Fyne's label without its padding, and with Chinese line breaking.
// Text that fits one line needs no such label, which keeps Fyne from scanning the system's fonts at launch.
type Text struct {
	widget.BaseWidget
	// Underlined is a part of Chinese text that is marked in the accent.
	Underlined string

	text  string
	style Style
	// copyLabel names the Copy menu item of selectable text, and is otherwise empty.
	copyLabel string
	height    float32
	line      canvas.Text
	wrapper   *wrappingLabel
	selector  Object
}

// NewText returns a Text, or nil if text is empty.
func NewText(text string, style Style) Object {
	if text == "" {
		return nil
	}
	return NewSelectableText(text, style, "")
}

// NewSelectableText returns a Text that can be selected with a mouse, and copied from a menu item named copyLabel.
func NewSelectableText(text string, style Style, copyLabel string) *Text {
	t := &Text{text: text, style: style, copyLabel: copyLabel}
	t.ExtendBaseWidget(t)
	return t
}

// MinSize implements fyne.Widget. The height is for the current width.
func (t *Text) MinSize() fyne.Size { return fyne.NewSize(0, t.height) }

// AccessibilityLabel implements fyne.Accessible.
func (t *Text) AccessibilityLabel() string { return t.text }

// AccessibilityRole implements fyne.Accessible.
func (*Text) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer { return newRenderer(t, t.draw) }

func (t *Text) draw(size fyne.Size) []Object {
	textSize := t.style.getSize()
	measured := MeasureText(t.text, textSize)
	if t.copyLabel == "" && t.Underlined == "" && measured.Width <= size.Width && !strings.Contains(t.text, "\n") {
		t.height = measured.Height
		positionLine(&t.line, t.text, textSize, t.style.getColor(), fyne.Position{}, fyne.NewSize(size.Width, t.height), t.style.Centered)
		return []Object{&t.line}
	}
	if t.wrapper == nil {
		t.wrapper = newWrappingLabel(t.text, t.style, t.copyLabel != "")
	}
	padding, width := fynetheme.InnerPadding(), size.Width
	var boxes []runeBox
	if isChineseParagraph(t.text) {
		width, boxes = fitChineseParagraph(t.text, textSize, width)
	}
	t.wrapper.Resize(fyne.NewSize(width+2*padding, 1))
	t.height = roundLength(t.wrapper.MinSize().Height - 2*padding)
	t.wrapper.Move(fyne.NewPos(-padding, -padding))
	if t.style.Centered {
		t.wrapper.Move(fyne.NewPos(roundLength((size.Width-width)/2)-padding, -padding))
	}
	objects := append(t.drawUnderlines(boxes, textSize), t.wrapper)
	if t.copyLabel != "" {
		if t.selector == nil {
			t.selector = newSelector(t)
		}
		t.selector.Resize(fyne.NewSize(size.Width, t.height))
		objects = append(objects, t.selector)
	}
	return objects
}

func (t *Text) drawUnderlines(boxes []runeBox, textSize float32) (underlines []Object) {
	before, _, found := strings.Cut(t.text, t.Underlined)
	if !found || boxes == nil {
		return nil
	}
	lineHeight := fyne.MeasureText("M", textSize, theme.TextStyle).Height
	for _, box := range boxes[utf8.RuneCountInString(before):][:utf8.RuneCountInString(t.Underlined)] {
		underline := NewBox(BoxStyle{Fill: theme.GetCurrent().Accent})
		SetBounds(underline, box.x, float32(box.lineIndex+1)*lineHeight-3, box.width, 2)
		underlines = append(underlines, underline)
	}
	return underlines
}
