package learn

import (
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// newIdiomRow returns a mark, and an idiom with its reading and meaning. Tapping it opens the entry.
func (s *stepScreen) newIdiomRow(entry *dictionary.Entry, isCorrect bool, trailing string) widgets.Object {
	current, item := theme.GetCurrent(), s.GetEntryView().NewItem(entry)
	icon, state := widgets.NewIcon(widgets.CloseIcon, current.Accent), s.Translate("study.wrong")
	if isCorrect {
		icon, state = widgets.NewIcon(widgets.CheckIcon, current.Correct), s.Translate("study.right")
	}
	headword := s.FormatHeadword(entry)
	title := widgets.NewRow(8, widgets.NewLabel(headword, widgets.Large), widgets.Grow(widgets.NewLabel(item.Annotation, widgets.Note)))
	if entry.IsSaying || current.TextScale > 1 || trailing != "" {
		title = widgets.NewColumn(0, widgets.NewRow(8, widgets.Grow(widgets.NewText(headword, widgets.Large)), widgets.NewLabel(trailing, widgets.Note)),
			widgets.NewText(item.Annotation, widgets.Note))
	}
	content := widgets.NewRow(10, icon, widgets.Grow(widgets.NewColumn(0, title, widgets.NewText(item.Detail, widgets.Style{Size: widgets.BodySize - 1}))))
	button := widgets.NewContentButton(headword, widgets.BoxStyle{Radius: 10}, widgets.NewPadding(0, 2, content), func() { s.OpenEntry(entry.Text) })
	button.State = widgets.JoinLabel(state, item.Detail)
	return button
}

// newFeedback explains the answer and, after a miss, what was chosen instead.
func (s *stepScreen) newFeedback(a *attempt) widgets.Object {
	rows := []widgets.Object{s.newIdiomRow(a.Entry, true, "")}
	switch {
	case a.isCorrect:
	case a.chosenIndex >= 0:
		chosen := a.Options[a.chosenIndex]
		if chosen.Entry != nil {
			rows = append(rows, s.newIdiomRow(chosen.Entry, false, ""))
		}
		rows = append(rows, widgets.NewText(s.FormatContrast(a.Question, chosen), widgets.Note))
	case a.Type == study.Recall && a.enteredText != "":
		rows = append(rows, widgets.NewRow(10, widgets.NewIcon(widgets.CloseIcon, theme.GetCurrent().Accent),
			widgets.Grow(widgets.NewText(s.Translate("study.typed", "Text", format.TruncateText(a.enteredText)), widgets.Body))))
	}
	return widgets.NewCard(rows...)
}

// newSummary returns the score, and each idiom with when it returns, the missed ones first.
func (r *Round) newSummary() widgets.Object {
	if len(r.round.Items) == 0 {
		return widgets.NewText(r.Translate("study.plan.none"), widgets.Style{Size: widgets.TitleSize, Centered: true})
	}
	var missed, correct []widgets.Object
	for _, item := range r.round.Items {
		row := r.newIdiomRow(item.Entry, !item.IsMissed, r.formatInterval(item.Entry.Text))
		if item.IsMissed {
			missed = append(missed, row)
		} else {
			correct = append(correct, row)
		}
	}
	verdict := widgets.NewRow(10, widgets.Grow(widgets.NewColumn(0, widgets.NewText(r.Translate("study.summary.title"), widgets.Style{Size: widgets.DisplaySize - 2}),
		widgets.NewText(r.FormatRoundResult(r.round.Round), widgets.Body), widgets.NewText(r.FormatNextReviews(r.App), widgets.Note))), widgets.NewStamp(r.Translate("result.stamp")))
	return widgets.NewColumn(10, widgets.NewPadding(4, 8, verdict), r.NewStudyFigures(), widgets.NewCard(append(missed, correct...)...))
}

func (r *Round) formatInterval(idiom string) string {
	card, _ := r.App.FindCard(idiom)
	return r.TranslateCount("study.in-days", max(int(card.Due-r.App.GetToday()), 1))
}
