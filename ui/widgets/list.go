package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"chengyuwordle/ui/theme"
)

// Item is what a row of a List shows.
type Item struct {
	// Annotation follows Title on the first line, and Detail is the second line.
	Title, Annotation, Detail, Trailing string
	// HasCheckbox puts a box before the text, which is filled if IsChecked is set.
	HasCheckbox, IsChecked bool
}

// List is Fyne's list with two-line rows, of which only the visible ones exist. A screen keeps it across renders.
type List struct {
	widget.List
	// OnActivated is called for a tap or Enter, and OnMoved, if set, when an arrow key changes SelectedIndex.
	OnActivated, OnMoved func(index int)
	// SelectedIndex is -1 while no row is selected.
	SelectedIndex int

	itemCount int
	getItem   func(index int) Item
	// rows maps an index to the row that showed it last.
	rows      map[int]*listRow
	isFocused bool
}

// NewList returns an empty list.
func NewList(onActivated func(index int)) *List {
	list := &List{OnActivated: onActivated, SelectedIndex: -1, rows: map[int]*listRow{}}
	list.HideSeparators = true
	list.Length = func() int { return list.itemCount }
	list.CreateItem = func() Object { return newListRow(list) }
	list.UpdateItem = func(index int, object Object) {
		row := object.(*listRow)
		if list.rows[row.index] == row {
			delete(list.rows, row.index)
		}
		list.rows[index], row.index, row.item = row, index, list.getItem(index)
		row.Refresh()
	}
	list.ExtendBaseWidget(list)
	return list
}

// SetItems replaces the rows.
func (l *List) SetItems(itemCount int, getItem func(index int) Item) {
	l.itemCount, l.getItem, l.SelectedIndex = itemCount, getItem, min(l.SelectedIndex, itemCount-1)
	l.Refresh()
}

// Wrap returns the list as it goes into a layout.
func (l *List) Wrap() Object {
	return NewStack(l, newTouchLayer(l, func(delta fyne.Delta) { l.ScrollToOffset(l.GetScrollOffset() - delta.DY) }))
}

// MoveSelection selects the row that is step rows on, and reports whether there is one.
func (l *List) MoveSelection(step int) bool {
	index := l.SelectedIndex + step
	if index < 0 || index >= l.itemCount {
		return false
	}
	l.SelectedIndex = index
	l.ScrollTo(index)
	if l.OnMoved != nil {
		l.OnMoved(index)
	}
	return true
}

// ActivateSelection calls OnActivated for the selected row, or else for the first.
func (l *List) ActivateSelection() {
	if l.itemCount > 0 {
		l.SelectedIndex = max(l.SelectedIndex, 0)
		l.OnActivated(l.SelectedIndex)
	}
}

// HandleKey lets a screen work the list from outside it: the vertical arrows and Enter. It reports whether it used name.
func (l *List) HandleKey(name fyne.KeyName) bool {
	if name == fyne.KeyReturn {
		l.ActivateSelection()
		return true
	}
	return name == fyne.KeyDown && l.MoveSelection(1) || name == fyne.KeyUp && l.MoveSelection(-1)
}

// ListChildren implements Parent. Fyne does not expose the rows, so each is given in a container at its position.
func (l *List) ListChildren() (children []Object) {
	height := getRowHeight()
	for index := int(l.GetScrollOffset() / height); index < l.itemCount && float32(index)*height < l.GetScrollOffset()+l.Size().Height; index++ {
		if row := l.rows[index]; row != nil {
			holder := &fyne.Container{Objects: []Object{row}}
			holder.Move(fyne.NewPos(0, float32(index)*height-l.GetScrollOffset()))
			children = append(children, holder)
		}
	}
	return children
}

// FocusGained implements fyne.Focusable.
func (l *List) FocusGained() {
	l.isFocused, l.SelectedIndex = true, min(max(l.SelectedIndex, 0), l.itemCount-1)
	l.Refresh()
}

// FocusLost implements fyne.Focusable.
func (l *List) FocusLost() { l.isFocused = false; l.Refresh() }

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyReturn || !l.HandleKey(event.Name) {
		forwardKey(l, event)
	}
}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(typed rune) { forwardRune(l, typed) }

