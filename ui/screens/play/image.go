package play

import (
	"image"
	"image/png"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

func (g *Game) saveImage() {
	share := g.BuildShare(g.session)
	picture := g.renderShare(share)
	g.files.SaveFile("chengyu-wordle-"+share.ID+".png", func(file io.Writer, _ func(float64)) error { return png.Encode(file, picture) }, nil)
}

// renderShare draws a result as a picture. Like the text, it has colors and no characters.
func (g *Game) renderShare(share format.Share) image.Image {
	const width, pixelsPerUnit = 360, 2
	rows, columnCount := make([][]*widgets.Tile, len(share.Rows)), 0
	for rowIndex, marks := range share.Rows {
		for i, mark := range marks {
			if share.StartsGroup(i) {
				rows[rowIndex] = append(rows[rowIndex], nil)
			}
			var tile *widgets.Tile
			if mark != guess.Unknown {
				tile = widgets.NewTile(widgets.BoardTile, widgets.Face{Mark: mark})
			}
			rows[rowIndex] = append(rows[rowIndex], tile)
		}
		columnCount = max(columnCount, len(rows[rowIndex]))
	}
	for rowIndex, row := range rows {
		rows[rowIndex] = append(row, make([]*widgets.Tile, columnCount-len(row))...)
	}
	var level widgets.Object
	if share.Hard {
		level = widgets.NewLabel(g.FormatLevelName(guess.Hard), widgets.Style{Centered: true})
	}
	card := widgets.NewPadding(10, 10, widgets.NewCard(
		widgets.NewLabel(share.Title, widgets.Style{Size: widgets.LargeSize, Centered: true}), widgets.NewLabel(share.Score, widgets.Style{Size: 38, Centered: true}),
		level, widgets.NewTileGrid(widgets.GridShape{MaxAspect: 1, MaxCellHeight: 52}, rows).Container,
		widgets.NewText(share.Footer, widgets.Style{Centered: true}), widgets.NewLabel("#"+share.ID, widgets.Style{Muted: true, Centered: true})))
	size := fyne.NewSize(theme.ScaleLength(width), widgets.FitWidth(card, theme.ScaleLength(width)))
	canvas := software.NewCanvas()
	canvas.SetPadded(false)
	canvas.SetScale(pixelsPerUnit / theme.GetCurrent().Scale)
	canvas.SetContent(widgets.NewCentered(width, card))
	canvas.Resize(size)
	return canvas.Capture()
}
