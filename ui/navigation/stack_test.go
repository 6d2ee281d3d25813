package navigation

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
)

type fakeScreen struct{ isClosed bool }

func (*fakeScreen) Render(Viewport) fyne.CanvasObject { return nil }
func (s *fakeScreen) Close()                          { s.isClosed = true }

func TestOpen(t *testing.T) {
	game, entry := Game{}, Entry{"画蛇添足"}
	for name, test := range map[string]struct{ opened, expected []Route }{
		"sections replace each other":    {[]Route{Learn, entry, Lists}, []Route{Play, Lists}},
		"a section returns to its root":  {[]Route{Dictionary, entry, Dictionary}, []Route{Play, Dictionary}},
		"a section keeps the open game":  {[]Route{Lists, game, Dictionary, Lists}, []Route{Play, Lists, game, Lists}},
		"a game replaces the open game":  {[]Route{game, Progress, game}, []Route{Play, game}},
		"Play closes every other screen": {[]Route{Lists, game, entry, Play}, []Route{Play}},
	} {
		stack := NewStack(func(Route) Screen { return &fakeScreen{} })
		for _, route := range test.opened {
			stack.Open(route)
		}
		var actual []Route
		for _, frame := range stack.ListFrames() {
			actual = append(actual, frame.Route)
		}
		assert.Equal(t, test.expected, actual, name)
	}
}

func TestPopClosesAScreenButNeverTheFirst(t *testing.T) {
	stack, screen := NewStack(func(Route) Screen { return &fakeScreen{} }), &fakeScreen{}
	stack.Push(screen)
	assert.True(t, stack.Pop())
	assert.True(t, screen.isClosed)
	assert.False(t, stack.Pop())
}
