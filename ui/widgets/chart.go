package widgets

import (
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
)

// graphic is a drawing with a label for screen readers.
type graphic struct {
	widget.BaseWidget
	label   string
	content Object
}

func newGraphic(label string, content Object) Object {
	g := &graphic{label: label, content: content}
	g.ExtendBaseWidget(g)
	return g
}

func (g *graphic) CreateRenderer() fyne.WidgetRenderer  { return widget.NewSimpleRenderer(g.content) }
func (g *graphic) AccessibilityLabel() string           { return g.label }
func (*graphic) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Segment is a part of a meter. Share is from 0 to 1.
type Segment struct {
	Share float32
	Color color.NRGBA
}

// NewMeter returns a thin bar that segments fill from the left.
func NewMeter(segments ...Segment) Object {
	track := NewBox(BoxStyle{Fill: theme.GetCurrent().Line, Radius: 3})
	children := []Object{track}
	// A rectangle of zero size still paints its antialiased edge.
	segments = slices.DeleteFunc(slices.Clone(segments), func(segment Segment) bool { return segment.Share <= 0 })
	for _, segment := range segments {
		children = append(children, NewBox(BoxStyle{Fill: segment.Color, Radius: 3}))
	}
	return NewCustomLayout(func(size fyne.Size) float32 {
		height, x := theme.ScaleLength(6), float32(0)
		SetBounds(track, 0, 0, size.Width, height)
		for i, segment := range segments {
			width := min(segment.Share*size.Width, size.Width-x)
			SetBounds(children[i+1], x, 0, width, min(height, width*height))
			x += width
		}
		return height
	}, children...)
}

// NewProgress returns a title, a count and a green meter of done out of total.
func NewProgress(title string, done, total int) Object {
	return NewColumn(4, NewRow(8, Grow(NewLabel(title, Body)), NewLabel(strconv.Itoa(done)+" / "+strconv.Itoa(total), Note)),
		NewMeter(Segment{float32(done) / float32(max(total, 1)), theme.GetCurrent().Correct}))
}

// NewFigure returns a large number over its caption, on a card.
func NewFigure(value, caption string, valueSize float32) Object {
	return NewStack(NewBox(GetPaperStyle()), NewPadding(4, 10, NewColumn(0,
		NewLabel(value, Style{Size: valueSize, Centered: true}), NewLabel(caption, Style{Size: SmallSize, Muted: true, Centered: true}))))
}

// NewBarChart returns a horizontal bar for each value. The longest are green.
func NewBarChart(labels []string, values []int) Object {
	current, maxValue, labelWidth := theme.GetCurrent(), 1, float32(0)
	for i, value := range values {
		maxValue, labelWidth = max(maxValue, value), max(labelWidth, MeasureText(labels[i], Note.getSize()).Width)
	}
	var rows []Object
	for i, value := range values {
		style := BoxStyle{Fill: palette.ApplyAlpha(current.Muted, 0x60), Radius: 4}
		if value == maxValue {
			style.Fill = current.Correct
		}
		label, bar, count := NewLabel(labels[i], Note), NewBox(style), NewLabel(strconv.Itoa(value), Note)
		rows = append(rows, newGraphic(labels[i]+": "+strconv.Itoa(value), NewCustomLayout(func(size fyne.Size) float32 {
			height, gap := theme.ScaleText(22), theme.ScaleLength(8)
			width := max((size.Width-labelWidth-2*gap-MeasureText(strconv.Itoa(maxValue), Note.getSize()).Width)*float32(value)/float32(maxValue), 3)
			SetBounds(label, 0, 0, labelWidth, height)
			SetBounds(bar, labelWidth+gap, height*0.15, width, height*0.7)
			SetBounds(count, labelWidth+2*gap+width, 0, count.MinSize().Width, height)
			return height
		}, label, bar, count)))
	}
	return NewColumn(0, rows...)
}

// NewHeatmap returns a column of seven cells for each week of counts, which start on a week's first day.
func NewHeatmap(label string, counts []int) Object {
	const weekLength, fullCount = 7, 4
	current := theme.GetCurrent()
	cells := make([]Object, len(counts))
	for i, count := range counts {
		fill := palette.ApplyAlpha(current.Line, 0xb0)
		if count > 0 {
			fill = palette.ApplyAlpha(current.Correct, uint8(0x7f+0x80*min(count, fullCount)/fullCount))
		}
		cells[i] = NewBox(BoxStyle{Fill: fill, Radius: 3})
	}
	return newGraphic(label, NewCustomLayout(func(size fyne.Size) float32 {
		gap := theme.ScaleLength(3)
		pitch := (size.Width + gap) / float32(max((len(counts)+weekLength-1)/weekLength, 1))
		rowPitch := float32(int(min(pitch, theme.ScaleLength(22))))
		for i, cell := range cells {
			SetBounds(cell, float32(i/weekLength)*pitch, float32(i%weekLength)*rowPitch, pitch-gap, rowPitch-gap)
		}
		return weekLength*rowPitch - gap
	}, cells...))
}

// NewLegend returns a swatch of a mark's color before what it means.
func NewLegend(mark guess.Mark, text string) Object {
	return NewRow(6, NewFixedSize(22, 22, NewTile(PaperTile, Face{Mark: mark})), Grow(NewText(text, Style{Size: SmallSize})))
}
