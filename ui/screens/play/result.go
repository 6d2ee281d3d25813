package play

import (
	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/gameviews"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// findAnswerEntry returns the entry of the answer, or nil if the answer is not one idiom.
func (g *Game) findAnswerEntry() *dictionary.Entry {
	if _, hasOwnAnswer := g.view.(gameviews.AnswerRenderer); hasOwnAnswer || !g.session.Game.Rules.GetSpec().UsesIdioms {
		return nil
	}
	return g.session.DescribeAnswer()
}

func (g *Game) listResultCommands() map[navigation.Command]func() {
	commands := map[navigation.Command]func(){}
	if entry := g.findAnswerEntry(); entry != nil {
		commands = g.ListEntryCommands(g.audio, entry)
	}
	commands[navigation.Copy] = func() { shareResult(g.Services, g.session) }
	commands[navigation.SaveImage] = g.saveImage
	if analyze := g.session.NewAnalysis(); analyze != nil {
		commands[navigation.Analyze] = func() { g.Router.Push(newAnalysis(g.Services, g.session, analyze)) }
	}
	return commands
}

func shareResult(services screens.Services, session *app.Session) {
	services.ShareText(services.BuildShare(session).String(), services.Translate("result.copied"))
}

// newResult arranges a finished game: what was played, then the answer's entry, over Star, Share and the next puzzle.
func (g *Game) newResult(viewport navigation.Viewport) widgets.Object {
	commands := g.listResultCommands()
	var answer, entryButtons widgets.Object
	if entry := g.findAnswerEntry(); entry != nil {
		entries := g.GetEntryView()
		answer, entryButtons = widgets.NewColumn(8, entries.NewHeadword(entry, 84), entries.NewBody(entry)), g.NewEntryButtons(g.audio, entry, widgets.Plain)
	} else if renderer, ok := g.view.(gameviews.AnswerRenderer); ok {
		answer = renderer.RenderAnswer()
	} else {
		answer = gameviews.NewWordAnswer(g.FormatWord(g.session.Game.Answer), "")
	}
	extras := newVariantButtons(g.Services, g.session.Game.Kind, widgets.Quiet)
	for _, command := range []navigation.Command{navigation.Analyze, navigation.SaveImage} {
		if run := commands[command]; run != nil {
			extras = append(extras, widgets.NewButton(g.Translate(string(command)), widgets.Quiet, run))
		}
	}
	nextLabel := g.Translate("result.another")
	if g.session.HasNext() {
		nextLabel = g.Translate("result.next")
	}
	buttons := widgets.NewRow(6, entryButtons,
		widgets.Grow(widgets.NewButton(g.Translate("result.share"), widgets.Primary, commands[navigation.Copy])),
		widgets.Grow(widgets.NewButton(nextLabel, widgets.Plain, g.openNext)))
	if joined, isHomework := g.findHomework(); isHomework {
		// Share is omitted, since a pupil would send its text instead of the result code.
		buttons = widgets.NewRow(6, entryButtons, widgets.Grow(g.newHomeworkButton(joined)))
	}
	bar := widgets.NewPadding(8, 6, buttons)
	if viewport.IsWide || viewport.IsShort {
		played := g.resultScroll.Wrap(widgets.NewPadding(12, 6, widgets.NewColumn(10, g.parts.Board, g.newVerdict(), widgets.NewButtonBar(extras...))))
		return widgets.NewCentered(screens.WidePageWidth, widgets.NewSplit(380, widgets.NewColumn(0, widgets.Grow(played), bar), g.panelScroll.Wrap(widgets.NewPadding(18, 6, answer))))
	}
	content := widgets.NewPadding(14, 4, widgets.NewColumn(10, widgets.NewCentered(g.getResultBoardWidth(), g.parts.Board), g.newVerdict(), answer, widgets.NewButtonBar(extras...)))
	return widgets.NewCentered(screens.PageWidth, widgets.NewColumn(0, widgets.Grow(g.resultScroll.Wrap(content)), widgets.NewDivider(), bar))
}

// getResultBoardWidth keeps a board of many square rows small, so that the entry starts on a phone's first screen.
func (g *Game) getResultBoardWidth() float32 {
	const maxBoardHeight = 250
	if grid := g.parts.Grid; grid != nil && len(grid.Rows) > 0 && grid.Rows[0][0] != nil && grid.Rows[0][0].GetFace().Parts == nil {
		return maxBoardHeight * float32(len(grid.Rows[0])) / float32(len(grid.Rows))
	}
	return screens.PageWidth
}

func (g *Game) newVerdict() widgets.Object {
	note := g.FormatCountdown(g.App.Now())
	if joined, isHomework := g.findHomework(); isHomework {
		note = g.FormatHomeworkProgress(joined)
	}
	return newVerdict(g.Services, g.session.Game.GetOutcome().Status, g.FormatResult(&g.session.Record), note)
}

// newVerdict returns a title over a note, beside the seal of a win.
func newVerdict(services screens.Services, status guess.Status, title, note string) widgets.Object {
	var stamp widgets.Object
	if status == guess.Won {
		stamp = widgets.NewStamp(services.Translate("result.stamp"))
	}
	return widgets.NewRow(10, widgets.Grow(widgets.NewColumn(0, widgets.NewText(title, widgets.Style{Size: widgets.BodySize + 2}), widgets.NewText(note, widgets.Note))), stamp)
}

// openNext goes on to another puzzle, or at the end of a list back to its screen.
func (g *Game) openNext() {
	switch next, hasNext := g.session.OpenNext(); {
	case hasNext:
		g.Router.Open(navigation.Game{Session: next})
	case g.session.IsHomework():
		g.closeHomework()
	case g.session.List != nil:
		g.Router.Open(navigation.Play)
		g.Router.Open(navigation.List{ID: g.session.List.ID})
	default:
		g.Router.GoBack()
	}
}
