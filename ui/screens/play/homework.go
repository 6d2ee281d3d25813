package play

import (
	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// newHomeworkCards returns a card for each joined assignment, or nil if there is none.
func (h *Home) newHomeworkCards() widgets.Object {
	var cards []widgets.Object
	for _, joined := range h.App.ListHomework() {
		cards = append(cards, h.newHomeworkCard(joined))
	}
	if len(cards) == 0 {
		return nil
	}
	return widgets.NewColumn(10, cards...)
}

func (h *Home) newHomeworkCard(joined app.Homework) widgets.Object {
	doneCount := joined.Marks.CountCompleted()
	newHandInButton := func(emphasis widgets.Emphasis) widgets.Object {
		return widgets.NewButton(h.Translate("homework.hand-in"), emphasis, func() { h.ShowHandIn(h.files, joined) })
	}
	newPlayButton := func(labelKey string) widgets.Object {
		return widgets.NewButton(h.Translate(labelKey), widgets.Primary, func() { h.openHomework(joined) })
	}
	buttons := widgets.NewButtonBar(newPlayButton("homework.start"))
	if joined.IsComplete() {
		buttons = widgets.NewButtonBar(newHandInButton(widgets.Primary))
	} else if doneCount > 0 {
		buttons = widgets.NewButtonBar(newPlayButton("home.continue"), newHandInButton(widgets.Plain))
	}
	remove := widgets.NewIconButton(widgets.CloseIcon, h.Translate("homework.leave.title"), widgets.Quiet, func() {
		h.ConfirmAction("homework.leave", widgets.Danger, func() {
			h.App.LeaveAssignment(joined)
			h.Router.Refresh()
		}, "Name", joined.Name)
	})
	var overdueTag widgets.Object
	if !joined.IsComplete() && joined.Due < h.App.GetToday() {
		overdueTag = widgets.NewTag(h.Translate("homework.overdue"), true)
	}
	return widgets.NewCard(
		widgets.NewRow(4, widgets.Grow(widgets.NewColumn(0, widgets.NewHeading(h.Translate("homework.title")), widgets.NewText(joined.Name, widgets.Large))), overdueTag, remove),
		widgets.NewText(h.FormatAssignmentFacts(joined.Assignment.Assignment), widgets.Note),
		widgets.NewRow(10, widgets.Grow(screens.NewCountMeter(doneCount, len(joined.Items))), widgets.NewLabel(h.FormatHomeworkProgress(joined), widgets.Note)), buttons)
}

func (h *Home) openHomework(joined app.Homework) {
	if session, hasPuzzle := h.App.PlayHomework(joined.ID); hasPuzzle {
		h.Router.Open(navigation.Game{Session: session})
	} else if _, isPuzzle := joined.Task.GetLevel(); !isPuzzle {
		h.Router.Open(navigation.Exercise{AssignmentID: joined.ID})
	}
}

// pasteHomework opens the homework codes on the clipboard.
func (h *Home) pasteHomework() {
	if !h.OpenCodes(homework.FindCodes(fyne.CurrentApp().Clipboard().Content())) {
		h.ShowNotice(h.Translate("homework.paste"), h.Translate("homework.paste.no-code"))
	}
}

// findHomework returns the assignment that the game is played from.
func (g *Game) findHomework() (app.Homework, bool) {
	if !g.session.IsHomework() {
		return app.Homework{}, false
	}
	return g.App.FindHomework(g.session.Origin.ID)
}

// newHomeworkButton opens the next puzzle of joined or, after the last, hands it in.
func (g *Game) newHomeworkButton(joined app.Homework) widgets.Object {
	labelKey := "result.next"
	if joined.IsComplete() {
		labelKey = "homework.hand-in"
	}
	return widgets.NewButton(g.Translate(labelKey), widgets.Primary, g.openNext)
}

// closeHomework returns to Play, and offers the result code unless the assignment has been removed.
func (g *Game) closeHomework() {
	g.Router.Open(navigation.Play)
	if joined, exists := g.findHomework(); exists {
		g.ShowHandIn(g.files, joined)
	}
}
