package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// renderer is a fyne.WidgetRenderer for widgets that derive their objects from their state and size.
type renderer struct {
	owner   fyne.Widget
	draw    func(size fyne.Size) []Object
	objects []Object
}

func newRenderer(owner fyne.Widget, draw func(size fyne.Size) []Object) *renderer {
	r := &renderer{owner: owner, draw: draw}
	r.Layout(owner.Size())
	return r
}

func (r *renderer) Layout(size fyne.Size) {
	if size.Width > 0 {
		r.objects = r.draw(size)
	}
}

func (r *renderer) Refresh() {
	r.Layout(r.owner.Size())
	canvas.Refresh(r.owner)
}

func (r *renderer) Objects() []Object { return r.objects }
func (*renderer) MinSize() fyne.Size  { return fyne.Size{} }
func (*renderer) Destroy()            {}

func findCanvas(object Object) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(object) }
