package widgets

import (
	"cmp"
	"image/color"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/ui/theme"
)

// Text sizes at scale 1.
const (
	CaptionSize = 12
	SmallSize   = 14
	BodySize    = 16
	LargeSize   = 20
	TitleSize   = 22
	DisplaySize = 28
)

// Style is the look of text. The zero value is body text in ink.
type Style struct {
	Size float32
	// Color overrides Muted. Wrapping text supports only the palette's Ink, Muted and Accent.
	Color           color.NRGBA
	Muted, Centered bool
}

// Common styles.
var (
	Body  = Style{}
	Note  = Style{Size: SmallSize, Muted: true}
	Large = Style{Size: LargeSize}
	Title = Style{Size: TitleSize}
)

func (s Style) getSize() float32 { return theme.ScaleText(cmp.Or(s.Size, BodySize)) }

func (s Style) getColor() color.NRGBA {
	if s.Muted {
		return cmp.Or(s.Color, theme.GetCurrent().Muted)
	}
	return cmp.Or(s.Color, theme.GetCurrent().Ink)
}

// MeasureText returns the size of one line at a text size that is already scaled.
func MeasureText(text string, size float32) fyne.Size {
	measured := fyne.MeasureText(text, size, theme.TextStyle)
	return fyne.NewSize(float32(math.Ceil(float64(measured.Width))), float32(math.Ceil(float64(measured.Height))))
}

// Label is one line of text. Where it does not fit, it shrinks a little and is then cut short.
type Label struct {
	widget.BaseWidget
	text  string
	style Style
	line  canvas.Text
}

// NewLabel returns a Label.
func NewLabel(text string, style Style) *Label {
	label := &Label{text: text, style: style}
	label.ExtendBaseWidget(label)
	return label
}

// NewHeading returns the small caption over a section.
func NewHeading(text string) *Label {
	return NewLabel(strings.ToUpper(text), Style{Size: CaptionSize + 1, Muted: true})
}

// SetText replaces the text and its style.
func (l *Label) SetText(text string, style Style) {
	if text != l.text || style != l.style {
		l.text, l.style = text, style
		l.Refresh()
	}
}

// MinSize implements fyne.Widget.
func (l *Label) MinSize() fyne.Size { return MeasureText(l.text, l.style.getSize()) }

// AccessibilityLabel implements fyne.Accessible.
func (l *Label) AccessibilityLabel() string { return l.text }

// AccessibilityRole implements fyne.Accessible.
func (*Label) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// IsTruncated reports whether the text is cut short.
func (l *Label) IsTruncated() bool { return l.line.Text != l.text }

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	return newRenderer(l, func(size fyne.Size) []Object {
		text, textSize := l.text, l.style.getSize()
		minSize := max(textSize*0.8, min(textSize, CaptionSize))
		for textSize-1 >= minSize && MeasureText(text, textSize).Width > size.Width {
			textSize--
		}
		if width := MeasureText(text, textSize).Width; width > size.Width {
			// A long text loses its proportional share first, so that few lengths are measured.
			textSize = l.style.getSize()
			runes := []rune(text)
			for count := min(int(float32(len(runes))*size.Width/width)+2, len(runes)-1); count >= 0; count-- {
				if text = string(runes[:count]) + "…"; MeasureText(text, textSize).Width <= size.Width {
					break
				}
			}
		}
		positionLine(&l.line, text, textSize, l.style.getColor(), fyne.Position{}, size, l.style.Centered)
		return []Object{&l.line}
	})
}

// positionLine sets line, and centers it vertically in the area at position.
func positionLine(line *canvas.Text, text string, textSize float32, ink color.NRGBA, position fyne.Position, area fyne.Size, isCentered bool) {
	line.Text, line.TextSize, line.TextStyle, line.Color = text, textSize, theme.TextStyle, ink
	measured := MeasureText(text, textSize)
	if isCentered {
		position.X += (area.Width - measured.Width) / 2
	}
	SetBounds(line, position.X, position.Y+(area.Height-measured.Height)/2, measured.Width, measured.Height)
}
