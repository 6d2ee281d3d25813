package lists

import (
	"io"

	"chengyuwordle/app"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// resultsView is the Results tab of a list.
type resultsView struct {
	screens.Services
	files      screens.Files
	assignment app.Assignment
	// columnPageIndex and rowPageIndex select the part of the table that is shown.
	columnPageIndex, rowPageIndex int
	scroll                        widgets.Scroll
}

func (v *resultsView) collectInput(input Input) {
	loadInputs(v.Services, []Input{input}, func(loaded []loadedInput, codes homework.Codes) {
		v.CollectCodes(codes, v.assignment.ID)
		reportUnusedFiles(v.Services, loaded)
	})
}

func (v *resultsView) newPage(viewport navigation.Viewport, table *homework.Table, bar, header widgets.Object) widgets.Object {
	const maxPageWidth = 1400
	buttons := []widgets.Object{widgets.NewButton(v.Translate("file.open"), widgets.Plain, func() {
		v.files.OpenFile(func(name string, file io.ReadCloser) { v.collectInput(Input{name, file}) })
	})}
	content := screens.NewEmptyState(v.Translate("homework.no-results"))
	if len(table.Results) > 0 {
		content = v.newTable(table, viewport.IsWide)
		if hardestCount := len(table.ListHardestIndexes()); hardestCount > 0 {
			buttons = append(buttons, widgets.NewButton(v.TranslateCount("homework.reteach", hardestCount), widgets.Plain, func() {
				if list, err := v.App.AddHardestList(v.FormatHardestListName(table.Assignment), table); !v.ShowError(err) {
					v.Router.Open(navigation.List{ID: list.ID})
				}
			}))
		}
		buttons = append(buttons, widgets.NewButton(v.Translate("homework.export"), widgets.Plain, func() {
			// The formatter may change while the file is written on another goroutine.
			formatter := *v.Formatter
			v.files.SaveFile(table.Name+".xlsx", func(file io.Writer, _ func(float64)) error { return formatter.WriteResultsWorkbook(file, table) }, nil)
		}))
	}
	style := widgets.GetPaperStyle()
	style.Fill = theme.GetCurrent().Blank
	prompt := widgets.NewPadding(10, 6, widgets.NewMiddle(widgets.NewText(v.Translate("homework.paste-chat"), widgets.Style{Size: widgets.SmallSize, Muted: true, Centered: true})))
	paste := widgets.NewContentButton(v.Translate("homework.paste-chat"), style, prompt, func() { v.collectInput(readClipboard()) })
	tools := widgets.NewColumn(8, paste, widgets.NewGrid(2, 160*theme.GetCurrent().TextScale, 8, buttons...))
	if viewport.IsWide {
		tools = widgets.NewRow(8, append([]widgets.Object{widgets.Grow(paste)}, buttons...)...)
	}
	// The tools follow a short table, and precede one that would push them out of view.
	const maxLeadingRowCount = 9
	if len(table.Results) > maxLeadingRowCount || !viewport.IsWide && len(table.Results) > 0 {
		return screens.NewPage(maxPageWidth, &v.scroll, bar, header, tools, widgets.NewCard(content))
	}
	return screens.NewPage(maxPageWidth, &v.scroll, bar, header, widgets.NewCard(content), tools)
}

// showPupil lists a pupil's idioms by mark, and offers to delete the result.
func (v *resultsView) showPupil(table *homework.Table, row homework.Row) {
	var sections []widgets.Object
	for _, mark := range []homework.Mark{homework.Missed, homework.Hinted, homework.Unplayed, homework.Correct} {
		var idioms []string
		for index, item := range table.Items {
			if row.Marks[index] == mark {
				idioms = append(idioms, item.Text)
			}
		}
		if len(idioms) > 0 {
			sections = append(sections, widgets.NewColumn(0, widgets.NewHeading(v.FormatMarkName(mark)), widgets.NewText(v.JoinIdioms(idioms), widgets.Body)))
		}
	}
	v.ShowDialog(screens.Dialog{Title: row.Pupil, Body: widgets.NewColumn(10, sections...), Actions: []screens.Action{
		{Text: v.Translate("homework.remove-result"), Emphasis: widgets.Danger, Run: func() {
			v.App.RemoveResult(v.assignment, row.Pupil)
			v.Router.Refresh()
		}},
		{Text: v.Translate("notice.close"), Emphasis: widgets.Primary},
	}})
}
