// Package widgets is Fyne's widgets under our theme, extended where they fall short, and the
// few that are ours: tiles, keys, readings over characters, and charts. Widgets take data and
// expose callbacks. Lengths that constructors take are at scale 1, and nil children are skipped.
package widgets

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/ui/theme"
)

// MinTouchTargetSize is the least side of anything that can be tapped.
const MinTouchTargetSize = 44

// Object abbreviates the type of every child.
type Object = fyne.CanvasObject

// layoutFunc positions children within size, and returns the size that they need at that width.
type layoutFunc func(children []Object, size fyne.Size) fyne.Size

// funcLayout is a fyne.Layout whose height depends on its width.
type funcLayout struct {
	arrange layoutFunc
	// getWidth returns the preferred width.
	getWidth func(children []Object) float32
	height   float32
	grows    bool
}

func (l *funcLayout) Layout(children []Object, size fyne.Size) {
	if size.Width > 0 {
		l.height = l.arrange(children, size).Height
	}
}

func (l *funcLayout) MinSize(children []Object) fyne.Size {
	return fyne.NewSize(l.getWidth(children), l.height)
}

func newContainer(arrange layoutFunc, getWidth func([]Object) float32, children []Object) *fyne.Container {
	children = slices.DeleteFunc(slices.Clone(children), func(child Object) bool { return child == nil })
	return &fyne.Container{Layout: &funcLayout{arrange: arrange, getWidth: getWidth}, Objects: children}
}

// NewCustomLayout returns a container whose children are positioned by arrange, which returns the height that they need.
func NewCustomLayout(arrange func(size fyne.Size) float32, children ...Object) *fyne.Container {
	return newContainer(func(_ []Object, size fyne.Size) fyne.Size { return fyne.NewSize(0, arrange(size)) },
		func([]Object) float32 { return 0 }, children)
}

// FitWidth resizes object to width and to the height that it needs there, and returns that height.
func FitWidth(object Object, width float32) float32 {
	object.Resize(fyne.NewSize(max(width, 1), object.Size().Height))
	height := object.MinSize().Height
	object.Resize(fyne.NewSize(max(width, 1), height))
	return height
}

// SetBounds moves and resizes object, on whole units so that lines stay sharp.
func SetBounds(object Object, x, y, width, height float32) {
	object.Move(fyne.NewPos(roundLength(x), roundLength(y)))
	object.Resize(fyne.NewSize(max(roundLength(width), 1), max(roundLength(height), 0)))
}

func roundLength(length float32) float32 { return float32(math.Round(float64(length))) }

func getMaxWidth(children []Object) (width float32) {
	for _, child := range children {
		width = max(width, child.MinSize().Width)
	}
	return width
}

func newWidthSum(gap float32) func([]Object) float32 {
	return func(children []Object) (width float32) {
		for _, child := range children {
			width += child.MinSize().Width + gap
		}
		return max(width-gap, 0)
	}
}

// Grow marks a child that takes the spare width of a row, or the spare height of a column.
func Grow(child Object) Object {
	wrapper := NewStack(child)
	wrapper.Layout.(*funcLayout).grows = true
	return wrapper
}

func isGrowing(child Object) bool {
	wrapper, ok := child.(*fyne.Container)
	if !ok {
		return false
	}
	layout, ok := wrapper.Layout.(*funcLayout)
	return ok && layout.grows
}

// NewStack draws children over each other, all at the same size.
func NewStack(children ...Object) *fyne.Container { return newInset(0, 0, children) }

// NewPadding surrounds child with empty space.
func NewPadding(horizontal, vertical float32, child Object) *fyne.Container {
	return newInset(theme.ScaleLength(horizontal), theme.ScaleLength(vertical), []Object{child})
}

func newInset(horizontal, vertical float32, children []Object) *fyne.Container {
	return newContainer(func(children []Object, size fyne.Size) (needed fyne.Size) {
		for _, child := range children {
			SetBounds(child, horizontal, vertical, size.Width-2*horizontal, size.Height-2*vertical)
			needed.Height = max(needed.Height, child.MinSize().Height+2*vertical)
		}
		return needed
	}, func(children []Object) float32 { return getMaxWidth(children) + 2*horizontal }, children)
}

// NewCentered limits child to maxWidth, and centers it horizontally.
func NewCentered(maxWidth float32, child Object) *fyne.Container {
	return NewCustomLayout(func(size fyne.Size) float32 {
		width := min(size.Width, theme.ScaleLength(maxWidth))
		SetBounds(child, (size.Width-width)/2, 0, width, size.Height)
		return child.MinSize().Height
	}, child)
}

// NewMiddle centers child vertically, at the height that it needs.
func NewMiddle(child Object) *fyne.Container { return NewRow(0, Grow(child)) }

// NewFixedSize gives child a size of its own. A zero width or height is left to the child.
func NewFixedSize(width, height float32, child Object) *fyne.Container {
	width, height = theme.ScaleLength(width), theme.ScaleLength(height)
	return newContainer(func(_ []Object, size fyne.Size) fyne.Size {
		child.Resize(size)
		return fyne.NewSize(0, cmp.Or(height, child.MinSize().Height))
	}, func([]Object) float32 { return cmp.Or(width, child.MinSize().Width) }, []Object{child})
}

