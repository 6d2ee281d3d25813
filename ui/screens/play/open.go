package play

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// ShowOpenDialog asks for a puzzle's ID or a homework code. preferred decides between games that share it.
func ShowOpenDialog(services screens.Services, preferred guess.Kind) {
	field := widgets.NewField("open.prompt", services.Translate)
	var showDialog func(problem string)
	openText := func(text string) {
		if err := services.OpenText(text, preferred); err != nil {
			showDialog(services.FormatError(err, nil))
		}
	}
	showDialog = func(problem string) {
		services.ShowDialog(screens.Dialog{
			Title: services.Translate("open.title"),
			Body: widgets.NewColumn(8, field, widgets.NewText(problem, widgets.Style{Color: theme.GetCurrent().Accent}),
				widgets.NewText(services.Translate("open.note"), widgets.Note)),
			Actions: []screens.Action{
				{Text: services.Translate("open.paste"), Run: func() { openText(fyne.CurrentApp().Clipboard().Content()) }},
				{Text: services.Translate("open.yes"), Emphasis: widgets.Primary, Run: func() { openText(field.Text) }},
			},
		})
	}
	showDialog("")
}

// newVariantButtons returns a button for each variant of parent, which resumes or starts a game of it.
func newVariantButtons(services screens.Services, parent guess.Kind, emphasis widgets.Emphasis) (buttons []widgets.Object) {
	for _, kind := range games.ListVariants(parent) {
		buttons = append(buttons, widgets.NewButton(services.FormatGameName(kind), emphasis, func() {
			services.Router.Open(navigation.Game{Session: services.App.ResumeOrOpenRandom(kind)})
		}))
	}
	return buttons
}
