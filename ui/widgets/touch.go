package widgets

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// touchSlop is how far a finger may move during a tap. Fyne starts a drag at 4 units.
const touchSlop = 12

// touchLayer lies over scrolling content on a touch screen. It turns a short drag back into a tap.
// Fyne continues a released drag as a fling, which repeats one event that has an absolute position,
// and sends DragEnd only when that has decayed, perhaps during the next gesture.
type touchLayer struct {
	widget.BaseWidget
	content  Object
	scrollBy func(fyne.Delta)

	isTouching, isScrolling bool
	start, travel           fyne.Position
	// flings holds the flings that have not ended, oldest first. Only activeFling still scrolls.
	flings      []*fyne.DragEvent
	activeFling *fyne.DragEvent
}

// newTouchLayer returns nil on a device with a mouse.
func newTouchLayer(content Object, scrollBy func(fyne.Delta)) Object {
	if !fyne.CurrentDevice().IsMobile() {
		return nil
	}
	layer := &touchLayer{content: content, scrollBy: scrollBy}
	layer.ExtendBaseWidget(layer)
	return layer
}

func (*touchLayer) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (l *touchLayer) Dragged(event *fyne.DragEvent) {
	if !event.AbsolutePosition.IsZero() {
		l.handleFling(event)
		return
	}
	if !l.isTouching {
		// A touch during a fling stops it, and is never a tap.
		l.isTouching, l.isScrolling, l.activeFling = true, l.activeFling != nil, nil
		l.start, l.travel = event.Position.Subtract(event.Dragged).Subtract(event.Dragged), fyne.Position{}
	}
	l.travel = l.travel.Add(event.Dragged)
	if l.isScrolling = l.isScrolling || math.Hypot(float64(l.travel.X), float64(l.travel.Y)) > touchSlop; l.isScrolling {
		l.scrollBy(event.Dragged)
	}
}

func (l *touchLayer) handleFling(event *fyne.DragEvent) {
	if !slices.Contains(l.flings, event) {
		l.flings = append(l.flings, event)
		if l.isScrolling {
			l.activeFling = event
		}
		l.releaseTouch()
	}
	if event == l.activeFling {
		l.scrollBy(event.Dragged)
	}
}

func (l *touchLayer) DragEnd() {
	if len(l.flings) == 0 {
		l.releaseTouch()
	} else if l.flings = l.flings[1:]; len(l.flings) == 0 {
		l.activeFling = nil
	}
}

func (l *touchLayer) releaseTouch() {
	isTap := l.isTouching && !l.isScrolling
	l.isTouching, l.isScrolling = false, false
	if !isTap {
		return
	}
	var target fyne.Tappable
	for node := range WalkTree(l.content) {
		if tappable, ok := node.Object.(fyne.Tappable); ok && node.Contains(l.start) {
			target = tappable
		}
	}
	if target != nil {
		target.Tapped(&fyne.PointEvent{})
	}
}
