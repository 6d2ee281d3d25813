package play

import (
	"errors"
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/gameviews"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

func (g *Game) showHelp() {
	key := "help." + string(g.session.Game.Kind)
	g.ShowDialog(screens.Dialog{
		Title: g.Translate("help.title"), OnDismissed: g.showOmitted,
		Actions: []screens.Action{{Text: g.Translate("help.play"), Emphasis: widgets.Primary, Run: g.showOmitted}},
		Body: widgets.NewColumn(10, g.NewLines(widgets.Body, strings.Split(g.Translate(key), "\n")...), g.newExample(),
			widgets.NewText(g.Translate(key+".more"), widgets.Note)),
	})
}

// newExample returns a scored guess over the meaning of each color, or nil if the game has none.
func (g *Game) newExample() widgets.Object {
	exemplar, ok := g.view.(gameviews.Exemplar)
	if !ok {
		return nil
	}
	word, answer := exemplar.GetExample()
	definition := games.Find(g.session.Game.Kind)
	example := guess.NewGame(definition, guess.Puzzle{Answer: answer, Standard: g.session.Game.Standard})
	var row []*widgets.Tile
	shape := widgets.GridShape{MaxAspect: 1, MaxCellHeight: 58}
	for _, face := range gameviews.NewFaces(g.Formatter, definition.NewBoard(&example).ScoreRow(word)) {
		if row = append(row, widgets.NewTile(widgets.BoardTile, face)); face.Parts != nil {
			shape = widgets.GridShape{MaxAspect: 3, MaxCellHeight: 42}
		}
	}
	return widgets.NewColumn(3, widgets.NewTileGrid(shape, [][]*widgets.Tile{row}).Container,
		widgets.NewLegend(guess.Correct, g.Translate("help.correct")), widgets.NewLegend(guess.Present, g.Translate("help.present")),
		widgets.NewLegend(guess.Absent, g.Translate("help.absent")))
}

// newLevelCards returns a card for each level, titled by the message titlePrefix + level. The card of current, if any, has a check mark.
func (g *Game) newLevelCards(titlePrefix string, current *guess.Level, onSelected func(guess.Level)) widgets.Object {
	var cards []widgets.Object
	for _, level := range g.session.Game.Rules.GetSpec().Levels {
		title, notePrefix := g.Translate(titlePrefix+string(level)), "level."+string(g.session.Game.Kind)+"."
		content := widgets.NewColumn(0, widgets.NewLabel(title, widgets.Style{Size: widgets.BodySize + 1}), widgets.NewText(g.Translate(notePrefix+string(level)), widgets.Note))
		var state string
		if current != nil && *current == level {
			state = "✓"
		}
		card := widgets.NewCardButton(title, widgets.NewRow(8, widgets.Grow(content), widgets.NewLabel(state, widgets.Large)), func() { onSelected(level) })
		card.State = state
		cards = append(cards, card)
	}
	return widgets.NewColumn(6, cards...)
}

// showWelcome asks the one question of the first launch. Dismissing it leaves the level as it is: Normal by default.
func (g *Game) showWelcome(onAnswered func()) {
	var closeDialog func()
	cards := g.newLevelCards("welcome.", nil, func(level guess.Level) {
		closeDialog()
		onAnswered()
		g.setLevel(level)
	})
	closeDialog = g.ShowDialog(screens.Dialog{
		Title: g.Translate("welcome.title"), OnDismissed: onAnswered,
		Body: widgets.NewColumn(12, cards, widgets.NewText(g.Translate("help."+string(games.Main)), widgets.Note), g.newExample()),
	})
}

func (g *Game) showLevels() {
	var closePanel func()
	closePanel = g.ShowPanel(g.Translate("setting.level"), g.newLevelCards("option.", &g.session.Game.Level, func(level guess.Level) {
		closePanel()
		g.setLevel(level)
	}))
}

func (g *Game) setLevel(level guess.Level) {
	app.Level.Set(g.App, level)
	err := g.session.SetLevel(level)
	g.Router.Refresh()
	if errors.Is(err, guess.Refusal{Reason: guess.LevelFixed}) {
		g.ShowToast(g.Translate("level.later"))
	} else {
		g.ShowError(err)
	}
}
