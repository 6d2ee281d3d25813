package navigation

import "slices"

// Frame is a screen on the back stack.
type Frame struct {
	// Route is nil for a screen that was pushed directly.
	Route   Route
	Screen  Screen
	Section Section
	// FocusIndex is the Tab-order index of the control that had the focus when the screen was last left, or -1.
	FocusIndex int
}

// Stack is the back stack. Its first frame is always Play's.
type Stack struct {
	frames []Frame
	// newScreen turns a route into its screen.
	newScreen func(Route) Screen
}

// NewStack returns a stack that holds the Play screen.
func NewStack(newScreen func(Route) Screen) *Stack {
	return &Stack{[]Frame{{Play, newScreen(Play), Play, -1}}, newScreen}
}

// GetTop returns the current frame.
func (s *Stack) GetTop() Frame { return s.frames[len(s.frames)-1] }

// SetFocusIndex sets the current frame's FocusIndex.
func (s *Stack) SetFocusIndex(index int) { s.frames[len(s.frames)-1].FocusIndex = index }

// ListFrames returns the frames, oldest first. Callers must not modify the slice.
func (s *Stack) ListFrames() []Frame { return s.frames }

// FindGameIndex returns the index of the open game's frame, or -1.
func (s *Stack) FindGameIndex() int {
	return slices.IndexFunc(s.frames, func(frame Frame) bool { _, isGame := frame.Route.(Game); return isGame })
}

// Open pushes a route's screen. A game replaces the open game. A section replaces the other
// sections but keeps the open game, so that going back from the dictionary returns to the board.
func (s *Stack) Open(route Route) {
	section, gameIndex := s.GetTop().Section, s.FindGameIndex()
	switch route := route.(type) {
	case Section:
		section = route
		rootIndex := slices.IndexFunc(s.frames, func(frame Frame) bool { return frame.Route == route })
		if route == Play || rootIndex > gameIndex {
			s.Truncate(rootIndex + 1)
			return
		}
		s.Truncate(max(gameIndex, 0) + 1)
	case Calendar, History:
		// Play links to both; from any other section they belong to Progress.
		if section != Play {
			section = Progress
		}
	case Game:
		if section = Play; gameIndex >= 0 {
			s.Truncate(gameIndex)
		}
	}
	s.frames = append(s.frames, Frame{route, s.newScreen(route), section, -1})
}

// Push pushes a screen in the current section.
func (s *Stack) Push(screen Screen) {
	s.frames = append(s.frames, Frame{Screen: screen, Section: s.GetTop().Section, FocusIndex: -1})
}

// Pop closes the current screen, and reports false if it is the first.
func (s *Stack) Pop() bool {
	if len(s.frames) == 1 {
		return false
	}
	s.Truncate(len(s.frames) - 1)
	return true
}

// Truncate closes every screen but the first frameCount.
func (s *Stack) Truncate(frameCount int) {
	for _, frame := range slices.Backward(s.frames[frameCount:]) {
		if closer, ok := frame.Screen.(Closer); ok {
			closer.Close()
		}
	}
	s.frames = slices.Delete(s.frames, frameCount, len(s.frames))
}
