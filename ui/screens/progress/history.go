package progress

import (
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// History lists every game of a kind, newest first.
type History struct {
	screens.Services
	kind guess.Kind
	list *widgets.List
}

// NewHistory returns the screen.
func NewHistory(services screens.Services, kind guess.Kind) *History {
	return &History{services, kind, widgets.NewList(nil)}
}

// Render implements navigation.Screen.
func (h *History) Render(navigation.Viewport) widgets.Object {
	summaries := h.App.ListGames(h.kind)
	h.list.OnActivated = func(index int) {
		h.Router.Open(navigation.Game{Session: h.App.ReopenGame(*h.App.LoadGame(*summaries[index]))})
	}
	h.list.SetItems(len(summaries), func(index int) widgets.Item {
		record := h.App.LoadGame(*summaries[index])
		// An unfinished game must not show its answer.
		item := widgets.Item{Title: "…", Annotation: h.FormatPuzzleTitle(record), Detail: h.FormatResult(record)}
		if record.Game.IsOver() {
			item.Title = h.FormatAnswer(&record.Game)
		}
		if record.Finished != 0 {
			item.Detail += " · " + h.FormatDate(record.Finished)
		}
		return item
	})
	status := widgets.NewText(h.TranslateCount("history.count", len(summaries)), widgets.Note)
	if len(summaries) == 0 {
		status = screens.NewEmptyState(h.Translate("stats.empty"))
	}
	return screens.NewListPage(h.NewBackBar(h.Translate("history.title")), widgets.NewColumn(2, h.NewGameChoice(&h.kind), status), h.list.Wrap())
}

// HandleKey implements navigation.KeyHandler.
func (h *History) HandleKey(event navigation.KeyEvent) bool { return h.list.HandleKey(event.Name) }
