package progress

import (
	"slices"
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

const forecastDayCount, maxMissedCount, maxCourseCount = 7, 5, 5

// newCoursesCard returns a meter for the current course, and for the first built-in ones that have been started.
func (h *Home) newCoursesCard() widgets.Object {
	current := h.App.GetCourse()
	rows := []widgets.Object{widgets.NewHeading(h.Translate("study.courses")), h.NewCourseMeter(current, h.App.GetCourseProgress(current), "")}
	if h.App.GetStudyProgress().TotalCount == 0 {
		return widgets.NewCard(rows...)
	}
	for _, builtin := range study.ListCourses() {
		if course := (app.Course{Course: builtin}); course.ID != current.ID && course.Group != study.Topical && len(rows) <= maxCourseCount {
			if progress := h.App.GetCourseProgress(course); progress.KnownCount+progress.LearningCount > 0 {
				rows = append(rows, h.NewCourseMeter(course, progress, ""))
			}
		}
	}
	return widgets.NewCard(append(rows, widgets.NewText(h.Translate("study.legend"), widgets.Note))...)
}

// newForecastCard charts the reviews of the coming week, or returns nil if there are none.
func (h *Home) newForecastCard() widgets.Object {
	counts := h.App.ForecastReviews(forecastDayCount)
	if slices.Max(counts) == 0 {
		return nil
	}
	weekdays, labels := strings.Fields(h.Translate("study.weekdays")), []string{h.Translate("study.today")}
	for offset := daily.Number(1); offset < forecastDayCount; offset++ {
		labels = append(labels, weekdays[getWeekdayIndex(h.App.GetToday()+offset)])
	}
	return widgets.NewCard(widgets.NewHeading(h.Translate("study.forecast")), widgets.NewBarChart(labels, counts))
}

// newMissedCard lists the idioms with the most misses, or returns nil if there are none.
func (h *Home) newMissedCard() widgets.Object {
	cards, entries := h.App.ListMostMissed(maxMissedCount), h.GetEntryView()
	if len(cards) == 0 {
		return nil
	}
	var idioms []string
	var rows []widgets.Object
	for _, card := range cards {
		item := entries.NewItem(h.App.DescribeIdiom(card.Idiom))
		idioms = append(idioms, card.Idiom)
		rows = append(rows, widgets.NewLinkRow(item.Title, item.Detail, h.TranslateCount("study.misses", card.MissCount), func() { h.OpenEntry(card.Idiom) }))
	}
	return widgets.NewCard(widgets.NewHeading(h.Translate("study.most-missed")), widgets.NewPadding(-10, 0, widgets.NewColumn(0, rows...)),
		widgets.NewButton(h.Translate("study.practise"), widgets.Plain, func() { h.Router.Open(navigation.Study{Idioms: idioms}) }))
}
