package widgets

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/theme/palette"
)

// rect is an area of a tile.
type rect struct{ x, y, width, height float32 }

// tilePainter turns a Tile into canvas objects.
type tilePainter struct{ objects []Object }

func (p *tilePainter) paintTile(tile *Tile, size fyne.Size) []Object {
	p.objects = nil
	// The gap between tiles is part of the tile, so that no tap falls between two.
	gap := roundLength(min(max(min(size.Width, size.Height)*0.04, 1), theme.ScaleLength(3)))
	area, face := rect{gap, gap, size.Width - 2*gap, size.Height - 2*gap}, tile.face
	if tile.flip < 0.5 {
		face.Mark, face.Parts = guess.Unknown, nil
	}
	style, ink := selectTileStyle(tile.style, face)
	style.Radius = min(8, area.height/6)
	// Text cannot be squashed, so it is hidden while the tile is edge on.
	if openness := float32(math.Abs(math.Cos(math.Pi * float64(tile.flip)))); openness < 0.85 {
		p.addBox(rect{area.x, area.y + area.height*(1-openness)/2, area.width, max(area.height*openness, 4)}, style)
		return p.objects
	}
	if face.Parts != nil {
		p.paintParts(area, face)
		return p.objects
	}
	p.addBox(area, style)
	switch current := theme.GetCurrent(); {
	case face.Text == "" && tile.style == RuledTile:
		arm, faint := min(area.width, area.height)*0.7, BoxStyle{Fill: palette.ApplyAlpha(current.Line, 0xa0)}
		p.addBox(rect{(size.Width - arm) / 2, size.Height / 2, arm, 1}, faint)
		p.addBox(rect{size.Width / 2, (size.Height - arm) / 2, 1, arm}, faint)
	case face.Mark == guess.Absent && tile.style == KeyTile:
		inset := min(area.width, area.height) * 0.14
		p.objects = append(p.objects, &canvas.Line{
			Position1: fyne.NewPos(area.x+inset, area.y+area.height-inset), Position2: fyne.NewPos(area.x+area.width-inset, area.y+inset),
			StrokeColor: palette.ApplyAlpha(current.Muted, 0x90), StrokeWidth: 1.5,
		})
	}
	if face.ClueNumber > 0 {
		numberSize := max(area.height*0.2, 9)
		p.addText(rect{area.x + 1, area.y + 1, numberSize * 1.2, numberSize * 1.1}, strconv.Itoa(face.ClueNumber), numberSize, palette.ApplyAlpha(ink, 0xc0))
	}
	p.paintLettering(area, face, ink)
	return p.objects
}

func selectTileStyle(tileStyle TileStyle, face Face) (BoxStyle, color.NRGBA) {
	current := theme.GetCurrent()
	fill, ink := current.GetMarkColors(face.Mark)
	style := BoxStyle{Fill: fill}
	switch {
	case face.Mark == guess.Absent && tileStyle == KeyTile:
		style, ink = BoxStyle{}, palette.ApplyAlpha(current.Muted, 0x90)
	case face.Mark != guess.Unknown:
	case face.IsVacant:
		style = BoxStyle{Stroke: palette.ApplyAlpha(current.Line, 0x90), StrokeWidth: 1}
	case face.IsTinted:
		style = BoxStyle{Fill: palette.ApplyAlpha(current.Present, 0x2c), Stroke: palette.ApplyAlpha(current.Present, 0xa0), StrokeWidth: 1}
	case tileStyle >= PaperTile:
		style = GetPaperStyle()
	case face.Text == "":
		style = BoxStyle{Fill: current.Blank, Stroke: current.Line, StrokeWidth: 1}
	default:
		style.Stroke, style.StrokeWidth = current.Ink, 2
	}
	if face.IsTentative && face.Mark == guess.Unknown {
		ink = current.Muted
	}
	if face.IsHighlighted {
		style.Stroke, style.StrokeWidth = current.Accent, 2
	}
	return style, ink
}

