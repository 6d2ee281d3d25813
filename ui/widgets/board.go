package widgets

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/ui/theme"
)

// TileGrid is rows of tiles that fit the area that they are given.
type TileGrid struct {
	// Container goes into a layout.
	Container *fyne.Container
	// Rows has a nil for each cell without a tile.
	Rows [][]*Tile

	// shakenRow is drawn shakeOffset to the side.
	shakenRow   int
	shakeOffset float32
}

// GridShape limits the size of a TileGrid's cells.
type GridShape struct {
	// MaxAspect is the greatest ratio of a cell's width to its height.
	MaxAspect float32
	// MaxCellHeight is at scale 1.
	MaxCellHeight float32
}

// NewTileGrid returns a grid of rows, which are of one length. In a column it takes the height that its width allows.
func NewTileGrid(shape GridShape, rows [][]*Tile) *TileGrid {
	grid := &TileGrid{Rows: rows}
	var children []Object
	for _, row := range rows {
		for _, tile := range row {
			if tile != nil {
				children = append(children, tile)
			}
		}
	}
	grid.Container = NewCustomLayout(func(size fyne.Size) float32 { return grid.arrange(shape, size) }, children...)
	return grid
}

func (g *TileGrid) arrange(shape GridShape, size fyne.Size) float32 {
	if len(g.Rows) == 0 {
		return 0
	}
	rowCount, columnCount := float32(len(g.Rows)), float32(len(g.Rows[0]))
	maxHeight := float32(int(min(size.Width/columnCount, theme.ScaleLength(shape.MaxCellHeight))))
	height := float32(int(min(maxHeight, size.Height/rowCount)))
	width := float32(int(min(height*shape.MaxAspect, size.Width/columnCount)))
	left, top := (size.Width-width*columnCount)/2, (size.Height-height*rowCount)/2
	for rowIndex, row := range g.Rows {
		x := left
		if rowIndex == g.shakenRow {
			x += g.shakeOffset
		}
		for columnIndex, tile := range row {
			if tile != nil && height > 0 {
				SetBounds(tile, x+float32(columnIndex)*width, top+float32(rowIndex)*height, width, height)
			}
		}
	}
	return maxHeight * rowCount
}

// NewTileRow returns one row of faces, each at most cellHeight high.
func NewTileRow(style TileStyle, cellHeight float32, faces []Face) *TileGrid {
	row := make([]*Tile, len(faces))
	for i, face := range faces {
		row[i] = NewTile(style, face)
	}
	return NewTileGrid(GridShape{MaxAspect: 1, MaxCellHeight: cellHeight}, [][]*Tile{row})
}
