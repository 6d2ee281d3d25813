package widgets

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/ui/theme"
)

func installTheme(t *testing.T) { test.NewTempApp(t).Settings().SetTheme(theme.New()) }

func showContent(t *testing.T, content Object, width, height float32) fyne.Canvas {
	window := test.NewTempWindow(t, content)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(width, height))
	return window.Canvas()
}

// listLines returns each text that object draws.
func listLines(object Object) (lines []string) {
	switch object := object.(type) {
	case *canvas.Text:
		if object.Text != "" {
			return []string{object.Text}
		}
	case fyne.Widget:
		for _, child := range test.WidgetRenderer(object).Objects() {
			lines = append(lines, listLines(child)...)
		}
	}
	return lines
}

func TestAColumnGivesWrappedTextItsHeight(t *testing.T) {
	installTheme(t)
	text, after := NewText("one two three four five six seven", Body), NewLabel("after", Body)
	column := NewColumn(0, NewCard(text), nil, after)
	wideHeight := FitWidth(column, 600)
	assert.Greater(t, FitWidth(column, 120), wideHeight+30)
	assert.Greater(t, after.Position().Y, text.Size().Height)
	assert.Equal(t, wideHeight, FitWidth(column, 600))
}

func TestALabelShrinksAndIsThenTruncated(t *testing.T) {
	installTheme(t)
	label := NewLabel("Dictionary", Body)
	FitWidth(label, label.MinSize().Width*0.9)
	assert.Equal(t, []string{"Dictionary"}, listLines(label))
	FitWidth(label, 40)
	assert.True(t, label.IsTruncated())
	assert.Regexp(t, "^Di.*…$", listLines(label)[0])
}

func TestNoLineOfChineseStartsWithPunctuation(t *testing.T) {
	installTheme(t)
	const sentence = "结尾已经很有力了，再加一段就是“画蛇添足”，何必呢？"
	for width := float32(100); width < 340; width += 7 {
		text := NewText(sentence, Body)
		FitWidth(text, width)
		lines := listLines(text)
		assert.Equal(t, sentence, strings.Join(lines, ""))
		for _, line := range lines {
			assert.NotContains(t, closingPunctuation, string([]rune(line)[0]), "at width %v", width)
		}
	}
}

func TestAnApostropheIsNarrow(t *testing.T) {
	installTheme(t)
	assert.Less(t, MeasureText("’", 20).Width, MeasureText("a", 20).Width)
}

func TestRubyKeepsAWordInOnePiece(t *testing.T) {
	installTheme(t)
	ruby := NewRuby([]RubyWord{{Text: "做好", Reading: "zuòhǎo"}, {Text: "准备", Reading: "zhǔnbèi"}, {Text: "。"}}, Body, "Copy")
	oneLine := FitWidth(ruby, 300)
	assert.Greater(t, FitWidth(ruby, 70), oneLine*1.9)
	assert.Equal(t, []string{"zuòhǎo", "做好", "zhǔnbèi", "准备", "。"}, listLines(ruby))
}

func TestTextIsSelectedWithoutTakingTheFocus(t *testing.T) {
	installTheme(t)
	text := NewSelectableText("画蛇添足", Body, "Copy")
	windowCanvas := showContent(t, NewColumn(0, text), 300, 200)
	selector := text.selector.(*mouseSelector)
	selector.MouseDown(&desktop.MouseEvent{Position: fyne.NewPos(1, 8), Button: desktop.MouseButtonPrimary})
	selector.Dragged(&fyne.DragEvent{Position: fyne.NewPos(33, 8), Dragged: fyne.NewDelta(32, 0)})
	selector.DragEnd()
	assert.Equal(t, "画蛇", GetSelectedText(windowCanvas.Content()))
	assert.Nil(t, windowCanvas.Focused())
}

func TestFocusScrollsIntoViewAndTheOffsetOutlivesARender(t *testing.T) {
	installTheme(t)
	var scroll Scroll
	var buttons []Object
	for range 20 {
		buttons = append(buttons, NewButton("b", Plain, nil))
	}
	root := NewStack(scroll.Wrap(NewColumn(0, buttons...)))
	windowCanvas := showContent(t, root, 200, 200)
	windowCanvas.Focus(buttons[9].(fyne.Focusable))
	require.True(t, MoveFocus(windowCanvas, root, fyne.Delta{DY: 1}))
	assert.Same(t, buttons[10], windowCanvas.Focused())
	offset := scroll.view.Offset
	assert.InDelta(t, 11*MinTouchTargetSize-200, offset.Y, 10)
	ReplaceContent(root, scroll.Wrap(NewColumn(0, buttons...)))
	assert.Equal(t, offset, scroll.view.Offset)
}

func TestAListBuildsOnlyTheRowsInView(t *testing.T) {
	installTheme(t)
	var requested, activated []int
	list := NewList(func(index int) { activated = append(activated, index) })
	list.SetItems(50000, func(index int) Item { requested = append(requested, index); return Item{Title: "row"} })
	showContent(t, list.Wrap(), 300, 300)
	assert.Less(t, slices.Max(requested), 10)
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn} {
		assert.True(t, list.HandleKey(key))
	}
	assert.Equal(t, []int{1}, activated)
}

// touchFixture sends the events of Fyne's mobile driver to a touch layer over one button.
type touchFixture struct {
	*touchLayer
	tapCount int
	distance float32
}

func newTouchFixture(t *testing.T) *touchFixture {
	installTheme(t)
	f, button := &touchFixture{}, NewButton("b", Plain, nil)
	button.OnTapped = func() { f.tapCount++ }
	showContent(t, button, 200, 200)
	f.touchLayer = &touchLayer{content: button, scrollBy: func(delta fyne.Delta) { f.distance += delta.DY }}
	return f
}

func (f *touchFixture) drag(distance float32) {
	f.Dragged(&fyne.DragEvent{Position: fyne.NewPos(100, 100), Dragged: fyne.NewDelta(0, distance)})
}

func (f *touchFixture) fling(distance float32) *fyne.DragEvent {
	event := &fyne.DragEvent{AbsolutePosition: fyne.NewPos(100, 100), Dragged: fyne.NewDelta(0, distance)}
	f.Dragged(event)
	return event
}

func TestATapThatSlipsIsStillATap(t *testing.T) {
	f := newTouchFixture(t)
	f.drag(5)
	f.Dragged(f.fling(4))
	f.DragEnd()
	f.drag(4)
	f.drag(1)
	f.DragEnd()
	assert.Equal(t, 2, f.tapCount)
	assert.Zero(t, f.distance)
}

func TestOverlappingFlingsMakeNoTap(t *testing.T) {
	f := newTouchFixture(t)
	f.drag(30)
	first := f.fling(20)
	f.drag(5)
	f.Dragged(first)
	assert.Equal(t, float32(55), f.distance, "the second touch stops the first fling")
	f.DragEnd()
	f.fling(4)
	f.DragEnd()
	assert.Zero(t, f.tapCount)
}
