package play

import (
	"context"
	"math"
	"strconv"

	"chengyuwordle/app"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess/solver"
	"chengyuwordle/ui/gameviews"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// analysis goes through a finished game, guess by guess. It is computed off the UI thread.
type analysis struct {
	screens.Services
	session *app.Session
	cancel  context.CancelFunc
	steps   []solver.Step
	err     error
	scroll  widgets.Scroll
}

func newAnalysis(services screens.Services, session *app.Session, analyze func(context.Context) ([]solver.Step, error)) *analysis {
	ctx, cancel := context.WithCancel(context.Background())
	a := &analysis{Services: services, session: session, cancel: cancel}
	services.RunInBackground(func() func() {
		steps, err := analyze(ctx)
		return func() {
			if a.steps, a.err = steps, err; a.Router.IsCurrent(a) {
				a.Router.Refresh()
			}
		}
	})
	return a
}

// Close implements navigation.Closer.
func (a *analysis) Close() { a.cancel() }

// Render implements navigation.Screen.
func (a *analysis) Render(navigation.Viewport) widgets.Object {
	bar := a.NewBackBar(a.Translate("analysis.title"))
	if a.steps == nil {
		message := a.Translate("notice.working")
		if a.err != nil {
			message = a.Translate("analysis.failed", "Cause", a.FormatError(a.err, a.session))
		}
		return screens.NewPage(screens.PageWidth, &a.scroll, bar, screens.NewEmptyState(message))
	}
	var children []widgets.Object
	for _, step := range a.steps {
		children = append(children, a.newStep(step))
	}
	if lister, ok := a.session.Board.(board.IdiomLister); ok {
		var chips []widgets.Object
		for _, candidate := range lister.ListCandidateIdioms() {
			chips = append(chips, widgets.NewChip(a.FormatWord(candidate.Text), candidate.Text == a.session.Game.Answer, func() { a.OpenEntry(candidate.Text) }))
		}
		children = append(children, widgets.NewHeading(a.Translate("spelt.title")), widgets.NewFlow(6, chips...))
	}
	return screens.NewPage(screens.PageWidth, &a.scroll, bar, children...)
}

func (a *analysis) newStep(step solver.Step) widgets.Object {
	countWords := func(count int) string {
		if a.session.Game.Rules.GetSpec().UsesIdioms {
			return a.TranslateCount("analysis.idioms", count)
		}
		return a.TranslateCount("analysis.words", count)
	}
	sentence := a.Translate("analysis.left", "Before", countWords(step.Before), "After", countWords(step.After))
	if step.After == 0 {
		sentence = a.Translate("analysis.won", "Before", countWords(step.Before))
	}
	verdict := a.Translate("analysis.was-best")
	if step.Expected > step.BestExpected {
		verdict = a.Translate("analysis.best", "Word", a.FormatWord(step.Best), "Best", formatAverage(step.BestExpected), "Yours", formatAverage(step.Expected))
	}
	current, total := theme.GetCurrent(), float32(a.steps[0].Before)
	row := widgets.NewTileRow(widgets.BoardTile, 52, gameviews.NewFaces(a.Formatter, a.session.Board.ScoreRow(step.Guess)))
	return widgets.NewCard(row.Container, widgets.NewText(sentence, widgets.Body),
		widgets.NewMeter(widgets.Segment{Share: float32(step.After) / total, Color: current.Correct}, widgets.Segment{Share: float32(step.Before-step.After) / total, Color: current.Present}),
		widgets.NewText(verdict, widgets.Note), widgets.NewText(a.Translate("analysis.scores", "Skill", step.Skill, "Luck", step.Luck), widgets.Note))
}

func formatAverage(value float64) string {
	return strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64)
}
