// Package lists is the Lists section: the player's own lists and the built-in ones.
package lists

import (
	"io"
	"slices"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Home is the section's first screen. In a wide window the selected list is beside the others.
type Home struct {
	screens.Services
	files screens.Files
	// selected is the detail pane: the list chosenID or, until the player chooses one, the first.
	chosenID string
	selected *Detail
	scroll   widgets.Scroll
}

// NewHome returns the screen.
func NewHome(services screens.Services, files screens.Files) *Home {
	return &Home{Services: services, files: files}
}

// ListCommands implements navigation.CommandHandler.
func (h *Home) ListCommands() map[navigation.Command]func() {
	return map[navigation.Command]func(){
		navigation.Paste:   h.pasteList,
		navigation.Present: func() { h.Router.Open(navigation.Presentation{ListID: h.selected.route.ID}) },
	}
}

func (h *Home) pasteList() { OpenInputs(h.Services, readClipboard()) }

// Render implements navigation.Screen.
func (h *Home) Render(viewport navigation.Viewport) widgets.Object {
	all, solved := h.App.GetLists(), h.App.GetSolvedAnswers(games.Main)
	index := slices.IndexFunc(all, func(list app.List) bool { return list.ID == h.chosenID })
	if index < 0 {
		index = slices.IndexFunc(all, func(list app.List) bool { return len(list.Idioms) > 0 })
	}
	if h.selected == nil || h.selected.route.ID != all[index].ID {
		h.selected = NewDetail(h.Services, h.files, navigation.List{ID: all[index].ID})
		h.selected.isEmbedded = true
	}
	children := append([]widgets.Object{h.newAddCard()}, h.newAssignmentRows(all)...)
	for _, list := range all {
		progress, style := app.CountProgress(list.Idioms, solved), widgets.GetPaperStyle()
		if viewport.IsWide && list.ID != h.selected.route.ID {
			style = widgets.BoxStyle{Radius: style.Radius}
		}
		name := h.FormatListName(list)
		children = append(children, widgets.NewContentButton(name, style, widgets.NewPadding(12, 10, widgets.NewProgress(name, progress.Solved, progress.Total)), func() {
			if h.chosenID = list.ID; viewport.IsWide {
				h.Router.Refresh()
			} else {
				h.Router.Open(navigation.List{ID: list.ID})
			}
		}))
	}
	page := screens.NewPage(screens.PageWidth, &h.scroll, screens.NewTitleBar(h.Translate("section.lists")), children...)
	if !viewport.IsWide {
		return page
	}
	return widgets.NewSplit(screens.ListPaneWidth, page, h.selected.Render(viewport))
}

func (h *Home) newAddCard() widgets.Object {
	openFile := func() {
		h.files.OpenFile(func(name string, file io.ReadCloser) { OpenInputs(h.Services, Input{name, file}) })
	}
	return widgets.NewCard(
		widgets.NewLabel(h.Translate("lists.add"), widgets.Body), widgets.NewText(h.Translate("lists.add-note"), widgets.Note),
		widgets.NewButtonBar(widgets.NewButton(h.Translate("open.paste"), widgets.Plain, h.pasteList), widgets.NewButton(h.Translate("file.open"), widgets.Plain, openFile)))
}

// newAssignmentRows links to the assignments that were due within a week or are yet to be, and to any whose list is not among all.
func (h *Home) newAssignmentRows(all []app.List) (rows []widgets.Object) {
	for _, assignment := range h.App.ListCreatedAssignments() {
		if assignment.Due+app.DefaultDueDayCount < h.App.GetToday() && slices.ContainsFunc(all, func(list app.List) bool { return list.ID == assignment.ListID }) {
			continue
		}
		note := h.TranslateCount("homework.result-count", len(h.App.LoadResults(assignment).Results)) + " · " + h.FormatDue(assignment.Due)
		rows = append(rows, widgets.NewLinkRow(assignment.Name, note, "›", func() { h.Router.Open(navigation.List{ID: assignment.ListID, AssignmentID: assignment.ID}) }))
	}
	if len(rows) == 0 {
		return nil
	}
	return []widgets.Object{widgets.NewHeading(h.Translate("homework.title")), widgets.NewColumn(0, rows...), widgets.NewHeading(h.Translate("section.lists"))}
}
