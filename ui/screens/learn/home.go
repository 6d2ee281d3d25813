// Package learn is the Learn section: today's round, the courses and the placement test.
package learn

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Home is the section's first screen.
type Home struct {
	screens.Services
	audio       screens.Audio
	renderedDay daily.Number
	scroll      widgets.Scroll
	// runPrimary is the action of the primary button.
	runPrimary func()
}

// NewHome returns the screen.
func NewHome(services screens.Services, audio screens.Audio) *Home {
	return &Home{Services: services, audio: audio}
}

// IsStale implements navigation.Ticker.
func (h *Home) IsStale() bool { return h.App.GetToday() != h.renderedDay }

// HandleKey implements navigation.KeyHandler: Enter presses the primary button.
func (h *Home) HandleKey(event navigation.KeyEvent) bool {
	if event.Name == fyne.KeyReturn {
		h.runPrimary()
	}
	return event.Name == fyne.KeyReturn
}

// Render implements navigation.Screen.
func (h *Home) Render(navigation.Viewport) widgets.Object {
	h.renderedDay = h.App.GetToday()
	course := h.App.GetCourse()
	progress := h.App.GetCourseProgress(course)
	return screens.NewPage(screens.WidePageWidth, &h.scroll, screens.NewTitleBar(h.Translate("section.learn")), screens.NewColumns(
		[]widgets.Object{h.newTodayCard(progress), h.NewStudyFigures(), h.newCourseCard(course, progress)},
		[]widgets.Object{h.newPlacementCard(), widgets.NewCard(
			widgets.NewHeading(h.Translate("section.settings")), screens.NewSettingChoice(h.Services, app.DailyAmount), h.NewSettingSwitch(app.Flashcards),
		), widgets.NewText(h.Translate("study.note"), widgets.Note)}))
}

func (h *Home) openCourses() { h.Router.Push(&courseChooser{Services: h.Services}) }

func (h *Home) newTodayCard(course app.StudyProgress) widgets.Object {
	plan := h.App.GetStudyPlan()
	label, note := h.Translate("study.start"), ""
	h.runPrimary = func() { h.Router.Open(navigation.Study{}) }
	startExtraRound := func() { h.Router.Push(newRound(h.Services, h.audio, h.App.StartExtraRound)) }
	if plan.BacklogCount > 0 {
		note = h.Translate("study.backlog", "Number", plan.BacklogCount)
	}
	switch {
	case !plan.IsEmpty():
	case plan.BacklogCount > 0:
		label, h.runPrimary = h.Translate("study.more-reviews"), startExtraRound
	case course.KnownCount+course.LearningCount < course.TotalCount:
		label, h.runPrimary = h.Translate("study.more-new"), startExtraRound
	default:
		label, note, h.runPrimary = h.Translate("study.choose-course"), h.Translate("study.course-done"), h.openCourses
	}
	return widgets.NewCard(widgets.NewHeading(h.Translate("study.today")), h.NewPlanSummary(plan, widgets.DisplaySize-2), widgets.NewText(note, widgets.Note),
		widgets.NewPadding(0, 4, widgets.NewFixedSize(0, primaryButtonHeight, widgets.NewButton(label, widgets.Primary, h.runPrimary))))
}

func (h *Home) newCourseCard(course app.Course, progress app.StudyProgress) widgets.Object {
	button := widgets.NewCardButton(h.Translate("study.choose-course"), widgets.NewPadding(2, 2, widgets.NewColumn(6,
		widgets.NewRow(8, widgets.Grow(widgets.NewHeading(h.Translate("study.course"))), widgets.NewLabel(h.Translate("study.change")+" ›", widgets.Note)),
		h.NewCourseMeter(course, progress, ""))), h.openCourses)
	button.State = h.FormatCourseName(course)
	return button
}

func (h *Home) newPlacementCard() widgets.Object {
	title, note := h.Translate("placement.title"), h.Translate("placement.note", "Number", study.PlacementLength)
	if result := h.App.GetPlacement(); result.KnownCount > 0 {
		note = h.Translate("placement.again", "Number", result.KnownCount)
	}
	content := widgets.NewRow(10, widgets.NewBadge(h.Translate("placement.badge")),
		widgets.Grow(widgets.NewColumn(0, widgets.NewText(title, widgets.Body), widgets.NewText(note, widgets.Note))))
	return widgets.NewCardButton(title, content, func() { h.Router.Push(newPlacement(h.Services)) })
}
