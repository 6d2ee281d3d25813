// Package play is the Play section: today's games, an open game, its result and its analysis.
package play

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/ui/gameviews"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Game is the screen of an open game. It implements gameviews.Host.
type Game struct {
	screens.Services
	files   screens.Files
	audio   screens.Audio
	session *app.Session
	view    gameviews.GameView

	// parts was rendered from renderedBoard with renderedMoveCount moves.
	parts             gameviews.Parts
	renderedBoard     board.Board
	renderedMoveCount int
	// openedOn is the day that the screen was opened, and renderedClock what it last showed of the clock.
	openedOn       daily.Number
	renderedClock  string
	isOmittedShown bool
	// isCelebrating is true from a winning guess until it has been rendered.
	isCelebrating                          bool
	notesScroll, panelScroll, resultScroll widgets.Scroll
}

// NewGame returns the screen of session.
func NewGame(services screens.Services, files screens.Files, audio screens.Audio, session *app.Session) *Game {
	g := &Game{Services: services, files: files, audio: audio, session: session, openedOn: services.App.GetToday()}
	g.view = gameviews.New(gameviews.Context{Formatter: services.Formatter, Session: session, Host: g, GetEntryView: services.GetEntryView})
	services.App.RememberSession(session)
	return g
}

// IsImmersive implements navigation.Immersive.
func (*Game) IsImmersive() bool { return true }

// Activate implements navigation.Activator. It explains a game that is opened for the first time.
func (g *Game) Activate(fyne.Canvas) {
	seen := app.HelpSeen(g.session.Game.Kind)
	if seen.IsOn(g.App) {
		g.showOmitted()
		return
	}
	if g.session.Game.Kind == games.Main {
		g.showWelcome(func() { seen.Set(g.App, true) })
		return
	}
	seen.Set(g.App, true)
	g.showHelp()
}

// showOmitted names, once, the idioms of a list that the puzzle leaves out.
func (g *Game) showOmitted() {
	if omitted := g.FormatOmitted(g.session); omitted != "" && !g.isOmittedShown {
		g.isOmittedShown = true
		g.ShowDialog(screens.Dialog{
			Title: g.FormatListName(*g.session.List), Actions: []screens.Action{{Text: g.Translate("help.play"), Emphasis: widgets.Primary}},
			Body: widgets.NewColumn(8, widgets.NewText(omitted, widgets.Body), widgets.NewText(g.Translate("lists.omitted-next"), widgets.Note)),
		})
	}
}

// getClock returns what the screen shows of the time: the offer of a new day, or a finished game's countdown.
func (g *Game) getClock() string {
	switch {
	case g.App.GetToday() > g.openedOn:
		return g.Translate("game.new-day")
	case g.session.Game.IsOver():
		return g.FormatCountdown(g.App.Now())
	}
	return ""
}

// IsStale implements navigation.Ticker.
func (g *Game) IsStale() bool { return g.getClock() != g.renderedClock }

// Render implements navigation.Screen.
func (g *Game) Render(viewport navigation.Viewport) widgets.Object {
	g.session.ReloadIfChanged()
	game := &g.session.Game
	g.parts, g.renderedBoard, g.renderedMoveCount, g.renderedClock = g.view.Render(), g.session.Board, len(game.Moves), g.getClock()
	var body, newDay, confetti widgets.Object
	if game.IsOver() {
		body = g.newResult(viewport)
	} else {
		g.view.UpdateDraft()
		body = g.newPlayArea(viewport)
	}
	if g.App.GetToday() > g.openedOn {
		newDay = widgets.NewPadding(8, 2, widgets.NewButton(g.renderedClock, widgets.Plain, func() { g.Router.RunCommand(navigation.PlayToday) }))
	}
	if g.isCelebrating {
		confetti, g.isCelebrating = widgets.NewConfetti(), false
	}
	return widgets.NewStack(widgets.NewColumn(0, g.newHeader(), newDay, widgets.Grow(body)), confetti)
}

func (g *Game) newHeader() widgets.Object {
	title := g.FormatGameName(g.session.Game.Kind)
	if g.session.Game.Kind == games.Main {
		title = g.Translate("app.mark")
	}
	subtitle := g.FormatPuzzleTitle(&g.session.Record)
	if list := g.session.List; list != nil {
		subtitle = g.FormatListName(*list) + " · " + g.Translate("lists.progress", "Solved", g.session.SolvedBefore+1, "Total", len(list.Idioms))
	}
	var caption widgets.Object = widgets.NewPadding(6, 0, widgets.NewLabel(subtitle, widgets.Note))
	if setLevel := g.ListCommands()[navigation.SetLevel]; setLevel != nil {
		button := widgets.NewContentButton(subtitle, widgets.BoxStyle{Radius: 10}, caption, setLevel)
		button.State, caption = g.Translate("setting.level"), button
	}
	menu := widgets.NewIconButton(widgets.MenuIcon, g.Translate("menu.title"), widgets.Quiet, func() { g.Router.RunCommand(navigation.ShowMenu) })
	return screens.NewBar(widgets.NewRow(2, g.NewBackButton(), widgets.NewLabel(title, widgets.Large), widgets.Grow(widgets.NewRow(0, caption))), menu)
}

// ShowPanel implements gameviews.Host.
func (g *Game) ShowPanel(title string, body widgets.Object) func() {
	return g.ShowDialog(screens.Dialog{Title: title, Body: body, Actions: []screens.Action{{Text: g.Translate("notice.close")}}})
}
