package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
)

// tapArea is a rectangle that takes the taps over it.
type tapArea struct {
	widget.BaseWidget
	box      *canvas.Rectangle
	onTapped func()
}

func newTapArea(style BoxStyle, onTapped func()) *tapArea {
	area := &tapArea{box: NewBox(style), onTapped: onTapped}
	area.ExtendBaseWidget(area)
	return area
}

func (a *tapArea) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(a.box) }
func (a *tapArea) Tapped(*fyne.PointEvent)             { a.onTapped() }

func newSheet(content Object) Object {
	style := GetPaperStyle()
	style.Fill, style.Radius = theme.GetCurrent().Ground, 16
	return NewStack(newTapArea(style, func() {}), content)
}

// NewDialog returns a layer for a canvas's overlays: title, body and buttons on a sheet over a shade.
// The body scrolls if it must. A tap outside the sheet calls onDismissed,
// as does the button in the corner, which is there if closeLabel is not empty.
func NewDialog(title, closeLabel string, body Object, buttons []Object, onDismissed func()) Object {
	var bar, closeButton Object
	if closeLabel != "" {
		closeButton = NewIconButton(CloseIcon, closeLabel, Quiet, onDismissed)
	}
	if len(buttons) > 0 {
		bar = NewGrid(len(buttons), 110, 8, buttons...)
	}
	heading := NewRow(0, Grow(NewText(title, Title)), closeButton)
	frame := NewPadding(18, 16, NewColumn(12, heading, Grow(new(Scroll).Wrap(body)), bar))
	shade, sheet := newTapArea(BoxStyle{Fill: palette.Shade}, onDismissed), newSheet(frame)
	return NewCustomLayout(func(size fyne.Size) float32 {
		margin := theme.ScaleLength(10)
		width := min(size.Width-2*margin, theme.ScaleLength(480))
		height := FitWidth(sheet, width)
		height = min(height+FitWidth(body, width-2*theme.ScaleLength(18)), size.Height-2*margin)
		// A phone's overlay starts inside the safe area, and its shade must cover the rest.
		SetBounds(shade, -size.Width, -size.Height, 3*size.Width, 3*size.Height)
		SetBounds(sheet, (size.Width-width)/2, (size.Height-height)/2, width, height)
		return 0
	}, shade, sheet)
}

// ShowOverlay puts layer over the window's content.
func ShowOverlay(canvas fyne.Canvas, layer Object) {
	position, size := canvas.InteractiveArea()
	layer.Move(position)
	layer.Resize(size)
	canvas.Overlays().Add(layer)
}

// MenuItem is a line of a context menu.
type MenuItem struct {
	Text     string
	OnTapped func()
}

// showContextMenu opens a menu at position. The widget beneath keeps its focus and its selection.
func showContextMenu(canvas fyne.Canvas, position fyne.Position, items ...MenuItem) {
	var layer Object
	dismiss := func() { canvas.Overlays().Remove(layer) }
	var rows []Object
	for _, item := range items {
		rows = append(rows, NewLinkRow(item.Text, "", "", func() { dismiss(); item.OnTapped() }))
	}
	outside, sheet := newTapArea(BoxStyle{}, dismiss), newSheet(NewPadding(4, 4, NewColumn(0, rows...)))
	layer = NewCustomLayout(func(size fyne.Size) float32 {
		width := theme.ScaleLength(160)
		height := FitWidth(sheet, width)
		outside.Resize(size)
		SetBounds(sheet, min(position.X, size.Width-width), min(position.Y, size.Height-height), width, height)
		return 0
	}, outside, sheet)
	ShowOverlay(canvas, layer)
}

// NewToast returns a short message in ink, as wide as its text needs.
func NewToast(text string) Object {
	current := theme.GetCurrent()
	style := BoxStyle{Fill: current.Surface, Stroke: current.Ink, StrokeWidth: 1.5, Radius: 12}
	bubble := NewStack(NewBox(style), NewPadding(14, 9, NewText(text, Style{Centered: true})))
	return NewCustomLayout(func(size fyne.Size) float32 {
		width := min(MeasureText(text, Body.getSize()).Width+theme.ScaleLength(30), size.Width-theme.ScaleLength(16), theme.ScaleLength(560))
		height := FitWidth(bubble, width)
		SetBounds(bubble, (size.Width-width)/2, 0, width, height)
		return height
	}, bubble)
}
