package gameviews

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

func init() {
	constructors[sounds.Kind] = func(context Context) GameView {
		return &soundsView{rowsView: rowsView{Context: context, shape: widgets.GridShape{MaxAspect: 3.2, MaxCellHeight: 60}, minRowHeight: 38}}
	}
}

type soundsView struct {
	rowsView
	strip *fyne.Container
}

func (*soundsView) GetExample() (word, answer string) { return "水落石出", "水到渠成" }

func (v *soundsView) getBoard() *sounds.Board { return v.Session.Board.(*sounds.Board) }

func (v *soundsView) Render() Parts {
	parts := v.rowsView.Render()
	if parts.Keyboard != nil {
		v.strip, parts.Strip = newSuggestionStrip()
		parts.Keyboard = v.newReadingKeyboard()
		parts.Actions = append(parts.Actions, v.newActionButton("sheet.button", v.showSheet))
	}
	return parts
}

func (v *soundsView) UpdateDraft() {
	v.rowsView.UpdateDraft()
	v.updateSuggestions(v.strip, &v.getBoard().Composer, v.Translate("sounds.prompt"))
}

func (v *soundsView) ListCommands() commands {
	if v.Session.Game.IsOver() {
		return nil
	}
	return commands{navigation.ShowSheet: v.showSheet}
}

// showSheet sets out which initials and finals are known or ruled out.
func (v *soundsView) showSheet() {
	newSection := func(titleKey string, minWidth float32, parts []format.Part) widgets.Object {
		var cells []widgets.Object
		for _, part := range parts {
			face := widgets.Face{Text: part.Text, Mark: part.Mark, Label: widgets.JoinLabel(part.Text, formatMark(v.Formatter, part.Mark))}
			cells = append(cells, widgets.NewFixedSize(0, 30, widgets.NewTile(widgets.KeyTile, face)))
		}
		return widgets.NewColumn(4, widgets.NewHeading(v.Translate(titleKey)), widgets.NewGrid(len(parts), minWidth, 0, cells...))
	}
	initials, finals := v.FormatSoundSheet(v.getBoard())
	v.Host.ShowPanel(v.Translate("sheet.title"), widgets.NewColumn(10,
		newSection("sheet.initials", 40, initials), newSection("sheet.finals", 70, finals), widgets.NewText(v.Translate("sheet.note"), widgets.Note)))
}
