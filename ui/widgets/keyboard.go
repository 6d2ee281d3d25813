package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"chengyuwordle/ui/theme"
)

const (
	maxKeyColumnCount = 10
	maxKeyWidth       = 68
)

// Keyboard is a grid of keys.
type Keyboard struct {
	// Container goes into a layout.
	Container *fyne.Container
	Keys      []*Tile
	// KeyHeight is at scale 1. A change applies when Container is next refreshed.
	KeyHeight float32

	tooltip *fyne.Container
}

// NewKeyboard returns a key for each face. rowLengths fixes the rows, as for QWERTY; if it is nil, keys flow
// to fit the width. getGloss, if not nil, returns the text to show while a key is hovered over or held.
func NewKeyboard(faces []Face, rowLengths []int, onKey func(index int), getGloss func(index int) string) *Keyboard {
	keyboard := &Keyboard{KeyHeight: 56, tooltip: NewStack()}
	var children []Object
	for i, face := range faces {
		key := NewTile(KeyTile, face)
		key.OnTapped = func() { onKey(i) }
		if getGloss != nil {
			key.OnInspected = func(isInspected bool) {
				if keyboard.tooltip.Objects = nil; isInspected {
					keyboard.showTooltip(key, getGloss(i))
				}
				keyboard.tooltip.Refresh()
			}
		}
		keyboard.Keys, children = append(keyboard.Keys, key), append(children, key)
	}
	keyboard.Container = NewCustomLayout(func(size fyne.Size) float32 { return keyboard.arrange(rowLengths, size.Width) }, append(children, keyboard.tooltip)...)
	return keyboard
}

func (k *Keyboard) arrange(rowLengths []int, width float32) float32 {
	if len(k.Keys) == 0 {
		return 0
	}
	if rowLengths == nil {
		columnCount := min(max(int(width/theme.ScaleLength(MinTouchTargetSize)), 1), maxKeyColumnCount)
		rowLengths = make([]int, (len(k.Keys)+columnCount-1)/columnCount)
		for i := range k.Keys {
			rowLengths[i%len(rowLengths)]++
		}
	}
	keyWidth := float32(int(min(width/float32(slices.Max(rowLengths)), theme.ScaleLength(maxKeyWidth))))
	keyHeight, keys := theme.ScaleLength(k.KeyHeight), k.Keys
	for rowIndex, length := range rowLengths {
		for i, key := range keys[:length] {
			SetBounds(key, (width-keyWidth*float32(length))/2+keyWidth*float32(i), keyHeight*float32(rowIndex), keyWidth, keyHeight)
		}
		keys = keys[length:]
	}
	return keyHeight * float32(len(rowLengths))
}

func (k *Keyboard) showTooltip(key *Tile, text string) {
	if text == "" {
		return
	}
	k.tooltip.Objects = []Object{NewToast(text)}
	width := min(MeasureText(text, Body.getSize()).Width+theme.ScaleLength(48), k.Container.Size().Width)
	k.tooltip.Resize(fyne.Size{})
	height := FitWidth(k.tooltip, width)
	x := key.Position().X + (key.Size().Width-width)/2
	SetBounds(k.tooltip, min(max(x, 0), k.Container.Size().Width-width), key.Position().Y-height-2, width, height)
}

// SetFaces changes what the keys show.
func (k *Keyboard) SetFaces(faces []Face) {
	for i, face := range faces {
		k.Keys[i].SetFace(face)
	}
}
