package play

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/ui/gameviews"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Home is the Play section's first screen: today's result, what is due, and the state of each game.
type Home struct {
	screens.Services
	files       screens.Files
	renderedDay daily.Number
	scroll      widgets.Scroll
}

// NewHome returns the screen.
func NewHome(services screens.Services, files screens.Files) *Home {
	return &Home{Services: services, files: files}
}

// IsStale implements navigation.Ticker.
func (h *Home) IsStale() bool { return h.App.GetToday() != h.renderedDay }

// HandleKey implements navigation.KeyHandler: Enter opens today's puzzle.
func (h *Home) HandleKey(event navigation.KeyEvent) bool {
	if event.Name == fyne.KeyReturn {
		h.openDaily(games.Main)
	}
	return event.Name == fyne.KeyReturn
}

// ListCommands implements navigation.CommandHandler.
func (h *Home) ListCommands() map[navigation.Command]func() {
	commands := map[navigation.Command]func(){navigation.Paste: func() {
		h.ShowError(h.OpenText(fyne.CurrentApp().Clipboard().Content(), games.Main))
	}}
	if record, found := h.findDaily(games.Main); found && record.Game.IsOver() {
		commands[navigation.Copy] = func() { shareResult(h.Services, h.App.OpenTodaysDaily(games.Main)) }
	}
	return commands
}

// findDaily returns today's game of a kind, if it was started. It deals nothing.
func (h *Home) findDaily(kind guess.Kind) (*app.Record, bool) {
	summary, isStarted := h.App.GetTodaysDaily(kind)
	if !isStarted {
		return nil, false
	}
	return h.App.LoadGame(summary), true
}

func (h *Home) openDaily(kind guess.Kind) {
	h.Router.Open(navigation.Game{Session: h.App.OpenTodaysDaily(kind)})
}

// Render implements navigation.Screen.
func (h *Home) Render(viewport navigation.Viewport) widgets.Object {
	h.renderedDay = h.App.GetToday()
	var settings widgets.Object
	if !viewport.HasRail {
		settings = widgets.NewIconButton(widgets.SettingsIcon, h.Translate("section.settings"), widgets.Quiet, func() { h.Router.Open(navigation.Settings) })
	}
	title := widgets.NewRow(10, widgets.NewLabel(h.Translate("app.mark"), widgets.Style{Size: 25}), widgets.NewLabel(h.FormatDate(h.renderedDay), widgets.Note))
	var tiles, variants []widgets.Object
	for _, kind := range games.ListVariants("")[1:] {
		state := h.Translate("home.new")
		if record, found := h.findDaily(kind); found {
			state = h.FormatResult(record)
		}
		tiles = append(tiles, h.newTile("badge."+string(kind), h.FormatGameName(kind), state, func() { h.openDaily(kind) }))
		variants = append(variants, newVariantButtons(h.Services, kind, widgets.Plain)...)
	}
	tiles = append(tiles, h.newTile("badge.archive", h.Translate("home.archive"), h.Translate("home.earlier"), func() { h.Router.Open(navigation.Calendar{Kind: games.Main}) }))
	newCommandButton := func(command navigation.Command) widgets.Object {
		return widgets.NewButton(h.Translate(string(command)), widgets.Plain, func() { h.Router.RunCommand(command) })
	}
	return screens.NewPage(screens.WidePageWidth, &h.scroll, screens.NewBar(widgets.NewPadding(10, 0, title), settings), screens.NewColumns(
		[]widgets.Object{h.newHomeworkCards(), h.newTodayCard(viewport), h.newDueCard()},
		[]widgets.Object{
			widgets.NewHeading(h.Translate("home.more")), widgets.NewGrid(2, 140, 8, tiles...),
			widgets.NewButtonBar(variants...),
			widgets.NewButtonBar(newCommandButton(navigation.PlayRandom), newCommandButton(navigation.OpenPuzzle)),
			widgets.NewButton(h.Translate("homework.paste"), widgets.Plain, h.pasteHomework),
		}))
}

func (h *Home) newTile(badgeKey, title, state string, onTapped func()) widgets.Object {
	content := widgets.NewRow(9, widgets.NewBadge(h.Translate(badgeKey)), widgets.Grow(widgets.NewColumn(0, widgets.NewLabel(title, widgets.Body), widgets.NewLabel(state, widgets.Note))))
	button := widgets.NewCardButton(title, content, onTapped)
	button.State = state
	return button
}

func (h *Home) newTodayCard(viewport navigation.Viewport) widgets.Object {
	record, isStarted := h.findDaily(games.Main)
	tiles, status, note := make([]board.Tile, games.Find(games.Main).GetSpec().WordLength), guess.Playing, h.Translate("home.prompt")
	open := func() { h.openDaily(games.Main) }
	buttons := widgets.NewButtonBar(widgets.NewButton(h.Translate("home.play"), widgets.Primary, open))
	if isStarted {
		status, note = record.Game.GetOutcome().Status, h.FormatResult(record)
		buttons = widgets.NewButtonBar(widgets.NewButton(h.Translate("home.continue"), widgets.Primary, open))
		words := record.Game.GetMoveTexts(guess.Guess)
		if status != guess.Playing {
			words = []string{record.Game.Answer}
			buttons = widgets.NewButtonBar(widgets.NewButton(h.Translate("result.share"), widgets.Primary, h.ListCommands()[navigation.Copy]),
				widgets.NewButton(h.Translate("home.learn"), widgets.Plain, open))
		}
		if len(words) > 0 {
			tiles = games.Find(games.Main).NewBoard(&record.Game).ScoreRow(words[len(words)-1])
		}
	}
	if streak := h.App.GetCurrentStreak(games.Main); streak > 0 {
		note += " · " + h.TranslateCount("home.streak", streak)
	}
	if status == guess.Lost {
		for i := range tiles {
			tiles[i].Mark = guess.Unknown
		}
	}
	tileSize := float32(76)
	if viewport.IsWide {
		tileSize = 104
	}
	row := widgets.NewTileRow(widgets.RuledTile, tileSize, gameviews.NewFaces(h.Formatter, tiles))
	for _, tile := range row.Rows[0] {
		tile.OnTapped = open
	}
	return widgets.NewCard(newVerdict(h.Services, status, h.Translate("puzzle.daily", "Number", int(h.renderedDay)), note), row.Container, buttons)
}

func (h *Home) newDueCard() widgets.Object {
	plan := h.App.GetStudyPlan()
	button := widgets.NewButton(h.Translate("study.start"), widgets.Primary, func() { h.Router.Open(navigation.Study{}) })
	if plan.IsEmpty() {
		button = widgets.NewButton(h.Translate("section.learn"), widgets.Plain, func() { h.Router.Open(navigation.Learn) })
	}
	return widgets.NewCard(widgets.NewRow(12, widgets.Grow(h.NewPlanSummary(plan, widgets.BodySize+1)), button))
}
