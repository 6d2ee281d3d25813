package widgets

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/engine/guess"
)

// Face is what a tile or key shows. With no Text it is an empty tile.
type Face struct {
	// Text is the character, followed by any other that it stands for.
	Text, Reading string
	Mark          guess.Mark
	// Parts replace the reading where sounds are scored.
	Parts []Part
	// ClueNumber is drawn in the top left corner, unless it is 0.
	ClueNumber int
	// Label is what a screen reader says.
	Label string
	// IsHighlighted outlines the cursor's tile, or the keys that the arrows go through.
	IsHighlighted bool
	// IsTinted shades an unmarked tile of the selected word. IsTentative draws a character that is not checked yet in muted ink.
	IsTinted, IsTentative bool
	// IsVacant draws only the outline of a key that is in use.
	IsVacant bool
}

// Part is an initial, final or tone with a mark of its own.
type Part struct {
	Text string
	Mark guess.Mark
}

// TileStyle is what a tile is part of.
type TileStyle uint8

// The styles.
const (
	// BoardTile is outlined in ink until it has a mark.
	BoardTile TileStyle = iota
	// RuledTile is a BoardTile with the cross of practice paper while it is empty.
	RuledTile
	// PaperTile is plain paper until it has a mark.
	PaperTile
	// KeyTile is a PaperTile that is struck through once it is ruled out.
	KeyTile
)

// hoverDelay is how long the pointer rests on a tile before OnInspected is called.
const hoverDelay = 450 * time.Millisecond

// Tile is a character with its reading, drawn to fit any size. It is no Tab stop: the keyboard types it directly.
type Tile struct {
	widget.BaseWidget
	// OnTapped may be nil.
	OnTapped func()
	// OnInspected, if set, is called with true after a hover or a long press, and with false when that ends.
	OnInspected func(isInspected bool)

	style TileStyle
	face  Face
	// flip runs from 0 to 1 while the tile turns over, and rests at 1.
	flip       float32
	hoverTimer *time.Timer
}

// NewTile returns a tile.
func NewTile(style TileStyle, face Face) *Tile {
	tile := &Tile{style: style, face: face, flip: 1}
	tile.ExtendBaseWidget(tile)
	return tile
}

// GetFace returns what the tile shows.
func (t *Tile) GetFace() Face { return t.face }

// SetFace changes what the tile shows.
func (t *Tile) SetFace(face Face) {
	if !reflect.DeepEqual(face, t.face) {
		t.face = face
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	painter := &tilePainter{}
	return newRenderer(t, func(size fyne.Size) []Object { return painter.paintTile(t, size) })
}

// Tapped implements fyne.Tappable.
func (t *Tile) Tapped(*fyne.PointEvent) {
	t.MouseOut()
	if t.OnTapped != nil {
		t.OnTapped()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (t *Tile) TappedSecondary(*fyne.PointEvent) {
	if t.OnInspected != nil {
		t.OnInspected(true)
	}
}

// MouseIn implements desktop.Hoverable.
func (t *Tile) MouseIn(*desktop.MouseEvent) {
	if t.OnInspected == nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(hoverDelay, func() {
		fyne.Do(func() {
			if t.hoverTimer == timer {
				t.OnInspected(true)
			}
		})
	})
	t.hoverTimer = timer
}

// MouseMoved implements desktop.Hoverable.
func (*Tile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *Tile) MouseOut() {
	if t.hoverTimer = nil; t.OnInspected != nil {
		t.OnInspected(false)
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (t *Tile) AccessibilityLabel() string { return t.face.Label }

// AccessibilityRole implements fyne.Accessible.
func (t *Tile) AccessibilityRole() fyne.AccessibleRole {
	if t.OnTapped != nil {
		return fyne.AccessibleRoleButton
	}
	return fyne.AccessibleRoleText
}
