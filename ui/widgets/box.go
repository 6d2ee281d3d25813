package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/ui/theme"
)

// BoxStyle is the look of a rectangle. Radius is at scale 1.
type BoxStyle struct {
	Fill, Stroke        color.NRGBA
	StrokeWidth, Radius float32
}

// GetPaperStyle returns the style of cards and of buttons that are not primary.
func GetPaperStyle() BoxStyle {
	current := theme.GetCurrent()
	return BoxStyle{Fill: current.Surface, Stroke: current.Line, StrokeWidth: 1, Radius: 10}
}

func (s BoxStyle) applyTo(box *canvas.Rectangle) {
	box.FillColor, box.StrokeColor, box.StrokeWidth, box.CornerRadius = s.Fill, s.Stroke, s.StrokeWidth*float32(int(theme.GetCurrent().Scale)), theme.ScaleLength(s.Radius)
	// Fyne skips an invisible rectangle only if its color is this very value.
	if s.Fill.A == 0 {
		box.FillColor = color.Transparent
	}
}

// NewBox returns a rectangle.
func NewBox(style BoxStyle) *canvas.Rectangle {
	box := &canvas.Rectangle{}
	style.applyTo(box)
	return box
}

// NewDivider returns a horizontal line.
func NewDivider() Object { return NewBox(BoxStyle{Fill: theme.GetCurrent().Line}) }

// NewSpacer returns empty space that grows.
func NewSpacer() Object { return Grow(nil) }

// NewCard puts a column of children on paper.
func NewCard(children ...Object) *fyne.Container {
	style := GetPaperStyle()
	style.Radius = 14
	return NewStack(NewBox(style), NewPadding(14, 12, NewColumn(6, children...)))
}

// NewStamp returns a red seal that holds one character.
func NewStamp(char string) Object {
	current := theme.GetCurrent()
	seal := &canvas.RegularPolygon{Sides: 4, Angle: 38, FillColor: current.Accent, CornerRadius: theme.ScaleLength(6)}
	return NewFixedSize(44, 44, NewStack(NewPadding(-7, -7, seal), NewLabel(char, Style{Size: 28, Color: current.Ground, Centered: true})))
}

// NewBadge returns one character in an outlined square, as a game's icon.
func NewBadge(char string) Object {
	accent := theme.GetCurrent().Accent
	return NewFixedSize(38, 38, NewStack(NewBox(BoxStyle{Stroke: accent, StrokeWidth: 1.5, Radius: 8}), NewLabel(char, Style{Size: 23, Color: accent, Centered: true})))
}

// NewTag returns a short text in an outline. It is not a control.
func NewTag(text string, isAccented bool) Object {
	current := theme.GetCurrent()
	outline, ink := current.Line, current.Ink
	if isAccented {
		outline, ink = current.Accent, current.Accent
	}
	return NewPadding(0, 2, NewStack(NewBox(BoxStyle{Stroke: outline, StrokeWidth: 1, Radius: 13}), NewPadding(10, 3, NewLabel(text, Style{Size: SmallSize, Color: ink}))))
}
