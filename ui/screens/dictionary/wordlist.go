package dictionary

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/engine/games/english"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// WordList is the screen of English words. Choosing one copies the ID of its puzzle.
type WordList struct {
	screens.Services
	field  *widgets.Field
	list   *widgets.List
	status *widgets.Label
}

// NewWordList returns the screen, with every word listed.
func NewWordList(services screens.Services) *WordList {
	w := &WordList{Services: services, field: widgets.NewField("words.prompt", services.Translate), status: widgets.NewLabel("", widgets.Note)}
	var words []string
	w.list = widgets.NewList(func(index int) {
		id := english.Rules{}.FormatID(words[index])
		w.CopyText(id, w.Translate("entry.id-copied", "ID", id))
	})
	w.field.OnChanged = func(query string) {
		words, w.list.SelectedIndex = english.SearchWords(query), -1
		w.status.SetText(w.TranslateCount("words.count", len(words)), widgets.Note)
		w.list.SetItems(len(words), func(index int) widgets.Item {
			item := widgets.Item{Title: w.FormatWord(words[index])}
			if english.IsAnswer(words[index]) {
				item.Trailing = w.Translate("words.answer")
			}
			return item
		})
		w.list.ScrollToOffset(0)
	}
	w.field.OnChanged("")
	return w
}

// Render implements navigation.Screen.
func (w *WordList) Render(navigation.Viewport) widgets.Object {
	return screens.NewListPage(w.NewBackBar(w.Translate("words.title")), widgets.NewColumn(6, w.field, w.status), w.list.Wrap())
}

// Activate implements navigation.Activator.
func (w *WordList) Activate(canvas fyne.Canvas) { canvas.Focus(w.field) }

// HandleKey implements navigation.KeyHandler.
func (w *WordList) HandleKey(event navigation.KeyEvent) bool { return w.list.HandleKey(event.Name) }

// HandleRune implements navigation.RuneHandler.
func (w *WordList) HandleRune(typed rune) { w.field.FocusAndType(typed) }