// paintLettering draws the character with its reading above.
func (p *tilePainter) paintLettering(area rect, face Face, ink color.NRGBA) {
	p.addShape(area, face.Mark, ink)
	size := min(area.width, area.height) * 0.6
	if face.Reading != "" && area.height >= 34 {
		readingSize := min(max(area.height*0.2, theme.ScaleLength(13))*theme.GetCurrent().TextScale, area.height*0.31)
		lines := []string{face.Reading}
		// Readings too long for one line are stacked, at the character's expense.
		if first, rest, hasSeveral := strings.Cut(face.Reading, "/"); hasSeveral && MeasureText(face.Reading, 10).Width > area.width-2 {
			lines, readingSize = []string{first, rest}, min(readingSize, 10)
		}
		area.y, area.height = area.y+area.height*0.055, area.height*0.925
		for _, line := range lines {
			p.addText(rect{area.x + 1, area.y, area.width - 2, readingSize * 1.15}, line, readingSize, ink)
			area.y, area.height = area.y+readingSize*1.1, area.height-readingSize*1.1
		}
		size = min(area.height*0.74+4, area.width*0.64)
	}
	p.addText(rect{area.x + 2, area.y, area.width - 4, area.height}, face.Text, size, ink)
}

// paintParts draws the character with the parts of its syllable beside it, each as wide as its text needs.
func (p *tilePainter) paintParts(area rect, face Face) {
	const measuringSize, padding = 20, 7
	current := theme.GetCurrent()
	p.addBox(area, BoxStyle{Fill: current.Surface, Stroke: current.Line, StrokeWidth: 1, Radius: 5})
	character := rect{area.x, area.y, min(area.height, area.width*0.34), area.height}
	ink := current.Ink
	// Nearly every character is absent, and grey would drown the parts.
	if face.Mark > guess.Absent {
		var fill color.NRGBA
		fill, ink = current.GetMarkColors(face.Mark)
		p.addBox(character, BoxStyle{Fill: fill, Radius: 5})
	}
	p.addText(character, face.Text, min(character.width*0.86, character.height*0.72), ink)
	p.addShape(character, face.Mark, ink)
	var totalWidth float32
	for _, part := range face.Parts {
		totalWidth += MeasureText(part.Text, measuringSize).Width + padding
	}
	x, ratio := area.x+character.width+1, (area.width-character.width-3)/totalWidth
	for _, part := range face.Parts {
		cell := rect{x, area.y + 3, (MeasureText(part.Text, measuringSize).Width+padding)*ratio - 1, area.height - 6}
		fill, ink := current.GetMarkColors(part.Mark)
		p.addBox(cell, BoxStyle{Fill: fill, Radius: 3})
		p.addText(cell, part.Text, min(cell.height*0.6, measuringSize*ratio*1.1), ink)
		p.addShape(cell, part.Mark, ink)
		x += cell.width + 1
	}
}

// addShape marks a color in colour-blind mode: a dot for Correct, a triangle for Present.
func (p *tilePainter) addShape(area rect, mark guess.Mark, ink color.NRGBA) {
	if !theme.GetCurrent().Shapes || mark < guess.Present {
		return
	}
	side := max(area.height*0.15, 6)
	var shape Object = &canvas.Circle{FillColor: ink}
	if mark == guess.Present {
		shape, side = &canvas.RegularPolygon{Sides: 3, FillColor: ink}, side*1.3
	}
	SetBounds(shape, area.x+area.width-side-2, area.y+area.height-side-1, side, side)
	p.objects = append(p.objects, shape)
}

func (p *tilePainter) addBox(area rect, style BoxStyle) {
	box := NewBox(style)
	SetBounds(box, area.x, area.y, area.width, area.height)
	p.objects = append(p.objects, box)
}

// addText centers text in area, at the largest step of size that fits its width.
func (p *tilePainter) addText(area rect, text string, size float32, ink color.NRGBA) {
	if text == "" {
		return
	}
	if width := MeasureText(text, stepTextSize(size)).Width; width > area.width {
		size = stepTextSize(size) * area.width / width
	}
	line := &canvas.Text{}
	positionLine(line, text, stepTextSize(size), ink, fyne.NewPos(area.x, area.y), fyne.NewSize(area.width, area.height), true)
	p.objects = append(p.objects, line)
}

// stepTextSize rounds size down to one of few sizes, since Fyne keeps a texture for each.
func stepTextSize(size float32) float32 {
	step := 1 + int(size)/16
	return float32(max(int(size)/step*step, 6))
}
