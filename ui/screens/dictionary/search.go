// Package dictionary is the Dictionary section: search, an idiom's entry, and the English word list.
package dictionary

import (
	"time"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Search is the section's first screen. In a wide window the selected entry is beside the results.
type Search struct {
	screens.Services
	audio   screens.Audio
	field   *widgets.Field
	list    *widgets.List
	status  *widgets.Label
	filter  search.Filter
	results []*dictionary.Entry

	// detail is nil in a narrow window. It shows entry, whose Pane is rebuilt once typing pauses.
	detail       *fyne.Container
	entry        *Entry
	queryCount   int
	filterScroll widgets.Scroll
}

// detailDelay keeps the entry's layout out of the keystrokes of a query.
const detailDelay = 120 * time.Millisecond

// NewSearch returns the screen, with every idiom listed in rank order.
func NewSearch(services screens.Services, audio screens.Audio) *Search {
	s := &Search{Services: services, audio: audio, field: widgets.NewField("dictionary.prompt", services.Translate), status: widgets.NewLabel("", widgets.Note)}
	s.list = widgets.NewList(func(index int) {
		if s.detail == nil {
			s.OpenEntry(s.results[index].Text)
		} else {
			s.showSelection()
		}
	})
	s.list.OnMoved = func(int) { s.showSelection() }
	s.field.OnChanged = func(string) {
		s.runQuery()
		s.queryCount++
		if queryCount := s.queryCount; s.detail != nil {
			s.RunInBackground(func() func() {
				time.Sleep(detailDelay)
				return func() {
					if queryCount == s.queryCount {
						s.showSelection()
					}
				}
			})
		}
	}
	s.runQuery()
	services.RunInBackground(func() func() { search.BuildIndex(); return nil })
	return s
}

func (s *Search) runQuery() {
	result := search.Search(s.field.Text, s.filter)
	s.results, s.list.SelectedIndex = result.Entries, -1
	status := s.TranslateCount("dictionary.count", len(s.results))
	if result.IsSuggestion {
		status = s.Translate("dictionary.did-you-mean")
	} else if len(s.results) == 0 {
		status = s.Translate("dictionary.none")
	}
	if s.detail != nil {
		s.list.SelectedIndex = 0
	}
	s.status.SetText(status, widgets.Note)
	s.showResults()
	s.list.ScrollToOffset(0)
}

func (s *Search) showResults() {
	entries := s.GetEntryView()
	s.list.SetItems(len(s.results), func(index int) widgets.Item { return entries.NewItem(s.results[index]) })
}

// showSelection puts the selected entry in the detail pane, if there is one.
func (s *Search) showSelection() {
	if s.detail == nil {
		return
	}
	content := screens.NewEmptyState(s.Translate("dictionary.help"))
	if index := s.list.SelectedIndex; index < 0 {
		s.entry = nil
	} else {
		if s.entry == nil || s.entry.entry != s.results[index] {
			s.entry = NewEntry(s.Services, s.audio, s.results[index].Text)
		}
		content = s.entry.newPane()
	}
	widgets.ReplaceContent(s.detail, content)
}

// Render implements navigation.Screen.
func (s *Search) Render(viewport navigation.Viewport) widgets.Object {
	s.field.SetPlaceHolder(s.Translate("dictionary.prompt"))
	s.detail = nil
	if viewport.IsWide {
		s.detail, s.list.SelectedIndex = widgets.NewStack(), max(s.list.SelectedIndex, 0)
	}
	s.showResults()
	results := widgets.NewPadding(8, 0, widgets.NewColumn(0, widgets.NewPadding(4, 0, widgets.NewColumn(0, widgets.NewFixedSize(0, 10, widgets.NewStack()),
		s.field, s.newFilters(), s.status)), widgets.Grow(s.list.Wrap())))
	if !viewport.IsWide {
		return widgets.NewCentered(screens.PageWidth, results)
	}
	s.showSelection()
	return widgets.NewSplit(screens.ListPaneWidth+20, results, s.detail)
}

// Activate implements navigation.Activator. A phone's keyboard would cover the list, so it waits for a tap.
func (s *Search) Activate(canvas fyne.Canvas) {
	if !fyne.CurrentDevice().IsMobile() {
		canvas.Focus(s.field)
	}
}

// HandleKey implements navigation.KeyHandler: the arrows and Enter work on the results while the query is typed.
// Down on the last result does nothing, since the window would move the focus to a filter.
func (s *Search) HandleKey(event navigation.KeyEvent) bool {
	return s.list.HandleKey(event.Name) || event.Name == fyne.KeyDown && len(s.results) > 0
}

// HandleRune implements navigation.RuneHandler.
func (s *Search) HandleRune(typed rune) { s.field.FocusAndType(typed) }

// ListCommands implements navigation.CommandHandler.
func (s *Search) ListCommands() map[navigation.Command]func() {
	if s.detail == nil || s.entry == nil {
		return nil
	}
	return s.entry.ListCommands()
}
