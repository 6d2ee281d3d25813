package screens

import (
	"strconv"

	"chengyuwordle/app"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

func computeShare(count, total int) float32 { return float32(count) / float32(max(total, 1)) }

// NewCountMeter returns a meter of doneCount out of total.
func NewCountMeter(doneCount, total int) widgets.Object {
	return widgets.NewMeter(widgets.Segment{Share: computeShare(doneCount, total), Color: theme.GetCurrent().Correct})
}

// NewPlanSummary returns what remains today under a title of titleSize, how long it takes, and a meter of what is done.
func (s Services) NewPlanSummary(plan study.Plan, titleSize float32) widgets.Object {
	note := s.TranslateCount("study.minutes", plan.EstimateMinutes())
	if plan.IsEmpty() {
		note = s.FormatNextReviews(s.App)
	}
	return widgets.NewColumn(6,
		widgets.NewColumn(0, widgets.NewText(s.FormatPlan(plan), widgets.Style{Size: titleSize}), widgets.NewText(note, widgets.Note)),
		NewCountMeter(plan.DoneCount, plan.DoneCount+plan.ReviewCount+plan.NewCount))
}

// NewCourseMeter returns a course's name, an optional note, and a meter of its idioms that are known and being learnt.
func (s Services) NewCourseMeter(course app.Course, progress app.StudyProgress, note string) widgets.Object {
	current := theme.GetCurrent()
	return widgets.NewColumn(4,
		widgets.NewRow(8, widgets.Grow(widgets.NewColumn(0, widgets.NewText(s.FormatCourseName(course), widgets.Body), widgets.NewText(note, widgets.Note))),
			widgets.NewLabel(strconv.Itoa(progress.KnownCount)+" / "+strconv.Itoa(progress.TotalCount), widgets.Note)),
		widgets.NewMeter(widgets.Segment{Share: computeShare(progress.KnownCount, progress.TotalCount), Color: current.Correct},
			widgets.Segment{Share: computeShare(progress.LearningCount, progress.TotalCount), Color: current.Present}))
}

// NewStudyFigures returns the numbers of idioms known and being learnt, and of consecutive days of study.
func (s Services) NewStudyFigures() widgets.Object {
	progress := s.App.GetStudyProgress()
	newFigure := func(count int, captionKey string) widgets.Object {
		return widgets.NewFigure(strconv.Itoa(count), s.Translate(captionKey), widgets.DisplaySize)
	}
	return widgets.NewGrid(3, 0, 6, newFigure(progress.KnownCount, "study.known"), newFigure(progress.LearningCount, "study.learning"),
		newFigure(s.App.GetStudyStreak(), "study.streak"))
}
