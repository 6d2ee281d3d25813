package gameviews

import (
	"slices"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

func init() {
	constructors[chengyu.Kind] = func(context Context) GameView {
		return &chengyuView{rowsView{Context: context, tileStyle: widgets.RuledTile, shape: widgets.GridShape{MaxAspect: 1.15, MaxCellHeight: 112}, minRowHeight: 54}}
	}
}

type chengyuView struct{ rowsView }

func (*chengyuView) GetExample() (word, answer string) { return "一心二用", "一见倾心" }

func (v *chengyuView) getBoard() *chengyu.Board { return v.Session.Board.(*chengyu.Board) }

func (v *chengyuView) Render() Parts {
	parts := v.rowsView.Render()
	if listIdioms := v.ListCommands()[navigation.ListIdioms]; listIdioms != nil {
		parts.Actions = append(parts.Actions, v.newActionButton("spelt.button", listIdioms))
	}
	return parts
}

// UpdateDraft also outlines the keys that the arrows go through.
func (v *chengyuView) UpdateDraft() {
	v.rowsView.UpdateDraft()
	choices, _ := v.getBoard().ListChoices()
	keys := v.getBoard().ListKeys()
	for i, key := range v.keyboard.Keys {
		face := key.GetFace()
		face.IsHighlighted = len(choices) > 1 && slices.Contains(choices, keys[i].Char)
		key.SetFace(face)
	}
}

func (v *chengyuView) ListCommands() commands {
	if v.Session.Game.Level != guess.Learner || v.Session.Game.IsOver() {
		return nil
	}
	return commands{navigation.ListIdioms: v.showCandidates}
}

func (v *chengyuView) showCandidates() {
	v.Session.RecordIdiomsShown()
	var closePanel func()
	var open, ruledOut []widgets.Object
	for _, candidate := range v.getBoard().ListCandidateIdioms() {
		word, reading := v.FormatWord(candidate.Text), v.FormatReading(candidate.Entry)
		box, buttons, state := widgets.GetPaperStyle(), &open, ""
		if candidate.RuledOut {
			box, buttons, state = widgets.BoxStyle{Radius: box.Radius}, &ruledOut, v.Translate("spelt.ruled-out")
		}
		content := widgets.NewPadding(6, 6, widgets.NewColumn(0,
			widgets.NewLabel(word, widgets.Style{Size: widgets.TitleSize, Muted: candidate.RuledOut, Centered: true}),
			widgets.NewLabel(reading, widgets.Style{Size: widgets.SmallSize - 1, Muted: true, Centered: true})))
		button := widgets.NewContentButton(word, box, content, func() {
			closePanel()
			v.Host.EditDraft(func(b board.Board) error { b.SetDraft(candidate.Text); return nil })
		})
		button.State = state
		*buttons = append(*buttons, button)
	}
	body := []widgets.Object{widgets.NewText(v.Translate("spelt.note"), widgets.Note), widgets.NewGrid(3, 136, 6, open...)}
	if len(ruledOut) > 0 {
		body = append(body, widgets.NewHeading(v.Translate("spelt.ruled-out")), widgets.NewGrid(3, 136, 6, ruledOut...))
	}
	closePanel = v.Host.ShowPanel(v.Translate("spelt.title"), widgets.NewColumn(8, body...))
}