// NewColumn stacks children from the top. Those marked by Grow share the spare height.
func NewColumn(gap float32, children ...Object) *fyne.Container {
	gap = theme.ScaleLength(gap)
	return newContainer(func(children []Object, size fyne.Size) fyne.Size {
		var fixedHeight, growCount, y float32
		for _, child := range children {
			if fixedHeight += gap; isGrowing(child) {
				growCount++
			} else {
				fixedHeight += FitWidth(child, size.Width)
			}
		}
		fixedHeight = max(fixedHeight-gap, 0)
		for _, child := range children {
			height := child.Size().Height
			if isGrowing(child) {
				height = max(size.Height-fixedHeight, 0) / growCount
			}
			SetBounds(child, 0, y, size.Width, height)
			y += height + gap
		}
		return fyne.NewSize(0, fixedHeight)
	}, getMaxWidth, children)
}

// NewRow puts children side by side, centered vertically. Those marked by Grow share the spare
// width, and the others shrink in proportion if there is none.
func NewRow(gap float32, children ...Object) *fyne.Container {
	gap = theme.ScaleLength(gap)
	return newContainer(func(children []Object, size fyne.Size) (needed fyne.Size) {
		var fixedWidth, growCount, x float32
		for _, child := range children {
			if isGrowing(child) {
				growCount++
			} else {
				fixedWidth += child.MinSize().Width
			}
		}
		available := size.Width - gap*float32(len(children)-1)
		for _, child := range children {
			width := child.MinSize().Width * min(available/max(fixedWidth, 1), 1)
			if isGrowing(child) {
				width = max(available-fixedWidth, 0) / growCount
			}
			height := FitWidth(child, roundLength(width))
			SetBounds(child, x, (size.Height-height)/2, width, height)
			x, needed.Height = x+width+gap, max(needed.Height, height)
		}
		return needed
	}, newWidthSum(gap), children)
}

// NewSplit puts two panes side by side. A positive width is that of left, and a negative one that of right.
// It is limited to half of the container.
func NewSplit(width float32, left, right Object) *fyne.Container {
	divider := NewDivider()
	return NewCustomLayout(func(size fyne.Size) float32 {
		x := min(theme.ScaleLength(width), size.Width/2)
		if width < 0 {
			x = max(size.Width+x, size.Width/2)
		}
		SetBounds(left, 0, 0, x, size.Height)
		SetBounds(divider, x, 0, 1, size.Height)
		SetBounds(right, x+1, 0, size.Width-x-1, size.Height)
		return 0
	}, left, divider, right)
}

// NewFlow puts children side by side at their own widths, and wraps them like words.
func NewFlow(gap float32, children ...Object) *fyne.Container {
	gap = theme.ScaleLength(gap)
	return newContainer(func(children []Object, size fyne.Size) fyne.Size {
		var x, y, lineHeight float32
		for _, child := range children {
			width := min(child.MinSize().Width, size.Width)
			if x > 0 && x+width > size.Width {
				x, y, lineHeight = 0, y+lineHeight, 0
			}
			height := FitWidth(child, roundLength(width))
			SetBounds(child, x, y, width, height)
			x, lineHeight = x+width+gap, max(lineHeight, height)
		}
		return fyne.NewSize(0, y+lineHeight)
	}, newWidthSum(gap), children)
}

// NewGrid puts children in up to maxColumns equal columns, each at least minCellWidth wide.
func NewGrid(maxColumns int, minCellWidth, gap float32, children ...Object) *fyne.Container {
	minCellWidth, gap = theme.ScaleLength(minCellWidth), theme.ScaleLength(gap)
	return newContainer(func(children []Object, size fyne.Size) fyne.Size {
		columnCount := max(min(int((size.Width+gap)/max(minCellWidth+gap, 1)), maxColumns), 1)
		width := (size.Width+gap)/float32(columnCount) - gap
		var y float32
		for row := range slices.Chunk(children, columnCount) {
			var height float32
			for _, child := range row {
				height = max(height, FitWidth(child, roundLength(width)))
			}
			for i, child := range row {
				SetBounds(child, float32(i)*(width+gap), y, width, height)
			}
			y += height + gap
		}
		return fyne.NewSize(0, max(y-gap, 0))
	}, newWidthSum(gap), children)
}

// NewButtonBar gives each button an equal share of the width.
func NewButtonBar(buttons ...Object) *fyne.Container {
	buttons = slices.DeleteFunc(buttons, func(button Object) bool { return button == nil })
	return NewGrid(len(buttons), 0, 8, buttons...)
}

// ReplaceContent replaces the children of a container, without refreshing the widgets among them.
func ReplaceContent(parent *fyne.Container, children ...Object) {
	parent.Objects = children
	parent.Layout.Layout(children, parent.Size())
	canvas.Refresh(parent)
}
