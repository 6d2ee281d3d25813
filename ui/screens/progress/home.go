// Package progress is the Progress section: statistics, the calendar of dailies, and all games.
package progress

import (
	"cmp"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// weekCount is the width of the activity chart.
const weekCount = 17

// idiomsPerGame is how many studied idioms darken a day of the activity chart as much as one game.
const idiomsPerGame = 8

// Home is the section's first screen.
type Home struct {
	screens.Services
	kind guess.Kind
	// level is "" for all levels.
	level  guess.Level
	scroll widgets.Scroll
}

// NewHome returns the screen, on the statistics of kind.
func NewHome(services screens.Services, kind guess.Kind) *Home {
	return &Home{Services: services, kind: kind}
}

// Render implements navigation.Screen.
func (h *Home) Render(viewport navigation.Viewport) widgets.Object {
	var levelChoice widgets.Object
	if levels := games.Find(h.kind).GetSpec().Levels; len(levels) == 0 {
		h.level = ""
	} else {
		formatLevel := func(level guess.Level) string { return h.FormatLevelName(cmp.Or(level, "all")) }
		levelChoice = widgets.NewChoice(append([]guess.Level{""}, levels...), h.level, formatLevel, func(level guess.Level) {
			h.level = level
			h.Router.Refresh()
		})
	}
	stats := h.App.ComputeStats(h.kind, h.level)
	var figures []widgets.Object
	for _, figure := range h.FormatFigures(stats) {
		figures = append(figures, widgets.NewFigure(figure.Value, figure.Label, widgets.LargeSize))
	}
	title, labels := h.FormatDistribution(h.kind, len(stats.Distribution))
	chart := screens.NewEmptyState(h.Translate("stats.empty"))
	if stats.Won > 0 {
		chart = widgets.NewBarChart(labels, stats.Distribution)
	}
	var foundCard widgets.Object
	if found := h.App.GetProgress(h.kind); found.Total > 0 {
		foundCard = widgets.NewCard(widgets.NewProgress(h.Translate("stats.progress"), found.Solved, found.Total))
	}
	overview := widgets.NewColumn(10, h.NewStudyFigures(), h.newActivityCard())
	studyCards := widgets.NewColumn(10, h.newCoursesCard(), h.newForecastCard(), h.newMissedCard())
	gameCards := widgets.NewColumn(10, h.NewGameChoice(&h.kind), widgets.NewGrid(len(figures), 0, 6, figures...),
		widgets.NewCard(widgets.NewHeading(title), levelChoice, chart), foundCard,
		widgets.NewButtonBar(
			widgets.NewButton(h.Translate("calendar.title"), widgets.Plain, func() { h.Router.Open(navigation.Calendar{Kind: h.kind}) }),
			widgets.NewButton(h.Translate("history.title"), widgets.Plain, func() { h.Router.Open(navigation.History{Kind: h.kind}) })),
		widgets.NewText(h.Translate("stats.note"), widgets.Note))
	bar := screens.NewTitleBar(h.Translate("section.progress"))
	if viewport.IsWide {
		return screens.NewPage(screens.WidePageWidth, &h.scroll, bar, screens.NewColumns([]widgets.Object{overview, studyCards}, []widgets.Object{gameCards}))
	}
	return screens.NewPage(screens.PageWidth, &h.scroll, bar, overview, gameCards, studyCards)
}

func getWeekdayIndex(day daily.Number) int { return (int(day.ToDate().Weekday()) + 6) % 7 }

// newActivityCard charts the games finished and the idioms studied on each day, in weeks that start on Monday.
func (h *Home) newActivityCard() widgets.Object {
	today := h.App.GetToday()
	first := today - daily.Number(getWeekdayIndex(today)+7*(weekCount-1))
	counts, activeDayCount := h.App.CountFinishedGames(h.kind, first, today), 0
	for i, idiomCount := range h.App.CountStudiedIdioms(first, today) {
		counts[i] += (idiomCount + idiomsPerGame - 1) / idiomsPerGame
		activeDayCount += min(counts[i], 1)
	}
	summary := h.TranslateCount("stats.active-days", activeDayCount)
	return widgets.NewCard(widgets.NewRow(8, widgets.Grow(widgets.NewHeading(h.Translate("stats.weeks", "Number", weekCount))), widgets.NewLabel(summary, widgets.Note)),
		widgets.NewHeatmap(summary, counts))
}
