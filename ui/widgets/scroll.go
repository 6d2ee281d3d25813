package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"chengyuwordle/ui/theme"
)

// Scroll keeps a scroll offset across renders. The zero value is ready to use.
type Scroll struct {
	view     *container.Scroll
	seeksEnd bool
}

// Wrap returns content in Fyne's vertical scroll container, at the offset of the previous one.
func (s *Scroll) Wrap(content Object) Object {
	// Fyne would widen the container to the content's preferred width.
	fitted := NewCustomLayout(func(size fyne.Size) float32 { return FitWidth(content, size.Width) }, content)
	return s.wrapView(container.NewVScroll(fitted), func(size fyne.Size) float32 {
		FitWidth(fitted, size.Width)
		return 0
	})
}

// WrapHorizontally is Wrap for one line that scrolls sideways.
func (s *Scroll) WrapHorizontally(content Object) Object {
	return s.wrapView(container.NewHScroll(content), func(size fyne.Size) float32 {
		return FitWidth(content, max(size.Width, content.MinSize().Width))
	})
}

func (s *Scroll) wrapView(view *container.Scroll, fitContent func(fyne.Size) float32) Object {
	var pendingOffset fyne.Position
	if s.view != nil {
		pendingOffset = s.view.Offset
	}
	seeksEnd := s.seeksEnd
	s.view, s.seeksEnd = view, false
	touch := newTouchLayer(view, func(delta fyne.Delta) { view.ScrollToOffset(view.Offset.Subtract(delta)) })
	return NewCustomLayout(func(size fyne.Size) float32 {
		height := fitContent(size)
		view.Resize(size)
		if touch != nil {
			touch.Resize(size)
		}
		if size.Height > 0 && !pendingOffset.IsZero() {
			view.ScrollToOffset(pendingOffset)
			pendingOffset = fyne.Position{}
		}
		if seeksEnd {
			view.ScrollToBottom()
		}
		return height
	}, view, touch)
}

// ResetOffset makes the next Wrap start at the top.
func (s *Scroll) ResetOffset() { s.view = nil }

// SeekEnd makes the next Wrap show the end of its content whenever it is resized.
func (s *Scroll) SeekEnd() { s.view, s.seeksEnd = nil, true }

// ScrollIntoView scrolls the container around object, if there is one, until object is visible.
func ScrollIntoView(object Object) {
	for node := range WalkTree(GetTopLayer(findWindowCanvas(object))) {
		if node.Object == object && node.Scroll != nil {
			view, margin := node.Scroll.Object.(*container.Scroll), theme.ScaleLength(8)
			start := node.Position.Subtract(node.Scroll.Position).SubtractXY(margin, margin)
			overflow := start.Add(object.Size()).AddXY(2*margin, 2*margin).Subtract(view.Size())
			view.ScrollToOffset(view.Offset.AddXY(min(max(overflow.X, 0), start.X), min(max(overflow.Y, 0), start.Y)))
			return
		}
	}
}

// ScrollPages scrolls the last container or list under root that overflows, by a multiple of its height.
// It reports whether the offset changed.
func ScrollPages(root Object, pageCount float32) (hasMoved bool) {
	scroll := func() {}
	for node := range WalkTree(root) {
		distance := pageCount * node.Object.Size().Height
		switch view := node.Object.(type) {
		case *container.Scroll:
			if view.Content.MinSize().Height > view.Size().Height {
				scroll = func() {
					before := view.Offset
					view.ScrollToOffset(before.AddXY(0, distance))
					hasMoved = view.Offset != before
				}
			}
		case *List:
			scroll = func() { view.ScrollToOffset(view.GetScrollOffset() + distance); hasMoved = true }
		}
	}
	scroll()
	return hasMoved
}