// KeyDown implements desktop.Keyable.
func (l *List) KeyDown(event *fyne.KeyEvent) { forwardKeyDown(l, event) }

// KeyUp implements desktop.Keyable.
func (l *List) KeyUp(event *fyne.KeyEvent) { forwardKeyUp(l, event) }

func getRowHeight() float32 { return theme.ScaleText(48) + theme.ScaleLength(16) }

type listRow struct {
	widget.BaseWidget
	list      *List
	index     int
	item      Item
	isHovered bool
}

func newListRow(list *List) *listRow {
	row := &listRow{list: list}
	row.ExtendBaseWidget(row)
	return row
}

func (*listRow) MinSize() fyne.Size { return fyne.NewSize(0, getRowHeight()) }

func (r *listRow) CreateRenderer() fyne.WidgetRenderer {
	box := &canvas.Rectangle{}
	title, annotation, detail, trailing := NewLabel("", Large), NewLabel("", Note), NewLabel("", Note), NewLabel("", Note)
	return newRenderer(r, func(size fyne.Size) []Object {
		style := BoxStyle{}
		switch isSelected := r.index == r.list.SelectedIndex; {
		case isSelected && r.list.isFocused:
			style = getHighlightStyle(10, true)
		case isSelected:
			style = GetPaperStyle()
		case r.isHovered:
			style = getHighlightStyle(10, false)
		}
		style.applyTo(box)
		SetBounds(box, 1, 1, size.Width-2, size.Height-2)
		padding, lineHeight := theme.ScaleLength(12), theme.ScaleText(24)
		top := (size.Height - 2*lineHeight) / 2
		if r.item.Detail == "" {
			top += lineHeight / 2
		}
		trailingWidth := MeasureText(r.item.Trailing, Note.getSize()).Width
		objects, left := []Object{box}, padding
		if r.item.HasCheckbox {
			checkbox, side := newCheckbox(r.item.IsChecked), theme.ScaleLength(22)
			SetBounds(checkbox, padding, (size.Height-side)/2, side, side)
			objects, left = append(objects, checkbox), 2*padding+side
		}
		width := size.Width - left - padding - trailingWidth
		titleWidth := min(MeasureText(r.item.Title, Large.getSize()).Width, width)
		addLabel := func(label *Label, text string, x, y, width float32) {
			if text != "" && width > padding/2 {
				label.text = text
				SetBounds(label, x, y, width, lineHeight)
				label.Refresh()
				objects = append(objects, label)
			}
		}
		addLabel(title, r.item.Title, left, top, titleWidth)
		addLabel(annotation, r.item.Annotation, left+titleWidth+padding/2, top+2, width-titleWidth-padding)
		addLabel(detail, r.item.Detail, left, top+lineHeight+1, size.Width-left-padding)
		addLabel(trailing, r.item.Trailing, size.Width-padding-trailingWidth, top, trailingWidth)
		return objects
	})
}

func newCheckbox(isChecked bool) Object {
	current := theme.GetCurrent()
	if !isChecked {
		return NewBox(BoxStyle{Fill: current.Surface, Stroke: current.Muted, StrokeWidth: 1.5, Radius: 6})
	}
	return NewStack(NewBox(BoxStyle{Fill: current.Ink, Radius: 6}), NewIcon(CheckIcon, current.Ground))
}

func (r *listRow) Tapped(*fyne.PointEvent) {
	r.list.SelectedIndex = r.index
	r.list.Refresh()
	r.list.OnActivated(r.index)
}

func (r *listRow) MouseIn(*desktop.MouseEvent)  { r.isHovered = true; r.Refresh() }
func (*listRow) MouseMoved(*desktop.MouseEvent) {}
func (r *listRow) MouseOut()                    { r.isHovered = false; r.Refresh() }

func (r *listRow) AccessibilityLabel() string {
	var state string
	if r.item.IsChecked {
		state = "✓"
	}
	return JoinLabel(r.item.Title, state, r.item.Annotation, r.item.Detail, r.item.Trailing)
}

func (*listRow) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
