package present

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

const paneGap = 12

// pane is a child with its share of a split.
type pane struct {
	share  float32
	object widgets.Object
}

// newSplit divides its whole area among panes, in proportion to their shares. A pane without an object is skipped.
func newSplit(isVertical bool, panes ...pane) widgets.Object {
	var children []widgets.Object
	var shares []float32
	var totalShare float32
	for _, next := range panes {
		if next.object != nil {
			children, shares, totalShare = append(children, next.object), append(shares, next.share), totalShare+next.share
		}
	}
	return widgets.NewCustomLayout(func(size fyne.Size) float32 {
		gap, length, offset := theme.ScaleLength(paneGap), size.Width, float32(0)
		if isVertical {
			length = size.Height
		}
		for index, child := range children {
			extent := max(length-gap*float32(len(children)-1), 0) * shares[index] / totalShare
			if isVertical {
				widgets.SetBounds(child, 0, offset, size.Width, extent)
			} else {
				widgets.SetBounds(child, offset, 0, extent, size.Height)
			}
			offset += extent + gap
		}
		return 0
	}, children...)
}

// textSizes is few, since Fyne keeps a texture for each size of each text.
var textSizes = []float32{132, 104, 84, 68, 56, 48, 42, 37, 32, 28, 24, 20, 16, 13, 10, 7}

// newFitted shows newContent at the largest text size, up to maxSize, at which it fits, and centers it vertically.
func newFitted(maxSize float32, newContent func(textSize float32) widgets.Object) widgets.Object {
	holder := widgets.NewStack()
	var fittedSize fyne.Size
	return widgets.NewCustomLayout(func(size fyne.Size) float32 {
		if size == fittedSize || size.Width <= 0 || size.Height <= 0 {
			return 0
		}
		fittedSize = size
		var height float32
		for _, textSize := range textSizes {
			if textSize > maxSize {
				continue
			}
			widgets.ReplaceContent(holder, newContent(textSize))
			if height = widgets.FitWidth(holder, size.Width); height <= size.Height {
				break
			}
		}
		widgets.SetBounds(holder, 0, (size.Height-height)/2, size.Width, height)
		return 0
	}, holder)
}

// newFittedText returns centered text at the largest size, up to maxSize, at which it fits, or nil if text is empty.
func newFittedText(text string, maxSize float32, style widgets.Style) widgets.Object {
	if text == "" {
		return nil
	}
	return newFitted(maxSize, func(textSize float32) widgets.Object {
		style.Size, style.Centered = textSize, true
		return widgets.NewText(text, style)
	})
}

// newTileGrid returns faces in rows of columnCount, as large as its area allows. onTapped may be nil.
func newTileGrid(style widgets.TileStyle, faces []widgets.Face, columnCount int, onTapped func(index int)) widgets.Object {
	var rows [][]*widgets.Tile
	for index, face := range faces {
		if index%columnCount == 0 {
			rows = append(rows, make([]*widgets.Tile, columnCount))
		}
		tile := widgets.NewTile(style, face)
		if onTapped != nil {
			tile.OnTapped = func() { onTapped(index) }
		}
		rows[index/columnCount][index%columnCount] = tile
	}
	return widgets.NewTileGrid(widgets.GridShape{MaxAspect: 1.12, MaxCellHeight: 260}, rows).Container
}
