package e2e

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/theme/palette"
)

// Picture is a screenshot in the light theme. Things in it are found by colour, wherever the layout puts them.
type Picture struct{ *image.NRGBA }

var lightPalette = palette.New(false, false)

// FindPrimaryButton returns the lowest ink-coloured box.
func (p Picture) FindPrimaryButton() (image.Rectangle, error) {
	boxes := p.findBoxes(lightPalette.Ink)
	if len(boxes) == 0 {
		return image.Rectangle{}, errors.New("no primary button shows")
	}
	return boxes[len(boxes)-1], nil
}

// Controls is where a game's buttons are.
type Controls struct {
	// Keys are in the order of the puzzle's.
	Keys             []image.Rectangle
	Enter, Backspace image.Rectangle
}

// FindControls finds a keyboard of so many keys, none of them coloured yet:
// the paper-coloured boxes above the primary button.
func (p Picture) FindControls(keys int) (Controls, error) {
	enter, err := p.FindPrimaryButton()
	if err != nil {
		return Controls{}, err
	}
	controls := Controls{Enter: enter}
	for _, box := range p.findBoxes(lightPalette.Surface) {
		switch {
		case box.Max.Y <= enter.Min.Y:
			controls.Keys = append(controls.Keys, box)
		case box.Min.Y < enter.Max.Y:
			controls.Backspace = box
		}
	}
	if len(controls.Keys) != keys || controls.Backspace.Empty() {
		return Controls{}, fmt.Errorf("%d of %d keys show, and backspace at %v", len(controls.Keys), keys, controls.Backspace)
	}
	return controls, nil
}

// ListMarkedRows returns the colours of each row of coloured tiles or keys, from the top.
func (p Picture) ListMarkedRows() [][]guess.Mark {
	marks := map[image.Rectangle]guess.Mark{}
	var boxes []image.Rectangle
	for mark, fill := range map[guess.Mark]color.NRGBA{guess.Correct: lightPalette.Correct, guess.Present: lightPalette.Present, guess.Absent: lightPalette.Absent} {
		for _, box := range p.findBoxes(fill) {
			boxes, marks[box] = append(boxes, box), mark
		}
	}
	slices.SortFunc(boxes, compareReadingOrder)
	var rows [][]guess.Mark
	for i, box := range boxes {
		if i == 0 || !areOnSameLine(boxes[i-1], box) {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], marks[box])
	}
	return rows
}

// findBoxes returns the solid patches of a colour that are big enough to tap, in reading order.
func (p Picture) findBoxes(fill color.NRGBA) []image.Rectangle {
	const leastSide = 24
	seen := image.NewAlpha(p.Rect)
	var boxes []image.Rectangle
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			if p.NRGBAAt(x, y) != fill {
				continue
			}
			// Outlines and large characters cover less than half of their bounds.
			box, area := p.floodFill(image.Pt(x, y), fill, seen)
			if min(box.Dx(), box.Dy()) >= leastSide && 2*area > box.Dx()*box.Dy() {
				boxes = append(boxes, box)
			}
		}
	}
	slices.SortFunc(boxes, compareReadingOrder)
	return boxes
}

// floodFill marks the unseen patch of fill that holds a point, and returns its bounds and area.
func (p Picture) floodFill(from image.Point, fill color.NRGBA, seen *image.Alpha) (bounds image.Rectangle, area int) {
	for pending := []image.Point{from}; len(pending) > 0; {
		x, y := pending[len(pending)-1].X, pending[len(pending)-1].Y
		pending = pending[:len(pending)-1]
		if p.NRGBAAt(x, y) == fill && seen.AlphaAt(x, y).A == 0 {
			seen.SetAlpha(x, y, color.Alpha{A: 1})
			bounds, area = bounds.Union(image.Rect(x, y, x+1, y+1)), area+1
			pending = append(pending, image.Pt(x-1, y), image.Pt(x+1, y), image.Pt(x, y-1), image.Pt(x, y+1))
		}
	}
	return bounds, area
}

func areOnSameLine(a, b image.Rectangle) bool { return a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y }

func compareReadingOrder(a, b image.Rectangle) int {
	if areOnSameLine(a, b) {
		return cmp.Compare(a.Min.X, b.Min.X)
	}
	return cmp.Compare(a.Min.Y, b.Min.Y)
}
