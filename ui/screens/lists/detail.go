package lists

import (
	"cmp"
	"slices"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// Detail is the screen of one list: its idioms, or the results of one of its assignments.
type Detail struct {
	screens.Services
	files screens.Files
	route navigation.List
	// isEmbedded is set for the pane beside the other lists, which is too narrow for results.
	isEmbedded bool
	rows       *widgets.List
	results    resultsView
	tabsScroll widgets.Scroll
}

// NewDetail returns the screen of route.
func NewDetail(services screens.Services, files screens.Files, route navigation.List) *Detail {
	return &Detail{Services: services, files: files, route: route, rows: widgets.NewList(nil), results: resultsView{Services: services, files: files}}
}

// action is a button or a line of a menu.
type action struct {
	label string
	run   func()
}

// listLessonActions returns what a teacher does with a list in class. Both tabs offer them.
func (d *Detail) listLessonActions(list app.List) []action {
	return []action{
		{d.Translate("present.title"), func() { d.Router.Open(navigation.Presentation{ListID: list.ID}) }},
		{d.Translate("worksheet.title"), func() { d.Router.Open(navigation.Worksheet{List: list}) }},
	}
}

// listMenuActions returns the actions that are in the menu.
func (d *Detail) listMenuActions(list app.List) []action {
	newSaveAction := func(labelKey, suffix string, format func(app.List) []byte) action {
		return action{d.Translate(labelKey), func() { screens.SaveContent(d.files, d.FormatListName(list)+suffix, format(list)) }}
	}
	return []action{
		newSaveAction("lists.hand-on", ".txt", d.FormatListFile), newSaveAction("lists.anki", ".tsv", d.FormatAnkiFile), newSaveAction("lists.pleco", "-pleco.txt", d.FormatPlecoFile),
	}
}

func (d *Detail) newButtons(actions []action) (buttons []widgets.Object) {
	for _, a := range actions {
		buttons = append(buttons, widgets.NewButton(a.label, widgets.Plain, a.run))
	}
	return buttons
}

func (d *Detail) newMenuButton(title string, actions []action) widgets.Object {
	return widgets.NewIconButton(widgets.MoreIcon, d.Translate("lists.more"), widgets.Quiet, func() {
		var closeDialog func()
		var rows []widgets.Object
		for _, a := range actions {
			rows = append(rows, widgets.NewLinkRow(a.label, "", "", func() { closeDialog(); a.run() }))
		}
		closeDialog = d.ShowDialog(screens.Dialog{Title: title, Body: widgets.NewColumn(0, rows...)})
	})
}

func (d *Detail) newBar(title, subtitle string, buttons ...widgets.Object) widgets.Object {
	heading := widgets.NewColumn(0, widgets.NewLabel(title, widgets.Title), widgets.NewLabel(subtitle, widgets.Note))
	leading := widgets.Object(widgets.NewFixedSize(8, 0, widgets.NewColumn(0)))
	if !d.isEmbedded {
		leading = d.NewBackButton()
	}
	return widgets.NewPadding(6, 6, widgets.NewRow(0, leading, widgets.Grow(heading), widgets.NewRow(6, buttons...), widgets.NewFixedSize(8, 0, widgets.NewColumn(0))))
}

// ListCommands implements navigation.CommandHandler.
func (d *Detail) ListCommands() map[navigation.Command]func() {
	if d.route.AssignmentID == "" {
		return map[navigation.Command]func(){navigation.Paste: func() { OpenInputs(d.Services, readClipboard()) }}
	}
	return map[navigation.Command]func(){navigation.Paste: func() { d.results.collectInput(readClipboard()) }}
}

// Render implements navigation.Screen.
func (d *Detail) Render(viewport navigation.Viewport) widgets.Object {
	list, exists := d.App.FindListByID(d.route.ID)
	// An assignment outlives its list.
	assignments := slices.DeleteFunc(d.App.ListCreatedAssignments(), func(a app.Assignment) bool {
		return a.ID != d.route.AssignmentID && (!exists || a.ListID != list.ID)
	})
	if index := slices.IndexFunc(assignments, func(a app.Assignment) bool { return a.ID == d.route.AssignmentID }); index >= 0 {
		return d.newResultsPage(viewport, list, assignments[index], d.newTabs(exists, assignments))
	}
	if d.route.AssignmentID = ""; !exists {
		return widgets.NewColumn(0, d.newBar("", ""), screens.NewEmptyState(d.Translate("lists.deleted")))
	}
	return d.newIdiomsPage(list, d.newTabs(true, assignments))
}

// newTabs returns a chip for the idioms and one for each assignment, or nil if there is nothing to choose.
func (d *Detail) newTabs(hasList bool, assignments []app.Assignment) widgets.Object {
	if !hasList || len(assignments) == 0 {
		return nil
	}
	newTab := func(label, assignmentID string) widgets.Object {
		return widgets.NewChip(label, assignmentID == d.route.AssignmentID, func() {
			if route := (navigation.List{ID: d.route.ID, AssignmentID: assignmentID}); d.isEmbedded && assignmentID != "" {
				d.Router.Open(route)
			} else {
				d.route, d.results = route, resultsView{Services: d.Services, files: d.files}
				d.Router.Refresh()
			}
		})
	}
	tabs := []widgets.Object{newTab(d.Translate("lists.idioms"), "")}
	for _, assignment := range assignments {
		label := d.Translate("homework.results")
		if len(assignments) > 1 {
			label = d.FormatTask(assignment.Task) + " · " + d.FormatDate(assignment.Due)
		}
		tabs = append(tabs, newTab(label, assignment.ID))
	}
	return d.tabsScroll.WrapHorizontally(widgets.NewRow(6, tabs...))
}

// newListItem returns an entry as a row. A teacher's meaning is shown whatever its language.
func newListItem(services screens.Services, entry *dictionary.Entry) widgets.Item {
	item, annotation := services.GetEntryView().NewItem(entry), entry.GetAnnotation()
	if annotation.Meaning == "" || annotation.English == "" {
		item.Detail = cmp.Or(annotation.Meaning, annotation.English, item.Detail)
	}
	item.Detail = cmp.Or(item.Detail, services.Translate("lists.no-meaning"))
	return item
}

func (d *Detail) newIdiomsPage(list app.List, tabs widgets.Object) widgets.Object {
	name := d.FormatListName(list)
	var editButton widgets.Object
	if !list.Builtin {
		editButton = widgets.NewIconButton(widgets.EditIcon, d.Translate("lists.edit"), widgets.Quiet, func() { d.Router.Push(newEditor(d.Services, list.ID)) })
	}
	if len(list.Idioms) == 0 {
		emptyKey := map[bool]string{true: "lists.no-stars", false: "lists.no-idioms"}[list.Builtin]
		return screens.NewListPage(d.newBar(name, d.TranslateCount("lists.count", 0), editButton), tabs, screens.NewEmptyState(d.Translate(emptyKey)))
	}
	solved := d.App.GetSolvedAnswers(games.Main)
	d.rows.OnActivated = func(index int) { d.OpenEntry(list.Idioms[index]) }
	d.rows.SetItems(len(list.Idioms), func(index int) widgets.Item {
		item := newListItem(d.Services, list.DescribeIdiom(list.Idioms[index]))
		if solved[list.Idioms[index]] {
			item.Trailing = "✓"
		}
		return item
	})
	subtitle := d.TranslateCount("lists.count", len(list.Idioms)) + " · " + d.Translate("lists.solved", "Number", app.CountProgress(list.Idioms, solved).Solved)
	buttons := slices.Concat([]widgets.Object{widgets.NewButton(d.Translate("help.play"), widgets.Primary, func() { d.playList(list) })}, d.newButtons(slices.Concat(
		[]action{{d.Translate("study.start"), func() { d.Router.Open(navigation.Study{Course: new(app.NewListCourse(list))}) }}}, d.listPuzzleActions(list), d.listLessonActions(list),
		[]action{{d.Translate("homework.title"), func() { d.Router.Push(newAssignScreen(d.Services, d.files, list)) }}})))
	header := widgets.NewColumn(4, widgets.NewGrid(len(buttons), 100*theme.GetCurrent().TextScale, 6, buttons...), tabs)
	return screens.NewListPage(d.newBar(name, subtitle, editButton, d.newMenuButton(name, d.listMenuActions(list))), header, d.rows.Wrap())
}

func (d *Detail) playList(list app.List) {
	playable, skipped := list.SplitPlayable()
	message := d.FormatSkippedSayings(skipped)
	if session, hasPuzzle := d.App.PlayList(list); hasPuzzle {
		d.Router.Open(navigation.Game{Session: session})
	} else if len(playable) > 0 {
		message = d.Translate("lists.done") + " " + message
	}
	d.ShowToast(message)
}

func (d *Detail) newResultsPage(viewport navigation.Viewport, list app.List, assignment app.Assignment, tabs widgets.Object) widgets.Object {
	d.results.assignment = assignment
	table := d.App.LoadResults(assignment)
	subtitle := d.FormatAssignmentFacts(assignment.Assignment) + " · " + d.TranslateCount("homework.result-count", len(table.Results))
	var lessonActions []action
	if len(list.Idioms) > 0 {
		lessonActions = d.listLessonActions(list)
	}
	menuActions := []action{
		{d.Translate("homework.share"), func() { d.Router.Push(newShareScreen(d.Services, d.files, assignment, "")) }},
		{d.Translate("homework.remove.title"), func() {
			d.ConfirmAction("homework.remove", widgets.Danger, func() {
				d.App.RemoveAssignment(assignment.ID)
				d.Router.GoBack()
			}, "Name", assignment.Name)
		}},
	}
	copyButton := widgets.NewButton(d.FormatShareLabel("homework.copy"), widgets.Primary, func() {
		d.ShareText(d.FormatAssignmentMessage(assignment.RemoveOptionalNotes()), d.Translate("homework.copied"))
	})
	if viewport.IsWide {
		bar := d.newBar(assignment.Name, subtitle, append(d.newButtons(lessonActions), copyButton, d.newMenuButton(assignment.Name, menuActions))...)
		return d.results.newPage(viewport, table, bar, tabs)
	}
	bar := d.newBar(assignment.Name, d.TranslateCount("homework.result-count", len(table.Results))+" · "+d.FormatDue(assignment.Due), d.newMenuButton(assignment.Name, append(lessonActions, menuActions...)))
	if len(table.Results) == 0 {
		tabs = widgets.NewColumn(4, tabs, copyButton)
	}
	return d.results.newPage(viewport, table, bar, tabs)
}
